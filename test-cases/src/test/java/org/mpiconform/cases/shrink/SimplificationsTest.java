package org.mpiconform.cases.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.mpiconform.cases.Texts.parseBody;
import static org.mpiconform.cases.Texts.parseOne;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.Texts;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Form;

class SimplificationsTest {
    /** A prime, so that the cases taken do not fall in step with the rows of a sweep. */
    private static final int EVERY = Integer.getInteger("shrink.every", 101);

    private static Sketch sketch(String... lines) {
        return Sketch.of(parseBody(lines)).orElseThrow();
    }

    private static Stream<Sketch> simpler(Sketch sketch) {
        return StreamSupport.stream(
                Simplifications.of(sketch, Architecture.REFERENCE).spliterator(), false);
    }

    private static String code(Sketch sketch) {
        return sketch.toCase("c").statements().stream().map(Statement::code).collect(Collectors.joining("; "));
    }

    /** Takes the first step that keeps the failure, until none does. */
    private static Sketch shrunk(Sketch start, Predicate<Sketch> fails) {
        return simpler(start)
                .filter(fails)
                .findFirst()
                .map(next -> shrunk(next, fails))
                .orElse(start);
    }

    @Test
    void aCollectiveLosesRanksWithTheirItemsAndGivesWayToAPlainerOne() {
        Sketch start = sketch(
                "ranks 3",
                "ialltoallv_c([64,64,64], [0,64,128], INT, [64,64,64], [0,64,128], resized(INT, 0, -4), comm_split(0, 0))");
        Predicate<Sketch> correct = each ->
                Model.REFERENCE.expect(each.toCase("c").program()).get(0).stop().isEmpty();

        assertThat(code(shrunk(
                        start,
                        correct.and(each -> each.ranks() > 1 && code(each).contains("alltoallv")))))
                .startsWith("alltoallv([0,0], [0,0], ");
        assertThat(code(shrunk(
                        start,
                        correct.and(each -> each.statements().get(0).form().timing() == Form.Timing.NONBLOCKING))))
                .startsWith("ibcast(0, ");
    }

    @Test
    void everySimplificationIsSmallerAndPrintsAsACaseThatParses() {
        List<Case> all = Catalogue.all();
        List<Case> cases = new ArrayList<>(Texts.sample());
        IntStream.iterate(0, i -> i < all.size(), i -> i + EVERY)
                .mapToObj(all::get)
                .forEach(cases::add);
        int steps = 0;
        for (Case original : cases) {
            Sketch sketch = Sketch.of(original).orElseThrow();
            Size size = Size.of(sketch);
            for (Sketch step : Simplifications.of(sketch, Architecture.REFERENCE)) {
                Case printed = step.toCase(original.id());
                assertThat(Size.of(step)).as(printed::text).isLessThan(size);
                assertThatCode(() ->
                                assertThat(parseOne(printed.text()).program()).isEqualTo(printed.program()))
                        .as(printed::text)
                        .doesNotThrowAnyException();
                steps++;
            }
        }
        assertThat(steps).isGreaterThan(10 * cases.size());
    }

    @Test
    void fewerRanksCallsAndSmallerNumbersAreSmallerInThatOrder() {
        assertThat(Stream.of(
                                sketch("contiguous(1, INT)"),
                                sketch("contiguous(1000, INT)"),
                                sketch("contiguous(1, contiguous(1, INT))"),
                                sketch("ranks 2", "contiguous(1, INT)"))
                        .map(Size::of))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void theInnermostCallByItselfIsTriedFirst() {
        assertThat(simpler(sketch("pack(2, dup(vector(2, 1, 3, INT)))")).map(SimplificationsTest::code))
                .startsWith("vector(2, 1, 3, INT)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type_size(INT); type_size(CHAR); pack(1, INT) | type_size(INT); pack(1, INT)
            pack(1, dup(vector(2, 1, 3, INT))) | pack(1, vector(2, 1, 3, INT))
            sendrecv(2, SHORT, 3, SHORT) | unpack(3, SHORT)
            pack(1, vector(2, 1, 2, C_DOUBLE_COMPLEX)) | pack(1, vector(2, 1, 2, contiguous(2, DOUBLE)))
            pack(1, 2INT) | pack(1, contiguous(2, INT))
            struct([2,1], [8,24], [DOUBLE, REAL16]) | struct([2,1], [4,12], [INT, DOUBLE])
            w = win_create_dynamic(); win_attach(w, 0, 8); put(1, INT, 0, 4, 1, INT, w) | w = win_create(8, 1); put(1, INT, 0, 4, 1, INT, w)
            type_size_c(INT) | type_size(INT)
            indexed([1,2,3], [4,5,6], INT) | indexed([1,3], [4,6], INT)
            contiguous(1000, INT) | contiguous(500, INT)
            sendrecv(9, INT, 9, INT) | sendrecv(1, INT, 1, INT)
            subarray([4], [2], [1], FORTRAN, INT) | subarray([4], [2], [1], C, INT)
            ranks 2; contiguous(per_rank(5, 6), INT) | contiguous(6, INT)
            t = contiguous(9, INT); sendrecv(1, t, 1, t) | t = contiguous(2, INT); sendrecv(1, t, 1, t)
            """)
    void oneStepReachesTheSimplerCase(String original, String expected) {
        assertThat(simpler(sketch(original)).map(SimplificationsTest::code)).contains(expected);
    }

    @Test
    void aCountBeyondAnIntStaysInTheLargeForm() {
        assertThat(simpler(sketch("contiguous_c(5000000000, CHAR)")).map(SimplificationsTest::code))
                .contains("contiguous_c(2500000000, CHAR)")
                .doesNotContain("contiguous(5000000000, CHAR)");
    }

    @Test
    void shrinkingEndsAtTheCallThatShowsTheFailure() {
        Sketch start = sketch(
                "ranks 2",
                "inner = vector(7, 3, -40, DOUBLE)",
                "t = struct([2,5], [0,4096], [inner, CHAR])",
                "s = sendrecv(per_rank(3, 2), t, 3, t)",
                "get_count(s, t)");
        Sketch smallest = shrunk(start, sketch -> code(sketch).matches(".*\\bvector\\([2-9], [1-9], -.*"));
        assertThat(smallest.toCase("c").text()).isEqualTo("case c\n  vector(2, 1, -1, INT)\n");
    }

    @Test
    void onlyStatusesKeysAndTypesUsedTwiceGetNames() {
        assertThat(code(sketch("a = dup(INT)", "b = contiguous(2, a)", "get_count(sendrecv(1, b, 1, b), b) => 1")))
                .isEqualTo("t = dup(INT); t2 = contiguous(2, t); s = sendrecv(1, t2, 1, t2); get_count(s, t2)");
        assertThat(code(sketch("type_size(contiguous(2, dup(INT)))"))).isEqualTo("type_size(contiguous(2, dup(INT)))");
    }

    @Test
    void aCaseThatWouldExplodeAsATreeHasNoSketch() {
        assertThat(Sketch.of(parseBody("t = dup(INT)", "t = struct([1,1], [0,0], [t, t])\n".repeat(60))))
                .isEmpty();
    }
}
