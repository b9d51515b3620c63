package org.mpiconform.model.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodePlacementTest {
    private static NodePlacement of(String text) {
        return NodePlacement.parse(text).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "one node, one node, true",
        "one node, aa aab, false",
        "one node, aa, true",
        "ab aab aabb, ab, true",
        "ab aab, ab aba, false"
    })
    void twoAgreeIfEachNumberOfRanksThatBothKnowLiesAlike(String one, String other, boolean agree) {
        assertThat(of(one).agreesWith(of(other))).isEqualTo(agree);
        assertThat(of(other).agreesWith(of(one))).isEqualTo(agree);
    }

    @Test
    void aNarrowerRunTakesNothingAway() {
        assertThat(of("ab").and(of("ab aab aabb"))).hasToString("ab aab aabb");
        assertThat(of("ab aab aabb").and(of("ab"))).hasToString("ab aab aabb");
    }
}
