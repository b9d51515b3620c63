package org.mpiconform.model;

import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.indexed;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;

/** Views whose data lies below the lower bound or above the upper one (14.1.1). */
class OutsideBoundsTest {
    private final Term f = open("RDWR", 64);
    private final Term reader = open("RDONLY", 64);

    /** An integer at byte 0, and bounds at 4 and 16. */
    private final Term behind = resized("INT", 4, 12);

    /** Integers at 0 and 8, and the next tile at 8. */
    private final Term overlapping = resized(vector(2, 1, 2, "INT"), 0, 8);

    private static Term offset(Term file, long etypes) {
        return call(Call.FILE_GET_BYTE_OFFSET, file, etypes);
    }

    @Test
    void dataBelowTheLowerBoundStaysAtItsDisplacement() {
        Term view = view(f, 0, "INT", behind);
        assertThatLastOf(view).failsBy(Clause.FILE_OUTSIDE_BOUNDS);
        assertThatLastOf(view, offset(f, 0)).gives(0);
        assertThatLastOf(view, offset(f, 3)).gives(36);
        assertThatLastOf(view, call(Call.FILE_READ_AT, f, 1, 2, "INT"))
                .admits("data", bytes(0, "8c8d8e8f 98999a9b"))
                .refuses("data", bytes(0, "90919293 9c9d9e9f"))
                .citesOnly(
                        "data", Clause.FILE_READ, Clause.FILE_NATIVE, Clause.FILE_TILING, Clause.FILE_OUTSIDE_BOUNDS);
    }

    @Test
    void soDoesDataAboveTheUpperBound() {
        Term view = view(f, 100, "INT", resized(indexed(array(1), array(3), "INT"), 0, 8));
        assertThatLastOf(view).failsBy(Clause.FILE_OUTSIDE_BOUNDS);
        assertThatLastOf(view, offset(f, 2)).gives(128);
    }

    @Test
    void anEtypeMayEndTheFileByItsEntryOrByItsLowerBound() {
        // The entries are at 48, 60 and 72, and the lower bounds at 52, 64 and 76.
        assertThatLastOf(view(f, 0, behind, behind), call(Call.FILE_SEEK, f, 0, "SEEK_END"), position(f))
                .admits("offset", 5, 6)
                .refuses("offset", 4, 7);
        assertThatLastOf(view(f, 0, behind, resized("INT", 4, 24))).failsBy(Clause.FILE_OUTSIDE_BOUNDS);
        assertThatLastOf(view(f, 0, resized("INT", 4, 4), contiguous(2, "INT"))).failsBy(Clause.FILE_OUTSIDE_BOUNDS);
    }

    @Test
    void tilesMayOverlapInAFileThatIsOnlyRead() {
        Term view = view(reader, 0, "INT", overlapping);
        assertThatLastOf(view).failsBy(Clause.FILE_OVERLAP, Clause.FILE_OUTSIDE_BOUNDS);
        assertThatLastOf(view, offset(reader, 1)).gives(8);
        assertThatLastOf(view, offset(reader, 2)).gives(8);
        assertThatLastOf(view(f, 0, "INT", overlapping)).isUnspecified();
    }

    @Test
    void negativeBoundsAndTilesThatInterleaveOrStandStillAreNotJudged() {
        assertThatLastOf(view(reader, 0, "INT", resized("INT", -4, 12))).isUnspecified();
        assertThatLastOf(view(reader, 0, "INT", resized("INT", 0, 0))).isUnspecified();
        assertThatLastOf(view(reader, 0, "INT", resized(vector(2, 1, 2, "INT"), 0, 4)))
                .isUnspecified();
        assertThatLastOf(view(reader, 0, resized("INT", -4, 4), "INT")).isUnspecified();
    }

    @Test
    void norIsSuchAViewOfASequentialFile() {
        Term stream = open(List.of("RDONLY", "SEQUENTIAL"), 64);
        assertThatLastOf(view(stream, "DISPLACEMENT_CURRENT", "INT", resized("INT", 4, 4)))
                .isUnspecified();
    }
}
