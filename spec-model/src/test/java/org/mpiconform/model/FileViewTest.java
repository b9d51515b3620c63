package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.indexed;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

class FileViewTest {
    private final Term f = open("RDWR", 48);
    private final Term readOnly = open("RDONLY", 48);

    private Term byteOffset(long offset) {
        return call(Call.FILE_GET_BYTE_OFFSET, f, offset);
    }

    /** 14.1.1: offset 2 of the second process is the eighth etype after the displacement. */
    @Test
    void offsetsSkipHoles() {
        assertThatLastOf(view(f, 100, "INT", resized(indexed(array(2), array(1), "INT"), 0, 24)), byteOffset(2))
                .gives(100 + 7 * 4);
    }

    @Test
    void aLowerBoundDoesNotShiftTheData() {
        assertThatLastOf(view(f, 0, "INT", resized(indexed(array(1), array(2), "INT"), 4, 16)), byteOffset(1))
                .gives(24);
    }

    @Test
    void aHugeFiletypeIsNeverWrittenOut() {
        assertThatLastOf(
                        view(f, 0, "DOUBLE", vector(1_000_000_000, 2, 3, contiguous(1_000_000, "DOUBLE"))),
                        byteOffset(2_000_001))
                .gives(24_000_008);
    }

    @Test
    void aPositionBeyond64BitsIsNotJudged() {
        assertThatLastOf(view(f, 0, "INT", "INT"), byteOffset(Long.MAX_VALUE / 2))
                .isUnspecified();
    }

    /** The etypes start at 8, 20, 24, 36, 40 and 52. */
    @ParameterizedTest
    @CsvSource({"0, 0", "8, 0", "9, 1", "12, 1", "15, 1", "20, 1", "21, 2", "28, 3", "48, 5"})
    void theEndOfTheFileIsTheFirstEtypeThatStartsBehindIt(long size, long end) {
        Term file = open("RDONLY", size);
        assertThatLastOf(
                        view(file, 8, "INT", vector(2, 1, 3, "INT")),
                        call(Call.FILE_SEEK, file, 0, "SEEK_END"),
                        position(file))
                .gives(end)
                .cites("offset", Clause.FILE_END);
    }

    @Test
    void offsetsAndEndsAgreeWithAListOfEntries() {
        Random random = new Random(14);
        for (int round = 0; round < 300; round++) {
            Term filetype = randomFiletype(random, 3);
            List<Long> starts = Run.entries(contiguous(40, filetype)).stream()
                    .map(entry -> 12 + entry.displacement())
                    .toList();
            int offset = random.nextInt(30);
            long size = random.nextInt(starts.get(30).intValue());
            Term file = open("RDWR", size);
            Term set = view(file, 12, "INT", filetype);
            assertThatLastOf(set, call(Call.FILE_GET_BYTE_OFFSET, file, offset)).gives(starts.get(offset));
            assertThatLastOf(set, call(Call.FILE_SEEK, file, 0, "SEEK_END"), position(file))
                    .gives(starts.stream().filter(start -> start < size).count());
        }
    }

    private static Term randomFiletype(Random random, int depth) {
        Object old = depth == 0 || random.nextInt(3) == 0 ? "INT" : randomFiletype(random, depth - 1);
        int length = 1 + random.nextInt(2);
        long ub = Run.typeMap(old).bounds().range().high().longValue();
        return switch (random.nextInt(4)) {
            case 0 -> contiguous(length, old);
            case 1 -> vector(2, length, length + random.nextInt(3), old);
            case 2 -> indexed(array(length, 0, 1), array(random.nextInt(2), 9, 4), old);
            default -> resized(old, 0, ub + 4L * random.nextInt(3));
        };
    }

    @Test
    void seeksStartFromThreeOrigins() {
        Term set = view(f, 0, "INT", "INT");
        assertThatLastOf(
                        set,
                        call(Call.FILE_SEEK, f, 5, "SEEK_SET"),
                        call(Call.FILE_SEEK, f, -2, "SEEK_CUR"),
                        position(f))
                .gives(3);
        assertThatLastOf(set, call(Call.FILE_SEEK_SHARED, f, -2, "SEEK_END"), call(Call.FILE_GET_POSITION_SHARED, f))
                .gives(10);
        assertThatLastOf(set, call(Call.FILE_SEEK, f, -13, "SEEK_END")).isErroneous(Clause.FILE_SEEK);
    }

    @Test
    void aViewResetsBothPointers() {
        Term file = open(List.of("RDWR", "APPEND"), 12);
        assertThatLastOf(position(file)).gives(12);
        assertThatLastOf(view(file, 4, "INT", "INT"), position(file)).gives(0);
        assertThatLastOf(view(file, 4, "INT", "INT"), call(Call.FILE_GET_POSITION_SHARED, file))
                .gives(0);
    }

    @Test
    void aWrongPositionIsFollowedInTheSecondState() {
        Term first = position(f);
        Run run = Run.of(first, call(Call.FILE_SEEK, f, 2, "SEEK_CUR"), position(f))
                .where(first, 7);
        assertThat(run).gives(2);
        assertThat(run.following()).gives(9);
    }

    @Test
    void erroneousTypesNameTheirRule() {
        Term falling = indexed(array(1, 1), array(1, 0), "INT");
        assertThatLastOf(view(f, 0, falling, falling)).isErroneous(Clause.FILE_ETYPE);
        assertThatLastOf(view(f, 0, "INT", falling)).isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, "INT", indexed(array(1), array(-1), "INT"))).isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, "INT", hvector(2, 1, 6, "INT"))).isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, "INT", resized("INT", 0, 6))).isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, "INT", "FLOAT")).isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, contiguous(2, "INT"), vector(2, 1, 3, "INT")))
                .isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, "INT", hindexed(array(1), List.of(address(0)), "INT")))
                .isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, -4, "INT", "INT")).isErroneous(Clause.FILE_SET_VIEW);
    }

    @Test
    void aFiletypeMayOverlapOnlyInAFileThatIsNotWritten() {
        Term twice = indexed(array(1, 1), array(0, 0), "INT");
        assertThatLastOf(view(readOnly, 0, "INT", twice)).succeeds();
        assertThatLastOf(view(f, 0, "INT", twice)).isErroneous(Clause.FILE_OVERLAP);
    }

    @Test
    void viewsThatTheTextDoesNotSettleAreNotJudged() {
        assertThatLastOf(view(f, 0, contiguous(0, "INT"), contiguous(0, "INT"))).isUnspecified();
        assertThatLastOf(view(f, 0, "INT", resized(vector(2, 1, 2, "INT"), 0, 4)))
                .isUnspecified();
        assertThatLastOf(view(f, 0, "BYTE", vector(2, 1, 2, "INT"))).isUnspecified();
        assertThatLastOf(view(f, 0, "INT", "INT", "mine")).isUnspecified();
    }

    @Test
    void ranksMustAgreeOnTheExtentOfTheEtype() {
        assertThat(Run.onRanks(2, view(f, perRank(0, 4), perRank("INT", "FLOAT"), perRank("INT", "FLOAT"))))
                .succeeds();
        assertThat(Run.onRanks(2, view(f, 0, perRank("INT", "SHORT"), perRank("INT", "SHORT"))))
                .isErroneous(Clause.FILE_SET_VIEW);
    }

    @Test
    void aSequentialFileTakesOnlyTheCurrentDisplacement() {
        Term tape = open(List.of("RDONLY", "SEQUENTIAL"), 48);
        assertThatLastOf(
                        call(Call.FILE_READ_SHARED, tape, 3, "SHORT"),
                        view(tape, "DISPLACEMENT_CURRENT", "INT", "INT"),
                        call(Call.FILE_GET_VIEW, tape))
                .givesFor("disp", 6);
        assertThatLastOf(view(tape, 0, "INT", "INT")).isErroneous(Clause.FILE_CURRENT);
        assertThatLastOf(view(f, "DISPLACEMENT_CURRENT", "INT", "INT")).isErroneous(Clause.FILE_CURRENT);
        assertThatLastOf(view(tape, "DISPLACEMENT_CURRENT", "INT", resized("INT", 0, 8)))
                .isErroneous(Clause.FILE_SEQUENTIAL);
    }

    @Test
    void aReturnedTypeOutlivesTheGivenOneAndHasAnyPortableCombiner() {
        Term given = vector(2, 1, 3, "INT");
        Term returned = call(Call.VIEW_FILETYPE, call(Call.FILE_GET_VIEW, f));
        assertThatLastOf(view(f, 0, "INT", given), call(Call.TYPE_FREE, given), returned)
                .gives(8, 0, 16, 0, 16);
        assertThatLastOf(view(f, 0, "INT", given), call(Call.TYPE_GET_ENVELOPE, returned))
                .succeeds()
                .admits("combiner", "DUP", "CONTIGUOUS", "VECTOR")
                .refuses("combiner", "NAMED", "HVECTOR");
    }

    @Test
    void aPredefinedTypeComesBackByEitherReading() {
        Term envelope = call(Call.TYPE_GET_ENVELOPE, call(Call.VIEW_ETYPE, call(Call.FILE_GET_VIEW, f)));
        assertThat(Run.of(envelope).under(Reading.SAME_HANDLE)).givesFor("combiner", "NAMED");
        assertThat(Run.of(envelope).under(Reading.NEW_TYPE))
                .admits("combiner", "DUP")
                .refuses("combiner", "NAMED");
    }

    @Test
    void attributesOfAFiletypeAreCopiedByOneReading() {
        Term key = call(Call.TYPE_CREATE_KEYVAL, "TYPE_DUP_FN", "TYPE_NULL_DELETE_FN");
        Term given = contiguous(2, "INT");
        Run run = Run.of(
                call(Call.TYPE_SET_ATTR, given, key, 42),
                view(f, 0, "INT", given),
                call(Call.TYPE_GET_ATTR, call(Call.VIEW_FILETYPE, call(Call.FILE_GET_VIEW, f)), key));
        assertThat(run.under(Reading.NOT_COPIED)).gives("ABSENT");
        assertThat(run.under(Reading.COPIED)).gives(42);
    }

    @Test
    void portableTypesScaleAndByteDisplacementsDoNot() {
        Term external = view(f, 0, "BYTE", "BYTE", "external32");
        Function<Object, Term> extent = type -> call(Call.FILE_GET_TYPE_EXTENT, f, type);
        assertThatLastOf(extent.apply(vector(2, 1, 3, "LONG"))).gives(32);
        assertThatLastOf(external, extent.apply(vector(2, 1, 3, "LONG"))).gives(16);
        assertThatLastOf(external, extent.apply(contiguous(2, resized("LONG", 0, 24))))
                .gives(48);
        assertThatLastOf(external, extent.apply(hvector(2, 1, 24, "LONG"))).gives(ANY);
        assertThatLastOf(external, extent.apply(struct(array(1, 1), array(0, 8), "DOUBLE", "INT")))
                .gives(ANY);
        assertThatLastOf(view(f, 0, "LONG", vector(2, 1, 3, "LONG"), "external32"), byteOffset(3))
                .gives(28);
    }

    @Test
    void inInternalTheLibraryChoosesAnExtentOnce() {
        Term first = call(Call.FILE_GET_TYPE_EXTENT, f, "LONG");
        assertThatLastOf(view(f, 0, "INT", "INT", "internal"), first)
                .admits("extent", 4, 8)
                .refuses("extent", 0);
        assertThat(Run.of(
                                view(f, 0, "INT", "INT", "internal"),
                                first,
                                call(Call.FILE_GET_TYPE_EXTENT, f, contiguous(3, "LONG")))
                        .where(first, 6))
                .gives(18);
    }
}
