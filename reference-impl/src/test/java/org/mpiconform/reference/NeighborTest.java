package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_DIMS;
import static org.mpiconform.reference.ErrorClass.ERR_RANK;
import static org.mpiconform.reference.ErrorClass.ERR_TOPOLOGY;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Predefined.INT;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class NeighborTest {
    @Test
    void shortPeriodicDimensionsSwapTheirTwoParts() {
        World.run(2, world -> {
            Communicator grid = Objects.requireNonNull(world.cartCreate(new int[] {2, 1}, new int[] {1, 1}, 0))
                    .dup();
            int own = 10 * grid.rank();
            int other = 10 - own;
            Block in = ints(0, 0, 0, 0);
            grid.neighborAlltoall(ints(own, own + 1, own + 2, own + 3).start(), 1, INT, in.start(), 1, INT);
            assertThat(intsOf(in)).containsExactly(other + 1, other, own + 3, own + 2);
        });
    }

    @Test
    void aMissingNeighborLeavesItsPartAlone() {
        int[][] expected = {{-1, 2, -1, 1}, {-1, 3, 0, -1}, {0, -1, -1, 3}, {1, -1, 2, -1}};
        World.run(5, world -> {
            Communicator grid = world.cartCreate(new int[] {2, 2}, new int[] {0, 0}, 1);
            assertThat(grid == null).isEqualTo(world.rank() == 4);
            if (grid != null) {
                Block in = ints(-1, -1, -1, -1);
                grid.ineighborAllgather(ints(grid.rank()).start(), 1, INT, in.start(), 1, INT)
                        .await();
                assertThat(intsOf(in)).isEqualTo(expected[grid.rank()]);
            }
        });
    }

    @Test
    void repeatedEdgesOfAGraphMatchInOrder() {
        World.run(2, world -> {
            int[] twice = {1 - world.rank(), 1 - world.rank()};
            int[] none = {};
            boolean sender = world.rank() == 0;
            Communicator graph = world.distGraphCreateAdjacent(sender ? none : twice, sender ? twice : none);
            Block in = ints(0, 0, 0);
            long[] ones = {1, 1};
            Datatype[] types = {INT, INT};
            PersistentRequest request = graph.neighborAlltoallwInit(
                    ints(5, 6).start(), ones, new long[] {0, 4}, types, in.start(), ones, new long[] {8, 0}, types);
            request.start();
            request.await();
            assertThat(intsOf(in)).isEqualTo(sender ? new int[3] : new int[] {6, 0, 5});
        });
    }

    @Test
    void wrongTopologiesAreRefused() {
        World.run(2, world -> {
            Pointer one = ints(0).start();
            assertRaises(ERR_TOPOLOGY, () -> world.neighborAllgather(one, 1, INT, one, 1, INT));
            assertRaises(ERR_DIMS, () -> world.cartCreate(new int[] {2, 2}, new int[2], 0));
            assertRaises(ERR_RANK, () -> world.distGraphCreateAdjacent(new int[] {2 * world.rank()}, new int[0]));
        });
    }
}
