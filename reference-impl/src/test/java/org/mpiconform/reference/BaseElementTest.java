package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.DOUBLE_INT;
import static org.mpiconform.reference.Predefined.FLOAT;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.INT32_T;
import static org.mpiconform.reference.Predefined.TWO_INT;

import org.junit.jupiter.api.Test;

class BaseElementTest {
    /** The doubles lie at -4, -3, -2, 0, 1 and 2. */
    @Test
    void boundsAreCountedInElements() {
        Datatype vector = Types.vector(2, 3, -4, DOUBLE);
        assertThat(vector.baseType()).containsSame(DOUBLE);
        assertThat(vector.sizeInBaseElements()).hasValue(6);
        assertThat(vector.extentInBaseElements()).contains(new BaseElementExtent(-4, 7));
        assertThat(Types.resized(vector, 8, 80).extentInBaseElements()).contains(new BaseElementExtent(1, 10));
    }

    @Test
    void aBoundInsideAnElementHasNoCount() {
        Datatype resized = Types.resized(INT, 0, 6);
        assertThat(resized.extentInBaseElements()).isEmpty();
        assertThat(resized.trueExtentInBaseElements()).contains(new BaseElementExtent(0, 1));
    }

    @Test
    void onlyEntriesDecideTheBaseType() {
        long[] displacements = {0, 4};
        assertThat(Types.struct(new int[] {1, 1}, displacements, INT, INT32_T).sizeInBaseElements())
                .isEmpty();
        assertThat(Types.struct(new int[] {0, 1}, displacements, FLOAT, TWO_INT).baseType())
                .containsSame(INT);
        assertThat(DOUBLE_INT.baseType()).isEmpty();
        assertThat(Types.contiguous(0, INT).sizeInBaseElements()).hasValue(0);
    }
}
