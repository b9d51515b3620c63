package org.mpiconform.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
    @ParameterizedTest
    @CsvSource({
        "status/*, status/a/b, true",
        "*a*b, xaxbab, true",
        "*a*b, xaxba, false",
        "a?c, abc, true",
        "a.c, abc, false",
        "a*a, a, false"
    })
    void coversWhatItsGlobsSelect(String glob, String id, boolean covered) {
        assertThat(Scope.of(List.of(), List.of(glob), Shard.WHOLE, false).covers(Scope.CATALOGUE, id))
                .isEqualTo(covered);
    }

    @Test
    void onlyARunWithAlgorithmsCoversACaseUnderOne() {
        Scope own = Scope.of(List.of("my.mpic"), List.of(), Shard.WHOLE, false);

        assertThat(own.covers("my.mpic", "algorithm/VARIABLE/ring/mine")).isFalse();
        assertThat(own.and(Scope.Extra.ALGORITHMS, true).covers("my.mpic", "algorithm/VARIABLE/ring/mine"))
                .isTrue();
    }

    /** The CRC-32 of these nine digits is the standard check value, 3421780262. */
    @Test
    void aCaseIsInOneShardThatItsIdAloneDecides() {
        assertThat(IntStream.rangeClosed(1, 10).filter(index -> new Shard(index, 10).holds("123456789")))
                .containsExactly(3);
    }
}
