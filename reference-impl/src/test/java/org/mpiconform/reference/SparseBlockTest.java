package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_BUFFER;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.INT;

import org.junit.jupiter.api.Test;

class SparseBlockTest {
    @Test
    void packedDataCrossesAPageAboveFourGibibytes() {
        Block block = Block.allocateSparse(1L << 33);
        Pointer packed = block.at((1L << 32) - 6);
        Packing.pack(ints(1, 2, 3).start(), 3, INT, packed, 12, 0);
        assertThat(packed.plus(4).load(4).getInt()).isEqualTo(2);
        Packing.unpack(
                packed,
                12,
                0,
                block.start(),
                1,
                Types.hvector(3, 1, 3L << 30, INT).commit());
        assertThat(block.at(6L << 30).load(8).getLong()).isEqualTo(3);
    }

    @Test
    void aSparseBlockHasBoundsButNoArray() {
        Block block = Block.allocateSparse(1L << 33);
        assertThat(block.size()).isEqualTo(UNDEFINED);
        assertThat(block.sizeLarge()).isEqualTo(1L << 33);
        assertRaises(ERR_BUFFER, block::bytes);
        assertRaises(ERR_BUFFER, () -> block.at(1L << 33).store(new byte[1]));
    }
}
