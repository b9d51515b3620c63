package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.doubleThenChar;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.DOUBLE_INT;
import static org.mpiconform.reference.Predefined.INT;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class StatusTest {
    @Test
    void aPairIsTwoElements() {
        Status status = new Status();
        status.setElements(DOUBLE_INT, 3);
        assertThat(status.count(BYTE)).isEqualTo(20);
        assertThat(status.count(DOUBLE_INT)).isEqualTo(UNDEFINED);
        assertThat(status.elements(DOUBLE_INT)).isEqualTo(3);
        assertThat(status.elements(DOUBLE)).isEqualTo(UNDEFINED);
    }

    @Test
    void hugeCountsSurviveEvenWhenTheirBytesOverflow() {
        Datatype type = Types.vector(1000, 3, 7, doubleThenChar());
        Status status = new Status();
        status.setElements(type, Long.MAX_VALUE);
        assertThat(status.elementsLarge(type)).isEqualTo(Long.MAX_VALUE);
        assertThat(status.elements(type)).isEqualTo(UNDEFINED);
        status.setElements(type, 6_000_000_000_000_000_000L);
        assertThat(status.countLarge(type)).isEqualTo(1_000_000_000_000_000L);
    }

    @Test
    void anEmptyTypeCountsOnlyAnEmptyMessage() {
        Datatype empty = Types.contiguous(0, INT);
        Status status = new Status();
        assertThat(status.count(empty)).isZero();
        assertThat(status.elements(empty)).isZero();
        status.setElements(INT, 1);
        assertThat(status.count(empty)).isEqualTo(UNDEFINED);
        assertRaises(ErrorClass.ERR_COUNT, () -> status.setElements(empty, 1));
    }
}
