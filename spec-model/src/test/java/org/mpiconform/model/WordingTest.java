package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.given;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.sendrecv;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Section;

/** How the model words what it expects, and its objections. */
class WordingTest {
    private final Term f = open("RDWR", 64);

    @Test
    void valuesPrintAsACaseWritesThem() {
        assertThat(Value.list(
                        new Value.Text("a\"\\\n\u00e9"),
                        new Value.Bytes("0f"),
                        new Value.Address(-8),
                        new Value.Ref(2)))
                .hasToString("[\"a\\\"\\\\\\x0a\u00e9\", x0f, get_address(-8), $2]");
    }

    @Test
    void eachKindOfAnswerHasWords() {
        assertThat(Stream.of(
                        Allowed.exactly(3),
                        Allowed.oneOf(List.of(Value.of(1), Value.UNDEFINED)),
                        Allowed.atLeast(2),
                        Allowed.between(1, 4).or(Allowed.exactly(9)),
                        Allowed.such("odd", value -> true),
                        Allowed.unspecified()))
                .map(Allowed::description)
                .containsExactly("3", "1 or UNDEFINED", "at least 2", "from 1 to 4 or 9", "odd", "anything");
        assertThat(Allowed.exactly(3).objectionTo(Value.of(3))).isEmpty();
        assertThat(Allowed.exactly(3).objectionTo(Value.of(4))).contains("");
    }

    @Test
    void aCallAsAWholeIsDescribedByItsErrors() {
        Allowed error = Allowed.exactly(new Value.Sym("ERR_TYPE"), Clause.DECODE_LARGE);
        Answer plain = Answer.of(Allowed.exactly(3, Clause.SIZE)).because(Clause.PAIR);
        Answer lenient = plain.orRaising(error);
        Answer raising = Answer.raising(error);

        assertThat(List.of(plain.describe(-1), lenient.describe(-1), lenient.describe(0), raising.describe(0)))
                .containsExactly("success", "success or ERR_TYPE", "3", "the error ERR_TYPE");
        assertThat(Stream.of(plain.clauses(-1), lenient.clauses(-1), lenient.clauses(0), raising.clauses(0)))
                .map(clauses -> clauses.get(0))
                .containsExactly(Clause.PAIR, Clause.DECODE_LARGE, Clause.SIZE, Clause.DECODE_LARGE);
    }

    @Test
    void aStopGivesItsReason() {
        Expectation stop =
                Run.of(call(Call.FILE_WRITE, open("RDONLY", 4), 1, "INT")).expectation();
        assertThat(stop.describe(0)).isEqualTo("anything (erroneous: the file is not open for writing)");
        assertThat(stop.clauses(0)).containsExactly(Clause.FILE_MODE);
    }

    @Test
    void aCopyShowsItsFirstFourEntries() {
        String four = "INT from 0 to 0, INT from 4 to 8, INT from 8 to 16, INT from 12 to 24";
        Term spread = resized("INT", 0, 8);
        assertThatLastOf(sendrecv(4, "INT", 6, spread)).describes("data", four);
        assertThatLastOf(sendrecv(6, "INT", 6, spread)).describes("data", four + " and 2 more");
        assertThatLastOf(sendrecv(0, "INT", 6, spread)).describes("data", "no change");
        assertThatLastOf(call(Call.PUT, 1, "INT", 0, 3, 1, "INT", call(Call.WIN_CREATE, 64, 4)))
                .objects("data", List.of(), "byte 12 should hold source byte 0 but was not written");
    }

    @Test
    void anImageShowsItsFirstThirtyTwoBytes() {
        String four =
                "DOUBLE from file byte 8 to 0, DOUBLE from file byte 16 to 8, DOUBLE from file byte 24 to 16, DOUBLE from file byte 32 to 24";
        assertThatLastOf(call(Call.FILE_READ_AT, f, 8, 4, "DOUBLE")).describes("data", four);
        assertThatLastOf(call(Call.FILE_READ_AT, f, 8, 5, "DOUBLE")).describes("data", four + " and more");
        assertThatLastOf(call(Call.FILE_READ_AT, f, 8, 0, "DOUBLE")).describes("data", "no change");
        assertThatLastOf(call(Call.FILE_READ_AT, f, 64, 1, "DOUBLE")).describes("data", "no data");
        Run packing = Run.of(call(Call.PACK_EXTERNAL, 1, "CHAR", 2));
        assertThat(packing).describes("bytes", given(packing, 0, 1) + " at 2");
    }

    @Test
    void anObjectionNamesTheByteThatShouldNotHaveChanged() {
        assertThatLastOf(call(Call.FILE_READ, f, 1, hindexed(array(1), array(4), "CHAR")))
                .objects("data", bytes(4, "80 55 00"), "byte 6 should stay untouched but was written")
                .objects("data", 7, "not an image of memory");
        assertThatLastOf(call(Call.FILE_WRITE, f, 0, "CHAR"))
                .objects("data", List.of(bytes(63, "00")), "file byte 63 should stay untouched but was written");
    }

    @Test
    void aWrongWriteIsTracedToTheBuffer() {
        Run one = Run.of(call(Call.FILE_WRITE, f, 2, "INT"));
        String second = given(one, 4, 4);
        assertThat(one)
                .objects(
                        "data",
                        List.of(bytes(0, second)),
                        "the INT at file byte 0 should be " + given(one, 0, 4) + " (from buffer byte 0) but is "
                                + second + " (from buffer byte 4)");
        assertThat(Run.onRanks(2, call(Call.FILE_WRITE_ORDERED, f, 1, "INT")))
                .describes("data", "INT from rank 0's buffer byte 0 to 0, INT from rank 1's buffer byte 0 to 4");
    }

    @Test
    void aStepIsNamedByItsPlaceAndOutput() {
        Step nested = new Step("12.3.1", 1, Call.TYPE_GET_EXTENT, Form.X, List.of());
        Step plain = new Step("7", 1, Call.TYPE_SIZE, Form.PLAIN, List.of());
        assertThat(List.of(nested.word(), nested.idOf(1), nested.statement(), plain.idOf(0), plain.statement()))
                .isEqualTo(List.of("type_get_extent_x", "12.3.1:extent", 12, "7", 7));
    }

    @Test
    void allThatIsCitedHasAText() {
        assertThat(Clause.values()).allMatch(clause -> clause.paraphrase().endsWith("."));
        assertThat(Section.values()).noneMatch(section -> section.title().isBlank());
        assertThat(Question.values()).allMatch(question -> question.text().endsWith("?"));
        assertThat(Reading.values())
                .allMatch(reading ->
                        reading.statement().endsWith(".") && reading.argument().endsWith("."));
        assertThat(Sort.values()).noneMatch(sort -> sort.description().isBlank());
    }
}
