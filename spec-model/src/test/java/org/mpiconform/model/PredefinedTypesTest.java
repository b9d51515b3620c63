package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.sendrecv;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;

/** Pairs (6.9.4) and the types of Fortran kinds (19.1.9), with gcc and gfortran on x86-64. */
class PredefinedTypesTest {
    private static Object numberOrConstant(String text) {
        return text.equals("UNDEFINED") ? text : Long.valueOf(text);
    }

    @ParameterizedTest
    @CsvSource({
        "FLOAT_INT, FLOAT, INT, 4, 8, 8",
        "DOUBLE_INT, DOUBLE, INT, 8, 12, 16",
        "LONG_INT, LONG, INT, 8, 12, 16",
        "2INT, INT, INT, 4, 8, 8",
        "SHORT_INT, SHORT, INT, 4, 6, 8",
        "LONG_DOUBLE_INT, LONG_DOUBLE, INT, 16, 20, 32",
        "2REAL, REAL, REAL, 4, 8, 8",
        "2DOUBLE_PRECISION, DOUBLE_PRECISION, DOUBLE_PRECISION, 8, 16, 16",
        "2INTEGER, INTEGER, INTEGER, 4, 8, 8"
    })
    void aPairIsLaidOutLikeAStructure(String pair, String value, String index, int offset, int size, int extent) {
        assertThat(Run.entries(pair)).containsExactly(PlainTypes.entry(value, 0), PlainTypes.entry(index, offset));
        assertThatLastOf(call(Call.TYPE_SIZE, pair)).gives(size);
        assertThatLastOf(call(Call.TYPE_GET_EXTENT, pair)).gives(0, extent);
    }

    @ParameterizedTest
    @CsvSource({"DOUBLE, INT, DOUBLE_INT", "SHORT, INT, SHORT_INT", "INT, INT, 2INT", "INTEGER, INTEGER, 2INTEGER"})
    void valueIndexGivesTheNamedPairIfThereIsOne(String value, String index, String pair) {
        Term found = call(Call.VALUE_INDEX, value, index);
        assertThatLastOf(found).gives(pair);
        assertThatLastOf(call(Call.TYPE_GET_ENVELOPE, found)).gives(0, 0, 0, "NAMED");
    }

    @Test
    void anyOtherPairIsOptional() {
        Term pair = call(Call.VALUE_INDEX, "FLOAT", "UINT64_T");
        Run extent = Run.of(call(Call.TYPE_GET_EXTENT, pair));
        assertThatLastOf(pair).admits("pair_type", "UNNAMED", "DATATYPE_NULL").refuses("pair_type", "FLOAT_INT");
        assertThat(extent.where(pair, "UNNAMED")).gives(0, 16);
        assertThat(extent.where(pair, "DATATYPE_NULL")).isUnsupported("optional");
    }

    @Test
    void aPairOfTypesThatAreNotAcceptableIsNotJudged() {
        assertThatLastOf(call(Call.VALUE_INDEX, "INT", "DOUBLE")).isUnspecified();
        assertThatLastOf(call(Call.VALUE_INDEX, contiguous(2, "INT"), "INT")).isUnspecified();
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "3, 2", "4, 2", "5, 4", "9, 4", "10, 8", "18, 8", "19, 16", "38, 16"})
    void anF90IntegerIsTheLeastKindWithItsRange(int range, int size) {
        Term type = call(Call.F90_INTEGER, range);
        assertThatLastOf(type).gives(size, 0, size, 0, size);
        assertThatLastOf(call(Call.PACK_EXTERNAL_SIZE, 1, type)).gives(size);
    }

    @ParameterizedTest
    @CsvSource({
        "6, 37, 4",
        "7, UNDEFINED, 8",
        "UNDEFINED, 38, 8",
        "15, 307, 8",
        "16, UNDEFINED, 16",
        "1, 308, 16",
        "33, 4931, 16"
    })
    void anF90RealIsTheLeastKindWithItsPrecisionAndRange(String precision, String range, int size) {
        Term real = call(Call.F90_REAL, numberOrConstant(precision), numberOrConstant(range));
        Term complex = call(Call.F90_COMPLEX, numberOrConstant(precision), numberOrConstant(range));
        assertThatLastOf(real).gives(size, 0, size, 0, size);
        assertThatLastOf(complex).gives(2 * size, 0, 2 * size, 0, 2 * size);
        assertThatLastOf(call(Call.PACK_EXTERNAL_SIZE, 1, real)).gives(size);
        assertThatLastOf(call(Call.PACK_EXTERNAL_SIZE, 1, complex)).gives(2 * size);
    }

    @Test
    void f90TypesMatchOnlyIfTheyWereAskedForAlike() {
        Term type = call(Call.F90_REAL, 6, 37);
        assertThatLastOf(sendrecv(1, type, 1, call(Call.F90_REAL, 6, 37))).succeeds();
        assertThatLastOf(sendrecv(1, type, 1, call(Call.F90_REAL, 5, 37))).isErroneous(Clause.MATCHING);
        assertThatLastOf(sendrecv(1, type, 1, "REAL")).isErroneous(Clause.MATCHING);
    }

    @ParameterizedTest
    @CsvSource({
        "INTEGER, 4, INTEGER4, INTEGER, REAL4",
        "REAL, 8, REAL8, DOUBLE_PRECISION, REAL4",
        "COMPLEX, 8, COMPLEX8, COMPLEX, REAL8"
    })
    void matchSizeGivesANamedTypeOfThatClassAndSize(
            String typeclass, int size, String one, String other, String wrong) {
        Term type = call(Call.MATCH_SIZE, typeclass, size);
        assertThatLastOf(type).admits("datatype", one, other).refuses("datatype", wrong, "DATATYPE_NULL");
        assertThatLastOf(call(Call.TYPE_SIZE, type)).gives(size);
        assertThatLastOf(call(Call.TYPE_GET_ENVELOPE, type)).gives(0, 0, 0, "NAMED");
    }

    @Test
    void theTypeThatMatchSizeChoseKeepsItsName() {
        Term type = call(Call.MATCH_SIZE, "REAL", 8);
        assertThat(Run.of(call(Call.TYPE_GET_NAME, type)).where(type, "DOUBLE_PRECISION"))
                .gives(new Value.Text("MPI_DOUBLE_PRECISION"), 20);
    }

    @Test
    void anOptionalTypeThatTheCompilerLacksIsUnsupported() {
        assertThatLastOf(call(Call.TYPE_SIZE, "REAL2")).isUnsupported("MPI_REAL2");
    }
}
