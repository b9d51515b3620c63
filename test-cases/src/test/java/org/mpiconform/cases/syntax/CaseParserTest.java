package org.mpiconform.cases.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.mpiconform.cases.Texts.calls;
import static org.mpiconform.cases.Texts.parseBody;
import static org.mpiconform.cases.Texts.parseOne;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Place;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.Texts;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

class CaseParserTest {
    private static Value type(String name) {
        return new Value.Sym(name);
    }

    @Test
    void headingsDescribeTheCase() {
        Case parsed = parseOne("""
                # A comment.
                case status/pair-type
                  title Issue #12 (and = signs) # not this
                  source https://example.org/a#b
                  source the second
                  ranks 2
                  erroneous
                  dup(INT)
                """);
        assertThat(parsed.id()).isEqualTo("status/pair-type");
        assertThat(parsed.title()).isEqualTo("Issue #12 (and = signs)");
        assertThat(parsed.sources()).containsExactly("https://example.org/a#b", "the second");
        assertThat(parsed.ranks()).isEqualTo(2);
        assertThat(parsed.erroneous()).isTrue();
        assertThat(parsed.place()).hasToString("t.mpic:2:1");
    }

    @Test
    void headingsAreOptionalAndDoNotCarryOverToTheNextCase() {
        Case second = CaseParser.parse("t", "case a\ntitle A\nsource s\nranks 2\nerroneous\ndup(INT)\ncase b\ndup(INT)")
                .get(1);
        assertThat(second.text()).isEqualTo("case b\n  dup(INT)\n");
        assertThat(second.ranks()).isEqualTo(1);
    }

    @Test
    void innerCallsBecomeStepsBeforeOuterOnesFromLeftToRight() {
        List<Step> steps = parseBody("t = dup(INT)", "", "sendrecv(1, dup(t), 2,", "  struct([1], [0], [dup(CHAR)]))")
                .program()
                .steps();
        assertThat(steps)
                .extracting(step ->
                        step.path() + " " + step.word() + " " + step.arguments().get(0))
                .containsExactly(
                        "1 dup [INT]",
                        "2.2 dup [$0]",
                        "2.4.3.1 dup [CHAR]",
                        "2.4 struct [[1], [0], [$2]]",
                        "2 sendrecv [1, $1, 2, $3]",
                        "end end []");
        assertThat(steps.subList(0, 5)).extracting(Step::line).containsExactly(2, 4, 4, 4, 4);
    }

    @Test
    void aNameMeansWhatWasLastAssignedToIt() {
        List<Step> steps = parseBody("t = dup(INT)", "t = dup(t)", "type_size(t)")
                .program()
                .steps();
        assertThat(steps.get(1).arguments()).containsExactly(List.of(new Value.Ref(0)));
        assertThat(steps.get(2).arguments()).containsExactly(List.of(new Value.Ref(1)));
    }

    @Test
    void perRankPicksByRankEvenIfTheRanksAreGivenLater() {
        Step step = parseBody("indexed([per_rank(1, 2)], per_rank([3], [4]), per_rank(INT, CHAR))", "ranks 2")
                .program()
                .steps()
                .get(0);
        assertThat(step.arguments())
                .containsExactly(
                        List.of(Value.numbers(1), Value.numbers(3), type("INT")),
                        List.of(Value.numbers(2), Value.numbers(4), type("CHAR")));
    }

    @Test
    void aSuffixPicksTheFormOfACall() {
        assertThat(parseBody("type_size(INT)", "type_size_x(INT)", "type_size_c(INT)")
                        .statements())
                .extracting(statement -> statement.call().form())
                .containsExactly(Form.PLAIN, Form.X, Form.C);
    }

    @Test
    void theExtremesOfSixtyFourBitsAreNumbers() {
        assertThat(parseBody("resized(INT, -9223372036854775808, 9223372036854775807)")
                        .program()
                        .steps()
                        .get(0)
                        .arguments())
                .containsExactly(List.of(type("INT"), Value.of(Long.MIN_VALUE), Value.of(Long.MAX_VALUE)));
    }

    @Test
    void aStringKeepsItsCaseItsEscapesAndItsCommentSigns() {
        assertThat(parseBody("type_set_name(INT, \"Ab # // \\\" \\\\ \\x09\")")
                        .program()
                        .steps()
                        .get(0)
                        .arguments())
                .containsExactly(List.of(type("INT"), new Value.Text("Ab # // \" \\ \t")));
    }

    static Stream<Arguments> spellings() {
        String vector = "vector(2, 3, -4, INT)";
        String indexed = "indexed([1,2], [0,5], INT)";
        return Stream.of(
                arguments("VECTOR(2, 3, -4, int)", vector),
                arguments("mpi_vector(2, 3, -4, Mpi_Int)", vector),
                arguments("MPI_Type_vector(2, 3, -4, MPI_INT);", vector),
                arguments("MPI_TYPE_VECTOR(2,3,-4,MPI_INT)", vector),
                arguments("type_vector(2, 3, -4, INT)", vector),
                arguments("\tvector\t(\t2,\t3 , -4, INT )\t;\t", vector),
                arguments("vector(\r\n2, 3, # why\r\n\r\n-4, // why\r\nINT\r\n)\r\n", vector),
                arguments("vector(+2, 0x3, \u22124L,\u00A0INT)", vector),
                arguments("contiguous(1_000, INT)", "contiguous(1000, INT)"),
                arguments("MPI_Type_contiguous_c(0xFF, MPI_2INT)", "contiguous_c(255, 2INT)"),
                arguments("MPI_Type_create_resized(MPI_INT, 0, 8)", "resized(INT, 0, 8)"),
                arguments("MPI_Type_create_hvector(2, 3, 20, MPI_INT)", "hvector(2, 3, 20, INT)"),
                arguments("MPI_Type_dup(MPI_INT)", "dup(INT)"),
                arguments("indexed({1, 2}, {0, 5}, INT)", indexed),
                arguments("indexed([1, 2,], [0,\n5], INT)", indexed),
                arguments("MPI_Type_indexed(2, {1, 2}, {0, 5}, MPI_INT)", indexed),
                arguments("MPI_Type_create_hindexed(2, {1, 2}, {0, 40}, MPI_INT)", "hindexed([1,2], [0,40], INT)"),
                arguments("MPI_Type_create_indexed_block(2, 3, {0, 5}, MPI_INT)", "indexed_block(3, [0,5], INT)"),
                arguments("MPI_Type_create_hindexed_block(2, 3, {0, 40}, MPI_INT)", "hindexed_block(3, [0,40], INT)"),
                arguments(
                        "MPI_Type_create_struct(2, {1, 1}, {0, 8}, {MPI_DOUBLE, MPI_INT})",
                        "struct([1,1], [0,8], [DOUBLE, INT])"),
                arguments(
                        "MPI_Type_create_subarray(1, {4}, {2}, {1}, MPI_ORDER_FORTRAN, MPI_INT)",
                        "subarray([4], [2], [1], FORTRAN, INT)"),
                arguments(
                        "MPI_Type_create_darray(4, 3, 1, {8}, {MPI_DISTRIBUTE_CYCLIC}, {MPI_DISTRIBUTE_DFLT_DARG}, {4}, MPI_ORDER_C, MPI_INT)",
                        "darray(4, 3, [8], [CYCLIC], [DFLT], [4], C, INT)"),
                arguments("MPI_Type_create_f90_real(6, MPI_UNDEFINED)", "f90_real(6, UNDEFINED)"),
                arguments("MPI_Type_match_size(MPI_TYPECLASS_REAL, 8)", "match_size(REAL, 8)"),
                arguments("MPI_Type_get_value_index(MPI_DOUBLE, MPI_INT)", "value_index(DOUBLE, INT)"),
                arguments("MPI_Type_free(MPI_Type_dup(INT))", "type_free(dup(INT))"),
                arguments("MPI_Pack(1, INT, 0)", "pack(1, INT)"),
                arguments("type_set_name(INT, \u201Cab\u201D)", "type_set_name(INT, \"ab\")"),
                arguments("Mine=dup(INT); type_size(MINE);", "mine = dup(INT)\n  type_size(mine)"),
                arguments("t =\n  dup(INT)", "t = dup(INT)"),
                arguments("source = dup(INT)", "source = dup(INT)"),
                arguments("RANKS 2\ndup(PER_RANK(INT, CHAR))", "ranks 2\n  dup(per_rank(INT, CHAR))"),
                arguments("type_size(INT)=>mpi_undefined;", "type_size(INT) => UNDEFINED"),
                arguments(
                        "type_get_envelope(INT) => (0,\n0, 0, MPI_COMBINER_NAMED)",
                        "type_get_envelope(INT) => (0, 0, 0, NAMED)"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("spellings")
    void whatPeopleTypeOrPasteMeansTheSame(String typed, String plain) {
        assertThat(parseBody(typed).text()).isEqualTo("case c\n  " + plain + "\n");
        assertThat(calls(parseBody(typed))).isEqualTo(calls(parseBody(plain)));
    }

    @Test
    void aByteOrderMarkAndAFormatLineChangeNothing() {
        assertThat(parseOne("\uFEFFformat 1\r\nCase c\r\n  dup(INT)\r\n").text())
                .isEqualTo("case c\n  dup(INT)\n");
    }

    @Test
    void aPrintedCaseParsesToTheSameCase() {
        for (Case original : Texts.sample()) {
            Case again = parseOne(original.text());
            assertThat(again)
                    .as(original.id())
                    .usingRecursiveComparison()
                    .ignoringFieldsOfTypes(Place.class)
                    .isEqualTo(original);
            assertThat(calls(again)).isEqualTo(calls(original));
        }
    }

    @Test
    void aTypeByItselfBecomesACaseThatAsksForItsSize() {
        assertThat(CaseParser.parseType("type", " MPI_Type_contiguous(2, MPI_INT);\n")
                        .statements())
                .extracting(Statement::code)
                .containsExactly("type_size(contiguous(2, INT))");
    }
}
