package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_ARG;
import static org.mpiconform.reference.ErrorClass.ERR_BUFFER;
import static org.mpiconform.reference.ErrorClass.ERR_COUNT;
import static org.mpiconform.reference.ErrorClass.ERR_REQUEST;
import static org.mpiconform.reference.ErrorClass.ERR_TYPE;
import static org.mpiconform.reference.FileFixtures.intsIn;
import static org.mpiconform.reference.FileFixtures.onFile;
import static org.mpiconform.reference.FileFixtures.zeros;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.MODE_CREATE;
import static org.mpiconform.reference.Mpi.MODE_RDONLY;
import static org.mpiconform.reference.Mpi.MODE_RDWR;
import static org.mpiconform.reference.Mpi.MODE_WRONLY;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.SHORT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class FileAccessTest {
    @TempDir
    Path directory;

    @Test
    void dataGoesFromTheEntriesOfMemoryToTheEntriesOfTheView() throws IOException {
        byte[] after = onFile(directory, MODE_RDWR, ints(9, 9, 9, 9, 9, 9).bytes(), file -> {
            file.setView(4, INT, Types.indexedBlock(1, new int[] {1, 3}, INT).commit(), "native");
            Datatype backwards = Types.vector(3, 1, -2, INT).commit();
            assertThat(file.write(ints(1, 2, 3, 4, 5).at(16), 1, backwards).elements(backwards))
                    .isEqualTo(3);
            assertThat(file.position()).isEqualTo(3);
            assertThat(file.positionShared()).isZero();
        });
        assertThat(intsIn(after)).containsExactly(9, 9, 5, 9, 3, 1);
    }

    @Test
    void aShortReadMovesThePointersByWhatWasRequested() throws IOException {
        onFile(directory, MODE_RDONLY, ints(1, 2, 3).bytes(), file -> {
            Datatype two = Types.contiguous(2, INT).commit();
            file.setView(0, two, two, "native");
            Block in = ints(9, 9, 9, 9);
            Status status = file.read(in.start(), 1L << 40, two);
            assertThat(intsOf(in)).containsExactly(1, 2, 3, 9);
            assertThat(status.count(two)).isEqualTo(UNDEFINED);
            assertThat(status.elements(two)).isEqualTo(3);
            assertThat(file.position()).isEqualTo(1L << 40);
            assertThat(file.read(in.start(), 1, two).count(two)).isZero();
            file.readShared(in.start(), 5, two);
            assertThat(file.readOrdered(in.start(), 2, two).elements(two)).isZero();
            assertThat(file.positionShared()).isEqualTo(7);
        });
    }

    @Test
    void anEtypeOfBytesMatchesAnythingAndACutElementIsNotRead() throws IOException {
        onFile(directory, MODE_RDWR, zeros(6), file -> {
            Block in = ints(-1, -1);
            assertThat(file.read(in.start(), 2, INT).count(INT)).isEqualTo(1);
            assertThat(intsOf(in)).containsExactly(0, -1);
            assertThat(file.position()).isEqualTo(8);
            assertThat(file.write(in.start(), 0, INT).count(INT)).isZero();
            assertThat(file.size()).isEqualTo(6);
        });
    }

    @Test
    void anErroneousAccessMovesNothing() throws IOException {
        onFile(directory, MODE_RDWR, zeros(8), file -> {
            file.setView(0, INT, INT, "native");
            Pointer buffer = ints(1, 2).start();
            assertRaises(ERR_TYPE, () -> file.write(buffer, 1, SHORT));
            assertRaises(ERR_TYPE, () -> file.write(buffer, 1, DOUBLE));
            assertRaises(
                    ERR_TYPE,
                    () -> file.read(buffer, 1, Types.vector(2, 1, 0, INT).commit()));
            assertRaises(ERR_COUNT, () -> file.read(buffer, -1, INT));
            assertRaises(ERR_BUFFER, () -> file.writeShared(buffer, 3, INT));
            assertRaises(ERR_ARG, () -> file.readAt(-1, buffer, 1, INT));
            assertThat(file.position()).isZero();
            assertThat(file.positionShared()).isZero();
        });
    }

    @Test
    void everyFormWritesAndReadsAtItsOwnPosition() throws IOException {
        byte[] after = onFile(directory, MODE_RDWR, zeros(0), file -> {
            file.setView(0, INT, INT, "native");
            Block out = ints(IntStream.range(0, 14).toArray());
            file.seekShared(10, Whence.SET);
            file.write(out.at(0), 1, INT);
            file.writeAll(out.at(4), 1, INT);
            file.iwrite(out.at(8), 1, INT).await();
            file.iwriteAll(out.at(12), 1, INT).await();
            file.writeAllBegin(out.at(16), 1, INT);
            file.writeAllEnd();
            file.writeAt(5, out.at(20), 1, INT);
            file.writeAtAll(6, out.at(24), 1, INT);
            file.iwriteAt(7, out.at(28), 1, INT).await();
            file.iwriteAtAll(8, out.at(32), 1, INT).await();
            file.writeAtAllBegin(9, out.at(36), 1, INT);
            file.writeAtAllEnd();
            file.writeShared(out.at(40), 1, INT);
            file.iwriteShared(out.at(44), 1, INT).await();
            file.writeOrdered(out.at(48), 1, INT);
            file.writeOrderedBegin(out.at(52), 1, INT);
            file.writeOrderedEnd();

            Block in = Block.allocate(14 * 4);
            file.seek(-5, Whence.CUR);
            file.seekShared(-4, Whence.CUR);
            file.read(in.at(0), 1, INT);
            file.readAll(in.at(4), 1, INT);
            file.iread(in.at(8), 1, INT).await();
            file.ireadAll(in.at(12), 1, INT).await();
            file.readAllBegin(in.at(16), 1, INT);
            file.readAllEnd();
            file.readAt(5, in.at(20), 1, INT);
            file.readAtAll(6, in.at(24), 1, INT);
            file.ireadAt(7, in.at(28), 1, INT).await();
            file.ireadAtAll(8, in.at(32), 1, INT).await();
            file.readAtAllBegin(9, in.at(36), 1, INT);
            file.readAtAllEnd();
            file.readShared(in.at(40), 1, INT);
            file.ireadShared(in.at(44), 1, INT).await();
            file.readOrdered(in.at(48), 1, INT);
            file.readOrderedBegin(in.at(52), 1, INT);
            assertThat(file.readOrderedEnd().count(INT)).isEqualTo(1);
            assertThat(intsOf(in)).isEqualTo(intsOf(out));
        });
        assertThat(intsIn(after)).isEqualTo(IntStream.range(0, 14).toArray());
    }

    @Test
    void anActiveOperationHasMovedItsPointerAndBlocksOtherCalls() throws IOException {
        onFile(directory, MODE_RDWR, zeros(8), file -> {
            Request request = file.iread(ints(0).start(), 1, INT);
            assertThat(file.position()).isEqualTo(4);
            assertRaises(ERR_REQUEST, file::close);
            assertThat(request.await().count(INT)).isEqualTo(1);
            assertThat(request.await().count(INT)).isZero();
            file.readAllBegin(ints(0).start(), 1, INT);
            assertThat(file.position()).isEqualTo(8);
            assertRaises(ERR_REQUEST, () -> file.readAll(ints(0).start(), 1, INT));
            assertRaises(ERR_REQUEST, file::sync);
            assertRaises(ERR_REQUEST, file::readAtAllEnd);
            file.readAllEnd();
            assertRaises(ERR_REQUEST, file::readAllEnd);
        });
    }

    @Test
    void sixteenViewsInterleave() throws IOException {
        Path path = directory.resolve("all");
        World.run(16, comm -> {
            int rank = comm.rank();
            MpiFile file = MpiFile.open(comm, path, MODE_WRONLY | MODE_CREATE);
            Datatype share = Types.subarray(new int[] {16}, new int[] {1}, new int[] {rank}, Order.C, INT);
            file.setView(0, INT, share.commit(), "native");
            file.writeAll(ints(rank, 16 + rank).start(), 2, INT);
            file.close();
        });
        assertThat(intsIn(Files.readAllBytes(path)))
                .isEqualTo(IntStream.range(0, 32).toArray());
    }

    @Test
    void orderedAccessFollowsEverySharedOneInRankOrder() throws IOException {
        Path path = directory.resolve("ordered");
        World.run(4, comm -> {
            int rank = comm.rank();
            MpiFile file = MpiFile.open(comm, path, MODE_WRONLY | MODE_CREATE);
            file.setView(0, INT, INT, "native");
            file.writeShared(ints(7).start(), 1, INT);
            assertThat(file.writeOrdered(ints(rank, rank, rank).start(), rank, INT)
                            .count(INT))
                    .isEqualTo(rank);
            assertThat(file.positionShared()).isEqualTo(10);
            file.close();
        });
        assertThat(intsIn(Files.readAllBytes(path))).containsExactly(7, 7, 7, 7, 1, 2, 2, 3, 3, 3);
    }

    @Test
    void aLargeAccessThroughBytesKeepsElementsWholeAcrossItsInstalments() throws IOException {
        int count = 400_000;
        int[] values = IntStream.range(0, count).map(i -> i * 0x01010101 + 7).toArray();
        Path path = directory.resolve("large");
        World.run(1, comm -> {
            MpiFile file = MpiFile.open(comm, path, Mpi.MODE_RDWR | MODE_CREATE);
            Datatype shifted = Types.struct(
                            new int[] {1, count}, new long[] {0, 0}, new Datatype[] {Predefined.CHAR, INT})
                    .commit();
            file.write(ints(values).start(), 1, shifted);
            file.setSize(4L * count - 1);
            Block read = Block.allocate(4 * count + 4);
            Datatype apart = Types.struct(
                            new int[] {1, count}, new long[] {0, 4}, new Datatype[] {Predefined.CHAR, INT})
                    .commit();

            assertThat(file.readAt(0, read.start(), 1, apart).elements(apart)).isEqualTo(count);
            int[] expected = new int[count + 1];
            expected[0] = 7;
            System.arraycopy(values, 0, expected, 1, count - 1);
            assertThat(intsIn(read.bytes())).isEqualTo(expected);
            file.close();
        });
        assertThat(Files.size(path)).isEqualTo(4L * count - 1);
    }

    @Test
    void aNonblockingCollectiveDoesNotWaitForTheOthers() {
        World.run(2, comm -> {
            MpiFile file = MpiFile.open(comm, directory.resolve("local"), MODE_WRONLY | MODE_CREATE);
            if (comm.rank() == 1) {
                comm.barrier();
            }
            Request request = file.iwriteAtAll(4L * comm.rank(), ints(1).start(), 1, INT);
            if (comm.rank() == 0) {
                comm.barrier();
            }
            assertThat(request.await().count(INT)).isEqualTo(1);
            file.close();
        });
    }
}
