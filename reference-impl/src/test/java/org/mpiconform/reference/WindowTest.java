package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_ASSERT;
import static org.mpiconform.reference.ErrorClass.ERR_BASE;
import static org.mpiconform.reference.ErrorClass.ERR_BUFFER;
import static org.mpiconform.reference.ErrorClass.ERR_DISP;
import static org.mpiconform.reference.ErrorClass.ERR_KEYVAL;
import static org.mpiconform.reference.ErrorClass.ERR_NO_MEM;
import static org.mpiconform.reference.ErrorClass.ERR_RANK;
import static org.mpiconform.reference.ErrorClass.ERR_RMA_ATTACH;
import static org.mpiconform.reference.ErrorClass.ERR_RMA_FLAVOR;
import static org.mpiconform.reference.ErrorClass.ERR_RMA_RANGE;
import static org.mpiconform.reference.ErrorClass.ERR_RMA_SYNC;
import static org.mpiconform.reference.ErrorClass.ERR_SIZE;
import static org.mpiconform.reference.ErrorClass.ERR_TRUNCATE;
import static org.mpiconform.reference.ErrorClass.ERR_TYPE;
import static org.mpiconform.reference.ErrorClass.ERR_WIN;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.MODE_CREATE;
import static org.mpiconform.reference.Mpi.MODE_NOPRECEDE;
import static org.mpiconform.reference.Mpi.MODE_NOSUCCEED;
import static org.mpiconform.reference.Mpi.PROC_NULL;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.LONG;
import static org.mpiconform.reference.Predefined.SHORT;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class WindowTest {
    private static final long HUGE = 5_000_000_001L;

    @Test
    void eachRankSeesItsOwnAttributes() {
        long[] sizes = {0, 7, HUGE};
        World.run(3, comm -> {
            long size = sizes[comm.rank()];
            int unit = comm.rank() + 1;
            Pointer base = Block.allocateSparse(size + 3).at(3);
            List<Window> windows = List.of(
                    Window.create(comm, base, size, unit),
                    Window.allocate(comm, size, unit),
                    Window.allocateShared(comm, size, unit));
            assertThat(Mpi.getAddress(windows.get(0).base())).isEqualTo(Mpi.getAddress(base));
            assertThat(windows)
                    .extracting(window ->
                            window.attribute(WindowKeyval.CREATE_FLAVOR).orElseThrow())
                    .containsExactly(Flavor.CREATE, Flavor.ALLOCATE, Flavor.SHARED);
            for (Window window : windows) {
                assertThat(window.attribute(WindowKeyval.BASE)).contains(window.base());
                assertThat(window.attribute(WindowKeyval.SIZE)).contains(size);
                assertThat(window.attribute(WindowKeyval.DISP_UNIT)).contains(unit);
                assertThat(window.attribute(WindowKeyval.MODEL)).contains(MemoryModel.UNIFIED);
                assertThat(window.groupSize()).isEqualTo(3);
                assertThat(window.groupRank()).isEqualTo(comm.rank());
                window.free();
                assertRaises(ERR_WIN, window::base);
            }
        });
    }

    @Test
    void aPutIsScaledByTheUnitOfItsTarget() {
        World.run(2, comm -> {
            Block memory = ints(0, 0, 0, 0, 0, 0);
            Window window = Window.create(comm, memory.at(4), 20, comm.rank() == 0 ? 4 : 8);
            window.fence(MODE_NOPRECEDE);
            window.put(
                    ints(1, 2).start(),
                    2,
                    INT,
                    1 - comm.rank(),
                    1,
                    1,
                    Types.vector(2, 1, 2, INT).commit());
            window.put(ints(3).start(), 1, INT, PROC_NULL, 99, 1, INT);
            window.fence(MODE_NOSUCCEED);
            window.free();
            assertThat(intsOf(memory))
                    .isEqualTo(comm.rank() == 0 ? new int[] {0, 0, 1, 0, 2, 0} : new int[] {0, 0, 0, 1, 0, 2});
        });
    }

    @Test
    void aPutReachesTheEndOfAHugeWindow() {
        World.run(2, comm -> {
            Window window = Window.allocate(comm, HUGE, 8);
            Pointer base = window.base();
            window.fence();
            window.put(Block.wrap(new byte[] {42}).start(), 1, BYTE, 1 - comm.rank(), 625_000_000, 1, BYTE);
            window.fence();
            assertThat(base.plus(HUGE - 2).load(2).array()).containsExactly(0, 42);
            window.free();
            assertRaises(ERR_BUFFER, () -> base.load(1));
        });
    }

    @Test
    void sharedSegmentsAreAdjacentInRankOrder() {
        long[] sizes = {0, 3, HUGE, 0, 1};
        long[] starts = {0, 0, 3, HUGE + 3, HUGE + 3};
        World.run(5, comm -> {
            Window window = Window.allocateShared(comm, sizes[comm.rank()], comm.rank() + 1);
            Segment first = window.sharedQuery(PROC_NULL);
            assertThat(first.size()).isEqualTo(3);
            assertThat(first.dispUnit()).isEqualTo(2);
            long origin = Mpi.getAddress(first.base());
            for (int rank = 0; rank < 5; rank++) {
                assertThat(Mpi.getAddress(window.sharedQuery(rank).base())).isEqualTo(origin + starts[rank]);
                assertThat(window.sharedQuery(rank).size()).isEqualTo(sizes[rank]);
            }
            assertThat(Mpi.getAddress(window.base())).isEqualTo(origin + starts[comm.rank()]);
            if (comm.rank() == 4) {
                window.base().store(new byte[] {9});
            }
            window.fence();
            assertThat(first.base().plus(HUGE + 3).load(1).get()).isEqualTo((byte) 9);
            window.free();
        });
    }

    @Test
    void aQueryFindsNothingInAnEmptyOrPrivateWindow() {
        World.run(2, comm -> {
            assertThat(Window.allocateShared(comm, 0, 1).sharedQuery(PROC_NULL).size())
                    .isZero();
            Window window = Window.allocate(comm, 8, 1);
            assertThat(window.sharedQuery(comm.rank()).size()).isEqualTo(8);
            assertThat(window.sharedQuery(1 - comm.rank()).size()).isZero();
            assertRaises(ERR_RANK, () -> window.sharedQuery(2));
        });
    }

    @Test
    void aDynamicWindowTakesAddressesOfAttachedMemory() {
        World.run(2, comm -> {
            int peer = 1 - comm.rank();
            Block.allocate(10_000 * comm.rank()).close();
            Block memory = ints(0, 0, 0, 0);
            Window window = Window.createDynamic(comm);
            window.attach(memory.at(0), 4);
            window.attach(memory.at(8), 4);
            window.attach(memory.at(12), 4);
            assertRaises(ERR_RMA_ATTACH, () -> window.attach(memory.at(3), 2));
            assertThat(window.attribute(WindowKeyval.BASE)).containsSame(Pointer.BOTTOM);
            assertThat(window.attribute(WindowKeyval.SIZE)).contains(0L);
            assertThat(window.attribute(WindowKeyval.DISP_UNIT)).contains(1);
            assertThat(window.attribute(WindowKeyval.CREATE_FLAVOR)).contains(Flavor.DYNAMIC);
            Block box = Block.allocate(8);
            box.view().putLong(memory.address());
            comm.sendrecv(box.start(), 1, LONG, peer, 0, box.start(), 1, LONG, peer, 0);
            long address = box.view().getLong();

            window.fence();
            Datatype aroundTheGap =
                    Types.indexed(new int[] {1, 2}, new int[] {0, 2}, INT).commit();
            window.put(ints(1, 2, 3).start(), 3, INT, peer, address, 1, aroundTheGap);
            assertRaises(ERR_RMA_RANGE, () -> window.put(ints(1, 2).start(), 2, INT, peer, address, 2, INT));
            window.fence();
            assertThat(intsOf(memory)).containsExactly(1, 0, 2, 3);

            window.detach(memory.start());
            window.fence();
            assertRaises(ERR_RMA_RANGE, () -> window.put(ints(1).start(), 1, INT, peer, address, 1, INT));
            assertRaises(ERR_BASE, () -> window.detach(memory.start()));
            assertRaises(ERR_RMA_FLAVOR, () -> window.sharedQuery(0));
            window.free();
        });
    }

    @Test
    void erroneousCallsAreRefused() {
        World.run(2, comm -> {
            Pointer one = ints(1).start();
            assertRaises(ERR_SIZE, () -> Window.allocate(comm, -comm.rank(), 1));
            assertRaises(ERR_DISP, () -> Window.allocateShared(comm, 4, comm.rank()));
            assertRaises(ERR_NO_MEM, () -> Window.allocateShared(comm, Long.MAX_VALUE, 1));
            assertRaises(ERR_BUFFER, () -> Window.create(comm, one, 5, 1));
            Window window = Window.allocate(comm, 7, 4);
            assertRaises(ERR_RMA_FLAVOR, () -> window.attach(one, 4));
            assertRaises(ERR_RMA_SYNC, () -> window.put(one, 1, INT, 0, 0, 1, INT));
            assertRaises(ERR_ASSERT, () -> window.fence(MODE_CREATE));
            window.fence();
            assertRaises(ERR_RMA_RANGE, () -> window.put(one, 1, INT, 0, 1, 1, INT));
            assertRaises(ERR_RMA_RANGE, () -> window.put(one, 1, INT, 0, 1L << 62, 1, INT));
            assertRaises(ERR_DISP, () -> window.put(one, 1, INT, 0, -1, 1, INT));
            assertRaises(ERR_TRUNCATE, () -> window.put(one, 1, INT, 0, 0, 0, INT));
            assertRaises(ERR_TYPE, () -> window.put(one, 1, SHORT, 0, 0, 1, INT));
            window.put(one, 1, INT, comm.rank(), 0, 1, INT);
            assertRaises(ERR_RMA_SYNC, window::free);
            window.fence();
            window.free();
        });
    }

    @Test
    void theDeleteCallbackSeesEveryValueThatLeaves() {
        World.run(1, comm -> {
            List<String> deleted = new ArrayList<>();
            WindowKeyval<String> key =
                    WindowKeyval.create((owner, unused, value) -> deleted.add(value + owner.groupSize()));
            Window window = Window.create(comm, Pointer.BOTTOM, 0, 1);
            assertThat(window.attribute(key)).isEmpty();
            window.setAttribute(key, "replaced");
            window.setAttribute(key, "deleted");
            assertThat(window.attribute(key)).contains("deleted");
            window.deleteAttribute(key);
            window.setAttribute(key, "freed");
            key.free();
            assertRaises(ERR_KEYVAL, () -> window.setAttribute(WindowKeyval.SIZE, 1L));
            assertRaises(ERR_KEYVAL, () -> window.deleteAttribute(WindowKeyval.BASE));
            assertRaises(ERR_KEYVAL, WindowKeyval.MODEL::free);
            window.free();
            assertThat(deleted).containsExactly("replaced1", "deleted1", "freed1");
            assertRaises(ERR_KEYVAL, () -> Window.createDynamic(comm).attribute(key));
        });
    }
}
