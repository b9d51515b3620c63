package org.mpiconform.reports.repro;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;

/** The standard's names for the constants of the case language. */
final class Constants {
    /** Those that every edition has. */
    static final List<Value> COMBINERS = Stream.concat(
                    Stream.of("NAMED"),
                    Arrays.stream(Call.values()).filter(Constants::hasCombiner).map(Call::name))
            .<Value>map(Value.Sym::new)
            .toList();

    private Constants() {}

    private static boolean hasCombiner(Call call) {
        return call.isMeasured() && call.procedure().isPresent();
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
