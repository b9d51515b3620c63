package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.catalogue.Catalogue;

class KnownIssuesTest {
    @Test
    void eachEntryNamesACaseOfTheCatalogue() {
        assertThat(KnownIssues.ALL)
                .extracting(KnownIssues.Entry::caseId)
                .isNotEmpty()
                .isSubsetOf(Catalogue.written().stream().map(Case::id).toList());
    }
}
