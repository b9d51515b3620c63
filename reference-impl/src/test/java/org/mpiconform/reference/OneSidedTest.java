package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_LOCKTYPE;
import static org.mpiconform.reference.ErrorClass.ERR_OP;
import static org.mpiconform.reference.ErrorClass.ERR_OTHER;
import static org.mpiconform.reference.ErrorClass.ERR_RANK;
import static org.mpiconform.reference.ErrorClass.ERR_RMA_SYNC;
import static org.mpiconform.reference.ErrorClass.ERR_TRUNCATE;
import static org.mpiconform.reference.ErrorClass.ERR_TYPE;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.LOCK_EXCLUSIVE;
import static org.mpiconform.reference.Mpi.LOCK_SHARED;
import static org.mpiconform.reference.Mpi.MODE_NOCHECK;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.AINT;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.FLOAT;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.TWO_INT;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class OneSidedTest {
    @Test
    void aFenceCompletesGetsAndTheAccumulatesOfAllOrigins() {
        World.run(3, comm -> {
            Block memory = ints(comm.rank(), 100, 7, 200);
            Window window = Window.create(comm, memory.start(), 16, 4 >> comm.rank());
            Datatype everyOther = Types.vector(2, 1, 2, INT).commit();
            Block fetched = ints(-1, -1);
            window.fence();
            window.accumulate(ints(1, comm.rank()).start(), 2, INT, 1, 2, 1, everyOther, Op.SUM);
            window.get(fetched.start(), 2, INT, (comm.rank() + 1) % 3, 0, 1, INT);
            everyOther.free();
            window.fence();
            assertThat(intsOf(fetched)).containsExactly((comm.rank() + 1) % 3, -1);
            assertThat(intsOf(memory))
                    .isEqualTo(comm.rank() == 1 ? new int[] {1, 103, 7, 203} : new int[] {comm.rank(), 100, 7, 200});
            window.free();
        });
    }

    @Test
    void locksAndAtomicsLoseNoUpdate() {
        World.run(3, comm -> {
            Window window = Window.allocateShared(comm, 8, 4);
            Block value = ints(0);
            for (int round = 0; round < 50; round++) {
                window.lock(LOCK_EXCLUSIVE, 0, 0);
                window.rget(value.start(), 1, INT, 0, 0, 1, INT).await();
                window.put(ints(intsOf(value)[0] + 1).start(), 1, INT, 0, 0, 1, INT);
                window.unlock(0);
                window.lockAll(0);
                window.fetchAndOp(ints(2).start(), value.start(), INT, 0, 1, Op.SUM);
                window.flushAll();
                window.unlockAll();
            }
            comm.barrier();
            assertThat(window.sharedQuery(0).base().load(8).getLong()).isEqualTo((300L << 32) + 150);
            window.free();
        });
    }

    @Test
    void anOriginReachesAttachedRegionsWithoutTheTarget() {
        World.run(2, comm -> {
            Window window = Window.createDynamic(comm);
            Block first = ints(5, 9);
            Block second = ints(5, 1);
            window.attach(first.start(), 8);
            window.attach(second.start(), 8);
            Block addresses = Block.allocate(16);
            addresses.view().putLong(first.address()).putLong(second.address());
            comm.bcast(addresses.start(), 2, AINT, 1);
            if (comm.rank() == 0) {
                long[] remote = {addresses.view().getLong(0), addresses.view().getLong(8)};
                Datatype pairs = Types.struct(
                                new int[] {1, 1, 0}, new long[] {remote[0], remote[1], 0}, TWO_INT, TWO_INT, DOUBLE)
                        .commit();
                Block before = ints(0, 0, 0, 0);
                window.lock(LOCK_SHARED, 1, 0);
                window.rgetAccumulate(
                                ints(5, 3, 4, 0).start(),
                                2,
                                TWO_INT,
                                before.start(),
                                2,
                                TWO_INT,
                                1,
                                0,
                                1,
                                pairs,
                                Op.MAXLOC)
                        .await();
                assertThat(intsOf(before)).containsExactly(5, 9, 5, 1);
                window.compareAndSwap(ints(6).start(), ints(0).start(), before.at(0), INT, 1, remote[1]);
                window.compareAndSwap(ints(7).start(), ints(5).start(), before.at(4), INT, 1, remote[1]);
                window.fetchAndOp(null, before.at(8), INT, 1, remote[1], Op.NO_OP);
                window.unlock(1);
                assertThat(intsOf(before)).containsExactly(5, 5, 7, 1);
            }
            window.free();
            assertThat(intsOf(first)).containsExactly(5, comm.rank() == 1 ? 3 : 9);
        });
    }

    @Test
    void aStartWaitsForThePostOfItsTarget() {
        World.run(3, world -> {
            Communicator comm = Objects.requireNonNull(world.split(0, -world.rank()));
            Block memory = ints(0, 0, 0);
            Window window = Window.create(comm, memory.start(), 12, 4);
            if (comm.rank() == 0) {
                Group origins = world.group().incl(new int[] {0, 1});
                assertThat(origins.rank()).isEqualTo(UNDEFINED);
                memory.view().putInt(7).putInt(7).putInt(7);
                window.post(origins, 0);
                origins.free();
                window.await();
                assertThat(intsOf(memory)).containsExactly(7, 1, 2);
            } else {
                window.start(comm.group().incl(new int[] {0}), 0);
                window.accumulate(ints(comm.rank()).start(), 1, INT, 0, comm.rank(), 1, INT, Op.REPLACE);
                assertRaises(ERR_RMA_SYNC, () -> window.get(memory.start(), 1, INT, 1, 0, 1, INT));
                window.complete();
            }
            window.free();
        });
    }

    @Test
    void waitingForALockThatIsNeverReleasedIsADeadlock() {
        assertRaises(
                ERR_OTHER,
                () -> World.run(2, comm -> Window.allocate(comm, 0, 1).lock(LOCK_EXCLUSIVE, 0, 0)));
    }

    @Test
    void erroneousCallsAreRefused() {
        World.run(1, comm -> {
            Window window = Window.allocate(comm, 8, 1);
            window.setName("mine  ");
            assertThat(window.name()).isEqualTo("mine");
            Pointer one = ints(1).start();
            assertRaises(ERR_RANK, () -> comm.group().incl(new int[] {0, 0}));
            assertRaises(ERR_LOCKTYPE, () -> window.lock(0, 0, 0));
            assertRaises(ERR_RMA_SYNC, () -> window.unlock(0));
            assertRaises(ERR_RMA_SYNC, window::complete);
            window.fence();
            assertRaises(ERR_RMA_SYNC, () -> window.rput(one, 1, INT, 0, 0, 1, INT));
            window.lockAll(MODE_NOCHECK);
            assertRaises(ERR_OP, () -> window.accumulate(one, 1, INT, 0, 0, 1, INT, Op.NO_OP));
            assertRaises(ERR_TYPE, () -> window.accumulate(one, 1, INT, 0, 0, 1, FLOAT, Op.SUM));
            assertRaises(ERR_TYPE, () -> window.compareAndSwap(one, one, one, FLOAT, 0, 0));
            assertRaises(ERR_TRUNCATE, () -> window.get(one, 1, INT, 0, 0, 2, INT));
            assertRaises(ERR_RMA_SYNC, window::free);
        });
    }
}
