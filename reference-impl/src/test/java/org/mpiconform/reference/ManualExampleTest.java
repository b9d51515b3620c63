package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.intsOf;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples in docs/java-api.md. */
class ManualExampleTest {
    @Test
    void aColumnArrivesAsARow() {
        World.run(2, comm -> {
            if (comm.rank() == 0) {
                Block matrix = Block.allocate(9 * 4);
                matrix.view().asIntBuffer().put(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9});
                Datatype column = Types.vector(3, 1, 3, Predefined.INT).commit();
                comm.send(matrix.at(4), 1, column, 1, 0);
                column.free();
            } else {
                Block row = Block.allocate(3 * 4);
                Status status = comm.recv(row.start(), 3, Predefined.INT, 0, Mpi.ANY_TAG);
                assertThat(status.count(Predefined.INT)).isEqualTo(3);
                assertThat(intsOf(row)).containsExactly(2, 5, 8);
            }
        });
    }

    @Test
    void fourRanksInterleaveTheirIntegers(@TempDir Path directory) throws IOException {
        World.run(4, comm -> {
            MpiFile file = MpiFile.open(comm, directory.resolve("numbers"), Mpi.MODE_WRONLY | Mpi.MODE_CREATE);
            Datatype everyFourth = Types.resized(Predefined.INT, 0, 16).commit();
            file.setView(4L * comm.rank(), Predefined.INT, everyFourth, "external32");
            Block mine = Block.allocate(8);
            mine.view().putInt(comm.rank()).putInt(comm.rank() + 4);
            file.writeAll(mine.start(), 2, Predefined.INT);
            file.close();
        });
        assertThat(ByteBuffer.wrap(Files.readAllBytes(directory.resolve("numbers")))
                        .asIntBuffer())
                .isEqualTo(IntBuffer.wrap(new int[] {0, 1, 2, 3, 4, 5, 6, 7}));
    }

    @Test
    void eachRankPutsItsNumberFarIntoTheOther() {
        World.run(2, comm -> {
            Window window = Window.allocate(comm, 8_000_000_000L, 4);
            Block mine = Block.allocate(4);
            mine.view().putInt(100 + comm.rank());
            window.fence();
            window.put(mine.start(), 1, Predefined.INT, 1 - comm.rank(), 1_500_000_000, 1, Predefined.INT);
            window.fence();
            int theirs = window.base().plus(6_000_000_000L).load(4).getInt();
            window.free();
            assertThat(theirs).isEqualTo(101 - comm.rank());
        });
    }
}
