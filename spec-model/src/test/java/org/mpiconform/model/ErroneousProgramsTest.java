package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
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
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.subarray;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Each rule that a program can break, beside the nearest program that keeps it. */
class ErroneousProgramsTest {
    private static final Term TYPE = contiguous(2, "INT");
    private static final Term INT_FLOAT = struct(array(1, 1), array(0, 4), "INT", "FLOAT");
    private static final Term FLOAT_INT = struct(array(1, 1), array(0, 4), "FLOAT", "INT");

    private static Term box(long size, long subsize, long start) {
        return subarray(array(size), array(subsize), array(start), "C", "INT");
    }

    private static Term dealt(long size, long rank, long gsize, String distribution, Object darg, long psize) {
        return darray(size, rank, array(gsize), List.of(distribution), List.of(darg), array(psize), "C", "INT");
    }

    static Stream<Arguments> constructors() {
        return Stream.of(
                arguments(Clause.COUNTS, contiguous(-1, "INT"), contiguous(0, "INT")),
                arguments(Clause.COUNTS, vector(-1, 1, 1, "INT"), vector(1, 1, -1, "INT")),
                arguments(Clause.COUNTS, hvector(0, -1, 4, "INT"), hvector(0, 0, 4, "INT")),
                arguments(
                        Clause.COUNTS,
                        indexed(array(1, -1), array(0, 4), "INT"),
                        indexed(array(1, 0), array(0, -4), "INT")),
                arguments(Clause.COUNTS, hindexed(array(-1), array(0), "INT"), hindexed(array(0), array(0), "INT")),
                arguments(Clause.COUNTS, indexedBlock(-1, array(), "INT"), indexedBlock(0, array(), "INT")),
                arguments(Clause.COUNTS, hindexedBlock(-1, array(0), "INT"), hindexedBlock(0, array(0), "INT")),
                arguments(Clause.COUNTS, struct(array(-1), array(0), "INT"), struct(array(), array())),
                arguments(Clause.SUBARRAY_ARGUMENTS, box(4, 0, 0), box(4, 1, 0)),
                arguments(Clause.SUBARRAY_ARGUMENTS, box(4, 5, 0), box(4, 4, 0)),
                arguments(Clause.SUBARRAY_ARGUMENTS, box(4, 2, -1), box(4, 2, 0)),
                arguments(Clause.SUBARRAY_ARGUMENTS, box(4, 2, 3), box(4, 2, 2)),
                arguments(Clause.SUBARRAY_ARGUMENTS, subarray(array(), array(), array(), "C", "INT"), box(1, 1, 0)),
                arguments(
                        Clause.DARRAY_ARGUMENTS,
                        dealt(4, 0, 8, "BLOCK", "DFLT", 3),
                        dealt(3, 0, 8, "BLOCK", "DFLT", 3)),
                arguments(
                        Clause.DARRAY_ARGUMENTS,
                        dealt(2, 2, 8, "BLOCK", "DFLT", 2),
                        dealt(2, 1, 8, "BLOCK", "DFLT", 2)),
                arguments(Clause.DARRAY_ARGUMENTS, dealt(2, -1, 8, "CYCLIC", 1, 2), dealt(2, 0, 8, "CYCLIC", 1, 2)),
                arguments(Clause.DARRAY_ARGUMENTS, dealt(2, 0, 0, "CYCLIC", 1, 2), dealt(2, 0, 1, "CYCLIC", 1, 2)),
                arguments(Clause.DARRAY_ARGUMENTS, dealt(2, 0, 7, "BLOCK", 3, 2), dealt(2, 0, 6, "BLOCK", 3, 2)),
                arguments(Clause.DARRAY_ARGUMENTS, dealt(1, 0, 8, "CYCLIC", 0, 1), dealt(1, 0, 8, "NONE", 0, 1)),
                arguments(Clause.DARRAY_ARGUMENTS, dealt(1, 0, 8, "CYCLIC", 1, 0), dealt(1, 0, 8, "CYCLIC", 1, 1)),
                arguments(Clause.PREDEFINED, dup("DATATYPE_NULL"), dup("INT")),
                arguments(
                        Clause.F90, call(Call.F90_REAL, "UNDEFINED", "UNDEFINED"), call(Call.F90_REAL, 1, "UNDEFINED")),
                arguments(Clause.F90, call(Call.F90_COMPLEX, 34, 1), call(Call.F90_COMPLEX, 33, 1)),
                arguments(Clause.F90, call(Call.F90_INTEGER, 39), call(Call.F90_INTEGER, 38)),
                arguments(Clause.MATCH_SIZE, call(Call.MATCH_SIZE, "INTEGER", 3), call(Call.MATCH_SIZE, "INTEGER", 2)));
    }

    static Stream<Arguments> handlesAndAddresses() {
        Term absolute = hindexed(array(1), List.of(address(0)), "INT");
        return Stream.of(
                arguments(Clause.LARGE_ADDRESSES, absolute.large(), absolute),
                arguments(
                        Clause.VALID_ADDRESSES,
                        hindexed(array(1, 1), List.of(0, address(0)), "INT"),
                        hindexed(array(1, 1), List.of(address(8), address(0)), "INT")),
                arguments(Clause.VALID_ADDRESSES, call(Call.AINT_ADD, 0, 8), call(Call.AINT_ADD, address(0), 8)),
                arguments(
                        Clause.VALID_ADDRESSES,
                        call(Call.AINT_DIFF, address(8), 0),
                        call(Call.AINT_DIFF, address(8), address(0))),
                arguments(Clause.FREE, call(Call.TYPE_FREE, "INT"), call(Call.TYPE_FREE, dup("INT"))),
                arguments(
                        Clause.FREE,
                        call(Call.TYPE_FREE, call(Call.F90_INTEGER, 9)),
                        call(Call.TYPE_FREE, dup(call(Call.F90_INTEGER, 9)))),
                arguments(
                        Clause.FREE,
                        call(Call.TYPE_FREE, call(Call.VALUE_INDEX, "FLOAT", "LONG")),
                        call(Call.TYPE_FREE, TYPE)),
                arguments(Clause.CONTENTS, call(Call.TYPE_GET_CONTENTS, "2INT"), call(Call.TYPE_GET_CONTENTS, TYPE)),
                arguments(
                        Clause.CONTENTS,
                        call(Call.TYPE_GET_CONTENTS, TYPE, -1),
                        call(Call.TYPE_GET_CONTENTS, TYPE, 1)));
    }

    static Stream<Arguments> transfers() {
        Term twice = vector(2, 1, 0, "INT");
        Term received = sendrecv(1, INT_FLOAT, 1, INT_FLOAT);
        Term set = call(Call.STATUS_SET_ELEMENTS, TYPE, 2);
        Term probed = call(Call.PROBE, 1, "INT");
        return Stream.of(
                arguments(Clause.COUNTS, sendrecv(-1, "INT", 1, "INT"), sendrecv(0, "INT", 1, "INT")),
                arguments(Clause.COUNTS, sendrecv(0, "INT", -1, "INT"), sendrecv(0, "INT", 0, "INT")),
                arguments(Clause.COUNTS, call(Call.PACK, -1, "INT"), call(Call.PACK, 0, "INT")),
                arguments(Clause.COUNTS, call(Call.PACK_SIZE, -1, "INT"), call(Call.PACK_SIZE, 0, "INT")),
                arguments(Clause.PACK_POSITION, call(Call.PACK, 1, "INT", -1), call(Call.PACK, 1, "INT", 1)),
                arguments(Clause.MATCHING, sendrecv(3, "INT", 2, "INT"), sendrecv(2, "INT", 3, "INT")),
                arguments(Clause.MATCHING, sendrecv(1, "INT", 1, "FLOAT"), sendrecv(0, "INT", 1, "FLOAT")),
                arguments(Clause.MATCHING, sendrecv(1, "INT", 4, "BYTE"), sendrecv(4, "BYTE", 4, "BYTE")),
                arguments(
                        Clause.MATCHING,
                        sendrecv(1, "LONG", 1, "LONG_LONG"),
                        sendrecv(1, "LONG_LONG_INT", 1, "LONG_LONG")),
                arguments(
                        Clause.MATCHING, sendrecv(1, INT_FLOAT, 1, FLOAT_INT), sendrecv(1, FLOAT_INT, 1, "FLOAT_INT")),
                arguments(Clause.OVERLAP, sendrecv(1, "INT", 1, twice), sendrecv(1, twice, 2, "INT")),
                arguments(
                        Clause.OVERLAP,
                        call(Call.UNPACK, 2, resized("INT", 0, 3)),
                        call(Call.UNPACK, 2, resized("INT", 0, -4))),
                arguments(Clause.OVERLAP, call(Call.UNPACK_EXTERNAL, 1, twice), call(Call.PACK_EXTERNAL, 1, twice)),
                arguments(
                        Clause.UNPACK,
                        call(Call.RECV_PACKED, 1, "INT", 2, "INT"),
                        call(Call.SEND_PACKED, 1, "INT", 2, "INT")),
                arguments(
                        Clause.STATUS_TYPE,
                        call(Call.GET_COUNT, received, FLOAT_INT),
                        call(Call.GET_COUNT, received, dup(INT_FLOAT))),
                arguments(Clause.STATUS_TYPE, call(Call.GET_ELEMENTS, set, "INT"), call(Call.GET_ELEMENTS, set, twice)),
                arguments(
                        Clause.PROBE, call(Call.GET_COUNT, probed, FLOAT_INT), call(Call.GET_COUNT, probed, INT_FLOAT)),
                arguments(
                        Clause.SET_ELEMENTS,
                        call(Call.STATUS_SET_ELEMENTS, contiguous(0, "INT"), 1),
                        call(Call.STATUS_SET_ELEMENTS, contiguous(0, "INT"), 0)));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource({"constructors", "handlesAndAddresses", "transfers"})
    void aCallThatBreaksARuleIsErroneousAndItsNeighbourIsNot(Clause rule, Term breaking, Term keeping) {
        assertThatLastOf(breaking).isErroneous(rule);
        assertThatLastOf(keeping).succeeds();
    }

    @Test
    void aFreedTypeCanBeNeitherUsedNorFreedAgain() {
        assertThatLastOf(call(Call.TYPE_FREE, TYPE), call(Call.TYPE_SIZE, TYPE)).isErroneous(Clause.FREE);
        assertThatLastOf(call(Call.TYPE_FREE, TYPE), call(Call.TYPE_FREE, TYPE)).isErroneous(Clause.FREE);
    }

    @Test
    void aTypeOutlivesTheTypeThatItWasBuiltFrom() {
        Term outer = contiguous(3, TYPE);
        assertThatLastOf(outer, call(Call.TYPE_FREE, TYPE), call(Call.TYPE_SIZE, outer))
                .gives(24);
    }

    @Test
    void aFreedKeyCannotBeUsed() {
        Term key = call(Call.TYPE_CREATE_KEYVAL, "TYPE_DUP_FN", "RECORD_FN");
        assertThatLastOf(call(Call.TYPE_FREE_KEYVAL, key), call(Call.TYPE_GET_ATTR, TYPE, key))
                .isErroneous(Clause.KEYVAL);
    }

    @Test
    void oneRankThatBreaksARuleStopsAllFromThatStepOn() {
        Term broken = call(Call.CONTIGUOUS, perRank(1, -1), "INT");
        Trace trace = Run.onRanks(2, TYPE, broken, call(Call.TYPE_SIZE, "INT")).trace();
        assertThat(trace.stops(Stop.Why.ERRONEOUS)).isTrue();
        assertThat(trace.at(0, 1)).isInstanceOf(Answer.class);
        assertThat(List.of(trace.at(1, 0), trace.at(2, 0))).hasOnlyElementsOfType(Stop.class);
    }
}
