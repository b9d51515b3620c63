package org.mpiconform.reports.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.standard.Edition;

class ListingsTest {
    @Test
    void everyClauseHasACaseOrAReasonWhyItCannot() {
        List<String> clauses =
                Listings.clauses(Catalogue.all(), Edition.LATEST).lines().toList();

        assertThat(clauses).anyMatch(line -> line.matches("status\\.elements +MPI-5.0 §5.1.11 +\\d+ cases"));
        assertThat(clauses)
                .filteredOn(line -> line.contains("none of the cases reaches it"))
                .isEmpty();
    }
}
