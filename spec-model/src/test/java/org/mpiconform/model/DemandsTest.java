package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.given;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Demand;

/** What the model expects, as the data from which a reproducer's checks are written. */
class DemandsTest {
    private final Term f = open("RDWR", 24);

    private static Demand data(Demand.Stretch... stretches) {
        return new Demand.Data(List.of(stretches));
    }

    private static Demand.Stretch value(long at, long from, String hex) {
        return new Demand.Stretch(at, hex.length() / 2, Demand.Content.VALUE, 0, from, new Value.Bytes(hex));
    }

    private static Demand exactly(Object value) {
        return new Demand.Exactly(Run.value(value));
    }

    @Test
    void eachKindOfAnswerHasItsDemand() {
        assertThat(Allowed.exactly(3).demand()).isEqualTo(exactly(3));
        assertThat(Allowed.unspecified().demand()).isEqualTo(new Demand.Anything());
        assertThat(Allowed.such("odd", value -> true).demand()).isEqualTo(new Demand.Opaque());
        assertThat(Allowed.between(1, 4).or(Allowed.exactly(9)).demand())
                .isEqualTo(new Demand.Either(List.of(new Demand.Between(1, 4), exactly(9))));
    }

    @Test
    void choicesAreFlatAndOneThatCannotBeCheckedSwallowsTheRest() {
        Demand two = Demand.either(List.of(exactly(1), exactly(2)));
        assertThat(Demand.either(List.of(two, exactly(1), exactly(3))).choices())
                .containsExactly(exactly(1), exactly(2), exactly(3));
        assertThat(Demand.either(List.of(exactly(1), exactly(1)))).isEqualTo(exactly(1));
        assertThat(Demand.either(List.of(two, new Demand.Opaque()))).isEqualTo(new Demand.Opaque());
        assertThat(Demand.either(List.of(two, new Demand.Anything()))).isEqualTo(new Demand.Anything());
    }

    @Test
    void aCopyLeavesThePaddingOfALongDoubleFree() {
        Term parts = struct(array(1, 1), array(4, 16), "INT", "C_LONG_DOUBLE_COMPLEX");
        Term apart = struct(array(1, 1), array(8, 32), "INT", "C_LONG_DOUBLE_COMPLEX");
        assertThatLastOf(sendrecv(1, parts, 1, apart))
                .demands(
                        "data",
                        data(
                                Demand.Stretch.copied(8, 4, 0, 4),
                                Demand.Stretch.copied(32, 10, 0, 16),
                                Demand.Stretch.free(42, 6),
                                Demand.Stretch.copied(48, 10, 0, 32),
                                Demand.Stretch.free(58, 6)));
    }

    @Test
    void aPutCountsFromTheBaseOfTheWindow() {
        assertThatLastOf(call(
                        Call.PUT, 1, "INT", 0, 3, 1, hindexed(array(1), array(4), "INT"), call(Call.WIN_CREATE, 64, 4)))
                .demands("data", data(Demand.Stretch.copied(16, 4, 0, 0)))
                .describes("data", "INT from 0 to 16");
    }

    @Test
    void aReadIsCutWhereTheViewHasAHoleAndIsFreePastTheEnd() {
        assertThatLastOf(view(f, 18, "BYTE", resized(contiguous(2, "BYTE"), 0, 4)), call(Call.FILE_READ, f, 2, "INT"))
                .demands("data", data(value(0, 18, "9293"), value(2, 22, "9697"), Demand.Stretch.free(4, 4)));
    }

    @Test
    void aReadLeavesPaddingFreeAndTakesLogicalsByTheirTruth() {
        assertThatLastOf(call(Call.FILE_READ, f, 1, "LONG_DOUBLE"))
                .demands("data", data(value(0, 0, "80818283848586878889"), Demand.Stretch.free(10, 6)));
        assertThatLastOf(call(Call.FILE_READ, f, 1, "C_BOOL"))
                .demands("data", data(new Demand.Stretch(0, 1, Demand.Content.TRUTH, 0, 0, new Value.Bytes("80"))))
                .admits("data", bytes(0, "01"))
                .refuses("data", bytes(0, "00"), bytes(0, ""));
    }

    @Test
    void aWriteBeyondTheEndLeavesTheGapFree() {
        Run run = Run.of(
                view(f, 0, "BYTE", resized(contiguous(2, "BYTE"), 0, 4)),
                call(Call.FILE_WRITE_AT, f, 14, 1, hindexed(array(1), array(8), "INT")));
        assertThat(run)
                .demands(
                        "data",
                        data(
                                value(28, 8, given(run, 8, 2)),
                                value(32, 10, given(run, 10, 2)),
                                Demand.Stretch.free(24, 4),
                                Demand.Stretch.free(30, 2)));
    }

    @Test
    void theFirstByteOfAnEmptyFileIsCoveredOrFree() {
        Term empty = open("RDWR", 0);
        Run first = Run.of(call(Call.FILE_WRITE_AT, empty, 0, 1, "CHAR"));
        assertThat(first).demands("data", data(value(0, 0, given(first, 0, 1))));
        Run second = Run.of(call(Call.FILE_WRITE_AT, empty, 1, 1, "CHAR"));
        assertThat(second).demands("data", data(value(1, 0, given(second, 0, 1)), Demand.Stretch.free(0, 1)));
    }

    @Test
    void convertedBytesAreOneStretchForEachValue() {
        Demand demand =
                Run.of(call(Call.PACK_EXTERNAL, 2, "LONG", 3)).allowed("bytes").demand();
        assertThat(((Demand.Data) demand).stretches())
                .map(stretch -> List.of(stretch.at(), (long) stretch.length()))
                .containsExactly(array(3, 4), array(7, 4));
    }

    @Test
    void ranksThatRaceHaveAChoiceForEachOrder() {
        for (Call access : List.of(Call.FILE_READ_SHARED, Call.FILE_WRITE_SHARED)) {
            assertThat(Run.onRanks(2, call(access, f, 1, "INT"))
                            .allowed("data")
                            .demand()
                            .choices())
                    .hasSize(2);
            assertThat(Run.of(call(access, f, 1, "INT")).allowed("data").demand())
                    .isInstanceOf(Demand.Data.class);
        }
    }
}
