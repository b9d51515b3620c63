package org.mpiconform.cases;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/** Holds what a case says about itself against the model, for MPI-5.0 on x86-64 Linux. */
public final class CaseCheck {
    private CaseCheck() {}

    public static void check(Case checked) {
        Program program = checked.program();
        List<Trace> traces = Model.REFERENCE.expect(program);
        Trace literal = traces.get(0);
        boolean erroneous = traces.stream().allMatch(trace -> trace.stops(Stop.Why.ERRONEOUS));
        if (erroneous && !checked.erroneous()) {
            throw new BadInput(
                    placeOfStop(checked, literal),
                    why(literal.stop().orElseThrow()) + "; if that is meant, add the line 'erroneous' to the case");
        }
        if (checked.erroneous() && !erroneous) {
            throw new BadInput(
                    checked.place(),
                    "case " + checked.id()
                            + " says 'erroneous', but the model finds no rule that it breaks under every reading");
        }
        for (int step = 0; step < program.steps().size() - 1; step++) {
            Step made = program.steps().get(step);
            Statement statement = statementOf(checked, made);
            if (!made.path().contains(".") && !statement.stated().isEmpty()) {
                for (int rank = 0; rank < program.ranks(); rank++) {
                    checkStated(statement, made, literal.at(step, rank), rank);
                }
            }
        }
    }

    /** Where the statement starts at which a trace stops. */
    public static Place placeOfStop(Case checked, Trace trace) {
        return statementOf(
                        checked, checked.program().steps().get(trace.answers().size()))
                .place();
    }

    public static String why(Stop stop) {
        String rule = stop.clauses().stream()
                .map(clause -> " (" + clause.id() + ", " + clause.section().citation(Edition.LATEST) + ")")
                .collect(Collectors.joining());
        return stop.why().name().toLowerCase(Locale.ROOT) + ": " + stop.reason() + rule;
    }

    private static Statement statementOf(Case checked, Step step) {
        return checked.statements().get(step.statement() - 1);
    }

    private static void checkStated(Statement statement, Step step, Expectation expectation, int rank) {
        if (expectation instanceof Stop stop) {
            throw new BadInput(statement.place(), "the case states an answer, but the model has none; " + why(stop));
        }
        Answer answer = (Answer) expectation;
        List<Allowed> outputs = answer.mustRaise() ? List.of(Objects.requireNonNull(answer.error())) : answer.outputs();
        List<String> names = answer.mustRaise() ? List.of("error") : step.outputs();
        if (outputs.size() != statement.stated().size()) {
            throw new BadInput(
                    statement.place(),
                    step.word() + " gives " + (names.isEmpty() ? "no output" : "(" + String.join(", ", names) + ")")
                            + ", but the case states " + statement.stated().size()
                            + (statement.stated().size() == 1 ? " value" : " values"));
        }
        for (int i = 0; i < outputs.size(); i++) {
            Allowed allowed = outputs.get(i);
            Expr stated = statement.stated().get(i);
            Value value = onRank(stated, rank);
            if (!stated.equals(Statement.ANY) && !allowed.only().equals(Optional.of(value))) {
                Clause clause = allowed.clauses().get(0);
                throw new BadInput(
                        statement.place(),
                        "the case states " + value + " for " + names.get(i)
                                + (step.arguments().size() > 1 ? " on rank " + rank : "") + ", but the model gives "
                                + (allowed.only().isPresent() ? "" : "no single answer: ") + allowed.description()
                                + " (" + clause.id() + ", " + clause.section().citation(Edition.LATEST) + ")");
            }
        }
    }

    private static Value onRank(Expr stated, int rank) {
        if (stated instanceof Expr.Constant constant) {
            return constant.value();
        }
        if (stated instanceof Expr.PerRank) {
            return onRank(stated.parts().get(rank), rank);
        }
        return new Value.Items(
                stated.parts().stream().map(part -> onRank(part, rank)).toList());
    }
}
