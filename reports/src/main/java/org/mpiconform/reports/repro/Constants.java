package org.mpiconform.reports.repro;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** The standard's names for the constants of the case language. */
final class Constants {
    /** Those that every edition has. */
    static final List<Value> COMBINERS = Stream.concat(
                    Stream.of("NAMED"),
                    Arrays.stream(Call.values())
                            .filter(call -> call.compareTo(Call.F90_COMPLEX) <= 0)
                            .map(Call::name))
            .<Value>map(Value.Sym::new)
            .toList();

    /** The tag of every message, which the model expects in a status. */
    static final int TAG = 7;

    private Constants() {}

    static String name(Value.Sym symbol) {
        String name = symbol.name();
        if (name.equals("NULL")) {
            return name;
        }
        if (Sort.ORDER.symbols().contains(name)) {
            return "MPI_ORDER_" + name;
        }
        if (Sort.DISTRIBUTION.symbols().contains(name)) {
            return "MPI_DISTRIBUTE_" + name;
        }
        if (Sort.AMODE.symbols().contains(name)) {
            return "MPI_MODE_" + name;
        }
        return name.equals("DFLT") ? "MPI_DISTRIBUTE_DFLT_DARG" : "MPI_" + name;
    }

    /** An array's items, or a single value. */
    static List<Value> items(Value value) {
        return value instanceof Value.Items array ? array.items() : List.of(value);
    }

    /** A string in C's syntax, with every byte that is not plain as an octal escape. */
    static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (byte each : text.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = each >= ' ' && each <= '~' && "\"'\\?".indexOf(each) < 0;
            quoted.append(plain ? Character.toString(each) : String.format(Locale.ROOT, "\\%03o", each & 0xff));
        }
        return quoted.append('"').toString();
    }
}
