package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.darray;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hindexedBlock;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.indexed;
import static org.mpiconform.model.Term.indexedBlock;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.subarray;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;

/** The tables of 5.1.13. */
class DecodingTest {
    private static final List<Long> NONE = array();
    private static final List<String> INT = List.of("INT");

    static Stream<Arguments> tables() {
        return Stream.of(
                arguments(dup("INT"), "DUP", NONE, NONE, INT),
                arguments(contiguous(3, "INT"), "CONTIGUOUS", array(3), NONE, INT),
                arguments(vector(2, 3, -4, "INT"), "VECTOR", array(2, 3, -4), NONE, INT),
                arguments(hvector(2, 3, 40, "INT"), "HVECTOR", array(2, 3), array(40), INT),
                arguments(indexed(array(3, 0), array(5, 7), "INT"), "INDEXED", array(2, 3, 0, 5, 7), NONE, INT),
                arguments(indexed(NONE, NONE, "INT"), "INDEXED", array(0), NONE, INT),
                arguments(hindexed(array(3, 1), array(40, 8), "INT"), "HINDEXED", array(2, 3, 1), array(40, 8), INT),
                arguments(indexedBlock(3, array(9, 4), "INT"), "INDEXED_BLOCK", array(2, 3, 9, 4), NONE, INT),
                arguments(hindexedBlock(3, array(40, 8), "INT"), "HINDEXED_BLOCK", array(2, 3), array(40, 8), INT),
                arguments(
                        struct(array(3, 0), array(8, 0), "INT", "DOUBLE_INT"),
                        "STRUCT",
                        array(2, 3, 0),
                        array(8, 0),
                        List.of("INT", "DOUBLE_INT")),
                arguments(
                        subarray(array(8, 9), array(4, 5), array(1, 3), "C", "INT"),
                        "SUBARRAY",
                        List.of(2, 8, 9, 4, 5, 1, 3, "C"),
                        NONE,
                        INT),
                arguments(
                        darray(
                                12,
                                5,
                                array(8, 9),
                                List.of("BLOCK", "CYCLIC"),
                                List.of("DFLT", 7),
                                array(4, 3),
                                "FORTRAN",
                                "INT"),
                        "DARRAY",
                        List.of(12, 5, 2, 8, 9, "BLOCK", "CYCLIC", "DFLT", 7, 4, 3, "FORTRAN"),
                        NONE,
                        INT),
                arguments(resized("INT", -4, 12), "RESIZED", NONE, array(-4, 12), INT),
                arguments(call(Call.F90_INTEGER, 9), "F90_INTEGER", array(9), NONE, NONE),
                arguments(call(Call.F90_REAL, 6, 37), "F90_REAL", array(6, 37), NONE, NONE),
                arguments(call(Call.F90_COMPLEX, "UNDEFINED", 37), "F90_COMPLEX", List.of("UNDEFINED", 37), NONE, NONE),
                arguments(
                        call(Call.VALUE_INDEX, "DOUBLE", "UINT64_T"),
                        "VALUE_INDEX",
                        NONE,
                        NONE,
                        List.of("DOUBLE", "UINT64_T")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tables")
    void theEnvelopeCountsTheArguments(Term type, String combiner, List<?> integers, List<?> addresses, List<?> types) {
        Term envelope = call(Call.TYPE_GET_ENVELOPE, type);
        assertThatLastOf(envelope).succeeds().gives(integers.size(), addresses.size(), types.size(), combiner);
        assertThatLastOf(envelope.large()).gives(integers.size(), addresses.size(), 0, types.size(), combiner);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tables")
    void theContentsAreTheArguments(Term type, String combiner, List<?> integers, List<?> addresses, List<?> types) {
        assertThatLastOf(call(Call.TYPE_GET_CONTENTS, type)).as(combiner).gives(integers, addresses, types);
        assertThatLastOf(call(Call.TYPE_GET_CONTENTS, type, 5)).as(combiner).gives(integers, addresses, types);
        assertThatLastOf(call(Call.TYPE_GET_CONTENTS, type).large())
                .as(combiner)
                .gives(integers, addresses, NONE, types);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "DOUBLE_INT", "2REAL"})
    void aNamedTypeHasNoArguments(String type) {
        assertThatLastOf(call(Call.TYPE_GET_ENVELOPE, type)).gives(0, 0, 0, "NAMED");
    }

    @Test
    void aConstantComesBackAsTheIntegerThatThePlatformGivesIt() {
        // In the binary interface of chapter 20, MPI_ORDER_C is 12 and MPI_ORDER_FORTRAN is 15.
        assertThatLastOf(call(Call.TYPE_GET_CONTENTS, subarray(array(8), array(4), array(1), "C", "INT")))
                .admits("integers", array(1, 8, 4, 1, 12))
                .refuses("integers", array(1, 8, 4, 1, 15));
    }

    @Test
    void aDerivedMemberComesBackAsAnEquivalentTypeEvenAfterItWasFreed() {
        Term member = vector(2, 1, 3, "INT");
        Term type = contiguous(2, member);
        assertThatLastOf(type, call(Call.TYPE_FREE, member), call(Call.TYPE_GET_CONTENTS, type))
                .admits("datatypes", List.of(List.of("VECTOR", 8, 0, 16, array(2, 1, 3), NONE)))
                .refuses("datatypes", INT, List.of(List.of("HVECTOR", 8, 0, 16, array(2, 1), array(12))));
    }

    @Test
    void aMemberMayComeBackUnderItsSynonym() {
        assertThatLastOf(call(Call.TYPE_GET_CONTENTS, dup("LONG_LONG")))
                .admits("datatypes", List.of("LONG_LONG"), List.of("LONG_LONG_INT"))
                .refuses("datatypes", List.of("LONG"));
    }

    @ParameterizedTest
    @EnumSource(names = {"TYPE_GET_ENVELOPE", "TYPE_GET_CONTENTS"})
    void thePlainFormsRefuseACountBeyondAnInt(Call decode) {
        assertThatLastOf(call(decode, contiguous(1L << 31, "CHAR").large())).raises("ERR_TYPE");
        assertThatLastOf(call(decode, contiguous(1L << 31, "CHAR").large()).large())
                .succeeds();
    }

    @Test
    void thePlainFormMustRefuseATypeOnceTheLibraryHasCountedLargeArguments() {
        Term type = contiguous(3, "INT").large();
        Term large = call(Call.TYPE_GET_ENVELOPE, type).large();
        Run run = Run.of(large, call(Call.TYPE_GET_ENVELOPE, type));
        assertThat(run).mayRaise("ERR_TYPE");
        assertThat(run.where(large, 0, 0, 1, 1, "CONTIGUOUS")).raises("ERR_TYPE");
    }

    @Test
    void theArraysOfALargeTypeHoldItsArgumentsBetweenThem() {
        Term contents =
                call(Call.TYPE_GET_CONTENTS, hvector(2, 3, 40, "INT").large()).large();
        assertThat(Run.of(contents).where(contents, NONE, NONE, NONE, INT))
                .admits("large_counts", array(2, 3, 40))
                .refuses("large_counts", array(2, 3), array(2, 3, 41));
        assertThat(Run.of(contents).where(contents, NONE, array(40), NONE, INT))
                .admits("large_counts", array(2, 3))
                .refuses("large_counts", array(2, 3, 40));
    }

    @Test
    void aDecodedTypeHasTheMapAndTheRecipeOfTheOriginalEvenIfThatIsFreed() {
        Term inner = vector(2, 1, 3, "INT");
        Term outer = struct(array(1, 1), array(0, 8), "CHAR", inner);
        Term member = call(Call.TYPE_MEMBER, outer, 1);
        assertThatLastOf(outer, call(Call.TYPE_FREE, inner), member)
                .gives(8, 0, 16, 0, 16)
                .cites("size", Clause.CONTENTS_TYPES);
        assertThatLastOf(call(Call.TYPE_GET_ENVELOPE, member)).gives(3, 0, 1, "VECTOR");
        assertThatLastOf(call(Call.TYPE_FREE, member), call(Call.TYPE_SIZE, inner))
                .gives(8);
        assertThatLastOf(call(Call.TYPE_FREE, call(Call.TYPE_MEMBER, outer, 0))).isErroneous(Clause.FREE);
        assertThatLastOf(call(Call.TYPE_MEMBER, outer, 2)).isErroneous(Clause.CONTENTS);
        assertThatLastOf(call(Call.TYPE_MEMBER, outer, -1)).isErroneous(Clause.CONTENTS);
    }

    @Test
    void aDecodedTypeMayBeTheOriginalSoTheirNamesAndAttributesAreOpen() {
        Term inner = contiguous(2, "INT");
        Term member = call(Call.TYPE_MEMBER, dup(inner), 0);
        Term key = call(Call.TYPE_CREATE_KEYVAL, "TYPE_DUP_FN", "RECORD_FN");
        assertThatLastOf(call(Call.TYPE_GET_NAME, member)).isUnspecified();
        assertThatLastOf(member, call(Call.TYPE_GET_NAME, inner)).isUnspecified();
        assertThatLastOf(call(Call.TYPE_SET_ATTR, inner, key, 1), member).isUnspecified();
    }
}
