package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.INT;

import org.junit.jupiter.api.Test;

class TilingTest {
    @Test
    void theEndOfFileLiesInTheFirstOfTwoOverlappingEntries() {
        Datatype twice = Types.hvector(2, 1, 0, INT).commit();
        assertThat(new Tiling(new FileView(0, BYTE, twice, "native")).endOfFile(5))
                .isEqualTo(9);
    }

    @Test
    void aFarOffsetIsReachedWithoutVisitingTheTiles() {
        Tiling tiling =
                new Tiling(new FileView(4, INT, Types.vector(2, 1, 3, INT).commit(), "native"));
        assertThat(tiling.byteOffset((1L << 50) + 1)).isEqualTo((1L << 53) + 16);
        assertThat(tiling.endOfFile((1L << 53) + 16)).isEqualTo((1L << 50) + 1);
    }
}
