package org.mpiconform.cases.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.mpiconform.cases.Texts.calls;
import static org.mpiconform.cases.Texts.parseOne;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseCheck;
import org.mpiconform.cases.Selection;
import org.mpiconform.cases.Texts;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.standard.Clause;

class CatalogueTest {
    private static final List<Case> ALL = Catalogue.all();

    @Test
    void thereAreAtLeastSixThousandCases() {
        assertThat(ALL.size()).isGreaterThanOrEqualTo(6000);
    }

    /** Sites run the catalogue in allocations of that size. */
    @Test
    void noCaseOfADefaultRunNeedsMoreThanFourRanks() {
        assertThat(CoveringArray.of(ALL)).allMatch(each -> each.ranks() <= 4);
    }

    @Test
    void idsAreDistinct() {
        assertThat(ALL.stream().map(Case::id)).doesNotHaveDuplicates();
    }

    @Test
    void programsAreDistinct() {
        Map<Program, List<String>> ids = ALL.stream()
                .collect(Collectors.groupingBy(Texts::calls, Collectors.mapping(Case::id, Collectors.toList())));
        assertThat(ids.values().stream().filter(same -> same.size() > 1)).isEmpty();
    }

    /** Baselines and bug reports refer to cases by id. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            status/pair-type | get_elements(
            datatype/example/negative-stride | vector(3, 1, -2,
            datatype/erroneous/negative-count | contiguous(-1, INT)
            status/sweep/set/pair/3 | status_set_elements(DOUBLE_INT, 3)
            status/sweep/probe/int/1 | probe(1, contiguous(1, INT))
            datatype/sweep/match-size/real8 | match_size(REAL, 8)
            """)
    void anIdKeepsItsMeaning(String id, String call) {
        assertThat(new Selection(List.of(id)).of(ALL))
                .singleElement()
                .extracting(Case::text)
                .asString()
                .contains(call);
    }

    @Test
    void theWrittenCasesComeFirstAndSayWhatTheyShow() {
        List<Case> written = Catalogue.written();
        assertThat(ALL.subList(0, written.size())).isEqualTo(written);
        assertThat(written)
                .isNotEmpty()
                .allMatch(each -> each.erroneous() || !each.title().isEmpty(), "has a title");
    }

    @Test
    void everyCaseAgreesWithTheModel() {
        for (Case each : ALL) {
            assertThatCode(() -> CaseCheck.check(each)).as(each::text).doesNotThrowAnyException();
        }
    }

    @Test
    void theModelJudgesEveryCallOfTheSweepsOfLimitsAndUnusualViews() {
        List<String> globs = List.of("*/sweep/limit/*", "*/empty-view/*", "*/sequential/*", "*er-bound/twice");
        assertThat(new Selection(globs).of(ALL))
                .hasSizeGreaterThan(300)
                .allMatch(each -> Model.REFERENCE.expect(each.program()).stream()
                        .allMatch(trace -> trace.stop().isEmpty()));
    }

    @Test
    void everyCasePrintsAsTextThatGivesTheSameProgram() {
        for (Case each : ALL) {
            Case again = parseOne(each.text());
            assertThat(calls(again)).as(each.id()).isEqualTo(calls(each));
            assertThat(again.text()).isEqualTo(each.text());
        }
    }

    @Test
    void everyClauseHasACaseOrAReasonButNotBoth() {
        Set<Clause> covered = EnumSet.noneOf(Clause.class);
        ALL.forEach(each -> covered.addAll(Catalogue.clausesOf(each)));
        assertThat(covered)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Clause.values())
                        .filter(clause -> clause.whyUnobservable().isEmpty())
                        .toList());
    }

    @Test
    void everyCallIsMadeBySomeCase() {
        assertThat(ALL.stream()
                        .flatMap(each -> each.program().steps().stream())
                        .map(Step::call)
                        .distinct())
                .containsExactlyInAnyOrder(Call.values());
    }
}
