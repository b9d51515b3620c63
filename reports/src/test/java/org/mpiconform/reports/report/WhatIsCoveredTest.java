package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reports.report.MadeUp.answer;
import static org.mpiconform.reports.report.MadeUp.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Question;
import org.mpiconform.reports.document.Document;
import org.mpiconform.reports.junit.JUnitXml;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.Results;

/** What every rendering says of its own limits. */
class WhatIsCoveredTest {
    private static final String[] PROVENANCE = {"A language model worked out", "MPI Forum has not reviewed"};

    private static MadeUp library(String name, String id, long size) {
        return new MadeUp(name).ran(id, "type_size(INT)", answer("1", "type_size", size, Verdict.PASS, Clause.SIZE));
    }

    private static List<String> renderings(MadeUp library) {
        Results results = MadeUp.results(library);
        Document report = DifferenceReport.of(results, new Programs());
        return List.of(
                report.html(),
                report.markdown(),
                JUnitXml.of(results, Optional.empty()),
                ForumEvidence.of(Question.PAIR_ELEMENTS, Optional.empty(), results, new Programs())
                        .markdown());
    }

    @Test
    void eachSaysWhereTheExpectedAnswersComeFrom() {
        assertThat(renderings(library("a", "x", 4)))
                .allSatisfy(text -> assertThat(text).contains(PROVENANCE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "in f08: ", "in java: "})
    void soDoesAProgramInEachLanguage(String binding) {
        assertThat(Programs.of(
                                CaseParser.parse("a", "case a\n" + binding + "type_size(INT)")
                                        .get(0),
                                Model.REFERENCE)
                        .text()
                        .lines())
                .anySatisfy(line -> assertThat(line).contains(PROVENANCE));
    }

    @Test
    void eachSaysThatOnlyASelectionWasRun() {
        assertThat(renderings(library("a", "x", 4)))
                .allSatisfy(text -> assertThat(text).doesNotContain("a selection", "\"selection\""));
        assertThat(renderings(library("a", "x", 4).given(List.of(), "x", "y")))
                .allSatisfy(text -> assertThat(text).contains("the cases of the catalogue that match x or y"));
        assertThat(renderings(library("a", "x", 4).given(List.of("my.mpic"))))
                .allSatisfy(text -> assertThat(text).contains("the cases of my.mpic"));
    }

    @Test
    void everyReasonForNotTestingIsGiven() {
        MadeUp library = new MadeUp("a");
        IntStream.range(0, 30).forEach(i -> library.skipped("x" + i, "reason " + i));

        assertThat(report(library).lines().filter(line -> line.startsWith("- 1 case unsupported: reason")))
                .hasSize(30);
    }

    @Test
    void librariesWithNoCaseInCommonAreNotSaidToAgree() {
        assertThat(report(library("a", "x", 4), library("b", "y", 4))).contains("have run no case in common");
    }

    @Test
    void ourOwnImplementationMakesNoTrap() {
        MadeUp own = new MadeUp("java", "Built-in Java implementation")
                .ran("x", "type_size(INT)", answer("1", "type_size", 8, Verdict.PASS, Clause.SIZE));

        assertThat(report(own, library("a", "x", 4), library("b", "x", 4))).contains("None shows in the 1 case");
        assertThat(report(library("a", "x", 4), library("b", "x", 8))).contains("(#trap-permitted");
    }
}
