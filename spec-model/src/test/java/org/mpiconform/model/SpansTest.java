package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Pattern;
import org.mpiconform.model.digest.SpanFolder;
import org.mpiconform.model.digest.Watch;

/** The lists of bytes that a probe is told to watch. */
class SpansTest {
    /** Folds spans of three bytes, checks that they unfold again, and returns how many pairs are sent. */
    private static int pairsFor(int count, IntToLongFunction gap) {
        List<Span> given = new ArrayList<>();
        SpanFolder folder = new SpanFolder();
        long end = 0;
        for (int i = 0; i < count; i++) {
            long at = end + gap.applyAsLong(i);
            folder.add(at, 1);
            folder.add(at + 1, 2);
            end = at + 3;
            given.add(new Span(at, end));
        }
        Value.Items image = (Value.Items) new Watch(folder.finish(), Watch.NOTHING.kept(), Watch.NOTHING.rest())
                .image(new Pattern(0, false), 0, 0);
        List<Span> unfolded = new ArrayList<>();
        Watch.in(image).fresh().forEach((at, length) -> unfolded.add(new Span(at, at + length)));
        assertThat(unfolded).isEqualTo(given);
        return ((Value.Items) image.items().get(4)).items().size() / 2;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 1024})
    void aPeriodIsWrittenOnce(int period) {
        assertThat(pairsFor(20_000, i -> 1 + i % period)).isEqualTo(period + 1);
    }

    @Test
    void theRowsOfAnArrayFoldWithTheirGaps() {
        assertThat(pairsFor(50_000, i -> i % 500 == 499 ? 1000 : 5)).isLessThan(6);
    }

    @Test
    void spansInNoOrderComeBackAsTheyWere() {
        Random random = new Random(1);
        assertThat(pairsFor(20_000, i -> 2L * random.nextInt(6) - 7)).isLessThan(20_000);
    }

    @Test
    void tooManyIrregularSpansAreRefused() {
        assertThatThrownBy(() -> pairsFor((1 << 18) + 1, i -> 1L + i)).hasMessageContaining("more regular blocks");
    }
}
