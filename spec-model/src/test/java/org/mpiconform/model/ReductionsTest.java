package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.perRank;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Clause;

/** The results are worked out here with plain integers, from the values that each rank is given. */
class ReductionsTest {
    private static final String SEPARATE = "SEPARATE";

    private static List<List<BigInteger>> given(Run run, int rank, String parameter) {
        return run.atRank(rank).plan().values().parts().stream()
                .filter(part -> part.parameter().equals(parameter))
                .findFirst()
                .orElseThrow()
                .cycle();
    }

    private static List<Long> numbers(Run run, int rank, String parameter) {
        return given(run, rank, parameter).stream()
                .map(value -> value.get(0).longValueExact())
                .toList();
    }

    private static List<Long> expected(Run run, int rank, String output) {
        return ((Demand.Cycle) run.atRank(rank).allowed(output).demand())
                .values().stream().map(value -> value.get(0).longValueExact()).toList();
    }

    private static List<Long> combined(List<Long> left, List<Long> right, BinaryOperator<Long> op) {
        return IntStream.range(0, left.size())
                .mapToObj(i -> op.apply(left.get(i), right.get(i)))
                .toList();
    }

    private static List<Long> over(Run run, int ranks, BinaryOperator<Long> op) {
        return IntStream.range(0, ranks)
                .mapToObj(rank -> numbers(run, rank, "sendbuf"))
                .reduce((left, right) -> combined(left, right, op))
                .orElseThrow();
    }

    private static Run allreduce(int ranks, String type, Object op) {
        return Run.onRanks(ranks, call(Call.ALLREDUCE, SEPARATE, 20, type, op));
    }

    @Test
    void eachOperationCombinesTheElementsOfAllRanks() {
        Map<String, BinaryOperator<Long>> operations = Map.of(
                "SUM", Math::addExact,
                "PROD", Math::multiplyExact,
                "MAX", Math::max,
                "MIN", Math::min,
                "BAND", (a, b) -> a & b,
                "BOR", (a, b) -> a | b,
                "BXOR", (a, b) -> a ^ b,
                "LAND", (a, b) -> a != 0 && b != 0 ? 1L : 0L,
                "LOR", (a, b) -> a != 0 || b != 0 ? 1L : 0L,
                "LXOR", (a, b) -> (a != 0) != (b != 0) ? 1L : 0L);
        operations.forEach((name, op) -> {
            for (int ranks = 2; ranks <= 5; ranks++) {
                Run run = allreduce(ranks, "SHORT", name);
                assertThat(expected(run, ranks - 1, "data"))
                        .as("%s on %d", name, ranks)
                        .isEqualTo(over(run, ranks, op))
                        .allMatch(value -> value == value.shortValue());
            }
        });
    }

    @Test
    void noOrderOfASumOverflows() {
        Run run = allreduce(5, "SIGNED_CHAR", "SUM");

        assertThat(over(run, 5, (a, b) -> Math.abs(a) + Math.abs(b))).allMatch(most -> most <= Byte.MAX_VALUE);
    }

    @Test
    void theValuesTellSignedFromUnsignedAndWideFromNarrow() {
        Run unsigned = allreduce(2, "UNSIGNED", "MAX");
        Run wide = allreduce(2, "LONG", "MIN");

        assertThat(expected(unsigned, 0, "data"))
                .isNotEqualTo(over(unsigned, 2, (a, b) -> a.intValue() > b.intValue() ? a : b));
        assertThat(expected(wide, 0, "data"))
                .isNotEqualTo(over(wide, 2, (a, b) -> a.intValue() < b.intValue() ? a : b));
        assertThat(numbers(allreduce(2, "INT", "LAND"), 0, "sendbuf")).anyMatch(value -> value > 1);
    }

    @Test
    void aTieOfMaxlocGoesToTheLowerIndex() {
        Run run = allreduce(2, "2INT", "MAXLOC");
        List<List<BigInteger>> left = given(run, 0, "sendbuf");
        List<List<BigInteger>> right = given(run, 1, "sendbuf");
        Comparator<List<BigInteger>> better = Comparator.<List<BigInteger>, BigInteger>comparing(pair -> pair.get(0))
                .thenComparing(pair -> pair.get(1).negate());

        assertThat(run)
                .demands(
                        "data",
                        new Demand.Cycle(IntStream.range(0, left.size())
                                .mapToObj(i -> Collections.max(List.of(left.get(i), right.get(i)), better))
                                .toList()));
        assertThat(IntStream.range(0, left.size()))
                .anyMatch(i -> left.get(i).get(0).equals(right.get(i).get(0))
                        && !left.get(i).equals(right.get(i)));
    }

    @Test
    void theIndexOfAPairFillsItsUpperHalfToo() {
        assertThat(given(allreduce(2, "SHORT_INT", "MINLOC"), 0, "sendbuf"))
                .anyMatch(pair -> pair.get(1).bitLength() > 24);
    }

    @Test
    void anOperationThatDoesNotCommuteGoesByRank() {
        Run run = allreduce(3, "INT", call(Call.OP_CREATE, "COMPOSE_FN", 0));
        BinaryOperator<Long> compose =
                (f, g) -> f / 101 * (g / 101) % 101 * 101 + (f / 101 * (g % 101) + f % 101) % 101;

        assertThat(expected(run, 0, "data"))
                .isEqualTo(over(run, 3, compose))
                .isNotEqualTo(over(run, 3, (f, g) -> compose.apply(g, f)));
    }

    @Test
    void aScanIncludesItsOwnRankAndAnExscanDoesNot() {
        Run scan = Run.onRanks(3, call(Call.SCAN, SEPARATE, 20, "INT", "SUM"));
        Run exscan = Run.onRanks(3, call(Call.EXSCAN, SEPARATE, 20, "INT", "SUM"));

        assertThat(expected(scan, 1, "data")).isEqualTo(over(scan, 2, Long::sum));
        assertThat(expected(exscan, 2, "data")).isEqualTo(over(exscan, 2, Long::sum));
        assertThat(exscan.atRank(0)).givesFor("data", ANY);
    }

    @Test
    void aReduceScatterGivesEachRankItsPart() {
        Run run = Run.onRanks(2, call(Call.REDUCE_SCATTER, SEPARATE, array(3, 20), "INT", "SUM"));

        assertThat(expected(run, 1, "data"))
                .startsWith(over(run, 2, Long::sum).subList(3, 11).toArray(Long[]::new));
    }

    @Test
    void anAccumulateCombinesTheTargetWithEveryOriginAndAFetchGivesWhatWasThere() {
        Term window = call(Call.WIN_CREATE, 256, 1);
        Run sum = Run.onRanks(2, call(Call.ACCUMULATE, 20, "INT", 0, 0, 20, "INT", "SUM", window));
        Run fetch = Run.onRanks(2, call(Call.FETCH_AND_OP, "INT", perRank(1, 0), 0, "MAX", window));

        assertThat(expected(sum, 0, "data"))
                .isEqualTo(combined(
                        numbers(sum, 0, "win"),
                        combined(numbers(sum, 0, "origin_addr"), numbers(sum, 1, "origin_addr"), Long::sum),
                        Long::sum));
        assertThat(expected(fetch, 0, "result")).isEqualTo(numbers(fetch, 1, "win"));
        assertThat(expected(fetch, 1, "data"))
                .isEqualTo(combined(numbers(fetch, 1, "win"), numbers(fetch, 0, "origin_addr"), Math::max));
    }

    @Test
    void aSwapHappensExactlyWhereTheComparisonHolds() {
        Run run = Run.of(call(Call.COMPARE_AND_SWAP, "INT", 0, 0, call(Call.WIN_ALLOCATE, 16, 1)));
        List<Long> held = numbers(run, 0, "win");
        List<Long> compared = numbers(run, 0, "compare_addr");
        List<Long> offered = numbers(run, 0, "origin_addr");

        assertThat(expected(run, 0, "data"))
                .isEqualTo(IntStream.range(0, held.size())
                        .mapToObj(i -> (held.get(i).equals(compared.get(i)) ? offered : held).get(i))
                        .toList())
                .isNotEqualTo(held)
                .isNotEqualTo(offered);
    }

    @Test
    void whatTheStandardDoesNotAllowIsErroneous() {
        Term window = call(Call.WIN_ALLOCATE, 64, 1);

        assertThat(allreduce(1, "CHAR", "SUM")).isErroneous(Clause.OPERATION);
        assertThat(allreduce(1, "DOUBLE", "BAND")).isErroneous(Clause.OPERATION);
        assertThat(allreduce(2, "INT", perRank("MAX", "MIN"))).isErroneous(Clause.REDUCE);
        assertThatLastOf(call(Call.ACCUMULATE, 1, "INT", 0, 0, 1, "FLOAT", "SUM", window))
                .isErroneous(Clause.ACCUMULATE);
        assertThatLastOf(call(Call.ACCUMULATE, 1, "INT", 0, 0, 1, "INT", "NO_OP", window))
                .isErroneous(Clause.ACCUMULATE);
        assertThatLastOf(call(Call.COMPARE_AND_SWAP, "DOUBLE", 0, 0, window)).isErroneous(Clause.COMPARE_AND_SWAP);
    }
}
