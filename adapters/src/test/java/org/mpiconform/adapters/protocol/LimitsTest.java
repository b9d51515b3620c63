package org.mpiconform.adapters.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

class LimitsTest {
    private static long seconds(int ranks, int bytes) {
        List<Value> arguments = List.of(Value.of(bytes), new Value.Sym("BYTE"), Value.of(0), Value.COMM_WORLD);
        Program program = new Program(
                ranks,
                List.of(
                        new Step("1", 1, Call.BCAST, Form.PLAIN, Collections.nCopies(ranks, arguments)),
                        new Step("end", 1, Call.END, Form.PLAIN, Collections.nCopies(ranks, List.of()))));
        return Limits.plain(Duration.ofSeconds(2))
                .perStep(Model.REFERENCE.script(program))
                .toSeconds();
    }

    @Test
    void theTimeForACallGrowsWithItsRanksAndItsMemory() {
        assertThat(seconds(4, 1000)).isEqualTo(2);
        assertThat(seconds(16, 1000)).isEqualTo(8);
        assertThat(seconds(1, 1 << 26)).isEqualTo(6);
    }
}
