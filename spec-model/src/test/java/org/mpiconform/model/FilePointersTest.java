package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.given;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.indexedBlock;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** Where the pointers are after pending, racing and cut accesses (14.4). */
class FilePointersTest {
    private final Term f = open("RDWR", 24);
    private final Term ints = view(f, 0, "INT", "INT");
    private final Term shared = call(Call.FILE_GET_POSITION_SHARED, f);

    @Test
    void aPendingReadHasMovedThePointer() {
        Term pending = call(Call.FILE_POSITION_PENDING, f, 3, "INT");
        assertThatLastOf(ints, pending).gives(6).cites("offset", Clause.FILE_PENDING);
        assertThatLastOf(ints, pending, position(f)).gives(6);
        assertThatLastOf(call(Call.FILE_READ_STATUS_IGNORE, f, 3, "BYTE")).gives(3);
        assertThatLastOf(call(Call.FILE_READ_STATUS_IGNORE, f, 0, "BYTE")).gives(0);
    }

    @Test
    void aReadWithoutAPlanIsOfWholeNamedEtypes() {
        assertThatLastOf(ints, call(Call.FILE_POSITION_PENDING, f, 4, "INT")).isUnsupported("end of the file");
        assertThatLastOf(ints, call(Call.FILE_POSITION_PENDING, f, 1, "FLOAT")).isUnsupported("etype");
        assertThatLastOf(ints, call(Call.FILE_POSITION_PENDING, f, 1, dup("INT")))
                .isUnsupported("named");
        assertThatLastOf(call(Call.FILE_READ_STATUS_IGNORE, open("RDWR", 4096), 4096, "BYTE"))
                .gives(4096);
        assertThatLastOf(call(Call.FILE_READ_STATUS_IGNORE, open("WRONLY", 8), 1, "BYTE"))
                .isErroneous(Clause.FILE_MODE);
        assertThatLastOf(call(Call.FILE_READ_STATUS_IGNORE, open(List.of("RDONLY", "SEQUENTIAL"), 8), 1, "BYTE"))
                .isErroneous(Clause.FILE_SEQUENTIAL);
    }

    @Test
    void aWriteMovesItsPointerAndSetsItsStatus() {
        Term write = call(Call.FILE_WRITE, f, 2, "INT");
        assertThatLastOf(ints, write, position(f)).gives(2);
        assertThatLastOf(ints, call(Call.GET_COUNT, write, "INT")).gives(2);
        assertThatLastOf(ints, call(Call.FILE_WRITE_ORDERED, f, 2, "INT"), shared)
                .gives(2)
                .cites("offset", Clause.FILE_ORDERED);
    }

    @Test
    void ranksThatRaceMayWriteInEitherOrder() {
        Term write = call(Call.FILE_WRITE_SHARED, f, 1, "INT");
        Run run = Run.onRanks(2, ints, write);
        String first = given(run, 0, 4);
        String second = given(run.atRank(1), 0, 4);
        for (String order : List.of(first + second, second + first)) {
            List<Object> changes = List.of(bytes(0, order));
            assertThat(Run.onRanks(2, ints, write).where(write, changes, 24)).admits("data", changes);
        }
        List<Object> twice = List.of(bytes(0, second + second));
        assertThat(Run.onRanks(2, ints, write).where(write, twice, 24)).refuses("data", twice);
    }

    @Test
    void fiveRanksWithDataMayRaceAndAnyNumberTakeTurns() {
        assertThat(Run.onRanks(6, call(Call.FILE_READ_SHARED, f, perRank(1, 1, 1, 1, 1, 0), "BYTE"), shared))
                .gives(5);
        assertThat(Run.onRanks(6, call(Call.FILE_READ_SHARED, f, 1, "BYTE"))).isUnsupported("race");
        assertThat(Run.onRanks(6, call(Call.FILE_READ_ORDERED, f, 1, "BYTE"), shared))
                .gives(6);
    }

    /** What lies in a buffer after the data is free, so both ranks may seem to have read the file's two integers. */
    @Test
    void theCountsOfARaceToTheEndFitOneOrderThoughTheDataFitsBoth() {
        Term small = open("RDONLY", 8);
        Term read = call(Call.FILE_READ_SHARED, small, 3, "INT");
        Term count = call(Call.GET_COUNT, read, "INT");
        Term elements = call(Call.GET_ELEMENTS, read, "INT");
        List<Object> data = bytes(0, "80818283 84858687 00000000");
        // The counts that the two ranks give, and the elements that must then follow.
        int[][] table = {{2, 0, 2, 0}, {0, 2, 0, 2}, {2, 2, 2, 0}, {0, 0, 0, 2}, {3, 2, 0, 2}, {3, 3, 2, 0}};
        for (int[] row : table) {
            Run run = Run.onRanks(2, view(small, 0, "INT", "INT"), read, count, elements);
            run.atRank(0).where(read, data).where(count, row[0]);
            run.atRank(1).where(read, data).where(count, row[1]);

            assertThat(run.atRank(0)).gives(row[2]);
            assertThat(run.atRank(1)).gives(row[3]);
        }
    }

    @Test
    void anEtypeThatTheEndCutsIsJudgedUnlessRanksShareIt() {
        Term cut = view(f, 2, "INT", "INT");
        assertThat(Run.onRanks(2, cut, call(Call.FILE_READ_ORDERED, f, 3, "INT")))
                .isUnspecified();
        assertThat(Run.onRanks(2, cut, call(Call.FILE_READ, f, 6, "INT"))).failsBy(Clause.FILE_SHORT_READ);
        assertThatLastOf(cut, call(Call.FILE_READ_SHARED, f, 6, "INT")).succeeds();
    }

    @Test
    void aLibraryIsHeldToThePositionThatItChose() {
        Term asked = position(f);
        for (int chosen : new int[] {5, 6}) {
            assertThat(Run.of(view(f, 2, "INT", "INT"), call(Call.FILE_READ, f, 9, "INT"), asked, position(f))
                            .where(asked, chosen)
                            .under(Reading.ACCESSED))
                    .gives(chosen);
        }
        assertThat(Run.of(call(Call.FILE_READ, f, 1, "INT"), asked, position(f))
                        .where(asked, 0)
                        .following())
                .gives(0);
    }

    @Test
    void aShortReadCountsWholeEtypes() {
        Term four = contiguous(4, "INT");
        Term read = call(Call.FILE_READ, f, 2, four);
        assertThatLastOf(view(f, 0, four, four), call(Call.GET_ELEMENTS, read, four))
                .admits("count", 4, 8)
                .refuses("count", 3, 9);
        assertThatLastOf(view(f, 0, four, four), call(Call.GET_COUNT, read, four))
                .admits("count", 1, 2)
                .refuses("count", 0, 3);
        assertThat(Run.of(view(f, 0, four, four), read, position(f)).under(Reading.ACCESSED))
                .admits("offset", 1, 2)
                .refuses("offset", 0, 3);
        assertThat(Run.of(call(Call.FILE_READ, f, 9, "INT"), position(f)).under(Reading.ACCESSED))
                .gives(24);
        assertThatLastOf(call(Call.FILE_READ_AT, f, 21, 1, "INT"))
                .admits("data", bytes(0, ""))
                .failsBy(Clause.FILE_SHORT_READ);
        assertThatLastOf(call(Call.GET_ELEMENTS, call(Call.FILE_READ_AT, f, 2, 3, "2INT"), "2INT"))
                .gives(ANY);
    }

    @Test
    void theSharedPointerNeedsOneViewAndOneSeek() {
        Term seek = call(Call.FILE_SEEK_SHARED, f, 0, "SEEK_SET");
        Term one = resized(indexedBlock(1, array(0, 1, 4, 5), "INT"), 0, 32);
        Term other = resized(indexedBlock(1, array(0, 1, 2, 5), "INT"), 0, 32);
        assertThat(Run.onRanks(2, view(f, 0, "INT", perRank(one, other)), seek))
                .isErroneous(Clause.FILE_SHARED_POINTER);
        assertThat(Run.onRanks(2, view(f, 0, "INT", perRank(one, "INT")), shared))
                .isErroneous(Clause.FILE_SHARED_POINTER);
        assertThat(Run.onRanks(2, call(Call.FILE_SEEK_SHARED, f, perRank(0, 1), "SEEK_SET")))
                .isErroneous(Clause.FILE_SEEK_SHARED);
    }

    @Test
    void aPointerReachesTheLargestOffset() {
        Term seek = call(Call.FILE_SEEK, f, Long.MAX_VALUE, "SEEK_SET");
        assertThatLastOf(seek, position(f)).gives(Long.MAX_VALUE);
        assertThatLastOf(seek, call(Call.FILE_SEEK, f, 1, "SEEK_CUR")).isUnspecified();
    }

    @Test
    void anAccessCitesEachClauseThatShapesIt() {
        Term holes = resized("INT", 0, 8);
        assertThatLastOf(call(Call.FILE_READ, f, 1, "INT"))
                .citesOnly("data", Clause.FILE_READ, Clause.FILE_NATIVE)
                .failsBy();
        assertThatLastOf(view(f, 0, "INT", holes), call(Call.FILE_WRITE_SHARED, f, 1, "INT"))
                .citesOnly(
                        "data", Clause.FILE_WRITE, Clause.FILE_NATIVE, Clause.FILE_SHARED_POINTER, Clause.FILE_TILING);
        assertThatLastOf(
                        view(f, 0, "INT", holes),
                        call(Call.TYPE_FREE, holes),
                        call(Call.FILE_READ_ORDERED, f, 9, "INT"))
                .citesOnly(
                        "data",
                        Clause.FILE_READ,
                        Clause.FILE_NATIVE,
                        Clause.FILE_ORDERED,
                        Clause.FILE_TILING,
                        Clause.FILE_FREED_TYPES,
                        Clause.FILE_SHORT_READ);
    }

    @Test
    void aPointerThatWasSeenToBeRightIsBlamedOnTheCallThatHadToLeaveIt() {
        Term seek = call(Call.FILE_SEEK, f, 20, "SEEK_SET");
        Term asked = position(f);
        Term resize = call(Call.FILE_SET_SIZE, f, 4);
        assertThat(Run.of(seek, asked, resize, position(f)).where(asked, 20))
                .gives(20)
                .cites("offset", Clause.FILE_SET_SIZE);
        assertThat(Run.of(seek, asked, call(Call.FILE_READ_AT, f, 0, 1, "INT"), position(f))
                        .where(asked, 20))
                .cites("offset", Clause.FILE_POINTER);
        assertThatLastOf(seek, resize, position(f)).cites("offset", Clause.FILE_SEEK);
    }
}
