package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.PlainTypes.mapOf;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.definition.Entry;
import org.mpiconform.model.definition.PlainTypeMap;
import org.mpiconform.model.definition.PlainView;
import org.mpiconform.model.standard.Clause;

/** Holds the model's literal reading against the formulas of 5.1, written out entry by entry. */
class DefinitionAgreementTest {
    /** A type, the stream from which it was drawn, and what names it in a failure. */
    private record Sample(long seed, Term type, PlainTypeMap map, Random random) {
        RunAssert assertThatLast(Term... statements) {
            return assertThatLastOf(statements).as("seed %d:", seed);
        }
    }

    private static List<Sample> samples(long first, int count) {
        return LongStream.range(first, first + count)
                .mapToObj(seed -> {
                    // Neighbouring seeds start with nearly the same draw, so they are spread first.
                    Random random = new Random(seed * 0x9E37_79B9_7F4A_7C15L);
                    Term type = new RandomTypes(random).next();
                    return new Sample(seed, type, mapOf(type), random);
                })
                .toList();
    }

    @Test
    void theSamplesReachEveryConstructorAndCorner() {
        List<Sample> samples = samples(0, 500);
        assertThat(samples.stream().map(sample -> sample.type.call()).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Call.values()).filter(Call::isConstructor).toList());
        assertThat(samples.stream().map(Sample::map))
                .anyMatch(map -> map.all().isEmpty())
                .anyMatch(map -> map.entries().isEmpty() && !map.all().isEmpty())
                .anyMatch(map -> map.step() < 0)
                .anyMatch(map -> map.step() == 0 && map.size() > 0)
                .anyMatch(map -> map.size() > 0 && map.all().equals(map.entries()) && map.ub() > map.trueUb())
                .anyMatch(PlainTypeMap::overlaps)
                .anyMatch(map -> !map.overlaps() && map.times(2).overlaps());
    }

    @Test
    void entriesComeInTheOrderOfTheFormulas() {
        for (Sample sample : samples(0, 3000)) {
            assertThat(Run.entries(sample.type))
                    .as("seed %d: %s", sample.seed, sample.type)
                    .isEqualTo(sample.map.entries());
        }
    }

    @Test
    void sizeAndBoundsAreThoseOfTheFormulas() {
        for (Sample sample : samples(10_000, 4000)) {
            PlainTypeMap map = sample.map;
            boolean bounded = !map.all().isEmpty();
            boolean filled = map.size() > 0;
            Object lb = bounded ? map.lb() : ANY;
            Object extent = bounded ? map.extent() : ANY;
            Object trueLb = filled ? map.trueLb() : ANY;
            Object trueExtent = filled ? map.trueUb() - map.trueLb() : ANY;
            sample.assertThatLast(sample.type).gives(map.size(), lb, extent, trueLb, trueExtent);
            switch ((int) (sample.seed % 3)) {
                case 0 ->
                    sample.assertThatLast(call(Call.TYPE_SIZE, sample.type)).gives(map.size());
                case 1 ->
                    sample.assertThatLast(call(Call.TYPE_GET_EXTENT, sample.type))
                            .gives(lb, extent);
                default ->
                    sample.assertThatLast(call(Call.TYPE_GET_TRUE_EXTENT, sample.type))
                            .gives(trueLb, trueExtent);
            }
        }
    }

    @Test
    void aReceiveIsErroneousExactlyWhenItsEntriesOverlap() {
        for (Sample sample : samples(20_000, 1000)) {
            int count = sample.random.nextInt(4);
            for (Term receive :
                    List.of(sendrecv(0, "INT", count, sample.type), call(Call.UNPACK, count, sample.type))) {
                if (sample.map.times(count).overlaps()) {
                    sample.assertThatLast(receive).isErroneous(Clause.OVERLAP);
                } else if (sample.map.overlaps()) {
                    sample.assertThatLast(receive).isUnspecified();
                } else {
                    sample.assertThatLast(receive).succeeds();
                }
            }
        }
    }

    @Test
    void aPartialReceiveCountsItsElementsAndOnlyWholeCopies() {
        for (Sample sample : samples(30_000, 1000)) {
            int count = sample.random.nextInt(1, 4);
            PlainTypeMap buffer = sample.map.times(count);
            if (!buffer.overlaps()) {
                int each = sample.map.entries().size();
                int arrived = sample.random.nextInt(count * each + 1);
                Term status = sendrecv(1, scattered(buffer, arrived, sample.random), count, sample.type);
                Object copies = each == 0 ? 0 : arrived % each == 0 ? arrived / each : "UNDEFINED";
                sample.assertThatLast(call(Call.GET_COUNT, status, sample.type)).gives(copies);
                sample.assertThatLast(call(Call.GET_ELEMENTS, status, sample.type))
                        .gives(arrived);
            }
        }
    }

    @Test
    void packGathersTheEntriesInOrderEvenIfTheyOverlap() {
        for (Sample sample : samples(40_000, 400)) {
            int count = sample.random.nextInt(4);
            PlainTypeMap buffer = sample.map.times(count);
            assertMoves(sample, call(Call.PACK, count, sample.type), buffer, PlainTransfer.gapless(buffer));
        }
    }

    @Test
    void unpackScattersToTheEntriesInOrder() {
        for (Sample sample : samples(50_000, 500)) {
            int count = sample.random.nextInt(1, 4);
            PlainTypeMap buffer = sample.map.times(count);
            if (!buffer.overlaps()) {
                assertMoves(sample, call(Call.UNPACK, count, sample.type), PlainTransfer.gapless(buffer), buffer);
            }
        }
    }

    @Test
    void aMessageFillsTheStartOfAReceiveBufferOfAnotherLayout() {
        for (Sample sample : samples(60_000, 500)) {
            int count = sample.random.nextInt(1, 4);
            PlainTypeMap buffer = sample.map.times(count);
            if (!buffer.overlaps()) {
                Term sent =
                        scattered(buffer, sample.random.nextInt(buffer.entries().size() + 1), sample.random);
                assertMoves(sample, sendrecv(1, sent, count, sample.type), mapOf(sent), buffer);
            }
        }
    }

    @Test
    void aMessageIsTheEntriesOfItsSendBufferInOrder() {
        for (Sample sample : samples(70_000, 400)) {
            int count = sample.random.nextInt(1, 4);
            PlainTypeMap buffer = sample.map.times(count);
            PlainTypeMap plain = PlainTransfer.gapless(buffer);
            assertMoves(sample, sendrecv(count, sample.type, 1, structOf(plain.entries())), buffer, plain);
        }
    }

    @Test
    void thePlannedMemoryHoldsEveryEntry() {
        for (Sample sample : samples(80_000, 500)) {
            PlainTypeMap buffer = sample.map.times(2);
            if (buffer.size() > 0) {
                Plan plan = Run.of(sendrecv(2, sample.type, 2, sample.type)).plan();
                assertThat(List.of(plan.source().span(), plan.destination().span()))
                        .as("seed %d: %s", sample.seed, sample.type)
                        .allMatch(span -> span.low() <= buffer.trueLb() && span.high() >= buffer.trueUb());
            }
        }
    }

    @Test
    void offsetsAndTheEndOfAFileAreThoseOfThePlainView() {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed * 0x9E37_79B9_7F4A_7C15L);
            Object etype = random.nextBoolean() ? "INT" : Term.contiguous(2, "SHORT");
            Object nested = etype;
            for (int level = random.nextInt(3); level >= 0; level--) {
                int length = random.nextInt(1, 3);
                nested = random.nextBoolean()
                        ? Term.vector(random.nextInt(1, 4), length, length + random.nextInt(3), nested)
                        : Term.subarray(
                                Term.array(length + 2), Term.array(length), Term.array(random.nextInt(3)), "C", nested);
            }
            PlainView plain = new PlainView(random.nextInt(20), mapOf(etype), mapOf(nested));
            int size = random.nextInt(300);
            int offset = random.nextInt(50);
            Term file = FileTerms.open("RDONLY", size);
            Term view = FileTerms.view(file, plain.displacement(), etype, nested);

            assertThatLastOf(view, call(Call.FILE_GET_BYTE_OFFSET, file, offset))
                    .gives(plain.byteOffset(offset));
            assertThatLastOf(view, call(Call.FILE_SEEK, file, 0, "SEEK_END"), FileTerms.position(file))
                    .gives(plain.endOfFile(size));
        }
    }

    /** The right placement is admitted; one with a byte missing, misread or stray, or two entries swapped, is not. */
    private static void assertMoves(Sample sample, Term transfer, PlainTypeMap source, PlainTypeMap destination) {
        PlainTransfer right = PlainTransfer.between(source, destination);
        List<PlainTransfer> wrong = new ArrayList<>();
        wrong.add(right.with(untouchedByte(destination, source.size()), 0));
        List<Entry> sent = source.entries();
        if (!sent.isEmpty()) {
            int one = sample.random.nextInt(sent.size());
            long to = destination.entries().get(one).displacement();
            wrong.add(right.without(to));
            wrong.add(right.with(to, sent.get(one).displacement() + 1));
            int other = sample.random.nextInt(sent.size());
            if (sent.get(one).displacement() != sent.get(other).displacement()) {
                wrong.add(right.with(to, sent.get(other).displacement())
                        .with(
                                destination.entries().get(other).displacement(),
                                sent.get(one).displacement()));
            }
        }
        sample.assertThatLast(transfer)
                .admits("data", right.observed())
                .refuses("data", wrong.stream().map(PlainTransfer::observed).toArray());
    }

    /** The next byte that a longer message would fill, or else the first gap. */
    private static long untouchedByte(PlainTypeMap destination, long filled) {
        List<Long> bytes = destination.bytes();
        if (filled < bytes.size()) {
            return bytes.get((int) filled);
        }
        Set<Long> taken = new HashSet<>(bytes);
        return LongStream.iterate(bytes.isEmpty() ? 0 : bytes.get(0), at -> at + 1)
                .filter(at -> !taken.contains(at))
                .findFirst()
                .orElseThrow();
    }

    /** A type whose signature is the start of a buffer's, with its entries anywhere. */
    private static Term scattered(PlainTypeMap buffer, int entries, Random random) {
        return structOf(buffer.signature().subList(0, entries).stream()
                .map(type -> PlainTypes.entry(type, random.nextInt(-200, 200)))
                .toList());
    }

    private static Term structOf(List<Entry> entries) {
        return struct(
                Collections.nCopies(entries.size(), 1L),
                entries.stream().map(Entry::displacement).toList(),
                entries.stream().map(Entry::type).toArray());
    }
}
