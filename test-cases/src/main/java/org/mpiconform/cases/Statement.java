package org.mpiconform.cases;

import java.util.List;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Binding;

/**
 * One line of a case.
 *
 * @param name the variable that keeps what the call makes; blank if there is none
 * @param stated the author's own answer for each output; empty if there is none
 */
public record Statement(String name, Expr.Apply call, List<Expr> stated, Place place) {
    /** Stands for an output about which the author says nothing. */
    public static final Expr ANY = Expr.symbol("_");

    /** The statement without its stated answers. */
    public String code() {
        return (call.binding() == Binding.C ? "" : "in " + call.binding().word() + ": ")
                + (name.isEmpty() ? call.toString() : name + " = " + call);
    }

    @Override
    public String toString() {
        if (stated.isEmpty()) {
            return code();
        }
        String answers = stated.stream().map(Expr::toString).collect(Collectors.joining(", "));
        return code() + " => " + (stated.size() == 1 ? answers : "(" + answers + ")");
    }
}
