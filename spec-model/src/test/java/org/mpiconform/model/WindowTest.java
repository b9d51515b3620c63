package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

class WindowTest {
    private final Term created = call(Call.WIN_CREATE, perRank(64, 4294967304L), perRank(4, 7));
    private final Term dynamic = call(Call.WIN_CREATE_DYNAMIC);
    private final Term shared = call(Call.WIN_ALLOCATE_SHARED, perRank(0, 5, 3), perRank(1, 2, 3));

    private static Term attribute(Term window, Object key) {
        return call(Call.WIN_GET_ATTR, window, key);
    }

    @Test
    void eachRankHasItsOwnAttributes() {
        assertThat(Run.onRanks(2, attribute(created, "WIN_SIZE")).atRank(1)).gives(4294967304L);
        assertThat(Run.onRanks(2, attribute(created, "WIN_DISP_UNIT"))).gives(4);
        assertThat(Run.onRanks(2, attribute(created, "WIN_BASE"))).gives(0);
        assertThat(Run.onRanks(2, attribute(created, "WIN_CREATE_FLAVOR"))).gives("WIN_FLAVOR_CREATE");
        assertThat(Run.onRanks(2, call(Call.WIN_GET_GROUP, created)).atRank(1)).gives("IDENT", 2, 1);
    }

    @Test
    void aLibraryMayAllocateMoreButMustKeepToIt() {
        Term window = call(Call.WIN_ALLOCATE, 13, 1);
        Term first = attribute(window, "WIN_SIZE");
        assertThatLastOf(first).admits("value", 13, 16).refuses("value", 12);
        assertThat(Run.of(first, attribute(window, "WIN_SIZE")).where(first, 16))
                .gives(16)
                .cites("value", Clause.WINDOW_CONSTANT);
    }

    @Test
    void theBaseOfNoMemoryIsFree() {
        assertThatLastOf(attribute(call(Call.WIN_ALLOCATE, 0, 1), "WIN_BASE")).gives(ANY);
    }

    @Test
    void attachingChangesNoAttribute() {
        Term attach = call(Call.WIN_ATTACH, dynamic, 8, 64);
        assertThatLastOf(attach, attribute(dynamic, "WIN_BASE")).gives("BOTTOM");
        assertThatLastOf(attach, attribute(dynamic, "WIN_SIZE")).gives(0);
        assertThatLastOf(attach, call(Call.WIN_ATTACH, dynamic, 71, 8)).isErroneous(Clause.WINDOW_ATTACH);
        assertThatLastOf(attach, call(Call.WIN_DETACH, dynamic, 12)).isErroneous(Clause.WINDOW_ATTACH);
    }

    @Test
    void aPutLandsAtTheDisplacementTimesTheUnitOfTheTarget() {
        Run run = Run.onRanks(2, call(Call.PUT, 2, "INT", perRank(1, 0), 3, 1, vector(2, 1, 2, "INT"), created));
        assertThat(run.atRank(1))
                .admits("data", List.of(List.of(21, 4, 0), List.of(29, 4, 4)))
                .refuses("data", List.of(List.of(12, 4, 0), List.of(20, 4, 4)));
        assertThat(run.atRank(0))
                .admits("data", List.of(List.of(12, 4, 0), List.of(20, 4, 4)))
                .refuses("data", List.of());
    }

    @Test
    void aPutMustStayInsideTheWindow() {
        Term window = call(Call.WIN_CREATE, 16, 4);
        assertThatLastOf(call(Call.PUT, 1, "INT", 0, 3, 1, "INT", window)).succeeds();
        assertThatLastOf(call(Call.PUT, 2, "INT", 0, 3, 2, "INT", window)).isErroneous(Clause.WINDOW_PUT);
        assertThatLastOf(call(Call.PUT, 1, "INT", 0, 0, 1, "INT", dynamic)).isErroneous(Clause.WINDOW_PUT);
    }

    @Test
    void sharedSegmentsAreAdjacentAndProcNullMeansTheFirstWithMemory() {
        assertThat(Run.onRanks(3, call(Call.WIN_SHARED_QUERY, shared, 2)))
                .givesFor("baseptr", 5)
                .givesFor("disp_unit", 3)
                .admits("owner", 2)
                .refuses("owner", 1);
        assertThat(Run.onRanks(3, call(Call.WIN_SHARED_QUERY, shared, "PROC_NULL")))
                .givesFor("disp_unit", 2)
                .refuses("size", 0);
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, call(Call.WIN_ALLOCATE_SHARED, 0, 4), "PROC_NULL"))
                .gives(0, ANY, ANY, ANY);
    }

    @Test
    void anEmptySegmentHasOnlyASize() {
        assertThat(Run.onRanks(3, call(Call.WIN_SHARED_QUERY, shared, 0)))
                .admits("size", 0)
                .givesFor("disp_unit", ANY);
    }

    @Test
    void anEnlargedSegmentMovesTheNext() {
        Term second = call(Call.WIN_SHARED_QUERY, shared, 1);
        assertThat(Run.onRanks(3, second, call(Call.WIN_SHARED_QUERY, shared, 2))
                        .where(second, 8, 2, 0, 1))
                .givesFor("baseptr", 8);
    }

    @Test
    void onSeveralNodesProcNullMayMeanALaterRankButNotOneAfterTheCaller() {
        Term query = call(Call.WIN_SHARED_QUERY, call(Call.WIN_CREATE, 16, perRank(4, 8)), "PROC_NULL");
        Run run = Run.onRanks(2, query).where(query, 16, 8, 0, 1).atRank(1).where(query, 16, 8, 0, 1);
        assertThat(run.atRank(1)).givesFor("disp_unit", 8);
        assertThat(run.atRank(0)).givesFor("disp_unit", 4);
    }

    @Test
    void otherFlavorsCanBeQueriedSinceMpi41() {
        Term query = call(Call.WIN_SHARED_QUERY, call(Call.WIN_CREATE, 16, 4), 0);
        assertThat(Run.of(query).judgedAs(Edition.MPI_4_1))
                .admits("size", 0, 16)
                .refuses("size", 8);
        assertThat(Run.of(query).judgedAs(Edition.MPI_4_0)).isUnsupported("MPI-4.1");
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, dynamic, 0)).isErroneous(Clause.WINDOW_SHARED_QUERY);
    }

    @Test
    void deleteCallbacksRunOnReplacingAndOnFreeing() {
        Term key = call(Call.WIN_CREATE_KEYVAL, "WIN_DUP_FN", "RECORD_FN");
        Term set = call(Call.WIN_SET_ATTR, dynamic, key, 5);
        assertThatLastOf(set, call(Call.WIN_SET_ATTR, dynamic, key, 6)).gives(List.of(5));
        assertThatLastOf(set, call(Call.WIN_FREE, dynamic)).gives("WIN_NULL", List.of(5));
        assertThatLastOf(call(Call.WIN_FREE, dynamic), attribute(dynamic, key)).isErroneous(Clause.WINDOW_FREE);
        assertThatLastOf(call(Call.WIN_SET_ATTR, dynamic, "WIN_SIZE", 1)).isErroneous(Clause.WINDOW_CONSTANT);
    }

    @Test
    void aPutIsAMessageToARankOfTheWindow() {
        Term window = call(Call.WIN_CREATE, 16, 4);
        assertThatLastOf(call(Call.PUT, 1, "INT", 0, 0, 1, "INT", window)).succeeds();
        assertThatLastOf(call(Call.PUT, 1, "INT", 1, 0, 1, "INT", window)).isErroneous(Clause.WINDOW_PUT);
        assertThatLastOf(call(Call.PUT, 1, "INT", 0, 0, 1, "FLOAT", window)).isErroneous(Clause.MATCHING);
        assertThatLastOf(call(Call.PUT, 2, "INT", 0, 0, 1, vector(2, 1, 0, "INT"), window))
                .isErroneous(Clause.OVERLAP);
    }

    @Test
    void regionsMayTouchButNotShareABase() {
        Term first = call(Call.WIN_ATTACH, dynamic, 0, 8);
        assertThatLastOf(first, call(Call.WIN_ATTACH, dynamic, 8, 0)).succeeds();
        assertThatLastOf(first, call(Call.WIN_ATTACH, dynamic, 0, 0)).isUnspecified();
        assertThatLastOf(call(Call.WIN_CREATE, 1L << 34, 1, 4095)).succeeds();
        assertThatLastOf(call(Call.WIN_CREATE, 8, 1, 4096)).isUnsupported("page");
    }

    @Test
    void aUnitBeyondAnIntIsToldOnlyByTheLargeQuery() {
        Term most = call(Call.WIN_ALLOCATE_SHARED, 8, Integer.MAX_VALUE).large();
        Term beyond = call(Call.WIN_ALLOCATE_SHARED, 8, 1L << 31).large();
        assertThatLastOf(attribute(most, "WIN_DISP_UNIT"))
                .gives(Integer.MAX_VALUE)
                .cites("value", Clause.WINDOW_DISP_UNIT);
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, most, 0))
                .givesFor("disp_unit", Integer.MAX_VALUE)
                .cites("size", Clause.WINDOW_SHARED_QUERY);
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, beyond, 0)).givesFor("disp_unit", RunAssert.ANY);
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, beyond, 0).large()).givesFor("disp_unit", 1L << 31);
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, most, 1)).isErroneous(Clause.WINDOW_SHARED_QUERY);
        assertThatLastOf(call(Call.WIN_SHARED_QUERY, call(Call.WIN_CREATE, 8, 2), 0))
                .givesFor("disp_unit", 2)
                .cites("size", Clause.WINDOW_QUERY_FLAVORS);
    }

    @Test
    void aPredefinedKeyCannotBeFreedAndAWrongAnswerBindsNothing() {
        Term window = call(Call.WIN_ALLOCATE, 13, 1);
        Term first = attribute(window, "WIN_SIZE");
        assertThatLastOf(call(Call.WIN_FREE_KEYVAL, "WIN_SIZE")).isErroneous(Clause.WINDOW_CONSTANT);
        assertThat(Run.of(first, attribute(window, "WIN_SIZE")).where(first, 12))
                .refuses("value", 12);
    }
}
