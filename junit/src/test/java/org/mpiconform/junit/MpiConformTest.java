package org.mpiconform.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.Main;

class MpiConformTest {
    /** The built-in library has no standard ABI, and counts a pair as two elements. */
    private static final String CASES = """
            case size
              type_size(INT)
            case pairs
              get_elements(sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT), DOUBLE_INT)
            case abi
              abi_constant(INT)
            """;

    @TempDir
    Path folder;

    private MpiConform plain;
    private MpiConform failing;

    @BeforeEach
    void start() throws IOException {
        plain = MpiConform.on("java")
                .cases(Files.writeString(folder.resolve("my.mpic"), CASES))
                .out(folder.resolve("out"));
        failing = plain.options("--reading", "pair-elements=one");
    }

    /** How each test ends, by its container and name. */
    private static Map<String, String> ends(Stream<DynamicNode> tests) {
        Map<String, String> ends = new HashMap<>();
        tests.forEach(library -> ((DynamicContainer) library).getChildren().forEach(test -> {
            Throwable thrown = catchThrowable(((DynamicTest) test).getExecutable()::execute);
            ends.put(
                    library.getDisplayName() + " " + test.getDisplayName(),
                    thrown == null ? "passes" : thrown.getClass().getSimpleName());
        }));
        return ends;
    }

    @Test
    void aViolationFailsAndWhatWasNotRunIsAborted() {
        assertThat(ends(failing.tests()))
                .isEqualTo(Map.of(
                        "java size", "passes",
                        "java pairs", "AssertionFailedError",
                        "java abi", "TestAbortedException"));
    }

    @Test
    void withABaselineOnlyAChangeFails() throws Exception {
        Path baseline = folder.resolve("mpi.baseline");
        Main.execute(
                List.of("baseline", failing.run().folder().toString(), "--write", baseline.toString()),
                new StringWriter(),
                new StringWriter());

        ConformanceRun same = failing.baseline(baseline).run();
        assertThat(ends(same.tests())).containsEntry("java pairs", "TestAbortedException");
        assertThat(same).matchesBaseline();

        Files.write(
                baseline,
                Files.readAllLines(baseline).stream()
                        .filter(line -> !line.matches("finding .*|  (reason|link):.*"))
                        .toList());
        ConformanceRun unexcused = failing.baseline(baseline).run();
        assertThat(ends(unexcused.tests())).containsEntry("java pairs", "AssertionFailedError");
        assertThatThrownBy(() -> assertThat(unexcused).matchesBaseline()).hasMessageContaining("new: java");
    }

    @Test
    void eachAssertionCanHoldAndFail() {
        ConformanceRun good = plain.run();
        assertThat(good).isComplete().hasNoViolations().passes("s*").follows("pair-elements", "two");
        assertThatThrownBy(() -> assertThat(good).passes("abi")).hasMessageContaining("java: abi is unsupported");
        assertThatThrownBy(() -> assertThat(good).passes("other")).hasMessageContaining("no such case");
        assertThatThrownBy(() -> assertThat(good).follows("pair-elements", "one"))
                .hasMessageContaining("java: two");

        ConformanceRun bad = failing.run();
        String finding =
                bad.results.targets().get(0).findings().keySet().iterator().next();
        assertThat(bad).hasFinding(finding);
        assertThatThrownBy(() -> assertThat(good).hasFinding(finding)).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> assertThat(bad).hasNoViolations()).hasMessageContaining("java: pairs is violation");
    }

    @Test
    void aLibraryThatCannotRunIsNeverAPass() {
        String[] missing = {"--impl=mine", "--prefix=" + folder};
        ConformanceRun partly = plain.options(missing).run();
        assertThat(ends(partly.tests())).containsEntry("mpi-conform the run is complete", "IllegalStateException");
        assertThatThrownBy(() -> assertThat(partly).hasNoViolations()).hasMessageContaining("be complete");

        assertThatThrownBy(() -> MpiConform.on()
                        .options(missing)
                        .out(partly.folder())
                        .select("size/*")
                        .tests())
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("no compiler wrapper");
    }

    @Test
    void badUsageSaysWhatIsWrong() {
        assertThatThrownBy(() -> plain.baseline(folder.resolve("absent")).tests())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("absent");
    }
}
