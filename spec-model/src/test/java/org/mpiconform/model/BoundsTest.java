package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.darray;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.subarray;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;

/** Corners of 5.1.5 to 5.1.8, worked by hand. A new type gives its size, lb, extent, true lb and true extent. */
class BoundsTest {
    private static final long E9 = 1_000_000_000L;
    private static final long E18 = E9 * E9;

    @Test
    void anEmptyTypeHasASizeButNoBounds() {
        assertThatLastOf(contiguous(0, "INT")).gives(0, ANY, ANY, ANY, ANY);
    }

    @Test
    void markersGiveAnEmptyTypeBoundsButNoTrueBounds() {
        assertThatLastOf(contiguous(2, resized(contiguous(0, "INT"), 4, 8))).gives(0, 4, 16, ANY, ANY);
    }

    @Test
    void aBlockOfLengthZeroBringsNeitherMarkersNorAlignment() {
        assertThatLastOf(struct(array(1, 0, 0), array(0, 64, -64), "CHAR", "DOUBLE", resized("INT", 0, 8)))
                .gives(1, 0, 1, 0, 1);
    }

    @Test
    void oneMemberWithMarkersSetsTheBoundsOfAWholeStruct() {
        assertThatLastOf(struct(array(1, 1), array(8, 40), resized("CHAR", 0, 3), "DOUBLE"))
                .gives(9, 8, 3, 8, 40);
    }

    @Test
    void resizingErasesEarlierMarkers() {
        assertThatLastOf(resized(resized("INT", -100, 200), 0, 4)).gives(4, 0, 4, 0, 4);
    }

    @Test
    void copiesOfANegativeExtentRunBackwards() {
        // The lower markers lie at 0, -4 and -8, the upper ones at -4, -8 and -12.
        assertThatLastOf(contiguous(3, resized("INT", 0, -4))).gives(12, -8, 4, -8, 12);
    }

    @Test
    void repeatedEntriesCountInTheSize() {
        assertThatLastOf(vector(3, 1, 0, "INT")).gives(12, 0, 4, 0, 4);
    }

    @Test
    void aSubarraySpansItsWholeArrayInEitherOrder() {
        assertThatLastOf(subarray(array(4, 6), array(2, 2), array(1, 3), "C", "INT"))
                .gives(16, 0, 96, 36, 32);
        assertThatLastOf(subarray(array(4, 6), array(2, 2), array(1, 3), "FORTRAN", "INT"))
                .gives(16, 0, 96, 52, 24);
    }

    @Test
    void aProcessThatIsDealtNothingStillSpansTheArray() {
        assertThatLastOf(darray(4, 3, array(5), List.of("BLOCK"), List.of("DFLT"), array(4), "C", "INT"))
                .gives(0, 0, 20, ANY, ANY);
    }

    @Test
    void absoluteAddressesGiveAbsoluteLowerBounds() {
        Value.Address low = new Value.Address(8);
        assertThatLastOf(hindexed(array(1, 1), List.of(address(40), address(8)), "INT"))
                .gives(8, low, 36, low, 36);
        assertThatLastOf(call(Call.AINT_ADD, address(40), -32)).gives(low);
    }

    @Test
    void theLargestIntIsStillASize() {
        assertThatLastOf(call(Call.TYPE_SIZE, contiguous(Integer.MAX_VALUE, "CHAR")))
                .gives(Integer.MAX_VALUE);
    }

    @Test
    void aSizeBeyondAnIntIsUndefinedInThePlainFormOnly() {
        Term size = call(Call.TYPE_SIZE, contiguous(1 << 30, "SHORT"));
        assertThatLastOf(size).gives("UNDEFINED").cites("size", Clause.SIZE_OVERFLOW);
        assertThatLastOf(size.in(Form.X)).gives(1L << 31);
        assertThatLastOf(size.large()).gives(1L << 31);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "X", "C"})
    void aSizeBeyondSixtyFourBitsIsUndefinedInEveryForm(Form form) {
        Term type = vector(1L << 61, 1, 0, "INT").large();
        assertThatLastOf(call(Call.TYPE_SIZE, type).in(form)).gives("UNDEFINED");
        assertThatLastOf(call(Call.TYPE_GET_EXTENT, type).in(form)).gives(0, 4);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "X", "C"})
    void anExtentBeyondAnIntFitsInEveryForm(Form form) {
        Term type = hvector(2, 1, 1L << 40, "CHAR");
        assertThatLastOf(call(Call.TYPE_GET_EXTENT, type).in(form)).gives(0, (1L << 40) + 1);
        assertThatLastOf(call(Call.TYPE_GET_TRUE_EXTENT, type).in(form)).gives(0, (1L << 40) + 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "X", "C"})
    void eachBoundThatOverflowsIsUndefinedByItself(Form form) {
        Term type = hvector(3, 1, 1L << 62, "CHAR");
        assertThatLastOf(call(Call.TYPE_GET_EXTENT, type).in(form))
                .gives(0, "UNDEFINED")
                .cites("extent", Clause.BOUNDS_OVERFLOW);
        assertThatLastOf(call(Call.TYPE_GET_TRUE_EXTENT, type).in(form)).gives(0, "UNDEFINED");
        Term far = hindexed(array(1), array(1L << 62), hindexed(array(1), array(1L << 62), "CHAR"));
        assertThatLastOf(call(Call.TYPE_GET_EXTENT, far).in(form)).gives("UNDEFINED", 1);
    }

    @Test
    void onlyATypeThatOverflowsMayBeRefused() {
        assertThatLastOf(hvector(3, 1, 1L << 62, "CHAR")).mayRaise("ERR_OTHER");
        assertThatLastOf(hvector(2, 1, 1L << 62, "CHAR")).succeeds();
    }

    @Test
    void aTypeOfAQuintillionElementsIsMeasuredExactly() {
        assertThatLastOf(contiguous(E9, contiguous(E9, "INT"))).gives(4 * E18, 0, 4 * E18, 0, 4 * E18);
        assertThatLastOf(vector(E18, 1, -2, "SHORT").large())
                .gives(2 * E18, 4 - 4 * E18, 4 * E18 - 2, 4 - 4 * E18, 4 * E18 - 2);
    }

    @Test
    void aDarrayOfAQuintillionElementsIsMeasuredExactly() {
        // Rank 3 of 2 by 2 owns the odd rows and the odd columns.
        Term type = darray(
                4, 3, array(E9, E9), List.of("CYCLIC", "CYCLIC"), List.of("DFLT", "DFLT"), array(2, 2), "C", "CHAR");
        assertThatLastOf(type).gives(E18 / 4, 0, E18, E9 + 1, E18 - E9 - 1);
    }

    @Test
    void aVastTypeIsFlaggedAndNeverMoved() {
        Term type = contiguous(E9, contiguous(E9, "CHAR"));
        assertThat(Run.of(type).trace().vast()).isTrue();
        assertThat(Run.of(contiguous(10, "CHAR")).trace().vast()).isFalse();
        assertThatLastOf(call(Call.PACK, 1, type)).isUnsupported("use smaller counts");
        assertThat(Run.of(call(Call.PACK, 1, type)).script().length()).isEqualTo(2);
    }
}
