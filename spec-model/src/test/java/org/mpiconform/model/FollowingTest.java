package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.subarray;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;

/** One fault is one violation: the model can go on from what a library said as well as from the standard. */
class FollowingTest {
    /** Its size is 8, and both its extents are 12. */
    private static final Term INNER = vector(2, 1, 2, "INT");

    private static Run afterExtent(long extent, Term last) {
        return Run.of(last).where(INNER, 8, 0, extent, 0, 12);
    }

    @Test
    void theWrongExtentItselfIsNeverExcused() {
        assertThat(afterExtent(16, INNER).following()).gives(8, 0, 12, 0, 12);
    }

    @Test
    void theStandardsStateIgnoresAWrongExtent() {
        assertThat(afterExtent(16, contiguous(2, INNER))).gives(16, 0, 24, 0, 24);
    }

    @Test
    void theFollowedStateCarriesAWrongExtentIntoEnclosingTypes() {
        assertThat(afterExtent(16, contiguous(2, INNER)).following()).gives(16, 0, 32, 0, 28);
        assertThat(afterExtent(16, call(Call.TYPE_GET_EXTENT, INNER)).following())
                .gives(0, 16);
    }

    @Test
    void aRightExtentChangesNothing() {
        assertThat(afterExtent(12, contiguous(2, INNER)).following()).gives(16, 0, 24, 0, 24);
    }

    @Test
    void theFollowedStateMovesDataByTheWrongExtent() {
        Object right = List.of(array(0, 4, 0), array(4, 8, 8), array(12, 4, 20));
        Object consistent = List.of(array(0, 4, 0), array(4, 4, 8), array(8, 4, 16), array(12, 4, 24));
        Run run = afterExtent(16, call(Call.PACK, 2, INNER));
        assertThat(run).admits("data", right).refuses("data", consistent);
        assertThat(run.following()).admits("data", consistent).refuses("data", right);
    }

    @Test
    void aWrongLowerBoundMovesTheBoundsButNotTheEntries() {
        assertThat(Run.of(contiguous(2, INNER)).where(INNER, 8, 4, 12, 0, 12).following())
                .gives(16, 4, 24, 0, 24);
    }

    @Test
    void aWrongExtentCanMakeAReceiveErroneousInTheFollowedStateAlone() {
        Run run = afterExtent(8, call(Call.UNPACK, 2, INNER));
        assertThat(run).succeeds();
        assertThat(run.following()).isErroneous(Clause.OVERLAP);
    }

    @Test
    void nothingThatMovesDataIsJudgedAgainAfterAWrongSize() {
        assertThat(Run.of(call(Call.PACK, 1, INNER))
                        .where(INNER, 12, 0, 12, 0, 12)
                        .following())
                .isUnspecified();
    }

    @Test
    void theFreeExtentOfAnEmptyTypeSetsThatOfItsArray() {
        Term empty = contiguous(0, "INT");
        Run run = Run.of(subarray(array(5), array(2), array(1), "C", empty)).where(empty, 0, 0, 4, 0, 0);
        assertThat(run.following()).gives(0, 0, 20, ANY, ANY);
    }

    @Test
    void eachRankFollowsItsOwnAnswers() {
        Run run = Run.onRanks(2, contiguous(2, INNER))
                .atRank(1)
                .where(INNER, 8, 0, 16, 0, 12)
                .following();
        assertThat(run.atRank(1)).givesFor("extent", 32);
        assertThat(run.atRank(0)).givesFor("extent", 24);
    }
}
