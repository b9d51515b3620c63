package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mpiconform.results.recorded.Release;

class ReleaseSearchTest {
    private static final List<String> VERSIONS =
            IntStream.rangeClosed(1, 20).mapToObj(minor -> "1." + minor).toList();

    private static ReleaseSearch bisected(int seen, int firstBad, int fixed, int broken) {
        ReleaseSearch search = new ReleaseSearch(Release.of("Some MPI v1." + seen), VERSIONS, version -> {
            int minor = Integer.parseInt(version.substring(2));
            return new ReleaseSearch.Attempt(
                    minor == broken
                            ? ReleaseSearch.State.SKIPPED
                            : minor >= firstBad && minor < fixed ? ReleaseSearch.State.BAD : ReleaseSearch.State.GOOD,
                    "tried");
        });
        search.bisect();
        return search;
    }

    @Test
    void findsEveryFirstBadReleaseAndEveryFixInFewTries() {
        for (int firstBad = 2; firstBad <= 12; firstBad++) {
            for (int fixed = 13; fixed <= 20; fixed++) {
                ReleaseSearch search = bisected(12, firstBad, fixed, 0);

                assertThat(search.conclusions())
                        .containsExactly(
                                "Last good: 1." + (firstBad - 1) + ". First bad: 1." + firstBad + ".",
                                "Fixed in 1." + fixed + ". Last bad: 1." + (fixed - 1) + ".");
                // Growing steps and halving take 4 + 3 of the 11 earlier ones, and 1 + 3 + 2 of the 8 later ones.
                assertThat(search.attempts()).hasSizeLessThanOrEqualTo(13);
            }
        }
    }

    @Test
    void aReleaseThatCannotBeJudgedIsNeitherGoodNorBad() {
        assertThat(bisected(12, 9, 99, 8).conclusions())
                .containsExactly(
                        "Last good: 1.7. First bad: 1.9.",
                        "No later release was seen to pass. The newest that fails is 1.20.");
    }
}
