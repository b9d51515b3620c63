package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.darray;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hindexedBlock;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.indexed;
import static org.mpiconform.model.Term.indexedBlock;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;

/** The worked examples and the stated equivalences of 5.1 to 5.1.11. */
class ConstructorExamplesTest {
    private static final Term DOUBLE_CHAR = struct(array(1, 1), array(0, 8), "DOUBLE", "CHAR");

    private static void assertMap(Object type, String entries) {
        assertThat(Run.entries(type)).hasToString("[" + entries + "]");
    }

    // 5.1
    @Test
    void aBasicTypeIsOneEntryAtZero() {
        assertMap("INT", "(INT, 0)");
    }

    // 5.1
    @Test
    void aDoubleAndACharArePaddedToSixteenBytes() {
        assertMap(DOUBLE_CHAR, "(DOUBLE, 0), (CHAR, 8)");
        assertThatLastOf(DOUBLE_CHAR).gives(9, 0, 16, 0, 9).cites("extent", Clause.ALIGNMENT);
    }

    // 5.1
    @Test
    void aCharAndADoubleArePaddedToSixteenBytesToo() {
        assertThatLastOf(struct(array(1, 1), array(0, 1), "CHAR", "DOUBLE")).gives(9, 0, 16, 0, 9);
    }

    // 5.1.2
    @Test
    void contiguousPlacesCopiesOneExtentApart() {
        assertMap(
                contiguous(3, DOUBLE_CHAR),
                "(DOUBLE, 0), (CHAR, 8), (DOUBLE, 16), (CHAR, 24), (DOUBLE, 32), (CHAR, 40)");
    }

    // 5.1.2
    @Test
    void aVectorCountsItsStrideInExtents() {
        assertMap(
                vector(2, 3, 4, DOUBLE_CHAR),
                "(DOUBLE, 0), (CHAR, 8), (DOUBLE, 16), (CHAR, 24), (DOUBLE, 32), (CHAR, 40), "
                        + "(DOUBLE, 64), (CHAR, 72), (DOUBLE, 80), (CHAR, 88), (DOUBLE, 96), (CHAR, 104)");
    }

    // 5.1.2
    @Test
    void aNegativeStrideRunsBackwards() {
        Term type = vector(3, 1, -2, DOUBLE_CHAR);
        assertMap(type, "(DOUBLE, 0), (CHAR, 8), (DOUBLE, -32), (CHAR, -24), (DOUBLE, -64), (CHAR, -56)");
        assertThatLastOf(type).gives(27, -64, 80, -64, 73);
    }

    // 5.1.2
    @Test
    void indexedKeepsItsBlocksInTheOrderGiven() {
        assertMap(
                indexed(array(3, 1), array(4, 0), DOUBLE_CHAR),
                "(DOUBLE, 64), (CHAR, 72), (DOUBLE, 80), (CHAR, 88), (DOUBLE, 96), (CHAR, 104), (DOUBLE, 0), (CHAR, 8)");
    }

    // 5.1.2
    @Test
    void aStructJoinsBlocksOfDifferentTypes() {
        assertMap(
                struct(array(2, 1, 3), array(0, 16, 26), "FLOAT", DOUBLE_CHAR, "CHAR"),
                "(FLOAT, 0), (FLOAT, 4), (DOUBLE, 16), (CHAR, 24), (CHAR, 26), (CHAR, 27), (CHAR, 28)");
    }

    // 5.1.2
    @Test
    void everyMoreGeneralConstructorCanSpellAContiguousType() {
        for (Term type : List.of(
                vector(2, 1, 1, DOUBLE_CHAR),
                vector(1, 2, -77, DOUBLE_CHAR),
                hvector(2, 1, 16, DOUBLE_CHAR),
                indexed(array(1, 1), array(0, 1), DOUBLE_CHAR),
                hindexed(array(1, 1), array(0, 16), DOUBLE_CHAR),
                indexedBlock(1, array(0, 1), DOUBLE_CHAR),
                hindexedBlock(1, array(0, 16), DOUBLE_CHAR),
                struct(array(1, 1), array(0, 16), DOUBLE_CHAR, DOUBLE_CHAR))) {
            assertMap(type, "(DOUBLE, 0), (CHAR, 8), (DOUBLE, 16), (CHAR, 24)");
            assertThatLastOf(type).gives(18, 0, 32, 0, 25);
        }
    }

    // 5.1.4: FILEARRAY(100, 200, 300), distributed (CYCLIC(10), *, BLOCK) onto 2 by 3 processes.
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void aDarrayHoldsTheElementsThatHpfDealsToItsProcess(int rank) {
        Term type = darray(
                6,
                rank,
                array(100, 200, 300),
                List.of("CYCLIC", "NONE", "BLOCK"),
                List.of(10, 0, "DFLT"),
                array(2, 1, 3),
                "FORTRAN",
                "REAL");
        long[] owned = LongStream.range(0, 100 * 200 * 300)
                .filter(at -> at % 100 / 10 % 2 == rank / 3 && at / (100 * 200) / 100 == rank % 3)
                .map(at -> 4 * at)
                .toArray();
        LongStream.Builder found = LongStream.builder();
        Run.typeMap(type).shape().walk(0, (basic, displacement) -> {
            found.add(displacement);
            return true;
        });
        assertThat(Arrays.mismatch(found.build().toArray(), owned))
                .as("the first wrong entry")
                .isEqualTo(-1);
        assertThatLastOf(type).givesFor("size", 4_000_000).givesFor("lb", 0).givesFor("extent", 24_000_000);
    }

    // 5.1.5: A(10,10) of REAL A(100,100).
    @Test
    void theDifferenceOfTwoAddressesIsInBytes() {
        assertThatLastOf(call(Call.AINT_DIFF, address(4 * (9 + 9 * 100)), address(0)))
                .gives(909 * 4);
    }

    // 5.1.6
    @Test
    void resizingSetsBothMarkers() {
        Term type = resized("INT", -3, 9);
        assertMap(type, "(INT, 0)");
        assertThatLastOf(type).gives(4, -3, 9, 0, 4);
    }

    // 5.1.6
    @Test
    void theOutermostMarkersOfTheCopiesAreTheBounds() {
        Term type = contiguous(2, resized("INT", -3, 9));
        assertMap(type, "(INT, 0), (INT, 9)");
        assertThatLastOf(type).gives(8, -3, 18, 0, 13).cites("extent", Clause.MARKERS);
    }

    // 5.1.9
    @Test
    void committingTwiceLeavesATypeUsable() {
        Term type = contiguous(5, "REAL");
        assertThatLastOf(call(Call.TYPE_COMMIT, type), call(Call.TYPE_COMMIT, type), sendrecv(1, type, 5, "REAL"))
                .admits("data", List.of(array(0, 20, 0)));
    }

    // 5.1.11
    @Test
    void anySendOfFourRealsMatchesAnyReceiveOfFourReals() {
        Term two = contiguous(2, "REAL");
        Map<Object, Integer> counts = Map.of("REAL", 4, two, 2, contiguous(2, two), 1, contiguous(4, "REAL"), 1);
        counts.forEach((sent, sendCount) -> counts.forEach(
                (received, receiveCount) -> assertThatLastOf(sendrecv(sendCount, sent, receiveCount, received))
                        .admits("data", List.of(array(0, 16, 0)))
                        .refuses("data", List.of(array(0, 12, 0)))));
    }

    // 5.1.11
    @Test
    void twoRealsAreOneCopyOfTwoElements() {
        Term two = contiguous(2, "REAL");
        Term status = sendrecv(2, "REAL", 2, two);
        assertThatLastOf(call(Call.GET_COUNT, status, two)).gives(1);
        assertThatLastOf(call(Call.GET_ELEMENTS, status, two)).gives(2);
    }

    // 5.1.11
    @Test
    void threeRealsAreNoWholeNumberOfCopies() {
        Term two = contiguous(2, "REAL");
        Term status = sendrecv(3, "REAL", 2, two);
        assertThatLastOf(call(Call.GET_COUNT, status, two)).gives("UNDEFINED").cites("count", Clause.COUNT_PARTIAL);
        assertThatLastOf(call(Call.GET_ELEMENTS, status, two)).gives(3);
    }
}
