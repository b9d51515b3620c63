package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.given;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.file.Contents;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.standard.Clause;

/** The memory that a probe is told to use, and the limits on it. */
class PlansTest {
    private static final int MOST = 1 << 25;
    private static final int MOST_CONVERTED = 1 << 24;

    private static Plan plan(Term call) {
        return Run.of(call).plan();
    }

    private static Term at(Object displacement) {
        return hindexed(array(1), List.of(displacement), "INT");
    }

    private static Term pack(long count, Object type) {
        return call(Call.PACK, count, type);
    }

    @Test
    void anArenaHasAMarginAroundTheEntriesAndTheBuffersAddress() {
        assertThat(plan(pack(1, at(100))).source()).isEqualTo(new Arena(new Span(-32, 136), false));
        assertThat(plan(call(Call.UNPACK, 1, at(-100))).destination()).isEqualTo(new Arena(new Span(-132, 32), false));
        assertThat(plan(call(Call.PROBE, 2, "INT")).source().span()).isEqualTo(new Span(-32, 40));
        assertThat(plan(pack(2, at(address(1000)))).source()).isEqualTo(new Arena(new Span(968, 1040), true));
    }

    @Test
    void anArenaReachesToEmptyMembers() {
        Term empty = contiguous(0, "INT");
        assertThat(plan(pack(1, struct(array(1, 1, 1), array(-200, 0, 200), empty, "INT", empty)))
                        .source()
                        .span())
                .isEqualTo(new Span(-232, 232));
        assertThat(plan(pack(
                                1,
                                struct(
                                        array(1, 1, 1),
                                        List.of(address(800), address(1000), address(1200)),
                                        empty,
                                        "INT",
                                        empty)))
                        .source()
                        .span())
                .isEqualTo(new Span(768, 1232));
    }

    @Test
    void aPackingUnitHasRoomForTwiceTheDataAndHeaders() {
        Plan plan = plan(call(Call.PACK, 3, contiguous(2, struct(array(1, 1), array(0, 8), "INT", "DOUBLE")), 5));
        assertThat(plan.room()).isEqualTo(2 * 72 + 5 + 1024);
        assertThat(plan.signature())
                .isEqualTo(Run.value(List.of(6, List.of(List.of(1, "INT", 4), List.of(1, "DOUBLE", 8)))));
        assertThat(plan(call(Call.PACK_EXTERNAL, 3, "LONG", 5)).room()).isEqualTo(5 + 12 + 24 + 64);
    }

    @Test
    void ifOneRankSendsLogicalsAllUseZerosAndOnes() {
        Run mixed = Run.onRanks(3, call(Call.PROBE, 1, perRank("C_BOOL", "INT", "INT")));
        assertThat(List.of(mixed.plan().bits(), mixed.atRank(2).plan().bits())).containsOnly(true);
        assertThat(plan(pack(1, "C_BOOL")).bits()).isTrue();
        assertThat(plan(pack(1, "INT")).bits()).isFalse();
    }

    @Test
    void ofALongSpanOnlyTheEntriesAreTouched() {
        assertThat(plan(pack(1, at(MOST - 4))).source().isSparse()).isFalse();
        assertThat(plan(pack(1, hvector(2, 1, 1L << 32, "INT"))).source().stretches())
                .containsExactly(new Span(-32, 36), new Span((1L << 32) - 32, (1L << 32) + 36));
        assertThat(plan(pack(1, hvector(20_000, 1, 4000, "INT"))).source().isSparse())
                .isFalse();
    }

    @Test
    void theUsualCapacityIs256MebibytesOfDataAndMemoryBoundsTheLargeOne() {
        Term most = sendrecv(1 << 26, "INT", 1 << 26, "INT");
        Term more = sendrecv((1 << 26) + 1, "INT", (1 << 26) + 1, "INT");
        assertThat(Run.of(most).with(Capacity.USUAL)).succeeds();
        assertThat(Run.of(more).with(Capacity.USUAL)).isUnsupported("--large");
        assertThat(Run.of(pack(1, hvector(1 << 20, 1, 2048, "INT"))).with(Capacity.USUAL))
                .isUnsupported("--large");
        assertThat(Run.of(more).with(new Capacity(true, 1 << 30))).succeeds();
        assertThat(Run.onRanks(2, more).with(new Capacity(true, 1 << 30))).isUnsupported("1024 MiB of memory");
    }

    @Test
    void aStructThatIsDoubledAgainAndAgainHasAShortSignature() {
        Object doubled = "CHAR";
        for (int level = 0; level < 28; level++) {
            doubled = struct(array(1, 1), array(0, 1L << level), doubled, doubled);
        }
        assertThat(plan(pack(1, doubled)).signature().toString()).hasSizeLessThan(100_000);
    }

    @Test
    void aBufferMaySpanSixteenGibibytes() {
        long most = 1L << 34;
        assertThat(Run.of(pack(1, at(most - 4))).script().length()).isEqualTo(2);
        assertThatLastOf(pack(1, at(-most))).succeeds();
        for (Term beyond : List.of(
                at(most - 3),
                at(-most - 1),
                hvector(2, 1, most, "INT"),
                hindexed(array(1, 1), array(-most / 2, most / 2), "INT"))) {
            assertThatLastOf(pack(1, beyond)).isUnsupported("16 GiB");
        }
        assertThatLastOf(call(Call.UNPACK, 1, Term.vector((1 << 23) + 1, 1, 2, "CHAR")))
                .isUnsupported("separate blocks");
        assertThatLastOf(pack((1 << 29) + 1, "CHAR")).isUnsupported("512 MiB");
        assertThatLastOf(call(Call.PACK, 1, "INT", MOST)).succeeds();
        assertThatLastOf(call(Call.PACK, 1, "INT", MOST + 1)).isUnsupported("position");
    }

    @Test
    void convertedDataHasASmallerLimit() {
        Term f = open("RDWR", 1 << 20);
        Term converting = FileTerms.view(f, 0, "INT", "INT", "external32");
        assertThatLastOf(converting, call(Call.FILE_READ, f, 1, at(MOST_CONVERTED - 68)))
                .succeeds();
        assertThatLastOf(converting, call(Call.FILE_READ, f, 1, at(MOST_CONVERTED - 67)))
                .isUnsupported("16 MiB");
        assertThatLastOf(call(Call.PACK_EXTERNAL, 1, "INT", MOST_CONVERTED - 72))
                .succeeds();
        assertThatLastOf(call(Call.PACK_EXTERNAL, 1, "INT", MOST_CONVERTED - 71))
                .isUnsupported("16 MiB");
        Term longer = open("RDWR", MOST + 1);
        assertThatLastOf(FileTerms.view(longer, 0, "INT", "INT", "external32"), call(Call.FILE_WRITE, longer, 1, "INT"))
                .isUnsupported("32 MiB");
    }

    @Test
    void absoluteBuffersStayNearTheAnchorAndApart() {
        int reach = 1 << 20;
        assertThatLastOf(pack(1, at(address(reach - 37)))).succeeds();
        assertThatLastOf(pack(1, at(address(reach - 36)))).isUnsupported("absolute addresses");
        assertThatLastOf(pack(1, at(address(33 - reach)))).succeeds();
        assertThatLastOf(pack(1, at(address(32 - reach)))).isUnsupported("absolute addresses");
        for (int distance : new int[] {-68, 68}) {
            assertThatLastOf(sendrecv(1, at(address(0)), 1, at(address(distance))))
                    .succeeds();
            assertThatLastOf(sendrecv(1, at(address(0)), 1, at(address(distance - Integer.signum(distance)))))
                    .isUnsupported("apart");
        }
    }

    @Test
    void eitherSideOfAMessageBringsInTheClauseOnBottom() {
        assertThatLastOf(sendrecv(1, at(address(0)), 1, "INT"))
                .citesOnly("data", Clause.PLACEMENT, Clause.UNTOUCHED, Clause.BOTTOM);
        assertThatLastOf(sendrecv(1, "INT", 1, at(address(0))))
                .citesOnly("data", Clause.PLACEMENT, Clause.UNTOUCHED, Clause.BOTTOM);
        assertThatLastOf(sendrecv(1, "INT", 1, "INT")).citesOnly("data", Clause.PLACEMENT, Clause.UNTOUCHED);
    }

    @Test
    void aLargeWindowIsWatchedAroundThePut() {
        Term window = call(Call.WIN_CREATE, 1 << 20, 1);
        Run run = Run.onRanks(2, call(Call.PUT, 1, "INT", perRank(1, "PROC_NULL"), 10_000, 1, "INT", window));
        assertThat(run.plan().destination().span()).isEqualTo(new Span(0, 4096));
        assertThat(run).gives(List.of());
        assertThat(run.atRank(1).plan().destination().span()).isEqualTo(new Span(10_000 - 4096, 10_004 + 4096));
    }

    @Test
    void aLibraryGetsMoreTimeBeyondThirtyTwoMebibytes() {
        Term dynamic = call(Call.WIN_CREATE_DYNAMIC);
        for (int size : new int[] {MOST - 1, MOST, MOST + 1}) {
            assertThat(Run.of(contiguous(size, "CHAR")).trace().vast()).isEqualTo(size >= MOST);
            assertThat(Run.of(call(Call.STATUS_SET_ELEMENTS, "CHAR", size))
                            .trace()
                            .vast())
                    .isEqualTo(size >= MOST);
            assertThat(Run.of(call(Call.WIN_ALLOCATE, size, 1)).trace().vast()).isEqualTo(size > MOST);
            assertThat(Run.of(call(Call.WIN_ATTACH, dynamic, 0, size)).trace().vast())
                    .isEqualTo(size > MOST);
        }
    }

    @ParameterizedTest
    @CsvSource({"INT, 4", "UNSIGNED, 4", "FLOAT, 4", "DOUBLE, 8", "SHORT, 2"})
    void samplesDifferInEveryByteAndTakeTurnsInSign(String type, int size) {
        Run run = Run.of(call(Call.PACK_EXTERNAL, 4, type));
        List<String> values =
                IntStream.range(0, 4).mapToObj(i -> given(run, i * size, size)).toList();

        assertThat(values).map(hex -> hex.charAt(2 * size - 2) >= '8').containsExactly(false, true, false, true);
        assertThat((values.get(0) + values.get(2)).split("(?<=\\G..)"))
                .doesNotHaveDuplicates()
                .doesNotContain("00", "55");
        assertThat(given(run, -1, 1)).as("the filler").isEqualTo("a7");
    }

    @Test
    void samplesOfCharactersAreLettersAndThoseOfLogicalsHaveNoPeriod() {
        assertThat(given(Run.of(call(Call.PACK_EXTERNAL, 3, "CHAR")), 0, 3)).isEqualTo("616263");
        assertThat(given(Run.of(call(Call.PACK_EXTERNAL, 2, "WCHAR")), 0, 8)).isEqualTo("b1030000b2030000");
        assertThat(given(Run.of(call(Call.PACK_EXTERNAL, 7, "C_BOOL")), 0, 7)).isEqualTo("01010001000001");
    }

    @Test
    void fourBytesOfASmallNewFileTellTheirPosition() {
        byte[] file = Contents.initial(1024);
        assertThat(IntStream.range(0, 256).mapToObj(i -> HexFormat.of().formatHex(file, 4 * i, 4 * i + 4)))
                .doesNotHaveDuplicates()
                .allMatch(hex -> hex.matches("([89a-e].|f[0-9ab]){4}"));
    }
}
