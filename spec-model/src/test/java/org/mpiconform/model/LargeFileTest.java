package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.digest.Digests;
import org.mpiconform.model.digest.Pattern;
import org.mpiconform.model.digest.Prefill;
import org.mpiconform.model.digest.Spans;
import org.mpiconform.model.digest.Watch;
import org.mpiconform.model.file.Contents;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.standard.Reading;

/** Accesses and files that are observed by digests. A test says what each byte holds, and plays the probe. */
class LargeFileTest {
    private static final long GIB = 1L << 30;
    private static final int MANY = (1 << 21) + 1;

    private final Term empty = open("RDWR", 0);

    private static Watch watchOf(Run run) {
        return Watch.in((Value.Items) run.plan().image());
    }

    private static Pattern sourceOf(Run run) {
        return Watch.sourceIn((Value.Items) run.plan().image());
    }

    private static long byteOf(Pattern pattern, long offset) {
        byte[] one = new byte[1];
        pattern.copy(offset, one, 0, 1);
        return one[0];
    }

    private static Value report(Watch watch, LongUnaryOperator byteAt) {
        return Watch.reply(digests(watch.fresh(), byteAt), digests(watch.kept(), byteAt), OptionalLong.empty());
    }

    private static Value.Bytes digests(Spans spans, LongUnaryOperator byteAt) {
        Digests digests = new Digests(spans.chunk());
        spans.forEach((at, length) -> {
            byte[] bytes = new byte[(int) length];
            for (int i = 0; i < length; i++) {
                bytes[i] = (byte) byteAt.applyAsLong(at + i);
            }
            digests.add(bytes, 0, bytes.length);
            return true;
        });
        return digests.finish();
    }

    private static List<Span> listed(Spans spans) {
        List<Span> all = new ArrayList<>();
        spans.forEach((at, length) -> all.add(new Span(at, at + length)));
        return all;
    }

    @Test
    void aWrongByteOfAStridedWriteIsFoundWithinItsChunk() {
        Run run = Run.of(
                view(empty, 8, "INT", resized(contiguous(2, "INT"), 0, 24)), call(Call.FILE_WRITE, empty, MANY, "INT"));
        Pattern source = sourceOf(run);
        LongUnaryOperator right = at -> byteOf(source, (at - 8) / 24 * 8 + (at - 8) % 24);
        // A chunk has 16,384 bytes of data, which are 2,048 tiles.
        long wrong = 8 + 24 * 2048 + 100 * 24;

        assertThat(run)
                .givesFor("size", 8 + 24L * (MANY / 2) + 4)
                .admits("data", report(watchOf(run), right))
                .objects(
                        "data",
                        report(watchOf(run), at -> right.applyAsLong(at) + (at == wrong ? 1 : 0)),
                        "file bytes 49160 to 98295 should hold the data from buffer byte 16384 but not all do"
                                + " (1 of 513 digests are wrong)")
                .refuses("data", List.of(), report(Watch.NOTHING, right));
    }

    @Test
    void aFarWriteMustArriveAndLeaveTheStartAlone() {
        Term f = open("RDWR", 16);
        Run run = Run.of(call(Call.FILE_WRITE_AT, f, 4 * GIB + 4, 1, "INT"));
        Watch watch = watchOf(run);
        Pattern source = sourceOf(run);
        byte[] start = Contents.initial(16);
        LongUnaryOperator right = at -> at < 16 ? start[(int) at] : byteOf(source, at - 4 * GIB - 4);

        assertThat(listed(watch.fresh())).containsExactly(new Span(4 * GIB + 4, 4 * GIB + 8));
        assertThat(listed(watch.kept())).containsExactly(new Span(0, 16));
        assertThat(run)
                .admits("data", report(watch, right))
                .objects(
                        "data",
                        report(watch, at -> at == 4 * GIB + 6 ? 0 : right.applyAsLong(at)),
                        "file byte 4294967302 should hold the data from buffer byte 2 but does not"
                                + " (1 of 4 digests are wrong)")
                .objects(
                        "data",
                        report(watch, at -> at == 5 ? 0 : right.applyAsLong(at)),
                        "file byte 5 should stay untouched but does not (1 of 16 digests are wrong)");
    }

    @Test
    void theHolesOfAFileThatTheProbeMadeMustStayZeros() {
        long size = GIB / 2 + (1 << 20);
        Run run = Run.of(call(Call.FILE_SET_SIZE, open("RDWR", size), size - 3));
        Watch watch = Prefill.watch(size);
        Value.Bytes kept = digests(watch.kept(), at -> at < size - 3 ? byteOf(Prefill.PATTERN, at) : 0);
        Value.Bytes none = new Value.Bytes("");

        assertThat(listed(watch.rest()))
                .containsExactly(
                        new Span(65536, GIB / 4 - 65536),
                        new Span(GIB / 4 + 65536, GIB / 2 - 65536),
                        new Span(GIB / 2 + 65536, size - 65536));
        assertThat(run)
                .admits("data", Watch.reply(none, kept, OptionalLong.empty()))
                .objects(
                        "data",
                        Watch.reply(none, kept, OptionalLong.of(99_999)),
                        "file byte 99999 should stay untouched but was written");
    }

    @Test
    void paddingAndWhatWasCutOffAreNotWatched() {
        Run run = Run.of(
                call(Call.FILE_WRITE_AT, empty, GIB, 4, "INT"),
                call(Call.FILE_SET_SIZE, empty, GIB + 12),
                call(Call.FILE_SET_SIZE, empty, 2 * GIB),
                call(Call.FILE_WRITE_AT, empty, GIB - 12, 1, "LONG_DOUBLE"));

        assertThat(listed(watchOf(run).fresh())).containsExactly(new Span(GIB - 12, GIB - 2));
        assertThat(listed(watchOf(run).kept())).containsExactly(new Span(GIB + 4, GIB + 12));
    }

    @Test
    void aSmallReadOfALargeFileIsJudgedByValue() {
        Term write = call(Call.FILE_WRITE_AT, empty, 8 * GIB, 2, "INT");
        byte[] second = new byte[4];
        sourceOf(Run.of(write)).copy(4, second, 0, 4);
        String hex = HexFormat.of().formatHex(second);

        assertThatLastOf(write, call(Call.FILE_READ_AT, empty, 8 * GIB + 4, 1, "INT"))
                .admits("data", bytes(0, hex))
                .refuses("data", bytes(0, "00000000"));
    }

    @Test
    void aLargeReadThatMeetsTheEndLeavesTheRestFree() {
        Term f = open("RDONLY", 10);
        Term read = call(Call.FILE_READ, f, 1, hvector(4, 1, GIB, "INT"));
        Term integers = view(f, 0, "INT", "INT");
        Run run = Run.of(integers, read);
        LongUnaryOperator right = at -> 0x80 + at / GIB * 4 + at % GIB;

        assertThat(run)
                .admits("data", report(watchOf(run), right))
                .objects(
                        "data",
                        report(watchOf(run), at -> right.applyAsLong(at % GIB)),
                        "byte 1073741824 should hold the data from file byte 4 but does not (4 of 8 digests are wrong)")
                .demands(
                        "data",
                        new Demand.Data(List.of(
                                Demand.Stretch.copied(0, 4, 0, 0),
                                Demand.Stretch.copied(GIB, 4, 0, 4),
                                Demand.Stretch.free(2 * GIB, 4),
                                Demand.Stretch.free(3 * GIB, 4))));
        assertThat(Run.of(integers, read, position(f)).under(Reading.ACCESSED))
                .admits("offset", 2, 3)
                .refuses("offset", 1, 4);
    }

    @Test
    void aLargeWriteIsStatedAsCopies() {
        assertThatLastOf(call(Call.FILE_WRITE_AT, empty, GIB + 2, 1, hvector(2, 1, 8, "INT")))
                .demands(
                        "data",
                        new Demand.Data(List.of(
                                Demand.Stretch.copied(GIB + 2, 4, 0, 0),
                                Demand.Stretch.copied(GIB + 6, 4, 0, 8),
                                Demand.Stretch.free(0, (int) GIB),
                                Demand.Stretch.free(GIB, 2))));
    }

    @Test
    void ranksMayTakeTheSharedPointerInEitherOrderButNotWriteOneByte() {
        Term seek = call(Call.FILE_SEEK_SHARED, empty, GIB, "SEEK_SET");
        Term write = call(Call.FILE_WRITE_SHARED, empty, 1, "INT");
        Run run = Run.onRanks(2, seek, write);
        Pattern first = sourceOf(run);
        Pattern second = sourceOf(Run.onRanks(2, seek, write).atRank(1));
        Value swapped = report(watchOf(run), at -> byteOf(at < GIB + 4 ? second : first, at % 4));
        Value twice = report(watchOf(run), at -> byteOf(second, at % 4));

        assertThat(run.where(write, swapped, GIB + 8)).admits("data", swapped);
        assertThat(run.where(write, twice, GIB + 8)).refuses("data", twice);
        assertThat(Run.onRanks(2, call(Call.FILE_WRITE_AT, empty, perRank(0, 4L * MANY - 1), MANY, "INT")))
                .isUnspecified();
    }

    @Test
    void afterWrongDataALibraryIsNotAccusedAgain() {
        Term write = call(Call.FILE_WRITE_AT, empty, GIB, 1, "INT");
        Value zeros = report(watchOf(Run.of(write)), at -> 0);

        assertThat(Run.of(write, call(Call.FILE_READ_AT, empty, GIB, 1, "INT"))
                        .where(write, zeros, GIB + 4)
                        .following())
                .isUnspecified();
    }

    @Test
    void whereAWriteLandsMayNotDependOnAnOpenQuestion() {
        Term f = open("RDWR", GIB);
        Run run = Run.of(
                call(Call.FILE_SEEK, f, -4, "SEEK_END"),
                call(Call.FILE_READ, f, 8, "BYTE"),
                call(Call.FILE_WRITE, f, 1, "BYTE"));

        assertThat(run.script().length()).isEqualTo(3);
    }

    @Test
    void eachLimitNamesItself() {
        Term most = call(Call.FILE_WRITE, empty, 1 << 26, "INT");
        Term more = call(Call.FILE_WRITE, empty, (1 << 26) + 1, "INT");
        assertThat(Run.of(most).with(Capacity.USUAL)).givesFor("size", 1 << 28);
        assertThat(Run.of(more).with(Capacity.USUAL)).isUnsupported("--large");
        assertThat(Run.of(view(empty, 0, "INT", resized("INT", 0, 8192)), call(Call.FILE_WRITE, empty, 1 << 20, "INT"))
                        .with(Capacity.USUAL))
                .isUnsupported("of a file on a rank needs run --large");
        assertThatLastOf(view(empty, 0, "INT", resized("INT", 0, 8)), more).isUnsupported("separate blocks");
        assertThatLastOf(open("RDWR", 16 * GIB + 1)).isUnsupported("16 GiB");
        assertThatLastOf(call(Call.FILE_SET_SIZE, empty, 16 * GIB + 1)).isUnsupported("16 GiB");
    }
}
