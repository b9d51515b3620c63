package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_BUFFER;
import static org.mpiconform.reference.ErrorClass.ERR_COMM;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.PROC_NULL;
import static org.mpiconform.reference.Mpi.ROOT;
import static org.mpiconform.reference.Pointer.IN_PLACE;
import static org.mpiconform.reference.Predefined.INT;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class InterCommunicatorTest {
    /** The world's ranks 0 and 1 face 2, 3 and 4. */
    private static Communicator connect(Communicator world) {
        boolean low = world.rank() < 2;
        Communicator half = Objects.requireNonNull(world.split(low ? 0 : 1, 0));
        return half.intercommCreate(1, half.rank() == 1 ? world : null, low ? 3 : 1, 9);
    }

    @Test
    void dataComesFromTheRemoteGroup() {
        World.run(5, world -> {
            Communicator inter = connect(world).dup();
            boolean low = world.rank() < 2;
            Block all = Block.allocate(4 * inter.remoteSize());
            inter.allgather(ints(world.rank()).start(), 1, INT, all.start(), 1, INT);
            assertThat(intsOf(all)).isEqualTo(low ? new int[] {2, 3, 4} : new int[] {0, 1});
            Block sum = ints(0);
            inter.allreduce(ints(world.rank()).start(), sum.start(), 1, INT, Op.SUM);
            assertThat(intsOf(sum)).containsExactly(low ? 9 : 1);
            assertThat(inter.allreduceMin(world.rank())).isEqualTo(low ? 2 : 0);
            assertRaises(ERR_COMM, () -> inter.scan(all.start(), sum.start(), 1, INT, Op.SUM));
            assertRaises(ERR_BUFFER, () -> inter.allreduce(IN_PLACE, sum.start(), 1, INT, Op.SUM));
            assertRaises(ERR_COMM, () -> Window.createDynamic(inter));
            assertRaises(ERR_COMM, world::remoteSize);
        });
    }

    @Test
    void theRestOfTheRootsGroupTakesNoPart() {
        World.run(5, world -> {
            Communicator inter = connect(world);
            int root = new int[] {PROC_NULL, ROOT, 1, 1, 1}[world.rank()];
            Block value = ints(10 * world.rank());
            inter.bcast(value.start(), 1, INT, root);
            assertThat(intsOf(value)).containsExactly(world.rank() == 0 ? 0 : 10);
            Block three = ints(1, 2, 3);
            inter.scatter(three.start(), 1, INT, value.start(), 1, INT, root);
            assertThat(intsOf(value)).containsExactly(new int[] {0, 10, 1, 2, 3}[world.rank()]);
            inter.gather(ints(world.rank()).start(), 1, INT, three.start(), 1, INT, root);
            inter.reduce(root == 1 ? value.start() : null, root == ROOT ? three.start() : null, 1, INT, Op.SUM, root);
            assertThat(intsOf(three)).isEqualTo(root == ROOT ? new int[] {6, 3, 4} : new int[] {1, 2, 3});
        });
    }

    @Test
    void eachGroupCutsTheRemoteResultByItsOwnCounts() {
        int[][] expected = {{3, 6, 9}, {12, 15, 18}, {2, 4}, {6, 8}, {10, 12}};
        World.run(5, world -> {
            Communicator inter = connect(world);
            int count = 6 / inter.size();
            Block block = Block.allocate(4 * count);
            inter.reduceScatterBlock(ints(1, 2, 3, 4, 5, 6).start(), block.start(), count, INT, Op.SUM);
            assertThat(intsOf(block)).isEqualTo(expected[world.rank()]);
        });
    }

    @Test
    void aSplitPairsTheColorsOfBothGroups() {
        World.run(5, world -> {
            Communicator inter = connect(world);
            Communicator pair = inter.split(inter.rank(), 0);
            assertThat(pair == null).isEqualTo(world.rank() == 4);
            if (pair != null) {
                Block value = ints(world.rank());
                pair.sendrecvReplace(value.start(), 1, INT, 0, 0, 0, 0);
                assertThat(intsOf(value)).containsExactly((world.rank() + 2) % 4);
            }
        });
    }
}
