package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.standard.Clause;

/** The sizes and positions of 5.2, and how reports of moved data are read. */
class PackingTest {
    @Test
    void packSizeIsAnUpperBoundThatIgnoresGaps() {
        assertThatLastOf(call(Call.PACK_SIZE, 3, vector(2, 1, 9, "INT")))
                .admits("size", 24, 1000)
                .refuses("size", 23, "UNDEFINED");
    }

    @Test
    void aPackedSizeBeyondAnIntIsUndefinedInThePlainFormOnly() {
        Term size = call(Call.PACK_SIZE, 2, contiguous(1 << 30, "BYTE"));
        assertThatLastOf(size).gives("UNDEFINED").cites("size", Clause.PACK_SIZE_OVERFLOW);
        assertThatLastOf(size.large()).admits("size", 1L << 31).refuses("size", Integer.MAX_VALUE, "UNDEFINED");
    }

    @Test
    void aHeaderMayTakeThePackedSizeBeyondAnInt() {
        assertThatLastOf(call(Call.PACK_SIZE, Integer.MAX_VALUE, "BYTE"))
                .admits("size", Integer.MAX_VALUE, "UNDEFINED")
                .refuses("size", 0);
    }

    @Test
    void packSizeMustCoverWhatTheLibraryItselfPacked() {
        Term pack = call(Call.PACK, 2, "INT");
        assertThat(Run.of(pack).where(pack, List.of(array(0, 8, 0)), 20, 20, 0))
                .admits("increment", 8, 20)
                .refuses("increment", 7)
                .admits("pack_size", 20, 21)
                .refuses("pack_size", 19)
                .givesFor("leftover", 0);
    }

    @Test
    void thePaddingOfALongDoubleNeedNotArrive() {
        assertThatLastOf(sendrecv(1, "LONG_DOUBLE", 1, "LONG_DOUBLE"))
                .admits("data", List.of(array(0, 16, 0)), List.of(array(0, 10, 0)))
                .refuses("data", List.of(array(0, 9, 0)), List.of(array(0, 17, 0)));
    }

    @Test
    void thePaddingOfAStructureMayNotBeWritten() {
        assertThatLastOf(sendrecv(1, "SHORT_INT", 1, "SHORT_INT"))
                .admits("data", List.of(array(0, 2, 0), array(4, 4, 4)))
                .refuses("data", List.of(array(0, 8, 0)));
    }

    @Test
    void aRepeatedRunStandsForItsCopies() {
        assertThatLastOf(call(Call.PACK, 1, vector(4, 1, 3, "INT")))
                .admits("data", List.of(array(0, 4, 0), List.of("REPEAT", 1, 3, 4, 12)))
                .refuses("data", List.of(array(0, 4, 0), List.of("REPEAT", 1, 2, 4, 12)));
    }

    @Test
    void runsMayBeCutAnywhereButMustCoverTheEntriesAndNoMore() {
        assertThatLastOf(sendrecv(3, "INT", 1, vector(3, 1, -2, "INT")))
                .admits(
                        "data",
                        List.of(array(-16, 4, 8), array(-8, 4, 4), array(0, 4, 0)),
                        List.of(array(-16, 1, 8), array(-15, 3, 9), array(-8, 4, 4), array(0, 4, 0)))
                .refuses(
                        "data",
                        List.of(array(-16, 4, 0), array(-8, 4, 4), array(0, 4, 8)),
                        List.of(array(-16, 4, 8), array(-8, 4, 4), array(0, 4, 0), array(4, 1, 0)),
                        List.of(array(-16, 4, 8), array(-8, 3, 4), array(0, 5, 0)),
                        List.of(array(-16, 4, 8), array(0, 4, 0)));
    }

    @Test
    void aReportThatDiffersFromTheEntriesInOneNumberIsRefused() {
        assertThatLastOf(call(Call.PACK, 1, vector(2, 1, 3, "INT")))
                .admits("data", List.of(array(0, 4, 0), array(4, 4, 12)))
                .refuses(
                        "data",
                        List.of(array(0, 4, 0), array(5, 4, 12)),
                        List.of(array(0, 4, 0), array(4, 3, 12)),
                        List.of(array(0, 4, 0), array(4, 4, 8)),
                        List.of(array(0, 4, 0), array(4, 4, 12, 0)),
                        List.of(array(0, 4, 0), array(4, 4, 12), array(8, 4, 16)));
    }

    @Test
    void garbageAndMalformedReportsAreRefused() {
        assertThatLastOf(sendrecv(1, "INT", 1, "INT"))
                .refuses("data", List.of(List.of(0, 4, "GARBAGE")), 4, List.of(array(0, 4)));
    }

    @Test
    void anObjectionNamesTheFirstWrongByte() {
        Allowed data = Run.of(call(Call.PACK, 1, vector(2, 1, 3, "INT"))).allowed("data");
        assertThat(data.objectionTo(Run.value(List.of(array(0, 8, 0)))))
                .hasValue("byte 4 should hold source byte 12 but holds source byte 4");
    }

    @Test
    void eachRankReceivesFromTheLayoutOfTheRankBeforeIt() {
        Run run = Run.onRanks(2, sendrecv(1, perRank(vector(2, 1, 3, "INT"), contiguous(2, "INT")), 2, "INT"));
        assertThat(run.atRank(0)).admits("data", List.of(array(0, 8, 0)));
        assertThat(run.atRank(1))
                .admits("data", List.of(array(0, 4, 0), array(4, 4, 12)))
                .refuses("data", List.of(array(0, 8, 0)));
    }
}
