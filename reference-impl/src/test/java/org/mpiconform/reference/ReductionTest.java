package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_OP;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Pointer.IN_PLACE;
import static org.mpiconform.reference.Predefined.INT;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class ReductionTest {
    @Test
    void theRootGetsTheResultInPlace() {
        World.run(3, comm -> {
            Block mine = ints(comm.rank() + 1, 10);
            boolean root = comm.rank() == 1;
            comm.reduce(root ? IN_PLACE : mine.start(), root ? mine.start() : null, 2, INT, Op.PROD, 1);
            assertThat(intsOf(mine)).isEqualTo(root ? new int[] {6, 1000} : new int[] {comm.rank() + 1, 10});
        });
    }

    @Test
    void prefixesCompleteInAnyOrder() {
        World.run(3, comm -> {
            Block inclusive = ints(comm.rank() + 1);
            Block exclusive = ints(comm.rank() + 5);
            Request first = comm.iscan(IN_PLACE, inclusive.start(), 1, INT, Op.SUM);
            comm.iexscan(IN_PLACE, exclusive.start(), 1, INT, Op.SUM).await();
            first.await();
            assertThat(intsOf(inclusive)).containsExactly(new int[] {1, 3, 6}[comm.rank()]);
            assertThat(intsOf(exclusive)).containsExactly(new int[] {5, 5, 11}[comm.rank()]);
        });
    }

    @Test
    void eachRankGetsItsBlockAtTheStartOfItsBuffer() {
        int[][] expected = {{3, 2, 3}, {1, 2, 3}, {6, 9, 3}};
        World.run(3, comm -> {
            Block vector = ints(1, 2, 3);
            Block one = ints(0);
            comm.reduceScatterBlock(vector.start(), one.start(), 1, INT, Op.SUM);
            comm.reduceScatter(IN_PLACE, vector.start(), new long[] {1, 0, 2}, INT, Op.SUM);
            assertThat(intsOf(one)).containsExactly(3 * (comm.rank() + 1));
            assertThat(intsOf(vector)).isEqualTo(expected[comm.rank()]);
        });
    }

    @Test
    void aUserFunctionSeesRankOrderAndTheLayoutOfItsFreedType() {
        long far = 1L << 50;
        World.run(3, comm -> {
            Op appendDigit = Op.create(
                    (in, inout, count, type) -> {
                        for (long i = 0; i < count; i++) {
                            long at = far + i * type.extent().extent();
                            int digits = 10 * in.plus(at).load(4).getInt()
                                    + inout.plus(at).load(4).getInt();
                            inout.plus(at).store(ints(digits).bytes());
                        }
                    },
                    false);
            Datatype backwards = Types.resized(Types.struct(new int[] {1}, new long[] {far}, INT), 0, -8)
                    .commit();
            Block out = ints(0, -1, 0);
            PersistentRequest request = comm.allreduceInit(
                    ints(comm.rank() + 1, 0, comm.rank() + 4).at(8 - far), out.at(8 - far), 2, backwards, appendDigit);
            backwards.free();
            appendDigit.free();
            for (int round = 0; round < 2; round++) {
                request.start();
                request.await();
                assertThat(intsOf(out)).containsExactly(123, -1, 456);
            }
            assertRaises(ERR_OP, appendDigit::free);
        });
    }

    @Test
    void everyRankGetsTheSumOfMegabytes() {
        int count = 1 << 20;
        World.run(4, comm -> {
            Block values = ints(IntStream.range(0, count).toArray());
            comm.allreduce(IN_PLACE, values.start(), count, INT, Op.SUM);
            assertThat(values.view().getInt(4 * (count - 1))).isEqualTo(4 * (count - 1));
        });
    }
}
