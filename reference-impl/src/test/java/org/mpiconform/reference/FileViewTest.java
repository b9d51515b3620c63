package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_ARG;
import static org.mpiconform.reference.ErrorClass.ERR_TYPE;
import static org.mpiconform.reference.ErrorClass.ERR_UNSUPPORTED_DATAREP;
import static org.mpiconform.reference.FileFixtures.onFile;
import static org.mpiconform.reference.FileFixtures.zeros;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.DISPLACEMENT_CURRENT;
import static org.mpiconform.reference.Mpi.MODE_CREATE;
import static org.mpiconform.reference.Mpi.MODE_DELETE_ON_CLOSE;
import static org.mpiconform.reference.Mpi.MODE_RDONLY;
import static org.mpiconform.reference.Mpi.MODE_RDWR;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.CHAR;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.FLOAT;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.SHORT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class FileViewTest {
    @TempDir
    Path directory;

    @Test
    void aNewViewResetsBothPointers() throws IOException {
        onFile(directory, MODE_RDONLY, zeros(0), file -> {
            assertThat(file.view()).isEqualTo(new FileView(0, BYTE, BYTE, "native"));
            file.seek(5, Whence.SET);
            file.seekShared(7, Whence.SET);
            file.setView(3, INT, INT, "internal");
            assertThat(file.view()).isEqualTo(new FileView(3, INT, INT, "internal"));
            assertThat(file.position()).isZero();
            assertThat(file.positionShared()).isZero();
        });
    }

    @Test
    void theViewHasItsOwnHandles() throws IOException {
        onFile(directory, MODE_RDONLY, zeros(0), file -> {
            Keyval<String> key = Keyval.create(Keyval.dupCopy(), Keyval.nullDelete());
            Datatype filetype = Types.vector(2, 1, 3, INT).commit();
            filetype.setAttribute(key, "mine");
            file.setView(0, INT, filetype, "native");
            filetype.free();
            file.view().filetype().free();
            Datatype returned = file.view().filetype();
            assertThat(returned.isCommitted()).isTrue();
            assertThat(returned.attribute(key)).isEmpty();
            assertThat(returned.envelope()).isEqualTo(new Envelope(Combiner.VECTOR, 3, 0, 0, 1));
            assertThat(file.byteOffset(3)).isEqualTo(28);
            assertRaises(ERR_TYPE, () -> file.setView(0, INT, filetype, "native"));
        });
    }

    /** Process 1 in Figure 36: offset 2 is the eighth etype after the displacement. */
    @Test
    void offsetsSkipHoles() throws IOException {
        onFile(directory, MODE_RDONLY, zeros(0), file -> {
            Datatype share = Types.subarray(new int[] {6}, new int[] {2}, new int[] {1}, Order.C, INT);
            file.setView(100, INT, share.commit(), "native");
            assertThat(file.byteOffset(0)).isEqualTo(104);
            assertThat(file.byteOffset(2)).isEqualTo(100 + 7 * 4);
            assertRaises(ERR_ARG, () -> file.byteOffset(-1));
            assertRaises(ERR_ARG, () -> file.byteOffset(Long.MAX_VALUE));
        });
    }

    /** The etypes start at 8, 20, 24, 36, 40. */
    @Test
    void theEndOfFileIsTheFirstEtypeThatStartsAfterTheLastByte() throws IOException {
        onFile(directory, MODE_RDWR, zeros(0), file -> {
            file.setView(8, INT, Types.vector(2, 1, 3, INT).commit(), "native");
            int[][] sizeAndEnd = {{0, 0}, {8, 0}, {9, 1}, {15, 1}, {20, 1}, {22, 2}, {24, 2}, {25, 3}, {40, 4}};
            for (int[] each : sizeAndEnd) {
                file.setSize(each[0]);
                file.seek(0, Whence.END);
                file.seekShared(2, Whence.END);
                assertThat(file.position()).isEqualTo(each[1]);
                assertThat(file.positionShared()).isEqualTo(each[1] + 2);
            }
            file.seek(-3, Whence.CUR);
            file.seekShared(-3, Whence.CUR);
            assertRaises(ERR_ARG, () -> file.seek(-2, Whence.CUR));
            assertRaises(ERR_ARG, () -> file.seekShared(-5, Whence.END));
            assertThat(file.position()).isEqualTo(1);
            assertThat(file.positionShared()).isEqualTo(3);
        });
    }

    @Test
    @Timeout(5)
    void hugeViewsCostNothingPerEtype() {
        World.run(1, comm -> {
            MpiFile file =
                    MpiFile.open(comm, directory.resolve("sparse"), MODE_RDWR | MODE_CREATE | MODE_DELETE_ON_CLOSE);
            file.setView(
                    0, DOUBLE, Types.vector(2, 400_000_000, 500_000_000, DOUBLE).commit(), "native");
            assertThat(file.byteOffset(400_000_001)).isEqualTo(4_000_000_008L);
            assertThat(file.byteOffset(8_000_000_000L)).isEqualTo(72_000_000_000L);
            file.writeAt(799_999_999, ints(1, 2, 3, 4).start(), 16, BYTE);
            assertThat(file.size()).isEqualTo(7_200_000_008L);
            file.seek(0, Whence.END);
            assertThat(file.position()).isEqualTo(800_000_001);
            file.setView(0, INT, LargeTypes.vector(1L << 40, 1, 2, INT).commit(), "native");
            file.seek(-1, Whence.END);
            assertThat(file.position()).isEqualTo(900_000_000);
            Block in = ints(0);
            file.read(in.start(), 1, INT);
            assertThat(intsOf(in)).containsExactly(3);
            file.close();
        });
    }

    @Test
    void erroneousTypesAreRefused() throws IOException {
        Datatype twoInts = Types.contiguous(2, INT).commit();
        Datatype[][] etypeAndFiletype = {
            {Types.contiguous(0, INT), INT},
            {INT, Types.indexedBlock(1, new int[] {-1, 0}, INT)},
            {INT, Types.indexedBlock(1, new int[] {0, 2, 1}, INT)},
            {INT, Types.vector(2, 3, 1, INT)},
            {INT, Types.resized(INT, 0, -4)},
            {INT, SHORT},
            {INT, FLOAT},
            {CHAR, INT},
            {INT, Types.resized(INT, 0, 6)},
            {INT, Types.resized(Types.hvector(2, 400_000_000, 1_600_000_002L, INT), 0, 3_200_000_006L)},
            {twoInts, Types.vector(2, 1, 3, INT)},
            {twoInts, Types.vector(2, 2, 3, INT)},
            {Types.vector(2, 1, 0, INT), Types.vector(2, 1, 0, INT)},
        };
        onFile(directory, MODE_RDONLY, zeros(0), file -> {
            for (Datatype[] each : etypeAndFiletype) {
                assertRaises(ERR_TYPE, () -> file.setView(0, each[0].commit(), each[1].commit(), "native"));
            }
            assertRaises(ERR_TYPE, () -> file.setView(0, INT, Types.contiguous(2, INT), "native"));
            assertRaises(ERR_ARG, () -> file.setView(DISPLACEMENT_CURRENT, INT, INT, "native"));
            assertRaises(ERR_UNSUPPORTED_DATAREP, () -> file.setView(0, INT, INT, "NATIVE"));
            file.setView(0, twoInts, Types.vector(2, 4, 6, INT).commit(), "native");
            file.setView(0, BYTE, Types.vector(2, 1, 2, DOUBLE).commit(), "native");
        });
    }

    @Test
    void aFiletypeMayOverlapOnlyIfTheFileIsOnlyRead() throws IOException {
        Datatype twice = Types.vector(2, 1, 0, INT).commit();
        Datatype sliding = Types.resized(Types.contiguous(3, INT), 0, 4).commit();
        onFile(directory, MODE_RDWR, zeros(0), file -> {
            assertRaises(ERR_TYPE, () -> file.setView(0, INT, twice, "native"));
            assertRaises(ERR_TYPE, () -> file.setView(0, INT, sliding, "native"));
        });
        onFile(directory, MODE_RDONLY, ints(1, 2, 3, 4).bytes(), file -> {
            Block in = Block.allocate(9 * 4);
            file.setView(0, INT, twice, "native");
            file.read(in.start(), 9, INT);
            assertThat(intsOf(in)).containsExactly(1, 1, 2, 2, 3, 3, 4, 4, 0);
            file.setView(0, INT, sliding, "native");
            file.read(in.start(), 9, INT);
            assertThat(intsOf(in)).containsExactly(1, 2, 3, 2, 3, 4, 3, 4, 0);
            file.seek(0, Whence.END);
            assertThat(file.position()).isEqualTo(8);
        });
    }

    @Test
    void anEmptyFiletypeShowsNothing() throws IOException {
        onFile(directory, MODE_RDWR, zeros(8), file -> {
            file.setView(4, INT, Types.contiguous(0, INT).commit(), "native");
            file.seek(0, Whence.END);
            assertThat(file.position()).isZero();
            assertThat(file.writeAll(Pointer.BOTTOM, 0, INT).count(INT)).isZero();
            assertThat(file.read(ints(0).start(), 1, INT).count(INT)).isZero();
            assertRaises(ERR_TYPE, () -> file.write(ints(0).start(), 1, INT));
        });
    }

    /** Each int of the file holds its own displacement, so a read shows where it came from. */
    @Test
    void nestedViewsAgreeWithAListOfTheirEntries() throws IOException {
        int size = 4000;
        byte[] contents =
                ints(IntStream.range(0, size / 4).map(i -> 4 * i).toArray()).bytes();
        Random random = new Random(1);
        onFile(directory, MODE_RDONLY, contents, file -> {
            for (int trial = 0; trial < 300; trial++) {
                Datatype filetype = randomFiletype(random, 3).commit();
                int tiles = (int) (size / filetype.extent().extent()) + 2;
                List<Long> all = Fixtures.displacements(Types.contiguous(tiles, filetype));
                int[] visible = all.stream()
                        .mapToInt(Long::intValue)
                        .filter(each -> each < size)
                        .toArray();
                int offset = random.nextInt(visible.length + 1);
                file.setView(0, INT, filetype, "native");
                file.seek(0, Whence.END);
                assertThat(file.position()).isEqualTo(visible.length);
                assertThat(file.byteOffset(offset)).isEqualTo(all.get(offset));
                Block in = Block.allocate(4 * (visible.length - offset));
                file.readAt(offset, in.start(), size, INT);
                assertThat(intsOf(in))
                        .isEqualTo(IntStream.of(visible).skip(offset).toArray());
            }
        });
    }

    private static Datatype randomFiletype(Random random, int depth) {
        if (depth == 0) {
            return INT;
        }
        Datatype old = randomFiletype(random, depth - 1);
        int length = 1 + random.nextInt(3);
        int gap = random.nextInt(3);
        return switch (random.nextInt(3)) {
            case 0 -> Types.vector(1 + random.nextInt(3), length, length + gap, old);
            case 1 -> Types.indexed(new int[] {length, 0, 2}, new int[] {gap, 0, length + 2 * gap}, old);
            default ->
                Types.resized(old, old.extent().lowerBound() - 4, old.extent().extent() + 4L * gap);
        };
    }
}
