package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.vector;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.standard.Clause;

/** Each run is {@code [to, length, from, rank]}, worked out by hand from 6.4 to 6.8. */
class CollectivesTest {
    private static final String IN_PLACE = "IN_PLACE";

    static List<Object> runs(long... fields) {
        return IntStream.range(0, fields.length / 4)
                .<Object>mapToObj(run ->
                        array(Arrays.copyOfRange(fields, 4 * run, 4 * run + (fields[4 * run + 3] == 0 ? 3 : 4))))
                .toList();
    }

    @Test
    void aBroadcastChangesEveryBufferButTheRoots() {
        Run run = Run.onRanks(2, call(Call.BCAST, perRank(2, 1), perRank("INT", vector(2, 1, 3, "INT")), 1));

        assertThat(run).admits("data", runs(0, 4, 0, 1, 4, 4, 12, 1)).refuses("data", runs(0, 8, 0, 1), runs());
        assertThat(run.atRank(1))
                .admits("data", runs())
                .refuses("data", runs(0, 4, 0, 0))
                .givesFor("sendbuf", ANY);
    }

    @Test
    void aGatherPutsTheBlocksInRankOrderAtTheRoot() {
        Run run = Run.onRanks(3, call(Call.GATHER, 2, "INT", 2, "INT", 1));

        assertThat(run).givesFor("data", ANY).admits("sendbuf", runs()).refuses("sendbuf", runs(0, 1, 4, 0));
        assertThat(run.atRank(1))
                .admits("data", runs(0, 8, 0, 0, 8, 8, 0, 1, 16, 8, 0, 2))
                .objects(
                        "data",
                        runs(0, 8, 0, 0, 8, 8, 0, 2, 16, 8, 0, 1),
                        "byte 8 should hold byte 0 of rank 1 but holds byte 0 of rank 2")
                .objects(
                        "data",
                        runs(0, 8, 0, 0, 8, 8, 0, 1),
                        "byte 16 should hold byte 0 of rank 2 but was not written")
                .describes(
                        "data",
                        "INT from 0 of rank 0 to 0, INT from 4 of rank 0 to 4, INT from 0 of rank 1 to 8, INT from 4 of rank 1 to 12 and 2 more");
    }

    @Test
    void displacementsCountExtentsButInAlltoallwBytes() {
        Term wide = resized("INT", 0, 8);
        assertThat(Run.onRanks(2, call(Call.ALLGATHERV, 1, "INT", array(1, 1), array(3, -1), wide)))
                .admits("data", runs(-8, 4, 0, 1, 24, 4, 0, 0));
        assertThat(Run.onRanks(2, call(Call.SCATTERV, array(1, 1), array(3, 5), wide, 1, "INT", 0))
                        .atRank(1))
                .admits("data", runs(0, 4, 40, 0));
        assertThat(Run.onRanks(
                                2,
                                call(
                                        Call.ALLTOALLW,
                                        array(1, 1),
                                        array(4, 12),
                                        List.of(wide, "INT"),
                                        array(1, 1),
                                        array(20, 0),
                                        List.of("INT", wide)))
                        .atRank(1))
                .admits("data", runs(0, 4, 12, 1, 20, 4, 12, 0));
    }

    @Test
    void blockJOfRankIBecomesBlockIOfRankJ() {
        assertThat(Run.onRanks(3, call(Call.ALLTOALL, 1, "INT", 1, "INT")).atRank(2))
                .admits("data", runs(0, 4, 8, 0, 4, 4, 8, 1, 8, 4, 8, 2));
    }

    @Test
    void inPlaceDataComesFromWhereItWouldBeReceived() {
        assertThat(Run.onRanks(2, call(Call.ALLGATHER, IN_PLACE, IN_PLACE, 1, "INT")))
                .admits("data", runs(4, 4, 4, 1))
                .refuses("data", runs(4, 4, 0, 1), runs())
                .citesOnly("data", Clause.ALLGATHER, Clause.COLLECTIVE_IN_PLACE, Clause.UNTOUCHED);
        assertThat(Run.onRanks(2, call(Call.ALLTOALL, IN_PLACE, IN_PLACE, 1, "INT")))
                .admits("data", runs(4, 4, 0, 1));
    }

    @Test
    void onlyTheRootIsInPlaceAndTheOthersHaveTheirOwnBlock() {
        assertThat(Run.onRanks(2, call(Call.GATHERV, IN_PLACE, IN_PLACE, array(1, 2), array(0, 5), "INT", 0)))
                .admits("data", runs(20, 8, 0, 1));
        Run scatter = Run.onRanks(2, call(Call.SCATTER, 1, "INT", IN_PLACE, IN_PLACE, 0));
        assertThat(scatter).givesFor("data", ANY).admits("sendbuf", runs());
        assertThat(scatter.atRank(1)).admits("data", runs(0, 4, 4, 0));
    }

    @Test
    void aSplitOrdersByKeyAndThenByOldRank() {
        Term split = call(Call.COMM_SPLIT, perRank(3, 3, "UNDEFINED", 3), perRank(1, 0, 0, 1));
        assertThat(Run.onRanks(4, split)).gives("VALID", 3, 1);
        assertThat(Run.onRanks(4, split).atRank(2)).gives("COMM_NULL", ANY, ANY);

        Run gather = Run.onRanks(4, call(Call.GATHER, 1, "INT", 1, "INT", 2, split));
        assertThat(gather.atRank(3)).admits("data", runs(0, 4, 0, 1, 4, 4, 0, 0, 8, 4, 0, 3));
        assertThat(gather.atRank(2)).gives(ANY, ANY);
    }

    @Test
    void aWindowHasTheGroupOfItsCommunicator() {
        Term window = call(Call.WIN_ALLOCATE, 8, 1, call(Call.COMM_SPLIT, 0, perRank(1, 0)));
        assertThat(Run.onRanks(2, call(Call.WIN_GET_GROUP, window))).gives("SIMILAR", 2, 1);
        assertThat(Run.onRanks(2, call(Call.PUT, 1, "INT", 0, 0, 1, "INT", window)))
                .isUnsupported("in their order");
    }

    @Test
    void signaturesMustBeEqualAndMayBeEmpty() {
        assertThat(Run.onRanks(2, call(Call.GATHER, 1, "INT", 2, "INT", 0))).isErroneous(Clause.COLLECTIVE_MATCHING);
        assertThat(Run.onRanks(2, call(Call.BCAST, 1, perRank("INT", "FLOAT"), 0)))
                .isErroneous(Clause.COLLECTIVE_MATCHING);
        assertThat(Run.onRanks(2, call(Call.BCAST, perRank(0, 1), perRank("INT", contiguous(0, "FLOAT")), 0)))
                .succeeds();
    }

    @Test
    void noPlaceMayBeWrittenTwiceNorInAScatterReadTwice() {
        assertThat(Run.onRanks(2, call(Call.GATHERV, 2, "INT", array(2, 2), array(0, 1), "INT", 0)))
                .isErroneous(Clause.GATHER);
        assertThat(Run.onRanks(2, call(Call.SCATTERV, array(2, 2), array(0, 1), "INT", 2, "INT", 0)))
                .isErroneous(Clause.SCATTER);
        assertThat(Run.onRanks(
                        2, call(Call.ALLTOALLV, array(1, 1), array(0, 0), "INT", array(1, 1), array(0, 1), "INT")))
                .succeeds();
    }

    @Test
    void theRanksMustAgreeOnTheCall() {
        assertThat(Run.onRanks(2, call(Call.BCAST, 1, "INT", perRank(0, 1)))).isErroneous(Clause.COLLECTIVE_AGREEMENT);
        assertThat(Run.onRanks(2, call(Call.BCAST, 1, "INT", 0, perRank("COMM_WORLD", call(Call.COMM_SPLIT, 0, 0)))))
                .isErroneous(Clause.COLLECTIVE_AGREEMENT);
        assertThat(Run.onRanks(2, call(Call.BCAST, 1, "INT", 2))).isErroneous(Clause.BROADCAST);
        assertThat(Run.onRanks(2, call(Call.BCAST, -1, "INT", 0))).isErroneous(Clause.BROADCAST);
        assertThat(Run.onRanks(2, call(Call.COMM_SPLIT, -1, 0))).isErroneous(Clause.COMM_SPLIT);
        assertThat(Run.onRanks(2, call(Call.ALLGATHERV, 1, "INT", array(1), array(0), "INT")))
                .isErroneous(Clause.ALLGATHER);
    }

    @Test
    void whatCountsOnlyAtTheRootIsIgnoredElsewhere() {
        assertThat(Run.onRanks(
                        2,
                        call(
                                Call.GATHERV,
                                1,
                                "INT",
                                perRank(array(1, 1), array()),
                                perRank(array(0, 1), array()),
                                perRank("INT", "DATATYPE_NULL"),
                                0)))
                .admits("data", runs(0, 4, 0, 0, 4, 4, 0, 1));
    }

    @Test
    void theSourcesOfAllRanksAreNumberedInOneRow() {
        Plan plan = Run.onRanks(2, call(Call.ALLGATHERV, perRank(1, 3), "INT", array(1, 3), array(0, 1), "INT"))
                .plan();

        assertThat(plan.sender()).isEqualTo(new Span(-32, 44));
        assertThat(plan.widest()).isEqualTo(2 * 76);
        assertThat(plan.data()).isEqualTo(16);
    }
}
