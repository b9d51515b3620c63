package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.CollectivesTest.runs;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.vector;

import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** Who gets whose data. Each run is {@code [to, length, from, rank]}, worked out by hand from 3, 6.2, 8.6 and 12.3. */
class PeersTest {
    private static final Term STRIDED = vector(2, 1, 2, "INT");

    private static Term neighborAlltoall(Term comm) {
        return call(Call.NEIGHBOR_ALLTOALL, 1, "INT", 1, "INT", comm);
    }

    @Test
    void whatIsSentDownwardsArrivesFromAboveAlsoInARingOfTwo() {
        assertThat(Run.onRanks(2, neighborAlltoall(call(Call.CART_CREATE, array(2), array(1)))))
                .admits("data", runs(0, 4, 4, 1, 4, 4, 0, 1))
                .refuses("data", runs(0, 8, 0, 1));
    }

    @Test
    void theBlockOfAMissingNeighborStaysAsItWas() {
        assertThat(Run.onRanks(2, neighborAlltoall(call(Call.CART_CREATE, array(2), array(0)))))
                .admits("data", runs(4, 4, 0, 1))
                .refuses("data", runs(0, 4, 0, 1));
    }

    @Test
    void aGraphGoesByTheOrderOfItsLists() {
        Term graph = call(
                Call.DIST_GRAPH_CREATE_ADJACENT,
                perRank(array(2, 1), array(), array()),
                perRank(array(), array(0), array(0)));

        assertThat(Run.onRanks(3, neighborAlltoall(graph))).admits("data", runs(0, 4, 0, 2, 4, 4, 0, 1));
    }

    @Test
    void betweenTwoGroupsDataComesOnlyFromTheOther() {
        Term inter = call(Call.INTERCOMM_CREATE, call(Call.COMM_SPLIT, perRank(0, 1, 1), 0));
        Run run = Run.onRanks(3, call(Call.ALLTOALL, 1, "INT", 1, "INT", inter));

        assertThat(run).admits("data", runs(0, 4, 0, 1, 4, 4, 0, 2));
        assertThat(run.atRank(2)).admits("data", runs(0, 4, 4, 0));
        assertThat(Run.onRanks(3, call(Call.ALLGATHER, "IN_PLACE", "IN_PLACE", 1, "INT", inter)))
                .isErroneous(Clause.INTER_COLLECTIVE);
    }

    @Test
    void aReplacingExchangeOverwritesOnlyItsEntries() {
        assertThat(Run.onRanks(2, call(Call.SENDRECV_REPLACE, 1, STRIDED)))
                .admits("data", runs(0, 4, 0, 1, 8, 4, 8, 1))
                .refuses("data", runs(), runs(0, 12, 0, 1));
    }

    @Test
    void nothingComesFromTheNullProcess() {
        Term receive = call(Call.RECV, 1, "INT", 1, "INT", "PROC_NULL");

        assertThatLastOf(receive).admits("data", runs()).refuses("data", runs(0, 4, 0, 0));
        assertThatLastOf(call(Call.GET_COUNT, receive, "INT")).gives(0);
    }

    @Test
    void aPartitionedMessageMustFillItsBuffer() {
        assertThatLastOf(call(Call.PSEND_INIT, 4, 1, "INT", 2, 2, "INT")).admits("data", runs(0, 16, 0, 0));
        assertThatLastOf(call(Call.PSEND_INIT, 3, 1, "INT", 2, 2, "INT")).isErroneous(Clause.PARTITIONED);
    }

    @Test
    void aGetCountsInTheUnitOfItsTarget() {
        Term window = call(Call.WIN_CREATE, 64, perRank(1, 8));

        assertThat(Run.onRanks(2, call(Call.GET, 2, "INT", perRank(1, 0), 2, 1, STRIDED, window)))
                .admits("data", runs(0, 4, 16, 1, 4, 4, 24, 1));
    }

    @Test
    void aSecondCallChangesNoOutcomeButAddsItsClause() {
        Term broadcast = call(Call.BCAST, 1, "INT", 1);
        Term second = call(Call.MEANWHILE, "EARLIER_CALL");

        assertThat(Run.onRanks(2, second, broadcast.in(Form.NONBLOCKING)))
                .admits("data", runs(0, 4, 0, 1))
                .failsBy(Clause.BROADCAST, Clause.COLLECTIVE_NONBLOCKING, Clause.COLLECTIVE_OUTSTANDING);
        assertThat(Run.onRanks(2, second, broadcast)).isUnsupported("do not block");
    }

    @Test
    void onlyAPersistentRequestWithAFreedTypeDependsOnAReading() {
        Term freeing = call(Call.MEANWHILE, "FREE_TYPES");
        Term receive = call(Call.RECV, 2, "INT", 1, STRIDED);
        Run persistent = Run.of(freeing, receive.in(Form.PERSISTENT));

        assertThat(Run.of(freeing, receive.in(Form.NONBLOCKING)).traces()).hasSize(1);
        assertThat(persistent).admits("data", runs(0, 4, 0, 0, 8, 4, 4, 0));
        assertThat(persistent.under(Reading.ONLY_WHILE_ACTIVE)).isErroneous(Clause.FREE_IN_USE);
    }

    @Test
    void aWindowHasTheNameThatItsRankHasSet() {
        Term window = call(Call.WIN_ALLOCATE, 8, 1);
        Term named = call(Call.WIN_SET_NAME, window, perRank(new Value.Text("a"), new Value.Text("bc")));

        assertThatLastOf(call(Call.WIN_GET_NAME, window)).gives(new Value.Text(""), 0);
        assertThat(Run.onRanks(2, named, call(Call.WIN_GET_NAME, window)).atRank(1))
                .gives(new Value.Text("bc"), 2);
    }
}
