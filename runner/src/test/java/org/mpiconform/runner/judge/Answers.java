package org.mpiconform.runner.judge;

import java.util.Arrays;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Outcomes;
import org.mpiconform.model.call.Value;

/** What an imagined library says to a case, step by step. A new type says its size, lb, extent, true lb and true extent. */
final class Answers {
    private final Case subject;
    private final Outcomes outcomes;
    private int step;

    private Answers(Case subject) {
        this.subject = subject;
        this.outcomes = new Outcomes(subject.program());
    }

    static Answers to(String... lines) {
        return new Answers(CaseParser.parse("test", "case test\n" + String.join("\n", lines))
                .get(0));
    }

    static Outcome returned(long... outputs) {
        return new Outcome.Returned(
                Arrays.stream(outputs).<Value>mapToObj(Value::of).toList());
    }

    /** Two value/index pairs arrive whole, and are counted as that many elements. */
    static Answers pairsCountedAs(long elements) {
        return to("s = sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT)", "get_elements(s, DOUBLE_INT)")
                .moves(Value.numbers(0, 12, 0), Value.numbers(16, 12, 16))
                .says(elements);
    }

    Answers says(long... outputs) {
        return then(returned(outputs));
    }

    /** Each run is where it arrived, its length, and where it came from. */
    Answers moves(Value... runs) {
        return then(new Outcome.Returned(Value.list(Value.list(runs)).items()));
    }

    Answers then(Outcome... byRank) {
        for (int rank = 0; rank < byRank.length; rank++) {
            outcomes.put(step, rank, byRank[rank]);
        }
        step++;
        return this;
    }

    Judged judged() {
        return judged("");
    }

    Judged judged(String trouble) {
        return Judge.judge(Model.REFERENCE, subject, Model.REFERENCE.script(subject.program()), outcomes, trouble);
    }
}
