package org.mpiconform.reports.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reports.report.MadeUp.answer;
import static org.mpiconform.reports.report.MadeUp.crash;

import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Verdict;

class ClauseSectionTest {
    private static final Clause EXTERNAL32 =
            Clause.withId("file.representation.external32").orElseThrow();
    private static final Clause READ = Clause.withId("file.read").orElseThrow();
    private static final String CONVERTING = """
            f = file_open(RDONLY, 8)
            file_set_view(f, 0, INT, INT, "external32")
            file_read(f, 1, INT)
            """;

    private final MadeUp library =
            new MadeUp("a").ran("right", CONVERTING, answer("3", "file_read", 0, Verdict.PASS, READ, EXTERNAL32));

    private String cell(Clause clause) {
        return MadeUp.cells(MadeUp.report(library), "clause-" + clause.id()).get(0);
    }

    @Test
    void aWrongAnswerCountsForEveryClauseThatARightOneWould() {
        assertThat(cell(EXTERNAL32)).isEqualTo("✓ 1");

        library.ran("wrong", CONVERTING, answer("3", "file_read", 0, Verdict.VIOLATION, READ, EXTERNAL32));

        assertThat(cell(READ)).isEqualTo("✗ 1 of 2");
        assertThat(cell(EXTERNAL32)).isEqualTo("△ 1 of 2");
    }

    @Test
    void soDoesACrashWhichNamesOnlyItsCall() {
        library.ran("crash", CONVERTING, crash("3", "file_read", "MPI_File_read", READ));

        assertThat(cell(EXTERNAL32)).isEqualTo("△ 1 of 2");
    }

    @Test
    void aClauseThatMostCasesDoNotLiveToReachIsNotGreen() {
        Clause view = Call.FILE_SET_VIEW.clause();
        library.ran("one", CONVERTING, crash("2", "file_set_view", "MPI_File_set_view", view))
                .ran("two", CONVERTING, crash("2", "file_set_view", "MPI_File_set_view", view));

        assertThat(cell(EXTERNAL32)).isEqualTo("△ 2 of 3 fail sooner");
    }

    @Test
    void aCallThatWorksCountsForTheClauseThatItsFailureWouldBreak() {
        Clause nonblocking = Call.FILE_IREAD.clause();
        String code = CONVERTING.replace("file_read", "file_iread");
        library.ran("works", code, answer("3", "file_iread", 0, Verdict.PASS, READ))
                .ran("crash", code, crash("3", "file_iread", "MPI_File_iread", nonblocking));

        assertThat(cell(nonblocking)).isEqualTo("✗ 1 of 2");
    }
}
