package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.transfer.Moves;

/** The list of runs in which a probe says where data went. */
class MovesTest {
    private static Moves regular(int period, int copies) {
        Moves moves = new Moves();
        for (int copy = 0; copy < copies; copy++) {
            for (int run = 0; run < period; run++) {
                moves.add(5 + 10_000L * copy + 100L * run, run + 1, 3 + 7_000L * copy + 50L * run);
            }
        }
        return moves;
    }

    private static List<List<Long>> written(Moves moves) {
        return IntStream.range(0, moves.runs())
                .mapToObj(run -> List.of(moves.to(run), moves.length(run), moves.from(run)))
                .toList();
    }

    private static List<Value> folded(Moves moves) {
        return ((Value.Items) moves.folded()).items();
    }

    @Test
    void aRegularStretchFoldsIntoItsFirstPeriod() {
        assertThat(regular(2, 6).folded())
                .isEqualTo(Run.value(
                        List.of(List.of(5, 1, 3), List.of(105, 2, 53), List.of("REPEAT", 2, 5, 10_000, 7_000))));
    }

    @ParameterizedTest(name = "{1} copies of {0} runs are {2} items")
    @CsvSource({"1, 8, 8", "1, 9, 2", "3, 3, 4", "5, 2, 10", "32, 3, 33", "33, 3, 99"})
    void onlyLongListsWithShortPeriodsAreFolded(int period, int copies, int items) {
        assertThat(folded(regular(period, copies))).hasSize(items);
    }

    @Test
    void foldingGoesOnBehindAnIrregularRun() {
        Moves moves = regular(2, 5);
        moves.add(60_000, 9, Moves.NOWHERE);
        IntStream.range(0, 3).forEach(i -> moves.add(70_000 + 8 * i, 4, 90_000 - 4 * i));

        assertThat(folded(moves).subList(3, 6))
                .isEqualTo(((Value.Items) Run.value(List.of(
                                List.of(60_000, 9, "GARBAGE"),
                                List.of(70_000, 4, 90_000),
                                List.of("REPEAT", 1, 2, 8, -4))))
                        .items());
    }

    @Test
    void whatIsFoldedUnfoldsToTheSameRuns() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            Moves whole = regular(1 + random.nextInt(4), 1 + random.nextInt(12));
            Moves flawed = new Moves();
            for (int run = 0; run < whole.runs(); run++) {
                int flaw = random.nextInt(40);
                flawed.add(
                        whole.to(run) + (flaw == 0 ? 1 : 0),
                        whole.length(run) + (flaw == 1 ? 1 : 0),
                        flaw == 2 ? Moves.NOWHERE : whole.from(run) + (flaw == 3 ? 1 : 0));
            }
            assertThat(written(Moves.parse(flawed.folded()).orElseThrow())).isEqualTo(written(flawed));
        }
    }

    @Test
    void aListThatCouldNotBeAReplyIsRefused() {
        List<Object> run = List.of(0, 4, 0);
        assertThat(Stream.of(
                        List.of(List.of(0, 0, 0)),
                        List.of(List.of(0, (1L << 35) + 1, 0)),
                        List.of(run, List.of("REPEAT", 0, 1, 4, 4)),
                        List.of(run, List.of("REPEAT", 2, 1, 4, 4)),
                        List.of(run, List.of("REPEAT", 1, 1 << 25, 4, 4)),
                        List.of(run, run, List.of("REPEAT", 2, 1 << 24, 4, 4))))
                .allMatch(list -> Moves.parse(Run.value(list)).isEmpty());
        assertThat(Moves.parse(Run.value(List.of(List.of(0, 1L << 35, 0))))).isPresent();
    }
}
