package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;

/** 5.3 and 14.5.2. The plan says which values the source holds; the tests convert them by themselves. */
class External32Test {
    private static final byte POISON = Plan.POISON;

    /** The source of a call from one offset on, read in x86 order. */
    private static ByteBuffer memory(Run run, int offset) {
        Plan plan = run.plan();
        return ByteBuffer.wrap(plan.imageBytes())
                .position((int) (offset - plan.imageAt()))
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer packed(Run run, int position) {
        return memory(run, position).order(ByteOrder.BIG_ENDIAN);
    }

    private static ByteBuffer destination(int bytes) {
        byte[] poisoned = new byte[bytes];
        Arrays.fill(poisoned, POISON);
        return ByteBuffer.wrap(poisoned).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Value image(long offset, ByteBuffer bytes) {
        return Value.list(Value.of(offset), Value.Bytes.of(bytes.array()));
    }

    private static Value flipped(long offset, ByteBuffer bytes, int at) {
        ByteBuffer copy = ByteBuffer.wrap(bytes.array().clone());
        return image(offset, copy.put(at, (byte) (copy.get(at) ^ 1)));
    }

    @ParameterizedTest
    @CsvSource({
        "CHAR, 1",
        "WCHAR, 2",
        "SHORT, 2",
        "INT, 4",
        "LONG, 4",
        "UNSIGNED_LONG, 4",
        "LONG_LONG_INT, 8",
        "FLOAT, 4",
        "DOUBLE, 8",
        "LONG_DOUBLE, 16",
        "C_BOOL, 1",
        "AINT, 8",
        "LOGICAL, 4",
        "C_LONG_DOUBLE_COMPLEX, 32",
        "LONG_INT, 8"
    })
    void sizesAreFixedWhateverThePlatform(String type, int size) {
        assertThatLastOf(call(Call.PACK_EXTERNAL_SIZE, 3, type)).gives(3 * size);
    }

    @Test
    void valuesAreWrittenBigEndianWithNeitherHeaderNorPadding() {
        Run run = Run.of(call(
                Call.PACK_EXTERNAL,
                1,
                struct(array(1, 1, 1, 1), array(16, 8, 0, 4), "CHAR", "DOUBLE", "SHORT", "INT"),
                3));
        ByteBuffer source = memory(run, 0);
        ByteBuffer right = ByteBuffer.allocate(15)
                .put(source.get(16))
                .putDouble(source.getDouble(8))
                .putShort(source.getShort(0))
                .putInt(source.getInt(4));
        assertThat(run)
                .givesFor("position", 18)
                .admits("bytes", image(3, right))
                .refuses("bytes", image(0, right), image(4, right));
        assertThat(run)
                .refuses(
                        "bytes",
                        IntStream.range(0, 15)
                                .mapToObj(at -> flipped(3, right, at))
                                .toArray());
    }

    @Test
    void bytesThatWereOnlyCopiedAreRefused() {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 1, "INT"));
        assertThat(run)
                .refuses("bytes", image(0, destination(4).putInt(memory(run, 0).getInt())));
    }

    @Test
    void aByteWrittenBehindTheDataIsRefused() {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 1, "INT"));
        ByteBuffer right =
                ByteBuffer.allocate(5).putInt(memory(run, 0).getInt()).put(POISON);
        assertThat(run).admits("bytes", image(0, right)).refuses("bytes", flipped(0, right, 4));
    }

    @Test
    void aComplexNumberIsTwoRealsEachConvertedByItself() {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 1, "C_COMPLEX"));
        ByteBuffer source = memory(run, 0);
        assertThat(run)
                .admits(
                        "bytes",
                        image(
                                0,
                                ByteBuffer.allocate(8)
                                        .putFloat(source.getFloat(0))
                                        .putFloat(source.getFloat(4))))
                .refuses("bytes", image(0, ByteBuffer.allocate(8).putLong(source.getLong(0))));
    }

    @Test
    void aLongIsNarrowedToFourBytes() {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 2, "LONG"));
        ByteBuffer source = memory(run, 0);
        ByteBuffer right = ByteBuffer.allocate(8)
                .putInt(Math.toIntExact(source.getLong()))
                .putInt(Math.toIntExact(source.getLong()));
        assertThat(run).givesFor("position", 8).admits("bytes", image(0, right));
    }

    @ParameterizedTest
    @CsvSource({"LONG, true", "UNSIGNED_LONG, false"})
    void onlyASignedLongIsWidenedWithItsSign(String type, boolean signed) {
        Run run = Run.of(call(Call.UNPACK_EXTERNAL, 2, type));
        ByteBuffer source = packed(run, 0);
        ByteBuffer extended = destination(16).putLong(source.getInt(0)).putLong(source.getInt(4));
        ByteBuffer zeroed = destination(16)
                .putLong(Integer.toUnsignedLong(source.getInt(0)))
                .putLong(Integer.toUnsignedLong(source.getInt(4)));
        assertThat(run)
                .admits("bytes", image(0, signed ? extended : zeroed))
                .refuses("bytes", image(0, signed ? zeroed : extended));
    }

    @Test
    void unpackingLeavesTheGapsAlone() {
        Run run = Run.of(call(Call.UNPACK_EXTERNAL, 1, vector(2, 1, -2, "INT"), 5));
        ByteBuffer source = packed(run, 5);
        ByteBuffer right = destination(12).putInt(8, source.getInt()).putInt(0, source.getInt());
        assertThat(run)
                .givesFor("position", 13)
                .admits("bytes", image(-8, right))
                .refuses("bytes", flipped(-8, right, 5));
    }

    // Both formats have a sign and 15 bits of exponent, but only the x87 one stores the leading 1 of the significand.
    @Test
    void aLongDoubleIsWrittenAsBinary128() {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 2, "LONG_DOUBLE"));
        ByteBuffer source = memory(run, 0);
        ByteBuffer right = ByteBuffer.allocate(32);
        ByteBuffer withLeadingOne = ByteBuffer.allocate(32);
        for (int at = 0; at < 32; at += 16) {
            right.putShort(at, source.getShort(at + 8)).putLong(at + 2, source.getLong(at) << 1);
            withLeadingOne.putShort(at, source.getShort(at + 8)).putLong(at + 2, source.getLong(at));
        }
        assertThat(run)
                .givesFor("position", 32)
                .admits("bytes", image(0, right))
                .refuses("bytes", image(0, withLeadingOne), flipped(0, right, 31));
    }

    @Test
    void aLongDoubleIsReadFromBinary128WithAnyPadding() {
        Run run = Run.of(call(Call.UNPACK_EXTERNAL, 1, "LONG_DOUBLE"));
        ByteBuffer source = packed(run, 0);
        ByteBuffer right = destination(16)
                .putLong(Long.MIN_VALUE | source.getLong(2) >>> 1)
                .putShort(source.getShort(0));
        assertThat(run)
                .admits("bytes", image(0, right), flipped(0, right, 10), flipped(0, right, 15))
                .refuses("bytes", flipped(0, right, 0), flipped(0, right, 9));
    }

    @Test
    void anyNonzeroLogicalIsTrue() {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 4, "LOGICAL"));
        ByteBuffer source = memory(run, 0);
        ByteBuffer minusOne = ByteBuffer.allocate(16);
        ByteBuffer negated = ByteBuffer.allocate(16);
        for (int at = 0; at < 16; at += 4) {
            minusOne.putInt(source.getInt(at) == 0 ? 0 : -1);
            negated.putInt(source.getInt(at) == 0 ? 1 : 0);
        }
        assertThat(run)
                .admits("bytes", image(0, minusOne))
                .refuses("bytes", image(0, negated), image(0, ByteBuffer.allocate(16)));
    }

    @Test
    void optionalTypesNeedNotBeConverted() {
        assertThatLastOf(call(Call.PACK_EXTERNAL, 1, "INTEGER2")).isUnspecified();
        assertThatLastOf(call(Call.PACK_EXTERNAL_SIZE, 1, "REAL16")).isUnspecified();
    }
}
