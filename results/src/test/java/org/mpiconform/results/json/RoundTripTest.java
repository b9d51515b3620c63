package org.mpiconform.results.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Judgement;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.recorded.TargetLine;

class RoundTripTest {
    private static final Case CASE =
            CaseParser.parse("a.mpic", "case a\ntype_size(INT)").get(0);
    private static final Tested TESTED = new Tested(
            "a \"b\"",
            "Some MPI",
            "4.1",
            new Model(ReferencePlatform.X86_64, Edition.MPI_5_0, Set.of(Reading.ONE)),
            Edition.MPI_4_1,
            Map.of("io", "some"));
    private static final Scope SCOPE = Scope.of(List.of("a.mpic"), List.of("*"), new Shard(2, 3), true);

    @TempDir
    Path folder;

    static Stream<Outcome> outcomes() {
        Stream<Value> values = Stream.of(
                Value.of(Long.MIN_VALUE),
                Value.of(Long.MAX_VALUE),
                Value.UNDEFINED,
                new Value.Sym("success"),
                new Value.Sym("x00"),
                new Value.Text("UNDEFINED"),
                new Value.Text("\"\\\n\0 é\uD83D\uDE00"),
                new Value.Text(""),
                new Value.Bytes(""),
                new Value.Bytes("00ff"),
                new Value.Address(-8),
                new Value.Ref(3),
                Value.list(),
                Value.list(Value.list(new Value.Address(8), Value.of(8)), new Value.Text("8"), new Value.Bytes("08")));
        return Stream.concat(
                values.map(value -> new Outcome.Returned(List.of(value))),
                Stream.of(
                        new Outcome.Failed(Outcome.How.ERROR, "17", "MPI_Type_commit"),
                        new Outcome.Failed(Outcome.How.HANG, "", "MPI_Type_size"),
                        new Outcome.Skipped("no room"),
                        new Outcome.Skipped(""),
                        null));
    }

    private RecordedTarget writeAndRead(Outcome seen) {
        Observation observation = new Observation(
                CASE.program().steps().get(0),
                0,
                seen instanceof Outcome.Returned ? 0 : Observation.WHOLE,
                seen,
                Judgement.of(Verdict.UNSPECIFIED, List.of(), "why"));
        return writeAndRead(new CaseResult(CASE, List.of(observation), "").recorded(TESTED.name(), "", Reruns.NONE));
    }

    private RecordedTarget writeAndRead(RecordedCase result, Line... others) {
        try (ResultsFile file = new ResultsFile(folder)) {
            file.add(new Origin("1", List.of(), ""));
            file.add(TargetLine.of(TESTED, List.of(SCOPE)));
            file.add(result);
            Stream.of(others).forEach(file::add);
            file.add(new Line.End(1));
            file.begin();
        }
        return ResultsReader.read(List.of(folder)).targets().get(0);
    }

    @ParameterizedTest
    @MethodSource("outcomes")
    void whatWasSeenComesBackExactly(Outcome seen) {
        assertThat(writeAndRead(seen).cases().get("a").observations().get(0).seen())
                .isEqualTo(seen);
    }

    @Test
    void soDoThePlatformTheRulingsAndTheScope() {
        RecordedTarget target = writeAndRead(new Outcome.Skipped(""));

        assertThat(target.tested()).isEqualTo(TESTED);
        assertThat(target.scopes()).containsExactly(SCOPE);
    }

    @Test
    void soDoTheOtherRunsOfACaseAndWhatItTakesToSeeAFinding() {
        WrongAnswers wrong = new WrongAnswers(Map.of("1", "5"));
        Observation shown = new Observation(
                CASE.program().steps().get(0),
                0,
                0,
                new Outcome.Returned(List.of(Value.of(5))),
                new Judgement(Verdict.VIOLATION, List.of(Clause.values()[0]), "4", "", Map.of(), List.of()));
        CaseResult result = new CaseResult(CASE, List.of(shown), "");
        RecordedCase recorded = result.recorded(
                TESTED.name(),
                "a.mpic",
                new Reruns(List.of(wrong, new WrongAnswers(Map.of())), List.of(new Reruns.SetAside(wrong, "why"))));
        Recurrence recurrence =
                new Recurrence(Recurrence.after(List.of(CASE, CASE)).after(), new Recurrence.Rate(2, 9));
        RecordedFinding finding = new Finding(
                        "f",
                        "It fails",
                        Finding.Confirmation.INTERMITTENT,
                        Finding.Blame.BINDING,
                        result,
                        shown,
                        List.of("a"),
                        List.of("NAME=value"),
                        "printed",
                        recurrence,
                        new Diagnosis(
                                Diagnosis.Reach.CORNER,
                                List.of("a gap"),
                                List.of("MPI_Pack"),
                                "avoid it",
                                "lib+0x1",
                                List.of("It hangs")))
                .recorded(TESTED.name());
        RecordedTrial trial = result.recordedAsTrial(TESTED.name(), "g");

        RecordedTarget target = writeAndRead(recorded, finding, trial, new Line.Warning(TESTED.name(), "beware"));

        assertThat(target.cases().values()).containsExactly(recorded);
        assertThat(target.findings().values()).containsExactly(finding);
        assertThat(target.trials()).containsExactly(trial);
        assertThat(target.warnings()).containsExactly("beware");
    }
}
