package org.mpiconform.reports.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Recurrence;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.recorded.Results;

/** The results of a library that does not exist. */
final class MadeUp {
    private final RecordedTarget target;

    MadeUp(String name) {
        this(name, "MPI of " + name);
    }

    MadeUp(String name, String library) {
        target = RecordedTarget.empty(
                new Tested(name, library, "5.0", Model.REFERENCE, Model.REFERENCE.edition(), Map.of()),
                new ArrayList<>(List.of(Scope.of(List.of(), List.of(), Shard.WHOLE, false))));
    }

    static Results results(MadeUp... libraries) {
        return new Results(List.of(new Part(
                Path.of("results"),
                new Origin("1", List.of("run"), ""),
                Arrays.stream(libraries).map(each -> each.target).toList(),
                Map.of(),
                true)));
    }

    static String report(MadeUp... libraries) {
        return DifferenceReport.of(results(libraries), new Programs()).markdown();
    }

    /** The cells of the first row that links to this id. */
    static List<String> cells(String markdown, String id) {
        String row = markdown.lines()
                .filter(line -> line.startsWith("| [") && line.contains("](#" + id + ") | "))
                .findFirst()
                .orElseThrow();
        return List.of(row.substring(row.indexOf(") | ") + 4, row.length() - 2).split(" \\| "));
    }

    static RecordedObservation answer(String step, String call, long value, Verdict verdict, Clause... clauses) {
        return seen(step, call, new Outcome.Returned(List.of(Value.of(value))), verdict, clauses);
    }

    static RecordedObservation crash(String step, String call, String function, Clause clause) {
        return seen(step, call, new Outcome.Failed(Outcome.How.CRASH, "SIGSEGV", function), Verdict.VIOLATION, clause);
    }

    static RecordedObservation seen(String step, String call, Outcome seen, Verdict verdict, Clause... clauses) {
        return new RecordedObservation(
                step,
                1,
                0,
                call,
                "",
                seen,
                verdict,
                verdict == Verdict.VIOLATION ? "another answer" : "",
                "",
                List.of(),
                Arrays.stream(clauses).map(Clause::id).toList());
    }

    /** An answer that fits one reading of its question. */
    static RecordedObservation fitting(String step, String call, long value, Reading fitted) {
        return new RecordedObservation(
                step,
                1,
                0,
                call,
                "",
                new Outcome.Returned(List.of(Value.of(value))),
                Verdict.DISPUTED,
                "",
                "",
                fitted.question().readings().stream()
                        .map(reading -> new RecordedObservation.Alternative(
                                reading.question().id(), reading.id(), "its answer", reading == fitted))
                        .toList(),
                List.of());
    }

    private static Verdict gravest(RecordedObservation... observations) {
        return Arrays.stream(observations)
                .map(RecordedObservation::verdict)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    MadeUp ran(String id, String code, RecordedObservation... observations) {
        return with(new RecordedCase(
                target.name(),
                id,
                gravest(observations),
                "",
                "",
                "case " + id + "\n" + code,
                List.of(observations),
                Reruns.NONE));
    }

    MadeUp skipped(String id, String reason) {
        return with(new RecordedCase(
                target.name(), id, Verdict.UNSUPPORTED, "", reason, "case " + id, List.of(), Reruns.NONE));
    }

    private MadeUp with(RecordedCase result) {
        target.cases().put(result.id(), result);
        return this;
    }

    MadeUp has(String id, String summary, String code, RecordedObservation shown, String... cases) {
        return has(id, summary, Recurrence.ALWAYS, code, shown, cases);
    }

    MadeUp has(
            String id, String summary, Recurrence recurrence, String code, RecordedObservation shown, String... cases) {
        target.findings()
                .put(
                        id,
                        new RecordedFinding(
                                target.name(),
                                id,
                                summary,
                                Harm.of(shown),
                                recurrence.runs() > 0 ? Finding.Confirmation.INTERMITTENT : Finding.Confirmation.YES,
                                Finding.Blame.LIBRARY,
                                shown.clauses().get(0),
                                new CaseText("case smallest\n" + code),
                                shown,
                                List.of(shown),
                                "",
                                List.of(cases),
                                List.of(),
                                recurrence,
                                Diagnosis.NONE));
        return this;
    }

    MadeUp tried(String finding, String code, RecordedObservation... observations) {
        target.trials()
                .add(new RecordedTrial(
                        target.name(),
                        finding,
                        gravest(observations),
                        "",
                        new CaseText("case smallest\n" + code),
                        List.of(observations)));
        return this;
    }

    MadeUp follows(Reading reading, String... witnesses) {
        return takes(reading.question().id(), reading.id(), witnesses);
    }

    MadeUp takes(String question, String stance, String... witnesses) {
        target.profile().put(question, new RecordedStance(stance, List.of(witnesses)));
        return this;
    }

    MadeUp given(List<String> files, String... globs) {
        target.scopes().set(0, Scope.of(files, List.of(globs), Shard.WHOLE, false));
        return this;
    }
}
