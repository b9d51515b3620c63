package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Assertions about the last call of a program. */
final class RunAssert extends AbstractAssert<RunAssert, Run> {
    /** Stands for an output that the standard leaves open. */
    static final Value ANY = new Value.Sym("anything");

    RunAssert(Run run) {
        super(run, RunAssert.class);
    }

    static RunAssert assertThatLastOf(Term... statements) {
        return new RunAssert(Run.of(statements));
    }

    /** The one allowed value of every output, in order. */
    RunAssert gives(Object... outputs) {
        Answer answer = actual.answer();
        assertThat(answer.mustRaise()).as("%s must raise", context()).isFalse();
        assertThat(answer.outputs().stream().map(RunAssert::single))
                .as("%s %s", context(), actual.outputs())
                .containsExactlyElementsOf(Stream.of(outputs).map(Run::value).toList());
        return this;
    }

    RunAssert givesFor(String output, Object value) {
        assertThat(single(actual.allowed(output)))
                .as("%s: %s", context(), output)
                .isEqualTo(Run.value(value));
        return this;
    }

    private static Value single(Allowed allowed) {
        return allowed.isSpecified()
                ? allowed.only().orElseGet(() -> new Value.Text("any of " + allowed.description()))
                : ANY;
    }

    RunAssert admits(String output, Object... values) {
        Allowed allowed = actual.allowed(output);
        assertThat(allowed.isSpecified())
                .as("%s: %s is specified", context(), output)
                .isTrue();
        for (Object value : values) {
            assertThat(allowed.objectionTo(Run.value(value)))
                    .as("%s: objection to %s = %s", context(), output, value)
                    .isEmpty();
        }
        return this;
    }

    RunAssert refuses(String output, Object... values) {
        Allowed allowed = actual.allowed(output);
        for (Object value : values) {
            assertThat(allowed.admits(Run.value(value)))
                    .as("%s: admits %s = %s", context(), output, value)
                    .isFalse();
        }
        return this;
    }

    RunAssert cites(String output, Clause deciding) {
        assertThat(actual.allowed(output).clauses()).as(context()).startsWith(deciding);
        return this;
    }

    RunAssert citesOnly(String output, Clause... clauses) {
        assertThat(actual.allowed(output).clauses()).as(context()).containsExactly(clauses);
        return this;
    }

    /** The clauses that an error, a crash or a hang would break, in place of the call's own. */
    RunAssert failsBy(Clause... grounds) {
        assertThat(actual.answer().grounds()).as(context()).containsExactly(grounds);
        return this;
    }

    RunAssert describes(String output, String description) {
        assertThat(actual.allowed(output).description()).as(context()).isEqualTo(description);
        return this;
    }

    RunAssert objects(String output, Object value, String objection) {
        assertThat(actual.allowed(output).objectionTo(Run.value(value)))
                .as(context())
                .contains(objection);
        return this;
    }

    RunAssert demands(String output, Demand demand) {
        assertThat(actual.allowed(output).demand()).as(context()).isEqualTo(demand);
        return this;
    }

    RunAssert succeeds() {
        assertThat(actual.answer().error()).as("%s: permitted error", context()).isNull();
        return this;
    }

    RunAssert raises(String errorClass) {
        return permits(errorClass, true);
    }

    RunAssert mayRaise(String errorClass) {
        return permits(errorClass, false);
    }

    private RunAssert permits(String errorClass, boolean must) {
        Answer answer = actual.answer();
        assertThat(answer.mustRaise()).as("%s must raise", context()).isEqualTo(must);
        assertThat(answer.error()).as(context()).isNotNull().matches(error -> error.admits(new Value.Sym(errorClass)));
        return this;
    }

    void isErroneous(Clause broken) {
        assertThat(stop(Stop.Why.ERRONEOUS).clauses()).as(context()).contains(broken);
    }

    void isUnspecified() {
        stop(Stop.Why.UNSPECIFIED);
    }

    void isUnsupported(String inReason) {
        assertThat(stop(Stop.Why.UNSUPPORTED).reason()).as(context()).contains(inReason);
    }

    private Stop stop(Stop.Why why) {
        Expectation expectation = actual.expectation();
        assertThat(expectation).as(context()).isInstanceOf(Stop.class);
        Stop stop = (Stop) expectation;
        assertThat(stop.why()).as("%s: %s", context(), stop.reason()).isEqualTo(why);
        return stop;
    }

    private String context() {
        return (descriptionText() + " " + actual).strip();
    }
}
