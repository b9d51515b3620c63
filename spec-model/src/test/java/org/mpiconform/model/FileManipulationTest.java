package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.perRank;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;

/** Opening, resizing and syncing (14.2), and what sequential files forbid (14.6.2). */
class FileManipulationTest {
    private final Term f = open("RDWR", 8);
    private final Term sequential = open(List.of("WRONLY", "SEQUENTIAL"), 0);

    private Term resize(Object size) {
        return call(Call.FILE_SET_SIZE, f, size);
    }

    @Test
    void someModesDoNotGoTogether() {
        for (List<String> modes : List.of(
                List.of("RDONLY", "CREATE"),
                List.of("RDONLY", "EXCL"),
                List.of("RDWR", "SEQUENTIAL"),
                List.of("CREATE"))) {
            assertThatLastOf(open(modes, 0)).isErroneous(Clause.FILE_MODE);
        }
        assertThatLastOf(open(List.of("RDWR", "EXCL"), 0)).isUnspecified();
    }

    @Test
    void anExclusiveCreationFailsIfTheFileExists() {
        assertThatLastOf(open(List.of("RDWR", "CREATE", "EXCL"), 1)).raises("ERR_FILE_EXISTS");
        assertThatLastOf(open(List.of("RDWR", "CREATE", "EXCL"), 0)).succeeds();
        assertThatLastOf(open(List.of("RDWR", "CREATE"), 1)).succeeds();
    }

    @Test
    void resizingKeepsTheOldBytesAndLeavesTheNewOnesUndefined() {
        assertThatLastOf(resize(12))
                .givesFor("size", 12)
                .admits("data", List.of(), List.of(bytes(8, "01020304")))
                .refuses("data", List.of(bytes(7, "01")));
        assertThatLastOf(resize(0), call(Call.FILE_GET_SIZE, f)).gives(0);
        assertThatLastOf(resize(4), resize(12), call(Call.FILE_READ, f, 2, "INT"))
                .admits("data", bytes(0, "80818283 00000000"), bytes(0, "80818283 12345678"));
        assertThatLastOf(resize(12), resize(16)).admits("data", List.of(bytes(9, "01")));
        assertThatLastOf(resize(12), view(f, 8, "INT", "INT", "external32"), call(Call.FILE_READ, f, 1, "INT"))
                .admits("data", bytes(0, "12345678"));
    }

    @Test
    void resizingIsCollectiveAndAWrite() {
        assertThatLastOf(resize(-1)).isErroneous(Clause.FILE_SET_SIZE);
        assertThat(Run.onRanks(2, resize(perRank(4, 5)))).isErroneous(Clause.FILE_SET_SIZE);
        assertThatLastOf(call(Call.FILE_SET_SIZE, open("RDONLY", 8), 4)).isErroneous(Clause.FILE_SET_SIZE);
        assertThatLastOf(view(f, 0, "INT", "INT", "internal"), call(Call.FILE_WRITE, f, 1, "INT"), resize(4))
                .isUnspecified();
    }

    @Test
    void onlyAWritableFileIsSureToSync() {
        assertThatLastOf(call(Call.FILE_SYNC, f)).succeeds();
        assertThatLastOf(call(Call.FILE_SYNC, open("RDONLY", 8))).isUnspecified();
    }

    @Test
    void aSequentialFileHasNoPositions() {
        for (Term call : List.of(
                call(Call.FILE_SET_SIZE, sequential, 4),
                call(Call.FILE_WRITE, sequential, 1, "INT"),
                call(Call.FILE_SEEK_SHARED, sequential, 0, "SEEK_SET"),
                position(sequential),
                call(Call.FILE_GET_POSITION_SHARED, sequential))) {
            assertThatLastOf(call).isErroneous(Clause.FILE_SEQUENTIAL);
        }
    }

    @Test
    void aSequentialFileIsWrittenAtItsEndAndViewedFromThere() {
        Term write = call(Call.FILE_WRITE_SHARED, sequential, 3, "INT");
        Term current = view(sequential, "DISPLACEMENT_CURRENT", "INT", "INT");
        assertThatLastOf(write, current).failsBy(Clause.FILE_CURRENT);
        assertThatLastOf(write, current, call(Call.FILE_GET_VIEW, sequential))
                .givesFor("disp", 12)
                .cites("disp", Clause.FILE_CURRENT);
        Term filled = open(List.of("WRONLY", "SEQUENTIAL"), 8);
        assertThatLastOf(call(Call.FILE_WRITE_SHARED, filled, 1, "INT")).isUnspecified();
        assertThatLastOf(call(Call.FILE_WRITE_SHARED, filled, 0, "INT")).succeeds();
    }

    @Test
    void aShortReadOfASequentialFileLeavesThePointerOpen() {
        Term stream = open(List.of("RDONLY", "SEQUENTIAL"), 8);
        assertThatLastOf(call(Call.FILE_READ_SHARED, stream, 3, "INT"), call(Call.FILE_READ_SHARED, stream, 1, "INT"))
                .isUnspecified();
    }
}
