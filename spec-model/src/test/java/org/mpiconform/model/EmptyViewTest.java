package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.file.View;
import org.mpiconform.model.standard.Clause;

/** Views in which a rank has an empty filetype. Of two ranks, that is the second. */
class EmptyViewTest {
    private final Term f = open("RDWR", 64);
    private final Term empty = contiguous(0, "INT");
    private final Term view = view(f, 8, "INT", call(Call.CONTIGUOUS, perRank(1, 0), "INT"));

    private Term seek(Object offset, String whence) {
        return call(Call.FILE_SEEK, f, offset, whence);
    }

    private static void assertIsFree(Run run) {
        assertThat(run.answer().isUnspecified()).isTrue();
        assertThat(run.answer().outputs()).hasSameSizeAs(run.outputs()).noneMatch(each -> each.isSpecified());
        assertThat(run.answer().clauses(-1)).containsExactly(Clause.FILE_EMPTY);
    }

    @Test
    void theViewMustBeSetOnEveryRank() {
        assertThat(Run.onRanks(2, view)).failsBy(Clause.FILE_EMPTY);
        assertThat(Run.onRanks(2, view).atRank(1)).failsBy(Clause.FILE_EMPTY);
        assertThatLastOf(view(f, 0, "INT", resized(empty, 0, 8))).failsBy(Clause.FILE_EMPTY);
        assertThatLastOf(view(f, 0, "INT", resized(empty, 0, 0))).failsBy(Clause.FILE_EMPTY);
        assertThatLastOf(view(f, 0, "INT", empty, "external32"))
                .failsBy(Clause.FILE_REPRESENTATIONS, Clause.FILE_EMPTY);
    }

    @Test
    void itHasNeitherHolesNorOverlaps() {
        View seen =
                Run.of(view(f, 0, "INT", resized(empty, 0, 8))).trace().views().get(0);
        assertThat(List.of(seen.isEmpty(), seen.hasHoles(), seen.overlaps(), seen.hasEntriesOutsideBounds()))
                .containsExactly(true, false, false, false);
    }

    @Test
    void theOtherRanksGetTheirDataAndTheEmptyOneNone() {
        Term read = call(Call.FILE_READ_AT_ALL, f, 1, perRank(1, 0), "INT");
        assertThat(Run.onRanks(2, view, read))
                .admits("data", bytes(0, "8c8d8e8f"))
                .refuses("data", bytes(0, "88898a8b"))
                .citesOnly("data", Clause.FILE_READ, Clause.FILE_NATIVE, Clause.FILE_EMPTY);
        assertThat(Run.onRanks(2, view, read).atRank(1)).refuses("data", bytes(0, "8c8d8e8f"));
        assertThat(Run.onRanks(2, view, call(Call.GET_COUNT, read, "INT")).atRank(1))
                .gives(0);
    }

    @Test
    void aWriteMovesOnlyThePointersOfRanksWithData() {
        Run run = Run.onRanks(2, view, call(Call.FILE_WRITE_ALL, f, perRank(3, 0), "INT"), position(f));
        assertThat(run).gives(3);
        assertThat(run.atRank(1)).gives(0);
    }

    @Test
    void theOffsetOfAnEtypeIsJudgedOnlyWhereThereIsOne() {
        Run run = Run.onRanks(2, view, call(Call.FILE_GET_BYTE_OFFSET, f, 2));
        assertThat(run).gives(16);
        assertThat(run.answer().isUnspecified()).isFalse();
        assertIsFree(run.atRank(1));
    }

    @Test
    void soIsASeekThatLeavesTheStart() {
        assertThat(Run.onRanks(2, view, seek(0, "SEEK_END"), position(f))).gives(14);
        assertIsFree(Run.onRanks(2, view, seek(0, "SEEK_END")).atRank(1));
        assertIsFree(Run.onRanks(2, view, seek(2, "SEEK_SET"), position(f), position(f))
                .atRank(1));
        assertIsFree(
                Run.onRanks(2, view, seek(2, "SEEK_SET"), seek(-1, "SEEK_CUR")).atRank(1));
        assertThat(Run.onRanks(2, view, seek(0, "SEEK_SET"), position(f)).atRank(1))
                .gives(0);
    }

    @Test
    void aNewViewBringsThePointerBack() {
        Term nothing = view(f, 0, "INT", empty);
        assertThatLastOf(nothing, seek(1, "SEEK_SET"), call(Call.FILE_READ, f, 0, "INT"))
                .isUnspecified();
        assertThatLastOf(nothing, seek(1, "SEEK_SET"), view(f, 0, "INT", "INT"), position(f))
                .gives(0);
    }

    @Test
    void ranksShareThePointerOnlyIfAllViewsAreEmptyOrNone() {
        Term shared = call(Call.FILE_GET_POSITION_SHARED, f);
        assertThat(Run.onRanks(2, view(f, 0, "INT", empty), shared)).gives(0);
        assertThat(Run.onRanks(2, view, shared)).isErroneous(Clause.FILE_SHARED_POINTER);
    }

    @Test
    void dataForAnEmptyViewAndMarkersThatCouldBeAWrongHoleAreNotJudged() {
        assertThatLastOf(view(f, 0, "INT", empty), call(Call.FILE_WRITE, f, 1, "INT"))
                .isUnspecified();
        assertThatLastOf(view(f, 0, "INT", resized(empty, 0, 6))).isUnspecified();
        assertThatLastOf(view(f, 0, "INT", resized(empty, -4, 8))).isUnspecified();
        assertThatLastOf(view(f, 0, "INT", resized(empty, 0, -8))).isUnspecified();
        assertThatLastOf(view(f, 0, resized("INT", 0, 0), empty)).isUnspecified();
        assertThatLastOf(view(open(List.of("RDONLY", "SEQUENTIAL"), 8), "DISPLACEMENT_CURRENT", "INT", empty))
                .isUnspecified();
    }
}
