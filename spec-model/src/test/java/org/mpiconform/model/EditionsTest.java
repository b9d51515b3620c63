package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

class EditionsTest {
    static Stream<Arguments> additions() {
        return Stream.of(
                arguments(contiguous(2, "INT").large(), Edition.MPI_3_1, Edition.MPI_4_0),
                arguments(call(Call.TYPE_SIZE, "INT").large(), Edition.MPI_3_1, Edition.MPI_4_0),
                arguments(call(Call.PACK, 1, "INT").large(), Edition.MPI_3_1, Edition.MPI_4_0),
                arguments(call(Call.STATUS_SET_ELEMENTS, "INT", 1).large(), Edition.MPI_4_0, Edition.MPI_4_1),
                arguments(call(Call.VALUE_INDEX, "INT", "INT"), Edition.MPI_4_0, Edition.MPI_4_1),
                arguments(call(Call.TYPE_GET_NAME, "DATATYPE_NULL"), Edition.MPI_4_0, Edition.MPI_4_1),
                arguments(call(Call.TYPE_SIZE, "LOGICAL8"), Edition.MPI_4_1, Edition.MPI_5_0));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("additions")
    void whatAnEditionAddedIsUnsupportedBeforeIt(Term added, Edition before, Edition since) {
        assertThat(Run.of(added).judgedAs(before)).isUnsupported("needs MPI-" + since.number());
        assertThat(Run.of(added).judgedAs(since)).succeeds();
    }

    @ParameterizedTest
    @EnumSource(Edition.class)
    void theCountQueriesOfMpi3AreInEveryEdition(Edition edition) {
        assertThat(Run.of(call(Call.TYPE_SIZE, "INT").in(Form.X)).judgedAs(edition))
                .gives(4);
    }

    @Test
    void aScriptEndsBeforeTheFirstCallThatTheEditionLacks() {
        Run run = Run.of(contiguous(2, "INT"), contiguous(2, "INT").large(), contiguous(3, "INT"));
        assertThat(run.script().length()).isEqualTo(3);
        assertThat(run.judgedAs(Edition.MPI_3_1).script().length()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"3, 0, MPI_3_1", "3, 1, MPI_3_1", "4, 0, MPI_4_0", "4, 1, MPI_4_1", "4, 2, MPI_4_1", "5, 0, MPI_5_0"})
    void aLibraryIsJudgedByTheNewestEditionNotAfterItsClaim(int version, int subversion, Edition edition) {
        assertThat(Edition.claimedBy(version, subversion)).isEqualTo(edition);
    }

    @Test
    void aClauseIsCitedByItsSectionInEachEdition() {
        assertThat(Clause.MARKERS.section().citation(Edition.MPI_3_1)).isEqualTo("MPI-3.1 §4.1.6");
        assertThat(Clause.MARKERS.section().citation(Edition.MPI_5_0)).isEqualTo("MPI-5.0 §5.1.6");
        assertThat(Clause.MARKERS.section().link(Edition.MPI_5_0)).endsWith("/mpi-5.0/mpi50-report/node104.htm");
    }

    @Test
    void aClauseKnowsTheRevisionOfTheSuiteThatFirstJudgedByIt() {
        assertThat(Clause.FINALIZE.since()).isEqualTo(2);
        assertThat(Stream.of(Clause.values()).filter(clause -> clause.since() == 1))
                .as("the clauses of the first release")
                .hasSize(146);
    }

    @Test
    void clauseIdsAreUniqueAndLeadBackToTheirClause() {
        assertThat(Clause.values())
                .extracting(Clause::id)
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z0-9-]+(\\.[a-z0-9-]+)+"));
        assertThat(Clause.withId("datatype.bounds.markers")).contains(Clause.MARKERS);
        assertThat(Clause.withId("datatype")).isEmpty();
    }
}
