package org.mpiconform.reports.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.file.View;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Observation;
import org.mpiconform.results.text.Page;

/** What the standard expects of each step of some cases. */
public record CaseExplanation(List<Case> cases, Model model) implements Explanation {
    /** One output on one rank; {@code expected} names the readings where they differ. */
    private record Row(Step step, String id, int rank, String output, String expected, List<Clause> clauses) {}

    private List<Row> rows(Case subject) {
        Program program = subject.program();
        List<Trace> traces = model.expect(program);
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < program.steps().size() - 1; index++) {
            Step step = program.steps().get(index);
            int at = index;
            boolean stopped = traces.stream().allMatch(trace -> trace.answers().size() <= at);
            boolean whole = stopped
                    || step.outputs().isEmpty()
                    || (traces.get(0).at(at, 0) instanceof Answer answer && answer.mustRaise());
            for (int rank = 0; rank < (stopped ? 1 : program.ranks()); rank++) {
                for (int output = 0; output < (whole ? 1 : step.outputs().size()); output++) {
                    rows.add(row(traces, index, step, rank, whole ? Observation.WHOLE : output));
                }
            }
            if (stopped) {
                break;
            }
        }
        return rows;
    }

    private static Row row(List<Trace> traces, int index, Step step, int rank, int output) {
        Map<Set<Reading>, String> answers = new LinkedHashMap<>();
        traces.forEach(
                trace -> answers.put(trace.readings(), trace.at(index, rank).describe(output)));
        List<Clause> clauses = traces.get(0).at(index, rank).clauses(output);
        return new Row(
                step,
                output < 0 ? step.path() : step.idOf(output),
                rank,
                output < 0 ? "" : step.outputs().get(output),
                Alternatives.describe(answers),
                clauses.isEmpty() ? List.of(step.call().clause()) : clauses);
    }

    @Override
    public String text() {
        Page page = new Page();
        for (Case subject : cases) {
            page.gap().line(subject.text().stripTrailing()).gap().line(model.edition() + " expects:");
            List<List<String>> table = new ArrayList<>();
            for (Row row : rows(subject)) {
                Clause clause = row.clauses.get(0);
                table.add(List.of(
                        row.step.path(),
                        row.step.word() + (subject.ranks() > 1 ? " on rank " + row.rank : ""),
                        row.output,
                        clause.id() + " §" + clause.section().number(model.edition()),
                        row.expected));
            }
            page.table(2, table);
            List<View> views = model.expect(subject.program()).get(0).views();
            for (int i = 0; i < views.size(); i++) {
                page.gap()
                        .line("view " + (i / subject.ranks() + 1)
                                + (subject.ranks() > 1 ? " on rank " + i % subject.ranks() : ""));
                new ViewPicture(views.get(i)).write(page);
            }
        }
        return page.toString();
    }

    @Override
    public String json() {
        return cases.stream()
                .map(subject -> Json.object(json -> {
                    json.writeStringProperty("case", subject.id());
                    json.writeStringProperty("text", subject.text());
                    Json.objects(json, "steps", rows(subject), row -> {
                        json.writeStringProperty("step", row.id);
                        json.writeNumberProperty("rank", row.rank);
                        json.writeStringProperty("call", row.step.word());
                        json.writeStringProperty("expected", row.expected);
                        Json.strings(json, "clauses", row.clauses, Clause::id);
                    });
                }))
                .collect(Collectors.joining("\n"));
    }
}
