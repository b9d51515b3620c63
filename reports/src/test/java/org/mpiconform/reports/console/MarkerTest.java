package org.mpiconform.reports.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.syntax.CaseParser;

class MarkerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        type_size(dup(INT))                                      | 1       | ''
        type_size(dup(INT))                                      | 1.1     | the dup
        type_size(struct([1], [0], [struct([1], [0], [INT])]))   | 1.1     | the outer struct
        type_size(struct([1], [0], [struct([1], [0], [INT])]))   | 1.1.3.1 | the inner struct
        dup(dup(INT))                                            | 1       | the outer dup
        sendrecv(1, dup(INT), 1, dup(INT))                       | 1.4     | the second dup from the left
        dup(dup(dup(INT)))                                       | 1.1     | the second dup from the left
        """)
    void itPicksOutOneCall(String statement, String path, String words) {
        assertThat(Marker.of(
                        CaseParser.parse("a", "case a\n" + statement)
                                .get(0)
                                .statements()
                                .get(0)
                                .call(),
                        path))
                .isEqualTo(words);
    }
}
