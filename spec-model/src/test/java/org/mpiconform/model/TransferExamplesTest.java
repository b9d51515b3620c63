package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.PlainTypes.mapOf;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.indexed;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.definition.Entry;
import org.mpiconform.model.definition.PlainTypeMap;

/** The programs of 5.1.14 and 5.2. What each should move is worked out from the indices of its arrays. */
class TransferExamplesTest {
    /** {@code struct { int type; double d[6]; char b[7]; }} has its members at 0, 8 and 56. */
    private static final int PARTICLE = 64;

    private static final Term PARTICLE_STRUCT = struct(array(1, 6, 7), array(0, 8, 56), "INT", "DOUBLE", "CHAR");
    private static final Term ABSOLUTE_PARTICLE =
            struct(array(1, 6, 7), List.of(address(0), address(8), address(56)), "INT", "DOUBLE", "CHAR");

    /** The offset of {@code a(i,j,k)} in {@code REAL a(100,100,100)}. */
    private static Entry real(int i, int j, int k) {
        return PlainTypes.entry("REAL", 4L * ((i - 1) + 100 * (j - 1) + 10_000 * (k - 1)));
    }

    private static List<Entry> row(String type, long start, int count) {
        return mapOf(type).copies(count, start);
    }

    private static List<Entry> particles(IntStream indices) {
        return indices.mapToObj(i -> (long) PARTICLE * i)
                .flatMap(at -> Stream.of(row("INT", at, 1), row("DOUBLE", at + 8, 6), row("CHAR", at + 56, 7)))
                .flatMap(List::stream)
                .toList();
    }

    private static void assertMoves(Term transfer, List<Entry> from, List<Entry> to) {
        PlainTransfer right = PlainTransfer.between(new PlainTypeMap(from), new PlainTypeMap(to));
        assertThatLastOf(transfer)
                .admits("data", right.observed())
                .refuses("data", right.without(right.sourceOf().lastKey()).observed());
    }

    private static void assertSends(int count, Term type, List<Entry> entries) {
        assertMoves(
                call(Call.PACK, count, type),
                entries,
                PlainTransfer.gapless(new PlainTypeMap(entries)).entries());
    }

    @Test
    void nestedVectorsExtractASectionOfAThreeDimensionalArray() {
        Term section = hvector(9, 1, 100 * 100 * 4, hvector(9, 1, 100 * 4, vector(9, 1, 2, "REAL")));
        List<Entry> wanted = new ArrayList<>();
        for (int k = 2; k <= 10; k++) {
            for (int j = 3; j <= 11; j++) {
                for (int i = 1; i <= 17; i += 2) {
                    wanted.add(real(i, j, k).movedBy(-real(1, 3, 2).displacement()));
                }
            }
        }
        assertThat(Run.entries(section)).isEqualTo(wanted);
        assertMoves(sendrecv(1, section, 9 * 9 * 9, "REAL"), wanted, row("REAL", 0, 9 * 9 * 9));
    }

    @Test
    void anIndexedTypeCopiesTheStrictlyLowerTriangle() {
        Term triangle = indexed(
                LongStream.rangeClosed(1, 100).map(i -> 100 - i).boxed().toList(),
                LongStream.rangeClosed(1, 100)
                        .map(i -> 100 * (i - 1) + i)
                        .boxed()
                        .toList(),
                "REAL");
        List<Entry> wanted = new ArrayList<>();
        for (int column = 1; column <= 100; column++) {
            for (int row = column + 1; row <= 100; row++) {
                wanted.add(real(row, column, 1));
            }
        }
        assertThat(Run.entries(triangle)).isEqualTo(wanted);
        assertMoves(sendrecv(1, triangle, 1, triangle), wanted, wanted);
    }

    private static List<Entry> rowByRow() {
        return IntStream.range(0, 100 * 100)
                .mapToObj(n -> real(1 + n / 100, 1 + n % 100, 1))
                .toList();
    }

    @Test
    void anHvectorOfRowsTransposesAMatrix() {
        Term transposed = hvector(100, 1, 4, vector(100, 1, 100, "REAL"));
        assertThat(Run.entries(transposed)).isEqualTo(rowByRow());
        assertMoves(sendrecv(1, transposed, 100 * 100, "REAL"), rowByRow(), row("REAL", 0, 100 * 100));
    }

    @Test
    void rowsResizedToOneElementTransposeAMatrix() {
        Term row = resized(vector(100, 1, 100, "REAL"), 0, 4);
        assertMoves(sendrecv(100, row, 100 * 100, "REAL"), rowByRow(), row("REAL", 0, 100 * 100));
    }

    @Test
    void aResizedStructSendsAWholeArrayOfStructures() {
        Term size = call(Call.AINT_DIFF, address(PARTICLE), address(0));
        Term particle = call(Call.RESIZED, PARTICLE_STRUCT, 0, size);
        assertThat(Run.entries(particle)).isEqualTo(particles(IntStream.of(0)));
        assertSends(1000, particle, particles(IntStream.range(0, 1000)));
    }

    @Test
    void absoluteAddressesSendAWholeArrayOfStructures() {
        assertSends(1000, ABSOLUTE_PARTICLE, particles(IntStream.range(0, 1000)));
    }

    @Test
    void chosenStructuresAreSentBehindTheirNumber() {
        List<Entry> wanted = new ArrayList<>(row("INT", -100, 1));
        wanted.addAll(particles(IntStream.of(2, 3, 999)));
        Term relative = indexed(array(1, 1, 1), array(2, 3, 999), resized(PARTICLE_STRUCT, 0, PARTICLE));
        assertSends(1, struct(array(1, 1), List.of(address(-100), address(0)), "INT", relative), wanted);
        Term absolute = indexed(array(2, 1), array(2, 999), ABSOLUTE_PARTICLE);
        assertSends(1, struct(array(1, 1), List.of(address(-100), 0), "INT", absolute), wanted);
    }

    @Test
    void anHvectorOrAResizedPairSendsTwoCoordinatesOfEachStructure() {
        List<Entry> wanted = IntStream.range(0, 1000)
                .mapToObj(i -> row("DOUBLE", (long) PARTICLE * i, 2))
                .flatMap(List::stream)
                .toList();
        assertSends(1, hvector(1000, 2, PARTICLE, "DOUBLE"), wanted);
        assertSends(1000, resized(contiguous(2, "DOUBLE"), 0, PARTICLE), wanted);
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "FLOAT"})
    void aMemberResizedToItsUnionSendsAnArrayOfUnions(String member) {
        assertSends(1000, resized(member, 0, 4), row(member, 0, 1000));
    }

    @Test
    void packedIntegersAreReceivedWithTheirType() {
        assertMoves(call(Call.SEND_PACKED, 2, "INT", 2, "INT"), row("INT", 0, 2), row("INT", 0, 2));
    }

    @Test
    void aCountAndItsValuesAreSentFromBottomAndUnpacked() {
        Term sent = struct(array(1, 200), List.of(address(2000), address(0)), "INT", "FLOAT");
        Term received = struct(array(1, 200), array(0, 4), "INT", "FLOAT");
        List<Entry> from = Stream.concat(row("INT", 2000, 1).stream(), row("FLOAT", 0, 200).stream())
                .toList();
        assertSends(1, sent, from);
        assertMoves(
                call(Call.RECV_PACKED, 1, sent, 1, received),
                from,
                PlainTransfer.gapless(new PlainTypeMap(from)).entries());
    }

    @Test
    void charactersArePackedAndUnpackedBehindTheirCount() {
        assertMoves(call(Call.PACK, 11, "CHAR", 4), row("CHAR", 0, 11), row("CHAR", 0, 11));
        assertMoves(call(Call.UNPACK, 11, "CHAR", 4), row("CHAR", 0, 11), row("CHAR", 0, 11));
    }
}
