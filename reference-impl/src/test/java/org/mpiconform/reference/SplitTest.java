package org.mpiconform.reference;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.INT;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitTest {
    @Test
    void keysOrderTheRanksAndTiesKeepTheOldOrder() {
        World.run(4, world -> {
            Communicator part = world.split(world.rank() == 1 ? Mpi.UNDEFINED : 7, world.rank() == 0 ? 5 : -5);
            assertThat(part == null).isEqualTo(world.rank() == 1);
            if (part != null) {
                Block all = ints(0, 0, 0);
                part.allgather(ints(world.rank()).start(), 1, INT, all.start(), 1, INT);
                assertThat(intsOf(all)).containsExactly(2, 3, 0);
            }
        });
    }

    @Test
    void messagesAndWindowsUseTheNewRanks() {
        World.run(4, world -> {
            Communicator pair = requireNonNull(world.split(world.rank() % 2, -world.rank()));
            int other = 1 - pair.rank();
            Block got = ints(0, 0);
            Pointer mine = ints(world.rank()).start();
            Status status = pair.sendrecv(mine, 1, INT, other, 0, got.start(), 1, INT, Mpi.ANY_SOURCE, 0);
            assertThat(status.source()).isEqualTo(other);
            Window window = Window.create(pair, got.start(), 8, 4);
            pair.free();
            assertThat(window.groupInWorld()).containsExactly(world.rank() % 2 + 2, world.rank() % 2);
            window.fence();
            window.put(mine, 1, INT, other, 1, 1, INT);
            window.fence();
            assertThat(intsOf(got)).containsExactly(world.rank() ^ 2, world.rank() ^ 2);
        });
    }

    @Test
    void anOrderedWriteFollowsTheNewRanks(@TempDir Path directory) {
        Path path = directory.resolve("file");
        World.run(3, world -> {
            Communicator reversed = requireNonNull(world.split(0, -world.rank()));
            MpiFile file = MpiFile.open(reversed, path, Mpi.MODE_WRONLY | Mpi.MODE_CREATE);
            file.writeOrdered(ints(world.rank()).start(), 1, BYTE);
            file.close();
        });
        assertThat(path).hasBinaryContent(new byte[] {2, 1, 0});
    }

    @Test
    void wrongUsesAreRefused() {
        World.run(2, world -> {
            assertRaises(ErrorClass.ERR_ARG, () -> world.split(-world.rank(), 0));
            assertRaises(ErrorClass.ERR_COMM, world::free);
            Communicator copy = world.dup();
            copy.free();
            assertRaises(ErrorClass.ERR_COMM, copy::barrier);
        });
    }
}
