package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.given;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

class FileAccessTest {
    private final Term f = open("RDWR", 24);
    private final Term ints = view(f, 0, "INT", "INT");
    private final Term holes = view(f, 0, "INT", vector(2, 1, 3, "INT"));

    private Term read(long count, Object type) {
        return call(Call.FILE_READ, f, count, type);
    }

    @Test
    void aReadSkipsTheHolesOfTheViewAndOfTheBuffer() {
        assertThatLastOf(holes, read(1, vector(2, 1, 2, "INT")))
                .admits("data", bytes(0, "80818283 55555555 8c8d8e8f"))
                .refuses(
                        "data",
                        bytes(0, "80818283 55555555 84858687"),
                        bytes(0, "80818283 00000000 8c8d8e8f"),
                        bytes(0, "80818283"));
    }

    @Test
    void anObjectionSaysWhereWrongBytesCameFrom() {
        assertThat(Run.of(holes, read(2, "INT")).allowed("data").objectionTo(Run.value(bytes(0, "80818283 84858687"))))
                .contains(
                        "the INT at byte 4 should be 8c8d8e8f (from file byte 12) but is 84858687 (from file byte 4)");
    }

    @Test
    void afterAShortReadTheRestOfTheBufferIsFree() {
        Term shortRead = read(5, "INT");
        assertThatLastOf(holes, shortRead)
                .admits(
                        "data",
                        bytes(0, "80818283 8c8d8e8f 90919293"),
                        bytes(0, "80818283 8c8d8e8f 90919293 00000000 00000000"))
                .refuses(
                        "data",
                        bytes(0, "80818283 8c8d8e8f"),
                        bytes(0, "80818283 8c8d8e8f 90919293 00000000 00000000 00"));
        assertThatLastOf(holes, call(Call.GET_COUNT, shortRead, "INT")).gives(3).cites("count", Clause.FILE_SHORT_READ);
    }

    @Test
    void aShortReadCanEndInsideACopyOfTheType() {
        Term four = contiguous(4, "INT");
        assertThatLastOf(ints, call(Call.GET_COUNT, read(2, four), four)).gives("UNDEFINED");
        assertThatLastOf(ints, call(Call.GET_ELEMENTS, read(2, four), four)).gives(6);
    }

    @Test
    void anEtypeThatTheEndCutsMayCountOrNot() {
        assertThatLastOf(view(f, 2, "INT", "INT"), call(Call.GET_COUNT, read(9, "INT"), "INT"))
                .admits("count", 5, 6, "UNDEFINED")
                .refuses("count", 4, 7, 9);
    }

    @Test
    void eachPointerMovesByEitherReadingAfterAShortRead() {
        assertThat(Run.of(ints, read(9, "INT"), position(f)).under(Reading.REQUESTED))
                .gives(9);
        assertThat(Run.of(ints, read(9, "INT"), position(f)).under(Reading.ACCESSED))
                .gives(6);
        Run shared = Run.of(ints, call(Call.FILE_READ_SHARED, f, 9, "INT"), call(Call.FILE_GET_POSITION_SHARED, f));
        assertThat(shared.under(Reading.SHARED_REQUESTED)).gives(9);
        assertThat(shared.under(Reading.SHARED_ACCESSED)).gives(6);
    }

    @Test
    void aNonblockingReadMayMoveThePointerBeforeItKnowsTheAmount() {
        assertThat(Run.of(ints, call(Call.FILE_IREAD, f, 9, "INT"), position(f)).under(Reading.ACCESSED))
                .admits("offset", 6, 9)
                .refuses("offset", 5, 10);
    }

    @Test
    void anOrderedReadGoesByTheRequestUnderEveryReading() {
        Run run =
                Run.onRanks(2, ints, call(Call.FILE_READ_ORDERED, f, 4, "INT"), call(Call.FILE_GET_POSITION_SHARED, f));
        assertThat(run.traces()).hasSize(1);
        assertThat(run).gives(8);
    }

    @Test
    void aPointerCountsEtypes() {
        Term two = contiguous(2, "INT");
        assertThatLastOf(view(f, 0, two, two), read(1, contiguous(4, "INT")), position(f))
                .gives(2);
        assertThatLastOf(read(2, "INT"), position(f)).gives(8);
        assertThatLastOf(call(Call.FILE_READ_AT, f, 0, 2, "INT"), position(f)).gives(0);
    }

    @Test
    void aWriteChangesOnlyVisibleBytes() {
        Run run = Run.of(holes, call(Call.FILE_WRITE_AT, f, 1, 3, "INT"));
        List<Object> first = bytes(12, given(run, 0, 8));
        List<Object> last = bytes(28, given(run, 8, 4));
        assertThat(run)
                .givesFor("size", 32)
                .admits("data", List.of(first, last), List.of(first, bytes(24, "ffffffff"), last))
                .refuses("data", List.of(first), List.of(first, bytes(20, "00"), last));
    }

    @Test
    void external32IsBigEndianAndNarrow() {
        Term external = view(f, 0, "LONG", "LONG", "external32");
        assertThatLastOf(external, read(1, "LONG"))
                .admits("data", bytes(0, "83828180 ffffffff"))
                .refuses("data", bytes(0, "80818283 84858687"));
        Run write = Run.of(external, call(Call.FILE_WRITE_AT, f, 6, 1, "LONG"));
        String reversed = given(write, 3, 1) + given(write, 2, 1) + given(write, 1, 1) + given(write, 0, 1);
        assertThat(write)
                .givesFor("size", 28)
                .admits("data", List.of(bytes(24, reversed)))
                .refuses("data", List.of(bytes(24, given(write, 0, 4))));
    }

    @Test
    void aLaterReadMayFitWhatShouldHaveBeenWrittenOrWhatWas() {
        Term write = call(Call.FILE_WRITE_AT, f, 0, 1, "INT");
        String value = given(Run.of(write), 0, 4);
        Run run = Run.of(write, read(1, "INT")).where(write, List.of(bytes(0, "01020304")), 24);
        assertThat(run).admits("data", bytes(0, value)).refuses("data", bytes(0, "01020304"));
        assertThat(run.following()).admits("data", bytes(0, "01020304"));
    }

    @Test
    void ranksTakeTheSharedPointerInAnyOrderButOrderedCallsInTheirs() {
        for (Call access : List.of(Call.FILE_READ_SHARED, Call.FILE_READ_ORDERED)) {
            Term racing = call(access, f, perRank(1, 2), "INT");
            Run run = Run.onRanks(2, ints, racing)
                    .atRank(1)
                    .where(racing, bytes(0, "80818283 84858687"))
                    .atRank(0)
                    .where(racing, bytes(0, "88898a8b"));
            assertThat(run.allowed("data").admits(Run.value(bytes(0, "88898a8b"))))
                    .isEqualTo(access == Call.FILE_READ_SHARED);
        }
    }

    @Test
    void twoRanksMayNotGetTheSameTurn() {
        Term racing = call(Call.FILE_READ_SHARED, f, 1, "INT");
        List<Object> first = bytes(0, "80818283");
        assertThat(Run.onRanks(2, ints, racing).where(racing, first).atRank(1).where(racing, first))
                .refuses("data", first);
    }

    @Test
    void conflictingWritesAreNotJudged() {
        assertThat(Run.onRanks(2, call(Call.FILE_WRITE_AT, f, perRank(0, 3), 1, "INT")))
                .isUnspecified();
        assertThat(Run.onRanks(2, call(Call.FILE_WRITE_AT, f, perRank(0, 24), 1, "INT")))
                .givesFor("size", 28);
    }

    @Test
    void erroneousAccessesNameTheirRule() {
        assertThatLastOf(ints, read(1, "FLOAT")).isErroneous(Clause.FILE_MATCHING);
        assertThatLastOf(read(1, vector(2, 1, 0, "INT"))).isErroneous(Clause.OVERLAP);
        assertThatLastOf(call(Call.FILE_READ_AT, f, -1, 1, "INT")).isErroneous(Clause.FILE_OFFSET);
        assertThatLastOf(call(Call.FILE_WRITE, open("RDONLY", 8), 1, "INT")).isErroneous(Clause.FILE_MODE);
        assertThatLastOf(call(Call.FILE_CLOSE, f), read(1, "INT")).isErroneous(Clause.FILE_CLOSE);
        assertThat(Run.onRanks(2, view(f, perRank(0, 4), "INT", "INT"), call(Call.FILE_READ_SHARED, f, 1, "INT")))
                .isErroneous(Clause.FILE_SHARED_POINTER);
    }

    @Test
    void internalDataIsJudgedOnlyByReadingItBack() {
        Term internal = view(f, 0, "INT", "INT", "internal");
        Term write = call(Call.FILE_WRITE_AT, f, 0, 2, "INT");
        assertThatLastOf(internal, write).gives(RunAssert.ANY, RunAssert.ANY);
        assertThatLastOf(internal, read(1, "INT")).isUnspecified();
        assertThatLastOf(internal, write, read(2, "INT"))
                .admits("data", bytes(0, given(Run.of(internal, write), 0, 8)))
                .refuses("data", bytes(0, "80818283 84858687"));
    }

    @Test
    void aFileMayNotGrowWithoutBound() {
        assertThatLastOf(call(Call.FILE_WRITE_AT, f, (1L << 34) - 4, 1, "INT")).givesFor("size", 1L << 34);
        assertThatLastOf(call(Call.FILE_WRITE_AT, f, (1L << 34) - 3, 1, "INT")).isUnsupported("16 GiB");
        assertThatLastOf(view(f, 0, "INT", "INT", "external32"), call(Call.FILE_WRITE_AT, f, 1L << 30, 1, "INT"))
                .isUnsupported("32 MiB");
    }
}
