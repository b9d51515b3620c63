package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.SettledQuestion;

class ReadingsTest {
    private static final Term MISALIGNED = hvector(2, 1, 5, "INT");
    private static final Term PAIRS = sendrecv(2, "DOUBLE_INT", 2, "DOUBLE_INT");

    @Test
    void aProgramThatNoQuestionTouchesHasOneTrace() {
        assertThat(Run.of(vector(2, 1, 3, "INT")).traces())
                .extracting(Trace::readings)
                .containsExactly(Set.of());
    }

    @Test
    void independentQuestionsAreCombinedWithTheLiteralReadingsFirst() {
        assertThat(Run.of(MISALIGNED, call(Call.GET_ELEMENTS, PAIRS, "DOUBLE_INT"))
                        .traces())
                .extracting(Trace::readings)
                .startsWith(Set.of(Reading.EVERY_CONSTRUCTOR, Reading.TWO))
                .containsExactlyInAnyOrder(
                        Set.of(Reading.EVERY_CONSTRUCTOR, Reading.TWO),
                        Set.of(Reading.EVERY_CONSTRUCTOR, Reading.ONE),
                        Set.of(Reading.STRUCT_ONLY, Reading.TWO),
                        Set.of(Reading.STRUCT_ONLY, Reading.ONE));
    }

    @Test
    void aPairByItselfIsTwoElementsOrOne() {
        Run run = Run.of(call(Call.GET_ELEMENTS, PAIRS, "DOUBLE_INT"));
        assertThat(run.under(Reading.TWO)).gives(4);
        assertThat(run.under(Reading.ONE)).gives(2);
    }

    @Test
    void aPairInsideADerivedTypeIsTwoElementsForEveryone() {
        Term type = contiguous(2, "2INT");
        Run run = Run.of(call(Call.GET_ELEMENTS, sendrecv(1, type, 1, type), type));
        assertThat(run).gives(4);
        assertThat(run.traces()).hasSize(1);
    }

    @Test
    void theElementsSetForAPairAreHalvesOrWholes() {
        Run run = Run.of(call(Call.GET_COUNT, call(Call.STATUS_SET_ELEMENTS, "2INT", 3), "2INT"));
        assertThat(run.under(Reading.TWO)).gives("UNDEFINED");
        assertThat(run.under(Reading.ONE)).gives(3);
    }

    @Test
    void halfAPairCanArriveOnlyIfAPairIsTwoElements() {
        Run run = Run.of(sendrecv(1, "DOUBLE", 1, "DOUBLE_INT"));
        assertThat(run.under(Reading.TWO)).admits("data", List.of(array(0, 8, 0)));
        assertThat(run.under(Reading.ONE)).isErroneous(Clause.MATCHING);
    }

    @Test
    void anHvectorIsPaddedUnlessOnlyStructsAre() {
        assertThat(Run.of(MISALIGNED).under(Reading.EVERY_CONSTRUCTOR)).gives(8, 0, 12, 0, 9);
        assertThat(Run.of(MISALIGNED).under(Reading.STRUCT_ONLY)).gives(8, 0, 9, 0, 9);
    }

    @Test
    void aStructIsPaddedUnderEveryReading() {
        Run run = Run.of(struct(array(1, 1), array(0, 5), "INT", "INT"));
        assertThat(run).gives(8, 0, 12, 0, 9);
        assertThat(run.traces()).hasSize(1);
    }

    @Test
    void theReadingOfPaddingDecidesWhereTheNextCopyLies() {
        Run run = Run.of(call(Call.PACK, 2, MISALIGNED));
        Object padded = List.of(array(0, 4, 0), array(4, 4, 5), array(8, 4, 12), array(12, 4, 17));
        Object tight = List.of(array(0, 4, 0), array(4, 8, 5), array(12, 4, 14));
        assertThat(run.under(Reading.EVERY_CONSTRUCTOR)).admits("data", padded).refuses("data", tight);
        assertThat(run.under(Reading.STRUCT_ONLY)).admits("data", tight).refuses("data", padded);
    }

    @Test
    void typeMapsListsTheMapOfEachReading() {
        assertThat(Model.REFERENCE.typeMaps(
                        Run.of(call(Call.TYPE_SIZE, MISALIGNED)).program()))
                .extracting(map -> map.getKey() + " " + map.getValue().extent())
                .containsExactly("[EVERY_CONSTRUCTOR] 12", "[STRUCT_ONLY] 9");
    }

    @Test
    void thePaddingOfAMemberIsDroppedOrInherited() {
        // The member's entries end at 4 + 9, its padding at 4 + 16; either is rounded up to a multiple of 8.
        Term member = struct(array(1, 1), array(0, 8), "DOUBLE", "CHAR");
        Run run = Run.of(struct(array(1, 1), array(0, 4), "CHAR", member));
        assertThat(run.under(Reading.DROPPED)).gives(10, 0, 16, 0, 13);
        assertThat(run.under(Reading.INHERITED)).gives(10, 0, 24, 0, 13);
    }

    @Test
    void anEmptyMemberIsIgnoredOrCounted() {
        Run run = Run.of(struct(array(1, 1), array(0, 16), "INT", contiguous(0, "INT")));
        assertThat(run.under(Reading.IGNORED)).gives(4, 0, 4, 0, 4);
        assertThat(run.under(Reading.COUNTED))
                .givesFor("extent", 16)
                .admits("true_extent", 4, 16)
                .refuses("true_extent", 8);
    }

    @Test
    void thePlannedMemoryCoversEveryReading() {
        // If the empty member counts, the second copy lies at 1000 and not at 4.
        Term type = struct(array(1, 1), array(0, 1000), "INT", contiguous(0, "INT"));
        assertThat(Run.of(call(Call.PACK, 2, type)).plan().source().span().high())
                .isGreaterThanOrEqualTo(1004);
    }

    @Test
    void theExternalSizeIsExactOrAnUpperBound() {
        Run run = Run.of(call(Call.PACK_EXTERNAL_SIZE, 3, "LONG"));
        assertThat(run.under(Reading.EXACT)).gives(12).refuses("size", 24);
        assertThat(run.under(Reading.UPPER_BOUND)).admits("size", 12, 24).refuses("size", 11);
    }

    @Test
    void aReadingThatNoPassageSupportsIsPractice() {
        assertThat(Stream.of(Reading.values()).filter(reading -> reading.ground() == Reading.Ground.PRACTICE))
                .containsExactlyInAnyOrder(
                        Reading.ONE,
                        Reading.STRUCT_ONLY,
                        Reading.INHERITED,
                        Reading.COUNTED,
                        Reading.COPIED,
                        Reading.BASE_ELEMENTS);
    }

    @Test
    void aSettledQuestionIsNotOpenAndSaysWhatSettlesIt() {
        SettledQuestion settled = SettledQuestion.withId("unnamed-type-name").orElseThrow();
        assertThat(Question.withId(settled.id())).isEmpty();
        assertThat(SettledQuestion.withId("pair-elements")).isEmpty();
        assertThat(List.of(settled.id(), settled.answer(), settled.refuted()))
                .containsExactly("unnamed-type-name", "empty", "library-chosen");
        assertThat(settled.clause()).isEqualTo(Clause.NAME_EMPTY);
        assertThat(settled.text()).endsWith("?");
        assertThat(settled.argument()).contains("MPI_Type_get_name");
        assertThat(settled.settlement()).contains("the text settles it as 'empty'", "MPI-5.0 §7.8");
    }

    @ParameterizedTest
    @EnumSource(Question.class)
    void aQuestionHasSeveralNamedReadingsAndTheFirstRestsOnTheText(Question question) {
        assertThat(question.readings())
                .hasSizeGreaterThan(1)
                .extracting(Reading::id)
                .doesNotHaveDuplicates();
        assertThat(question.readings().get(0).ground()).isEqualTo(Reading.Ground.TEXT);
        assertThat(Question.withId(question.id())).contains(question);
    }
}
