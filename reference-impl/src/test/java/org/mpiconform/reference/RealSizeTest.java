package org.mpiconform.reference;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_NO_MEM;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.INT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealSizeTest {
    @Test
    void aStructDoubledFortyTimesCostsOnlyWhatMoves() {
        World.run(1, comm -> {
            Datatype type = Types.resized(INT, 0, 8);
            for (int level = 0; level < 40; level++) {
                type = Types.struct(new int[] {1, 1}, new long[] {0, 8L << level}, type, type);
            }
            Datatype[] halves = new Datatype[2];
            type.contents(new int[3], new long[2], halves);
            assertThat(halves[1].sizeLarge()).isEqualTo(1L << 41);
            Block target = Block.allocateSparse(1L << 43);
            Datatype copy = type.dup().commit();
            Status status = comm.sendrecv(ints(1, 2, 3).start(), 3, INT, 0, 0, target.start(), 1, copy, 0, 0);
            assertThat(status.elements(copy)).isEqualTo(3);
            assertThat(target.at(16).load(4).getInt()).isEqualTo(3);
        });
    }

    @Test
    void aPageKeepsItsBytesWhileItFillsFromTheTop() {
        Block block = Block.allocateSparse(2L * Page.SIZE);
        byte[] expected = new byte[2 * Page.SIZE];
        for (int at = expected.length - 3; at >= 0; at -= 47) {
            byte[] values = {(byte) at, 1, 2};
            block.at(at).store(values);
            System.arraycopy(values, 0, expected, at, 3);
            assertThat(block.at(at).load(3).array()).isEqualTo(values);
        }
        assertThat(block.start().load(expected.length).array()).isEqualTo(expected);
    }

    @Test
    void separateOpensWriteInterleavedEntriesWithoutLosingAny(@TempDir Path directory) throws IOException {
        Path path = directory.resolve("file");
        int each = 100_000;
        World.run(3, world -> {
            Communicator alone = requireNonNull(world.split(world.rank(), 0));
            MpiFile file = MpiFile.open(alone, path, Mpi.MODE_WRONLY | Mpi.MODE_CREATE);
            file.setView(4L * world.rank(), INT, Types.resized(INT, 0, 12).commit(), "native");
            Block mine =
                    ints(IntStream.range(0, each).map(i -> 3 * i + world.rank()).toArray());
            world.barrier();
            file.write(mine.start(), each, INT);
            file.close();
        });
        assertThat(FileFixtures.intsIn(Files.readAllBytes(path)))
                .isEqualTo(IntStream.range(0, 3 * each).toArray());
    }

    @Test
    void twoGibibytesAreRefusedButInAFileAccess(@TempDir Path directory) {
        World.run(1, comm -> {
            long size = 1L << 31;
            Pointer start = Block.allocateSparse(2 * size).start();
            assertRaises(ERR_NO_MEM, () -> comm.send(start, size, BYTE, 0, 0));
            assertRaises(ERR_NO_MEM, () -> comm.allgatherInit(start, size, BYTE, start.plus(size), size, BYTE));
            assertRaises(ERR_NO_MEM, () -> Packing.pack(start, size, BYTE, start.plus(size), size, 0));
            MpiFile file = MpiFile.open(comm, directory.resolve("file"), Mpi.MODE_RDWR | Mpi.MODE_CREATE);
            file.setSize(size);
            assertThat(file.read(start, size, BYTE).elementsLarge(BYTE)).isEqualTo(size);
            file.close();
        });
    }
}
