package org.mpiconform.adapters.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpToMarkTest {
    @ParameterizedTest
    @ValueSource(bytes = {1, 'x', -128, -1})
    void theMarkEndsTheStreamWhereverItLies(byte other) throws IOException {
        for (int mark = 0; mark < 29; mark++) {
            byte[] sent = new byte[29];
            Arrays.fill(sent, other);
            sent[mark] = 0;
            UpToMark stream = new UpToMark(new ByteArrayInputStream(sent));

            assertThat(stream.read(new byte[40], 3, 37)).isEqualTo(mark == 0 ? -1 : mark);
            assertThat(stream.read()).isEqualTo(-1);
        }
    }
}
