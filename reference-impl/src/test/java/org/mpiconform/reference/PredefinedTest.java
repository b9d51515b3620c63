package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.displacements;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.CHAR;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.DOUBLE_INT;
import static org.mpiconform.reference.Predefined.FLOAT;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.REAL;

import org.junit.jupiter.api.Test;

class PredefinedTest {
    @Test
    void everyBasicTypeHasADatatypeOfItsNameAndSize() {
        for (BasicType basic : BasicType.values()) {
            Datatype type = Predefined.byName(basic.mpiName()).orElseThrow();
            assertThat(type.name()).isEqualTo(basic.mpiName());
            assertThat(type.extent()).isEqualTo(new Extent(0, basic.size()));
        }
        assertThat(Predefined.byName("MPI_LONG_LONG")).containsSame(Predefined.LONG_LONG_INT);
        assertThat(Predefined.byName("MPI_REAL2")).isEmpty();
    }

    @Test
    void pairsAreLaidOutLikeStructs() {
        assertThat(displacements(Predefined.SHORT_INT)).containsExactly(0L, 4L);
        assertThat(Predefined.LONG_DOUBLE_INT.size()).isEqualTo(20);
        assertThat(Predefined.LONG_DOUBLE_INT.extent()).isEqualTo(new Extent(0, 32));
    }

    @Test
    void valueIndexGivesANamedPairAnUnnamedPairOrNone() {
        assertThat(Predefined.valueIndex(DOUBLE, INT)).containsSame(DOUBLE_INT);
        assertThat(Predefined.valueIndex(REAL, REAL)).containsSame(Predefined.TWO_REAL);
        Datatype unnamed = Predefined.valueIndex(DOUBLE, Predefined.UINT64_T).orElseThrow();
        assertThat(unnamed.envelope()).isEqualTo(new Envelope(Combiner.VALUE_INDEX, 0, 0, 0, 2));
        assertRaises(ErrorClass.ERR_TYPE, unnamed::free);
        assertThat(Predefined.valueIndex(INT, FLOAT)).isEmpty();
        assertThat(Predefined.valueIndex(CHAR, INT)).isEmpty();
    }

    @Test
    void fortranTypesTakeTheFirstKindThatSuffices() {
        assertThat(FortranTypes.integer(10).size()).isEqualTo(8);
        assertThat(FortranTypes.real(UNDEFINED, 38).size()).isEqualTo(8);
        assertThat(FortranTypes.complex(16, UNDEFINED).size()).isEqualTo(32);
        assertThat(FortranTypes.real(6, 37)).isSameAs(FortranTypes.real(6, 37)).isNotSameAs(FortranTypes.real(5, 37));
        assertThat(FortranTypes.matchSize(TypeClass.COMPLEX, 32)).isSameAs(Predefined.COMPLEX32);
        assertRaises(ErrorClass.ERR_ARG, () -> FortranTypes.real(34, 1));
        assertRaises(ErrorClass.ERR_ARG, () -> FortranTypes.real(UNDEFINED, UNDEFINED));
        assertRaises(ErrorClass.ERR_ARG, () -> FortranTypes.matchSize(TypeClass.REAL, 2));
    }
}
