package org.mpiconform.runner.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.runner.judge.Answers.returned;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.adapters.protocol.Transcript;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Verdict;

class JudgeTest {
    private static final Outcome CRASH = new Outcome.Failed(Outcome.How.CRASH, "SIGSEGV", "MPI_Type_size");
    private static final Outcome HANG = new Outcome.Failed(Outcome.How.HANG, "", "MPI_Type_size");

    private static CaseResult result(Answers answers) {
        return answers.judged().result();
    }

    private static List<String> violations(Answers answers) {
        return result(answers).with(Verdict.VIOLATION).stream()
                .map(Observation::id)
                .toList();
    }

    private static Judgement only(Verdict verdict, Answers answers) {
        List<Observation> found = result(answers).with(verdict);
        assertThat(found).hasSize(1);
        return found.get(0).judgement();
    }

    /** The inner type's extent is 12, and the library says 16. */
    private static Answers afterAWrongExtent() {
        return Answers.to("t = vector(2, 1, 2, INT)", "contiguous(2, t)").says(8, 0, 16, 0, 12);
    }

    @Test
    void everyOutputIsJudged() {
        CaseResult result = result(Answers.to("vector(2, 1, 2, INT)").says(8, 0, 12, 0, 12));

        assertThat(result.with(Verdict.PASS))
                .extracting(Observation::id)
                .containsExactly("1:size", "1:lb", "1:extent", "1:true_lb", "1:true_extent");
        assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aViolationHasTheExpectedAnswerAndItsClause() {
        Judgement judgement =
                only(Verdict.VIOLATION, Answers.to("type_size(INT)").says(5));

        assertThat(judgement.expected()).isEqualTo("4");
        assertThat(judgement.clauses()).contains(Clause.SIZE);
    }

    @Test
    void dataInTheWrongPlaceIsAViolation() {
        assertThat(violations(Answers.to("sendrecv(2, INT, 2, INT)").moves(Value.numbers(0, 8, 0))))
                .isEmpty();
        assertThat(violations(
                        Answers.to("sendrecv(2, INT, 2, INT)").moves(Value.numbers(0, 4, 4), Value.numbers(4, 4, 0))))
                .containsExactly("1");
    }

    @Test
    void aViolationStandsIfTheProbeDiesAfterTheLastCall() {
        assertThat(Answers.to("type_size(INT)").says(5).judged("died").result().verdict())
                .isEqualTo(Verdict.VIOLATION);
        assertThat(Answers.to("type_size(INT)").says(4).judged("died").result().verdict())
                .isEqualTo(Verdict.ERROR);
        assertThat(Answers.to("type_size(INT)", "type_size(CHAR)")
                        .says(5)
                        .judged("died")
                        .result()
                        .verdict())
                .isEqualTo(Verdict.ERROR);
    }

    @ParameterizedTest
    @CsvSource({"5, SIGSEGV, VIOLATION", "4, SIGSEGV, ERROR", "5, SIGKILL, ERROR"})
    void aViolationStandsIfTheProbeThenCrashesBeforeTheLastCall(int size, String signal, Verdict verdict) {
        Case subject = CaseParser.parse("test", "case test\ntype_size(INT)\ntype_size(CHAR)")
                .get(0);
        Report report = Transcript.report(
                subject.program(),
                List.of(List.of("at 0", "ok 0 " + size, "at 1", "crash " + signal + " probe")),
                false);

        Judged judged = Judge.judge(
                Model.REFERENCE,
                subject,
                Model.REFERENCE.script(subject.program()),
                report.outcomes(),
                report.trouble());

        assertThat(judged.result().verdict()).isEqualTo(verdict);
    }

    @Test
    void aWrongExtentIsNotRepeatedInTheEnclosingType() {
        assertThat(violations(afterAWrongExtent().says(16, 0, 32, 0, 28))).containsExactly("1:extent");
    }

    @Test
    void aWrongQueryOverARightEngineIsOneViolationToo() {
        assertThat(violations(afterAWrongExtent().says(16, 0, 24, 0, 24))).containsExactly("1:extent");
    }

    @Test
    void aWrongExtentDoesNotHideASecondFault() {
        assertThat(violations(afterAWrongExtent().says(16, 0, 40, 0, 28))).containsExactly("1:extent", "2:extent");
    }

    @Test
    void aWrongExtentExcusesEveryLaterTypeThatFollowsFromIt() {
        Answers answers = Answers.to("t = vector(2, 1, 2, INT)", "u = contiguous(2, t)", "contiguous(2, u)")
                .says(8, 0, 16, 0, 12)
                .says(16, 0, 32, 0, 28)
                .says(32, 0, 64, 0, 60);

        assertThat(violations(answers)).containsExactly("1:extent");
    }

    @Test
    void aRightExtentExcusesNothing() {
        Answers answers = Answers.to("t = vector(2, 1, 2, INT)", "contiguous(2, t)")
                .says(8, 0, 12, 0, 12)
                .says(16, 0, 32, 0, 24);

        assertThat(violations(answers)).containsExactly("2:extent");
    }

    @Test
    void aCallThatTheWrongExtentMakesErroneousIsNotJudged() {
        Answers overlapping = Answers.to("t = contiguous(2, INT)", "sendrecv(4, INT, 2, t)")
                .says(8, 0, 4, 0, 8)
                .then(CRASH);

        assertThat(violations(overlapping)).containsExactly("1:extent");
    }

    @Test
    void theBoundsOfAnEmptyTypeAreRecordedButNotJudged() {
        CaseResult result = result(Answers.to("contiguous(0, INT)").says(0, 7, 9, 7, 9));

        assertThat(result.with(Verdict.PASS)).extracting(Observation::id).containsExactly("1:size");
        assertThat(result.with(Verdict.UNSPECIFIED)).hasSize(4);
    }

    @Test
    void anAnswerThatFitsOneReadingIsDisputed() {
        assertThat(only(Verdict.DISPUTED, Answers.pairsCountedAs(4)).fitting()).containsExactly(Reading.TWO);

        Judgement judgement = only(Verdict.DISPUTED, Answers.pairsCountedAs(2));
        assertThat(judgement.fitting()).containsExactly(Reading.ONE);
        assertThat(judgement.byReading()).containsEntry(Reading.TWO, "4").containsEntry(Reading.ONE, "2");
        assertThat(judgement.clauses()).contains(Clause.PAIR, Clause.ELEMENTS);
    }

    @Test
    void anAnswerThatFitsNoReadingIsAViolation() {
        assertThat(only(Verdict.VIOLATION, Answers.pairsCountedAs(3)).expected())
                .isEqualTo("4 or 2");
    }

    @Test
    void aLibraryMayNotChangeItsReadingOfOneType() {
        Answers answers = Answers.to("t = hvector(2, 1, 5, INT)", "type_get_extent(t)")
                .says(8, 0, 9, 0, 9)
                .says(0, 12);

        assertThat(violations(answers)).containsExactly("2:extent");
    }

    @ParameterizedTest
    @EnumSource(Outcome.How.class)
    void aCorrectCallThatFailsIsAViolationAndEndsTheCase(Outcome.How how) {
        Answers answers = Answers.to("type_size(INT)", "type_size(CHAR)", "type_size(SHORT)")
                .says(4)
                .then(new Outcome.Failed(how, "ERR_TYPE", "MPI_Type_size"))
                .says(99);

        assertThat(result(answers).observations())
                .extracting(Observation::verdict)
                .containsExactly(Verdict.PASS, Verdict.VIOLATION);
    }

    @Test
    void anErroneousProgramMayEvenCrash() {
        assertThat(result(Answers.to("erroneous", "contiguous(-1, INT)").then(CRASH))
                        .verdict())
                .isEqualTo(Verdict.UNSPECIFIED);
    }

    @Test
    void aCallThatWasNotMadeIsUnsupportedWithItsReason() {
        CaseResult result = result(Answers.to("type_size(INT)").then(new Outcome.Skipped("no such call")));

        assertThat(result.verdict()).isEqualTo(Verdict.UNSUPPORTED);
        assertThat(result.reason()).isEqualTo("no such call");
    }

    @ParameterizedTest
    @CsvSource({
        "2, ERROR, ERR_NO_MEM, MPI_Type_vector, VIOLATION",
        "2, ERROR, ERR_NO_SPACE, MPI_Type_vector, VIOLATION",
        "2, HANG, '', MPI_Type_vector, VIOLATION",
        "1000000000, ERROR, ERR_NO_MEM, MPI_Type_vector, UNSUPPORTED",
        "1000000000, ERROR, ERR_NO_MEM, MPI_Type_get_extent, VIOLATION",
        "1000000000, ERROR, ERR_INTERN, MPI_Type_vector, VIOLATION",
        "1000000000, HANG, '', MPI_Type_vector, UNSUPPORTED",
        "1000000000, HANG, '', MPI_Type_size_x, VIOLATION"
    })
    void timeAndMemoryExcuseOnlyACallWithMuchToDo(
            long count, Outcome.How how, String detail, String within, Verdict verdict) {
        Answers answers = Answers.to("vector(" + count + ", 1, 2, INT)").then(new Outcome.Failed(how, detail, within));

        assertThat(result(answers).verdict()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "8, ERROR, ERR_IO, VIOLATION",
        "8, HANG, '', VIOLATION",
        "8000000000, ERROR, ERR_IO, UNSUPPORTED",
        "8000000000, CRASH, SIGXFSZ, UNSUPPORTED",
        "8000000000, HANG, '', UNSUPPORTED",
        "8000000000, ERROR, ERR_ARG, VIOLATION",
        "8000000000, CRASH, SIGSEGV, VIOLATION"
    })
    void theFileSystemExcusesOnlyALargeFile(long size, Outcome.How how, String detail, Verdict verdict) {
        for (String call : new String[] {"file_set_size(f, " + size + ")", "file_write_at(f, " + size + ", 1, INT)"}) {
            Answers answers = Answers.to("f = file_open(RDWR, 0)", call)
                    .says()
                    .then(new Outcome.Failed(how, detail, "MPI_File_sync"));

            assertThat(result(answers).verdict()).as(call).isEqualTo(verdict);
        }
    }

    @Test
    void aFullDiskLeavesTheCaseUndone() {
        CaseResult result = result(Answers.to("file_open(RDWR, 8)")
                .then(new Outcome.Failed(Outcome.How.ERROR, "ERR_QUOTA", "MPI_File_open")));

        assertThat(result.verdict()).isEqualTo(Verdict.ERROR);
        assertThat(result.reason()).contains("--io-dir");
    }

    @Test
    void aCaseWithACallThatIsNotJudgedIsNoPass() {
        CaseResult result = result(Answers.to("type_size(INT)", "darray(2, 0, [4], [NONE], [DFLT], [2], C, INT)")
                .says(4)
                .says(16, 0, 16, 0, 16));

        assertThat(result.observations().get(0).verdict()).isEqualTo(Verdict.PASS);
        assertThat(result.verdict()).isEqualTo(Verdict.UNSPECIFIED);
    }

    @Test
    void ourOwnTroubleIsAnErrorAndNotTheLibrarysFault() {
        Judged judged = Answers.to("type_size(INT)").judged("the disk is full");

        assertThat(judged.result().verdict()).isEqualTo(Verdict.ERROR);
        assertThat(judged.violations()).isEmpty();
    }

    @Test
    void eachRankIsJudgedByItsOwnArguments() {
        Answers answers = Answers.to("ranks 3", "type_size(per_rank(CHAR, INT, DOUBLE))")
                .then(returned(1), returned(1), returned(8));

        assertThat(result(answers).with(Verdict.VIOLATION))
                .extracting(Observation::rank)
                .containsExactly(1);
    }

    @Test
    void aRankThatWaitsForACrashedOneIsNotBlamed() {
        Answers answers = Answers.to("ranks 2", "sendrecv(1, INT, 1, INT)").then(HANG, CRASH);

        assertThat(result(answers).with(Verdict.VIOLATION))
                .extracting(Observation::rank)
                .containsExactly(1);
    }

    @Test
    void theWrongOutputsOfOneStepOnAllRanksAreOneCause() {
        Judged judged = Answers.to("ranks 2", "type_get_extent(INT)")
                .then(returned(1, 3), returned(1, 3))
                .judged();

        assertThat(judged.result().with(Verdict.VIOLATION)).hasSize(4);
        assertThat(judged.violations()).hasSize(1);
    }
}
