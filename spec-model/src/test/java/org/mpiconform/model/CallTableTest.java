package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.Term.call;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Sort;

/** What the parser, the probes and the reports learn from the table of calls. */
class CallTableTest {
    private static List<String> words(Predicate<Call> which) {
        return Arrays.stream(Call.values()).filter(which).map(Call::word).toList();
    }

    @Test
    void callsAreSortedByWhatTheyUse() {
        assertThat(words(call -> call.sendsMessages() && !call.isCollective()))
                .containsExactly(
                        "sendrecv",
                        "sendrecv_freed",
                        "send_packed",
                        "recv_packed",
                        "probe",
                        "recv",
                        "mrecv",
                        "send",
                        "ssend",
                        "rsend",
                        "bsend",
                        "sendrecv_replace",
                        "psend_init",
                        "sendrecv_status_ignore");
        assertThat(words(call -> call.sendsMessages() && call.flow().isPresent()))
                .hasSize(15);
        assertThat(words(call -> call.usesWindow() && !call.word().startsWith("win_")))
                .isEqualTo(words(call -> call.transfer().isOneSided()))
                .hasSize(10);
        assertThat(words(Call::usesFile))
                .contains("view_etype", "file_sync")
                .allMatch(word -> word.matches("(view|file)_.*"));
        assertThat(words(Call::usesSharedPointer))
                .contains("file_read_ordered", "file_seek_shared")
                .doesNotContain("file_read_all", "win_shared_query");
        assertThat(Call.VIEW_FILETYPE.field()).isEqualTo("filetype");
    }

    @Test
    void theAccessesAreThoseOfTheStandardsTable() {
        assertThat(Arrays.stream(Call.values()).flatMap(call -> call.access().stream()))
                .hasSize(28)
                .doesNotHaveDuplicates();
        assertThat(Call.FILE_IWRITE_AT_ALL.access())
                .contains(new Access(true, Access.Positioning.EXPLICIT, true, Access.Timing.NONBLOCKING));
        assertThat(Call.FILE_READ_ORDERED_BEGIN.access())
                .contains(new Access(false, Access.Positioning.SHARED, true, Access.Timing.SPLIT));
    }

    @Test
    void aCaseGivesTheArgumentsOfADescriptionLessBuffersAndOutputs() {
        assertThat(Call.GATHERV.parameters())
                .extracting(Parameter::name)
                .containsExactly("sendcount", "sendtype", "recvcounts", "displs", "recvtype", "root", "comm");
        assertThat(Call.COMM_SPLIT.parameters()).extracting(Parameter::name).containsExactly("color", "key", "comm");
        assertThat(Call.SCATTERV.inPlaceOf()).containsExactly("recvcount", "recvtype");
        assertThat(Call.BCAST.inPlaceOf()).isEmpty();
        assertThat(Form.NONBLOCKING_C.cName("MPI_Gatherv")).isEqualTo("MPI_Igatherv_c");
        assertThat(Form.PERSISTENT_C.word("gatherv")).isEqualTo("gatherv_init_c");
        assertThat(Call.GATHERV.procedure().orElseThrow().formals(Form.PERSISTENT_C))
                .extracting(formal -> formal.cType(Form.PERSISTENT_C))
                .containsExactly(
                        "void *",
                        "MPI_Count",
                        "MPI_Datatype",
                        "void *",
                        "MPI_Count",
                        "MPI_Aint",
                        "MPI_Datatype",
                        "int",
                        "MPI_Comm",
                        "MPI_Info",
                        "MPI_Request");
    }

    @Test
    void aSortKnowsItsConstantsAndItsWidth() {
        assertThat(Sort.ORDER.symbols()).containsExactly("C", "FORTRAN");
        assertThat(Sort.TYPE.symbols()).contains("INT", "2INT", "DATATYPE_NULL");
        assertThat(Sort.INT.symbols()).isEmpty();
        assertThat(Arrays.stream(Sort.values()).filter(sort -> sort.isInt(Form.C)))
                .containsExactly(Sort.INT, Sort.PRECISION, Sort.DARG, Sort.RANK, Sort.COLOR, Sort.ROOT);
        assertThat(Sort.COUNT.isInt(Form.PLAIN)).isTrue();
        assertThat(List.of(Sort.OFFSET.takesNumbers(), Sort.TYPE.takesNumbers()))
                .containsExactly(true, false);
    }

    @Test
    void bindingsAndEditionsAreFoundByName() {
        assertThat(Binding.values())
                .allMatch(binding -> Binding.named(binding.word()).equals(Optional.of(binding)));
        assertThat(Binding.named("F08").map(Binding::title)).contains("the mpi_f08 module");
        assertThat(Arrays.stream(Binding.values()).filter(Binding::isFortran))
                .containsExactly(Binding.MPIF, Binding.MPI, Binding.F08);
    }

    @Test
    void onlyCrashesAndHangsAreDeaths() {
        for (Outcome.How how : Outcome.How.values()) {
            Outcomes outcomes = new Outcomes(Run.of(call(Call.TYPE_SIZE, "INT")).program());
            assertThat(outcomes.has(how)).isFalse();
            outcomes.put(0, 0, new Outcome.Failed(how, "", "MPI_Type_size"));
            assertThat(outcomes.has(how)).isTrue();
            assertThat(outcomes.hasDeath()).isEqualTo(how != Outcome.How.ERROR);
        }
    }
}
