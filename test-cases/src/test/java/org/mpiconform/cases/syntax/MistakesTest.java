package org.mpiconform.cases.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.mpiconform.cases.Texts.parseBody;
import static org.mpiconform.cases.Texts.parseOne;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.cases.BadInput;

/** A mistake is reported with its file, line, column and cause. */
class MistakesTest {
    private static void assertRefused(String text, String place, String cause) {
        assertThatThrownBy(() -> CaseParser.parse("t.mpic", text))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("t.mpic:" + place + ": ")
                .hasMessageContaining(cause);
    }

    /** A caret stands before the place of the mistake, and is taken out before parsing. */
    private static void assertRefusedAtCaret(String marked, String cause) {
        String before = marked.substring(0, marked.indexOf('^'));
        long line = 1 + before.chars().filter(c -> c == '\n').count();
        int column = before.length() - before.lastIndexOf('\n');
        assertRefused(marked.replace("^", ""), line + ":" + column, cause);
    }

    static Stream<Arguments> names() {
        return Stream.of(
                arguments("contiguous(2, ^FLAOT)", "unknown type FLAOT; did you mean FLOAT?"),
                arguments("contiguous(2,\n    ^MPI_DUOBLE)", "did you mean DOUBLE?"),
                arguments("^vectro(1, 1, 1, INT)", "unknown call vectro; did you mean vector?"),
                arguments("dup(^MPI_Type_create_resize(INT, 0, 4))", "did you mean type_create_resized?"),
                arguments("^dup_c(INT)", "unknown call dup_c"),
                arguments("^end()", "unknown call end"),
                arguments("inner = dup(INT)\ndup(^iner)", "did you mean inner?"),
                arguments("t = dup(^t)", "unknown type t"),
                arguments("t = dup(INT)\ncase d\ndup(^t)", "unknown type t"),
                arguments(
                        "subarray([4], [2], [1], ^FORTAN, INT)",
                        "expected C or FORTRAN for order, found FORTAN; did you mean FORTRAN?"),
                arguments("^titel Something", "did you mean title?"),
                arguments("^int = dup(INT)", "is the name of a predefined type"),
                arguments("^n = type_size(INT)", "type_size makes nothing that a name could keep"),
                arguments("^2t = dup(INT)", "expected a call, 'name = call' or a heading"));
    }

    static Stream<Arguments> argumentsOfCalls() {
        return Stream.of(
                arguments(
                        "^vector(1, 2, INT)",
                        "expected vector(count, blocklength, stride, oldtype), found 3 arguments"),
                arguments("^pack(1, INT, 0, 0)", "expected pack(incount, datatype, [position]), found 4 arguments"),
                arguments("contiguous(^INT, 2)", "expected an integer for count, found INT"),
                arguments("dup(^4)", "expected a type for oldtype, found 4"),
                arguments("dup(^\"INT\")", "found a string"),
                arguments("dup(^[INT])", "found an array"),
                arguments("dup(^type_size(INT))", "found a call of type_size"),
                arguments("indexed(^1, [0], INT)", "expected an array for blocklengths"),
                arguments("type_set_name(INT, ^mine)", "a string in double quotes"),
                arguments("s = probe(1, INT)\ndup(^s)", "expected a type for oldtype, but s is a status"),
                arguments("indexed([1,2], ^[0], INT)", "the length of displacements is 1, but blocklengths has 2"),
                arguments("indexed(3, ^[1,2], [0,5], INT)", "the length of blocklengths is 2, but the count is 3"),
                arguments("indexed(^-1, [], [], INT)", "expected the length of the arrays"),
                arguments("ranks 2\nindexed([1], per_rank([0], ^[0,1]), INT)", "the length of displacements is 2"),
                arguments("dup(^per_rank(INT, CHAR))", "per_rank has 2 values, but the case has 1 rank"),
                arguments("ranks 3\ntype_size(INT) => ^per_rank(4, 4)", "but the case has 3 ranks"),
                arguments("contiguous(^2147483648, INT)", "does not fit in the int count; use contiguous_c"),
                arguments("status_set_elements(INT, ^2147483648)", "use status_set_elements_x"),
                arguments("resized(INT, 0, ^9223372036854775808)", "does not fit in 64 bits"),
                arguments("contiguous(^010, INT)", "leave out the leading zero"),
                arguments("contiguous(^-x, INT)", "expected a number"),
                arguments("t = ^INT", "expected a call, found INT"),
                arguments("type_size(INT) => ^dup(INT)", "expected a value"));
    }

    static Stream<Arguments> punctuation() {
        return Stream.of(
                arguments("contiguous^(2, INT", "this '(' is not closed"),
                arguments("contiguous^(2, INT\ndup(INT)", "this '(' is not closed"),
                arguments("contiguous(2 ^INT)", "expected ',' or ')', found \"INT\""),
                arguments("contiguous(2^.5, INT)", "expected ',' or ')'"),
                arguments("indexed([1^}, [0], INT)", "expected ',' or ']'"),
                arguments("contiguous(2,^, INT)", "expected a number, a name, a call or an array"),
                arguments("dup(INT)^)", "expected the end of the line"),
                arguments("dup(INT) ^dup(INT)", "expected the end of the line"),
                arguments("type_size(INT) ^= 4", "expected the end of the line"),
                arguments("type_size(INT) =>^\ndup(INT)", "found the end of the line"),
                arguments("^&dup(INT)", "expected a call or 'case', found \"&\""),
                arguments("type_set_name(INT, ^\"abc)\ndup(INT)", "this string is not closed"),
                arguments("type_set_name(INT, \"a\\^n\")", "\\x and two hexadecimal digits"),
                arguments("type_set_name(INT, \"\\x4^g\")", "expected a hexadecimal digit"),
                arguments("source^\ndup(INT)", "expected a link or a reference"),
                arguments("ranks ^0", "a number of ranks from 1 to"),
                arguments("ranks ^two", "found two"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource({"names", "argumentsOfCalls", "punctuation"})
    void aMistakeInACaseIsLocated(String body, String cause) {
        assertRefusedAtCaret("case c\n" + body, cause);
    }

    static Stream<Arguments> files() {
        return Stream.of(
                arguments("^dup(INT)", "expected 'case' and an id before this line"),
                arguments("\n^title Early", "expected 'case' and an id before this line"),
                arguments("case^", "found none"),
                arguments("case ^../up\ndup(INT)", "expected a case id"),
                arguments("case ^a/../b\ndup(INT)", "expected a case id"),
                arguments("case ^a*\ndup(INT)", "expected a case id"),
                arguments("case two ^words\ndup(INT)", "expected the end of the line"),
                arguments("^case a\n  title Nothing\ncase b\ndup(INT)", "case a has no statements"),
                arguments("format ^99\ncase a\ndup(INT)", "the newest that this mpi-conform reads"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("files")
    void aMistakeInTheOutlineOfAFileIsLocated(String text, String cause) {
        assertRefusedAtCaret(text, cause);
    }

    @Test
    void windowsLineEndsCountAsOneLineAndATabAsOneColumn() {
        assertRefused("case c\r\n\r\n\tdup(FLAOT)\r\n", "3:6", "unknown type");
    }

    @Test
    void aNameThatIsNearNothingGetsNoSuggestion() {
        assertThatThrownBy(() -> parseBody("dup(QQQQQQ)")).hasMessage("t.mpic:2:5: unknown type QQQQQQ");
    }

    @Test
    void aHugeNameIsShortenedInTheMessage() {
        assertThatThrownBy(() -> parseBody("dup(" + "x".repeat(100_000) + ")"))
                .isInstanceOf(BadInput.class)
                .message()
                .hasSizeLessThan(200);
    }

    @Test
    void aTypeByItselfMayNotBeFollowedByMore() {
        assertThatThrownBy(() -> CaseParser.parseType("type", "INT CHAR"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("type:1:5: expected the end of the type");
    }

    @Test
    void aCaseHasSixteenRanksAtMost() {
        assertThat(parseBody("ranks 16", "dup(INT)").ranks()).isEqualTo(16);
        assertRefused("case c\nranks 65", "2:7", "from 1 to 64");
    }

    @Test
    void aCaseHasAThousandCallsAtMostNestedOnesIncluded() {
        String thousand = "dup(dup(INT))\n".repeat(500);
        assertThat(parseBody(thousand).statements()).hasSize(500);
        assertRefused("case c\n" + thousand + "dup(INT)", "502:1", "1000 calls at most");
    }

    @Test
    void bracketsNestAHundredDeepAtMost() {
        assertThat(parseBody("dup(".repeat(100) + "INT" + ")".repeat(100))
                        .program()
                        .steps())
                .hasSize(101);
        assertRefused("case c\n" + "dup(".repeat(100_000), "2:404", "more than 100 deep");
    }

    @Test
    void anArrayHasAHundredThousandElementsAtMost() {
        String zeros = "0,".repeat(100_000);
        assertThat(parseBody("indexed_block(1, [" + zeros + "], INT)")
                        .statements()
                        .get(0)
                        .call()
                        .argument("displacements")
                        .parts())
                .hasSize(100_000);
        assertRefused("case c\nindexed_block(1, [" + zeros + "0], INT)", "2:18", "100000 elements at most");
    }

    @Test
    void aStringHas4096CharactersAtMost() {
        String longest = "n".repeat(4096);
        assertThat(parseBody("type_set_name(INT, \"" + longest + "\")").text()).contains(longest);
        assertRefused("case c\ntype_set_name(INT, \"" + longest + "n\")", "2:20", "4096 characters at most");
    }

    @Test
    void anIdHasTwoHundredCharactersAtMost() {
        assertThat(parseOne("case " + "i".repeat(200) + "\ndup(INT)").id()).hasSize(200);
        assertRefused("case " + "i".repeat(201) + "\ndup(INT)", "1:6", "up to 200");
    }
}
