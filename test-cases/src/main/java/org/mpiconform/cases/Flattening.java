package org.mpiconform.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;

/** Turns the nested calls of a case into a list of steps. */
final class Flattening {
    private final Case source;
    private final int ranks;
    private final List<Step> steps = new ArrayList<>();

    /** What each statement so far has made. */
    private final Value[] results;

    private int statement;
    private int line;

    Flattening(Case source) {
        this.source = source;
        this.ranks = source.ranks();
        this.results = new Value[source.statements().size()];
    }

    Program program() {
        for (; statement < results.length; statement++) {
            Statement next = source.statements().get(statement);
            line = next.place().line();
            results[statement] = call(next.call(), Integer.toString(statement + 1));
        }
        steps.add(new Step("end", line, Call.END, Form.PLAIN, parts(List.of(), "")));
        return new Program(ranks, steps);
    }

    private Value call(Expr.Apply apply, String path) {
        List<List<Value>> arguments = parts(apply.parts(), path);
        steps.add(new Step(path, line, apply.call(), apply.form(), arguments, apply.binding()));
        return new Value.Ref(steps.size() - 1);
    }

    /** For each rank, the value of each part of the expression at {@code path}. */
    private List<List<Value>> parts(List<Expr> parts, String path) {
        Value[] first = new Value[parts.size()];
        List<List<Value>> values = ranks == 1 ? List.of(Arrays.asList(first)) : withOtherRanks(first);
        for (int i = 0; i < first.length; i++) {
            Expr part = parts.get(i);
            Value common = part instanceof Expr.Apply apply ? call(apply, path + "." + (i + 1)) : plain(part);
            if (common != null) {
                first[i] = common;
                for (int rank = 1; rank < ranks; rank++) {
                    values.get(rank).set(i, common);
                }
            } else {
                List<List<Value>> inner = parts(part.parts(), path + "." + (i + 1));
                for (int rank = 0; rank < ranks; rank++) {
                    List<Value> own = inner.get(rank);
                    values.get(rank).set(i, part instanceof Expr.PerRank ? own.get(rank) : new Value.Items(own));
                }
            }
        }
        return values;
    }

    private List<List<Value>> withOtherRanks(Value[] first) {
        List<List<Value>> values = new ArrayList<>(ranks);
        for (int rank = 0; rank < ranks; rank++) {
            values.add(Arrays.asList(rank == 0 ? first : new Value[first.length]));
        }
        return values;
    }

    /** Null unless the expression makes no call and is the same on all ranks. */
    private @Nullable Value plain(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        }
        if (expr instanceof Expr.Variable variable) {
            int maker = statement - 1;
            while (!source.statements().get(maker).name().equals(variable.name())) {
                maker--;
            }
            return results[maker];
        }
        if (!(expr instanceof Expr.Array array)) {
            return null;
        }
        Value[] items = new Value[array.parts().size()];
        for (int i = 0; i < items.length; i++) {
            Value item = plain(array.parts().get(i));
            if (item == null) {
                return null;
            }
            items[i] = item;
        }
        return Value.list(items);
    }
}
