package org.mpiconform.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** Turns the nested calls of a case into a list of steps. */
final class Lowering {
    private final Case source;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, List<Value>> variables = new HashMap<>();
    private int line;

    Lowering(Case source) {
        this.source = source;
    }

    Program program() {
        int number = 1;
        for (Statement statement : source.statements()) {
            line = statement.place().line();
            variables.put(statement.name(), lower(statement.call(), Integer.toString(number++)));
        }
        steps.add(new Step("end", line, Call.END, Form.PLAIN, onAllRanks(List.of())));
        return new Program(source.ranks(), List.copyOf(steps));
    }

    /** The value of an expression on each rank. */
    private List<Value> lower(Expr expr, String path) {

        if (expr instanceof Expr.Variable variable) {
            return Objects.requireNonNull(variables.get(variable.name()));
        }
        List<List<Value>> parts = new ArrayList<>(source.ranks());
        for (int rank = 0; rank < source.ranks(); rank++) {
            parts.add(new ArrayList<>(expr.parts().size()));
        }
        for (int i = 0; i < expr.parts().size(); i++) {
            Expr part = expr.parts().get(i);
            if (part instanceof Expr.Constant constant) {
                parts.forEach(own -> own.add(constant.value()));
                continue;
            }
            List<Value> values = lower(part, part instanceof Expr.Variable ? path : path + "." + (i + 1));
            for (int rank = 0; rank < source.ranks(); rank++) {
                parts.get(rank).add(values.get(rank));
            }
        }
        if (expr instanceof Expr.Apply apply) {
            steps.add(new Step(path, line, apply.call(), apply.form(), parts, apply.binding()));
            return onAllRanks(new Value.Ref(steps.size() - 1));
        }
        List<Value> values = new ArrayList<>(source.ranks());
        for (int rank = 0; rank < source.ranks(); rank++) {
            values.add(expr instanceof Expr.PerRank ? parts.get(rank).get(rank) : new Value.Items(parts.get(rank)));
        }
        return values;
    }

    private <T> List<T> onAllRanks(T value) {
        return Collections.nCopies(source.ranks(), value);
    }
}
