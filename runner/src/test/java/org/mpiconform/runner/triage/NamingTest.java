package org.mpiconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.Model;
import org.mpiconform.results.Finding;
import org.mpiconform.runner.MadeUp;

class NamingTest {
    private static String id(String statement) {
        Finding finding = MadeUp.finding("any", MadeUp.WRONG, statement);
        return Naming.id(Features.of(finding.smallest(), Model.REFERENCE), finding.shown());
    }

    @Test
    void aFaultInMovingAnUnusualBasicTypeHasOneIdInAnyShape() {
        assertThat(id("pack(1, vector(2, 1, 2, REAL16))"))
                .isEqualTo(id("pack(1, indexed([1,1], [0,2], REAL16))"))
                .isNotEqualTo(id("pack(1, vector(2, 1, 2, LONG_DOUBLE))"))
                .isNotEqualTo(id("pack(1, vector(2, 1, -2, REAL16))"));
    }

    @Test
    void otherwiseTheShapeCounts() {
        assertThat(id("pack(1, vector(2, 1, 2, INT))")).isNotEqualTo(id("pack(1, indexed([1,1], [0,2], INT))"));
        assertThat(id("vector(2, 1, 2, REAL16)")).isNotEqualTo(id("indexed([1,1], [0,2], REAL16)"));
    }
}
