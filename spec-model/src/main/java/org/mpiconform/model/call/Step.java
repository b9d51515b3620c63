package org.mpiconform.model.call;

import java.util.List;

/**
 * One call of a program. Its arguments are constants, or refer to what earlier steps made.
 *
 * @param path the number of its statement, then the positions of the arguments that lead to a nested call: {@code 2.4.1}
 * @param line where the statement starts in its file
 * @param arguments for each rank, a value for each parameter
 */
public record Step(String path, int line, Call call, Form form, List<List<Value>> arguments, Binding binding) {
    public Step(String path, int line, Call call, Form form, List<List<Value>> arguments) {
        this(path, line, call, form, arguments, Binding.C);
    }

    public String word() {
        return form.word(call.word());
    }

    public List<String> outputs() {
        return call.outputs(form);
    }

    /** Identifies one output within the case. */
    public String idOf(int output) {
        return outputs().size() == 1 ? path : path + ":" + outputs().get(output);
    }

    /** The number of the statement, from one. The last step belongs to none. */
    public int statement() {
        int dot = path.indexOf('.');
        return Integer.parseInt(dot < 0 ? path : path.substring(0, dot));
    }
}
