package org.mpiconform.adapters.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
    private final List<String> events = new ArrayList<>();

    /** The text arrives in pieces of that size. */
    private Lines lines(String text, int piece) {
        InputStream in = new ByteArrayInputStream(text.getBytes(StandardCharsets.US_ASCII)) {
            @Override
            public synchronized int read(byte[] into, int start, int most) {
                return super.read(into, start, Math.min(most, piece));
            }
        };
        return new Lines(in, () -> events.add("waiting"), () -> events.add("heard"));
    }

    private static List<String> all(Lines lines) throws IOException {
        List<String> all = new ArrayList<>();
        while (lines.advance()) {
            all.add(lines.line().raw());
        }
        return all;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 65_536, 1_000_000})
    void linesAreTheSameHoweverTheyArrive(int piece) throws IOException {
        List<String> sent = List.of("ok 1", "", "x".repeat(65_529), "y".repeat(200_000), "end");

        assertThat(all(lines(String.join("\n", sent) + "\n", piece))).isEqualTo(sent);
    }

    @Test
    void aLineThatWasCutOffIsDropped() throws IOException {
        assertThat(all(lines("ok 1\nok 2", 100))).containsExactly("ok 1");
    }

    @Test
    void whatIsNotReadOfALineIsPassedOver() throws IOException {
        Lines lines = lines("at 3 ?\nok 4\n", 100);

        lines.advance();
        assertThat(lines.line().text()).isEqualTo("at");
        lines.advance();
        assertThat(lines.line().text()).isEqualTo("ok");
        assertThat(lines.line().number()).isEqualTo(4);
    }

    @Test
    void itWaitsOnlyWhenNoWholeLineIsLeft() throws IOException {
        Lines lines = lines("a\nb\nc\n", 5);

        while (lines.advance()) {
            events.add(lines.line().raw());
        }

        assertThat(events).containsExactly("waiting", "heard", "a", "b", "waiting", "heard", "c", "waiting", "heard");
    }
}
