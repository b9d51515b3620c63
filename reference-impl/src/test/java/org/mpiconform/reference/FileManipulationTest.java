package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_ACCESS;
import static org.mpiconform.reference.ErrorClass.ERR_AMODE;
import static org.mpiconform.reference.ErrorClass.ERR_ARG;
import static org.mpiconform.reference.ErrorClass.ERR_BAD_FILE;
import static org.mpiconform.reference.ErrorClass.ERR_FILE;
import static org.mpiconform.reference.ErrorClass.ERR_FILE_EXISTS;
import static org.mpiconform.reference.ErrorClass.ERR_NOT_SAME;
import static org.mpiconform.reference.ErrorClass.ERR_NO_SUCH_FILE;
import static org.mpiconform.reference.ErrorClass.ERR_READ_ONLY;
import static org.mpiconform.reference.ErrorClass.ERR_TYPE;
import static org.mpiconform.reference.ErrorClass.ERR_UNSUPPORTED_OPERATION;
import static org.mpiconform.reference.FileFixtures.intsIn;
import static org.mpiconform.reference.FileFixtures.onFile;
import static org.mpiconform.reference.FileFixtures.zeros;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Mpi.DISPLACEMENT_CURRENT;
import static org.mpiconform.reference.Mpi.MODE_APPEND;
import static org.mpiconform.reference.Mpi.MODE_CREATE;
import static org.mpiconform.reference.Mpi.MODE_DELETE_ON_CLOSE;
import static org.mpiconform.reference.Mpi.MODE_EXCL;
import static org.mpiconform.reference.Mpi.MODE_RDONLY;
import static org.mpiconform.reference.Mpi.MODE_RDWR;
import static org.mpiconform.reference.Mpi.MODE_SEQUENTIAL;
import static org.mpiconform.reference.Mpi.MODE_UNIQUE_OPEN;
import static org.mpiconform.reference.Mpi.MODE_WRONLY;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.INT;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class FileManipulationTest {
    @TempDir
    Path directory;

    @Test
    void anExclusiveCreationSucceedsOnEveryRankButOnlyOnce() {
        Path path = directory.resolve("new");
        World.run(4, comm -> {
            assertRaises(ERR_NO_SUCH_FILE, () -> MpiFile.open(comm, path, MODE_RDWR));
            int amode = MODE_RDWR | MODE_CREATE | MODE_EXCL | MODE_DELETE_ON_CLOSE | MODE_UNIQUE_OPEN;
            MpiFile file = MpiFile.open(comm, path, amode);
            assertThat(file.amode()).isEqualTo(amode);
            assertThat(file.size()).isZero();
            assertRaises(ERR_FILE_EXISTS, () -> MpiFile.open(comm, path, amode));
            file.close();
            assertThat(path).doesNotExist();
            assertRaises(ERR_FILE, file::size);
        });
    }

    @Test
    void anErroneousOpenFailsOnEveryRank() {
        Path path = directory.resolve("new");
        World.run(2, comm -> {
            for (int amode : new int[] {
                0, MODE_RDONLY | MODE_RDWR, MODE_RDONLY | MODE_CREATE, MODE_RDWR | MODE_SEQUENTIAL, MODE_RDWR | 1 << 20
            }) {
                assertRaises(ERR_AMODE, () -> MpiFile.open(comm, path, comm.rank() == 0 ? MODE_RDWR : amode));
            }
            assertRaises(ERR_NOT_SAME, () -> MpiFile.open(comm, path, comm.rank() == 0 ? MODE_RDWR : MODE_RDONLY));
            assertRaises(
                    ERR_NOT_SAME,
                    () -> MpiFile.open(comm, directory.resolve("r" + comm.rank()), MODE_RDWR | MODE_CREATE));
            assertRaises(ERR_BAD_FILE, () -> MpiFile.open(comm, directory, MODE_RDONLY));
        });
    }

    @Test
    void appendingStartsBothPointersAtTheEndAndResizingLeavesThem() throws IOException {
        onFile(directory, MODE_RDWR | MODE_APPEND, zeros(10), file -> {
            file.setSize(3);
            assertThat(file.size()).isEqualTo(3);
            file.setSize(40);
            file.sync();
            assertThat(file.size()).isEqualTo(40);
            assertThat(file.position()).isEqualTo(10);
            assertThat(file.positionShared()).isEqualTo(10);
            assertRaises(ERR_ARG, () -> file.setSize(-1));
        });
    }

    @Test
    void theModeLimitsTheDirection() throws IOException {
        onFile(directory, MODE_RDONLY, zeros(4), file -> {
            assertRaises(ERR_READ_ONLY, () -> file.write(ints(1).start(), 1, INT));
            assertRaises(ERR_READ_ONLY, () -> file.setSize(0));
        });
        onFile(
                directory,
                MODE_WRONLY,
                zeros(4),
                file -> assertRaises(ERR_ACCESS, () -> file.read(ints(1).start(), 1, INT)));
    }

    @Test
    void theViewOfASequentialFileStartsAtTheSharedPointer() throws IOException {
        byte[] after = onFile(directory, MODE_WRONLY | MODE_SEQUENTIAL, zeros(0), file -> {
            file.writeShared(ints(1).start(), 1, INT);
            file.setView(DISPLACEMENT_CURRENT, INT, INT, "native");
            file.writeOrdered(ints(2, 3).start(), 2, INT);
            file.setView(DISPLACEMENT_CURRENT, INT, INT, "native");
            assertThat(file.view().displacement()).isEqualTo(12);
            assertThat(file.byteOffset(1)).isEqualTo(16);
            assertRaises(ERR_ARG, () -> file.setView(0, INT, INT, "native"));
            assertRaises(
                    ERR_TYPE,
                    () -> file.setView(
                            DISPLACEMENT_CURRENT, INT, Types.resized(INT, 0, 8).commit(), "native"));
            assertRaises(ERR_UNSUPPORTED_OPERATION, () -> file.write(ints(1).start(), 1, INT));
            assertRaises(ERR_UNSUPPORTED_OPERATION, () -> file.writeAt(0, ints(1).start(), 1, INT));
            assertRaises(ERR_UNSUPPORTED_OPERATION, () -> file.seekShared(0, Whence.SET));
            assertRaises(ERR_UNSUPPORTED_OPERATION, file::positionShared);
            assertRaises(ERR_UNSUPPORTED_OPERATION, () -> file.setSize(0));
        });
        assertThat(intsIn(after)).containsExactly(1, 2, 3);
    }

    @Test
    void theRanksMustAgree() {
        World.run(2, comm -> {
            boolean root = comm.rank() == 0;
            MpiFile file = MpiFile.open(comm, directory.resolve("new"), MODE_RDWR | MODE_CREATE);
            assertRaises(ERR_NOT_SAME, () -> file.setSize(comm.rank()));
            assertRaises(ERR_NOT_SAME, () -> file.seekShared(comm.rank(), Whence.SET));
            assertRaises(ERR_NOT_SAME, () -> file.setView(0, INT, INT, root ? "native" : "internal"));
            assertRaises(ERR_NOT_SAME, () -> file.setView(0, root ? INT : BYTE, INT, "native"));
            assertRaises(ERR_NOT_SAME, root ? file::sync : file::close);
            assertRaises(ERR_ARG, () -> file.setView(-comm.rank(), INT, INT, "native"));
            assertThat(file.view().etype()).isSameAs(BYTE);
            file.close();
        });
    }
}
