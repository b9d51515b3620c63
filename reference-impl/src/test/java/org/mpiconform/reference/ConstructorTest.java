package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.displacements;
import static org.mpiconform.reference.Fixtures.doubleThenChar;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.CHAR;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.FLOAT;
import static org.mpiconform.reference.Predefined.INT;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class ConstructorTest {
    @Test
    void vectorMatchesTheStandardsExample() {
        assertThat(displacements(Types.vector(2, 3, 4, doubleThenChar())))
                .containsExactly(0L, 8L, 16L, 24L, 32L, 40L, 64L, 72L, 80L, 88L, 96L, 104L);
    }

    @Test
    void negativeStrideMovesTheLowerBound() {
        Datatype type = Types.vector(3, 1, -2, doubleThenChar());
        assertThat(displacements(type)).containsExactly(0L, 8L, -32L, -24L, -64L, -56L);
        assertThat(type.extent()).isEqualTo(new Extent(-64, 80));
        assertThat(type.trueExtent()).isEqualTo(new Extent(-64, 73));
    }

    @Test
    void listedBlocksKeepTheirOrder() {
        assertThat(displacements(Types.indexed(new int[] {3, 1}, new int[] {4, 0}, doubleThenChar())))
                .containsExactly(64L, 72L, 80L, 88L, 96L, 104L, 0L, 8L);
        assertThat(displacements(Types.hindexed(new int[] {1, 2}, new long[] {9, 1}, INT)))
                .containsExactly(9L, 1L, 5L);
        assertThat(displacements(Types.indexedBlock(2, new int[] {3, 0}, INT))).containsExactly(12L, 16L, 0L, 4L);
        assertThat(displacements(Types.hindexedBlock(1, new long[] {3, -9}, INT)))
                .containsExactly(3L, -9L);
    }

    @Test
    void structMatchesTheStandardsExample() {
        Datatype type = Types.struct(new int[] {2, 1, 3}, new long[] {0, 16, 26}, FLOAT, doubleThenChar(), CHAR);
        assertThat(displacements(type)).containsExactly(0L, 4L, 16L, 24L, 26L, 27L, 28L);
        assertThat(type.size()).isEqualTo(20);
        assertThat(type.extent()).isEqualTo(new Extent(0, 32));
    }

    @Test
    void markersAreSticky() {
        Datatype marked = Types.resized(INT, -3, 9);
        assertThat(Types.contiguous(2, marked).extent()).isEqualTo(new Extent(-3, 18));
        assertThat(Types.struct(new int[] {1, 1}, new long[] {0, 100}, marked, DOUBLE)
                        .extent())
                .isEqualTo(new Extent(-3, 9));
    }

    @Test
    void negativeExtentLaysCopiesBackwards() {
        Datatype type = Types.contiguous(3, Types.resized(INT, 0, -4));
        assertThat(displacements(type)).containsExactly(0L, -4L, -8L);
        assertThat(type.extent()).isEqualTo(new Extent(-8, 4));
    }

    @Test
    void paddingAppliesToEveryConstructorButIsNotInherited() {
        assertThat(Types.hvector(2, 1, 5, INT).extent()).isEqualTo(new Extent(0, 12));
        assertThat(Types.hvector(2, 1, 7, doubleThenChar()).extent()).isEqualTo(new Extent(0, 16));
    }

    @Test
    void emptyMembersAddNeitherBoundsNorAlignment() {
        Datatype empty = Types.contiguous(0, Types.resized(DOUBLE, 5, 50));
        assertThat(empty.extent()).isEqualTo(new Extent(0, 0));
        assertThat(Types.struct(new int[] {1, 1, 0}, new long[] {2, 64, 96}, CHAR, empty, DOUBLE)
                        .extent())
                .isEqualTo(new Extent(2, 1));
    }

    @Test
    void subarrayFollowsItsOrderAndSetsItsOwnMarkers() {
        int[] sizes = {3, 4};
        int[] subsizes = {2, 2};
        int[] starts = {1, 2};
        Datatype rows = Types.subarray(sizes, subsizes, starts, Order.C, Types.resized(BYTE, -7, 1));
        assertThat(displacements(rows)).containsExactly(6L, 7L, 10L, 11L);
        assertThat(rows.extent()).isEqualTo(new Extent(0, 12));
        assertThat(displacements(Types.subarray(sizes, subsizes, starts, Order.FORTRAN, BYTE)))
                .containsExactly(7L, 8L, 10L, 11L);
    }

    @Test
    void cyclicDarrayDealsBlocksInTurn() {
        for (int length = 1; length <= 13; length++) {
            for (int rank = 0; rank < 3; rank++) {
                int owner = rank;
                Datatype share = Types.darray(
                        3,
                        rank,
                        new int[] {length},
                        new Distribution[] {Distribution.CYCLIC},
                        new int[] {2},
                        new int[] {3},
                        Order.C,
                        BYTE);
                assertThat(displacements(share))
                        .isEqualTo(LongStream.range(0, length)
                                .filter(i -> i / 2 % 3 == owner)
                                .boxed()
                                .toList());
                assertThat(share.extent()).isEqualTo(new Extent(0, length));
            }
        }
    }

    @Test
    void darrayMatchesTheStandardsExample() {
        Datatype share = Types.darray(
                6,
                4,
                new int[] {100, 200, 300},
                new Distribution[] {Distribution.CYCLIC, Distribution.NONE, Distribution.BLOCK},
                new int[] {10, 0, Mpi.DISTRIBUTE_DFLT_DARG},
                new int[] {2, 1, 3},
                Order.FORTRAN,
                BYTE);
        assertThat(share.size()).isEqualTo(50 * 200 * 100);
        assertThat(share.trueExtent()).isEqualTo(new Extent(2_000_010, 1_999_990));
    }

    @Test
    void valuesThatDoNotFitAreUndefinedOneByOne() {
        Datatype huge = LargeTypes.contiguous(1_000_000_000_000_000_000L, DOUBLE);
        assertThat(huge.size()).isEqualTo(UNDEFINED);
        assertThat(huge.sizeLarge()).isEqualTo(8_000_000_000_000_000_000L);
        Datatype beyond = Types.contiguous(3, huge);
        assertThat(beyond.sizeLarge()).isEqualTo(UNDEFINED);
        assertThat(beyond.extent()).isEqualTo(new Extent(0, UNDEFINED));
        assertThat(Types.resized(beyond, 1, 2).extent()).isEqualTo(new Extent(1, 2));
    }

    @Test
    void repeatedDoublingIsNeverExpanded() {
        Datatype type = doubleThenChar();
        for (int i = 0; i < 58; i++) {
            type = Types.struct(new int[] {1, 1}, new long[] {0, 16L << i}, type, type);
        }
        assertThat(type.sizeLarge()).isEqualTo(9L << 58);
    }

    @Test
    void deepNestingNeedsNoCallStack() {
        Datatype type = BYTE;
        for (int i = 0; i < 50_000; i++) {
            type = Types.struct(new int[] {1, 1}, new long[] {2, 0}, type, BYTE);
        }
        assertThat(displacements(type)).hasSize(50_001);
    }

    @Test
    void wrongArgumentsAreRefused() {
        int[] two = {2};
        assertRaises(ErrorClass.ERR_COUNT, () -> Types.contiguous(-1, INT));
        assertRaises(ErrorClass.ERR_COUNT, () -> Types.vector(0, -1, 1, INT));
        assertRaises(ErrorClass.ERR_ARG, () -> Types.indexed(two, new int[0], INT));
        assertRaises(ErrorClass.ERR_ARG, () -> Types.subarray(two, two, two, Order.C, INT));
        Distribution[] block = {Distribution.BLOCK};
        assertRaises(ErrorClass.ERR_ARG, () -> Types.darray(2, 0, new int[] {5}, block, two, two, Order.C, INT));
        assertRaises(ErrorClass.ERR_ARG, () -> Types.darray(3, 0, two, block, two, two, Order.C, INT));
        assertRaises(ErrorClass.ERR_RANK, () -> Types.darray(2, 2, two, block, two, two, Order.C, INT));
    }
}
