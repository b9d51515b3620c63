package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mpiconform.junit.MpiConform;

class MpiTest {
    @TestFactory
    Stream<DynamicNode> theBindingIsAsItWas() {
        return MpiConform.on("ompi-java")
                .select("datatype/size/*", "java/*")
                .baseline(Path.of("mpi.baseline"))
                .tests();
    }

    @Test
    void theLibraryBelowItCountsAPairAsOneElement() {
        assertThat(MpiConform.on("ompi").select("status/pair-type").run())
                .hasNoViolations()
                .follows("pair-elements", "one");
    }
}
