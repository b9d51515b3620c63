package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.FileFixtures.onFile;
import static org.mpiconform.reference.FileFixtures.zeros;
import static org.mpiconform.reference.Fixtures.doubleThenChar;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Mpi.MODE_RDONLY;
import static org.mpiconform.reference.Mpi.MODE_RDWR;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.LONG;
import static org.mpiconform.reference.Predefined.SHORT_INT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class FileRepresentationTest {
    @TempDir
    Path directory;

    @Test
    void extentsScaleButArgumentsInBytesDoNot() throws IOException {
        onFile(directory, MODE_RDONLY, zeros(0), file -> {
            Datatype[] types = {
                LONG,
                Types.vector(2, 1, 3, LONG).dup(),
                Types.subarray(new int[] {5}, new int[] {1}, new int[] {2}, Order.C, LONG),
                Types.hvector(2, 1, 24, LONG),
                Types.resized(LONG, 0, 24),
                Types.contiguous(2, doubleThenChar()),
                SHORT_INT
            };
            file.setView(0, BYTE, BYTE, "internal");
            assertThat(types).extracting(file::typeExtent).containsExactly(8L, 32L, 40L, 32L, 24L, 32L, 8L);
            file.setView(0, BYTE, BYTE, "external32");
            assertThat(types).extracting(file::typeExtent).containsExactly(4L, 16L, 20L, 28L, 24L, 18L, 6L);
        });
    }

    @Test
    void external32IsBigEndianWithScaledHoles() throws IOException {
        byte[] after = onFile(directory, MODE_RDWR, zeros(0), file -> {
            file.setView(1, LONG, Types.vector(2, 1, 2, LONG).commit(), "external32");
            Block out = Block.allocate(24);
            out.view().putLong(0x01020304).putLong(-2).putLong(5);
            assertThat(file.write(out.start(), 3, LONG).count(LONG)).isEqualTo(3);
            assertThat(file.position()).isEqualTo(3);
            assertThat(file.byteOffset(3)).isEqualTo(21);
            Block in = Block.allocate(24);
            assertThat(file.readAt(0, in.start(), 4, LONG).count(LONG)).isEqualTo(3);
            assertThat(in.bytes()).isEqualTo(out.bytes());
        });
        assertThat(HexFormat.of().formatHex(after)).isEqualTo("00" + "01020304" + "00000000" + "fffffffe" + "00000005");
    }

    @Test
    void external32HasNoPadding() throws IOException {
        byte[] after = onFile(directory, MODE_RDWR, zeros(0), file -> {
            file.setView(0, SHORT_INT, SHORT_INT, "external32");
            file.write(ints(1, 2, 3, 4).start(), 2, SHORT_INT);
        });
        assertThat(HexFormat.of().formatHex(after)).isEqualTo("0001" + "00000002" + "0003" + "00000004");
    }

    @Test
    void anEtypeOfBytesCountsTheConvertedBytes() throws IOException {
        byte[] after = onFile(directory, MODE_RDWR, zeros(0), file -> {
            file.setView(0, BYTE, BYTE, "external32");
            file.write(ints(1, 0).start(), 1, LONG);
            assertThat(file.position()).isEqualTo(4);
        });
        assertThat(after).containsExactly(0, 0, 0, 1);
    }
}
