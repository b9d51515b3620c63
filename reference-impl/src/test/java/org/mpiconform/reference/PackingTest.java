package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.DOUBLE_INT;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.LONG;
import static org.mpiconform.reference.Predefined.LONG_DOUBLE;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class PackingTest {
    private static final HexFormat HEX = HexFormat.of();

    @Test
    void bottomReachesSeveralBlocks() {
        try (Block first = ints(1);
                Block second = ints(2, 3)) {
            long[] addresses = {Mpi.getAddress(second.at(4)), Mpi.getAddress(first.start())};
            Datatype type = Types.hindexedBlock(1, addresses, INT).commit();
            Block out = ints(0, 0, 0);
            assertThat(Packing.pack(Pointer.BOTTOM, 1, type, out.start(), 12, 4))
                    .isEqualTo(12);
            assertThat(intsOf(out)).containsExactly(0, 3, 1);
        }
    }

    @Test
    void aPointerMayLieFarOutsideItsBlock() {
        Datatype far = Types.hindexedBlock(1, new long[] {1L << 62}, INT).commit();
        Block out = ints(0, 0);
        Packing.unpack(ints(7).start(), 4, 0, out.at(4 - (1L << 62)), 1, far);
        assertThat(intsOf(out)).containsExactly(0, 7);
    }

    @Test
    void anAddressDoesNotKeepItsBlockAlive() {
        WeakReference<Block> block = new WeakReference<>(Block.allocate(8));
        for (int attempt = 0; attempt < 20 && block.get() != null; attempt++) {
            System.gc();
        }
        assertThat(block.get()).isNull();
    }

    @Test
    void wrongBuffersAreRefused() {
        Pointer in = ints(1, 2).start();
        Pointer out = Block.allocate(64).start();
        Block closed = ints(1);
        closed.close();
        assertRaises(ErrorClass.ERR_BUFFER, () -> Packing.pack(in, 3, INT, out, 64, 0));
        assertRaises(ErrorClass.ERR_BUFFER, () -> Packing.pack(in.plus(-1), 1, INT, out, 64, 0));
        assertRaises(ErrorClass.ERR_BUFFER, () -> Packing.pack(Pointer.BOTTOM, 1, INT, out, 64, 0));
        assertRaises(ErrorClass.ERR_BUFFER, () -> Packing.pack(closed.start(), 1, INT, out, 64, 0));
        assertRaises(ErrorClass.ERR_TRUNCATE, () -> Packing.pack(in, 2, INT, out, 7, 0));
        assertRaises(ErrorClass.ERR_TYPE, () -> Packing.pack(in, 1, Types.contiguous(1, INT), out, 64, 0));
        assertRaises(
                ErrorClass.ERR_TYPE,
                () -> Packing.unpack(
                        in, 8, 0, out, 1, Types.vector(2, 1, 0, INT).commit()));
    }

    @Test
    void sizesAreExactOrUndefined() {
        assertThat(Packing.packSize(3, DOUBLE_INT)).isEqualTo(36);
        assertThat(Packing.packSize(1 << 30, INT)).isEqualTo(UNDEFINED);
        assertThat(Packing.packExternalSize(3, Predefined.LONG_INT)).isEqualTo(24);
    }

    @Test
    void narrowIntegersWidenAccordingToTheirSign() {
        assertConverts(LONG, "feffffffffffffff", "fffffffe");
        assertConverts(Predefined.UNSIGNED_LONG, "feffffff00000000", "fffffffe");
        assertConverts(Predefined.WCHAR, "01ff0000", "ff01");
    }

    @Test
    void complexPartsAreSwappedSeparately() {
        assertConverts(Predefined.COMPLEX, "0000803f000000c0", "3f800000c0000000");
    }

    @Test
    void anyNonzeroByteMakesALogicalTrue() {
        assertConverts(Predefined.LOGICAL, "01000000", "00000001");
        assertThat(decoded(Predefined.LOGICAL, "00200000")).isEqualTo("01000000");
    }

    @Test
    void longDoubleBecomesBinary128() {
        assertConverts(LONG_DOUBLE, "00000000000000c0ffbf000000000000", "bfff8000000000000000000000000000");
        assertConverts(LONG_DOUBLE, "01000000000000000000000000000000", "00000000000000000002000000000000");
        assertConverts(LONG_DOUBLE, "0000000000000080ff7f000000000000", "7fff0000000000000000000000000000");
        assertConverts(FortranTypes.real(18, 1), "0000000000000080ff3f000000000000", "3fff" + "0".repeat(28));
        assertConverts(FortranTypes.real(19, 1), "0".repeat(28) + "ff3f", "3fff" + "0".repeat(28));
    }

    @Test
    void binary128RoundsToNearestEvenAndKeepsNaN() {
        assertThat(decoded(LONG_DOUBLE, "3fff0000000000000001000000000000")).startsWith("0000000000000080ff3f");
        assertThat(decoded(LONG_DOUBLE, "3fff0000000000000003000000000000")).startsWith("0200000000000080ff3f");
        assertThat(decoded(LONG_DOUBLE, "3fff" + "f".repeat(28))).startsWith("00000000000000800040");
        assertThat(decoded(LONG_DOUBLE, "7fff0000000000000000000000000001")).startsWith("00000000000000c0ff7f");
    }

    private static void assertConverts(Datatype type, String memory, String external) {
        Block out = Block.allocate(external.length() / 2);
        Packing.packExternal(Block.wrap(HEX.parseHex(memory)).start(), 1, type, out.start(), out.size(), 0);
        assertThat(HEX.formatHex(out.bytes())).isEqualTo(external);
        assertThat(decoded(type, external)).isEqualTo(memory);
    }

    private static String decoded(Datatype type, String external) {
        Block in = Block.wrap(HEX.parseHex(external));
        Block out = Block.allocate(type.size());
        Arrays.fill(out.bytes(), (byte) 0x55);
        Packing.unpackExternal(in.start(), in.size(), 0, out.start(), 1, type);
        return HEX.formatHex(out.bytes());
    }
}
