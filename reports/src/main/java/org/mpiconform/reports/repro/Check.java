package org.mpiconform.reports.repro;

import java.util.function.Function;
import org.mpiconform.model.call.Value;

/**
 * How one rank's program looks at an output.
 *
 * @param observed an expression for it, which is printed; blank if there is nothing to check
 * @param equality the condition that it is a given value
 * @param guard blank, or the condition under which it means something
 */
record Check(String observed, Function<Value, String> equality, String guard, boolean isText) {
    static final Check NONE = of("", value -> "");

    static Check of(String observed, Function<Value, String> equality) {
        return new Check(observed, equality, "", false);
    }

    /** For a number or a handle. */
    static Check of(Source code, String observed) {
        return of(observed, value -> observed + " == " + code.text(value));
    }

    static Check ofText(String observed, Function<Value, String> equality) {
        return new Check(observed, equality, "", true);
    }

    Check when(String condition) {
        return new Check(observed, equality, condition, isText);
    }

    /** For an attribute, which may be absent. */
    Check ifFound(Source code, String flag) {
        return of(
                code.choice(flag, observed, Integer.toString(Source.UNSET)),
                value -> value.toString().equals("ABSENT")
                        ? code.not(flag)
                        : "(" + flag + code.and() + equality.apply(value) + ")");
    }
}
