package org.mpiconform.reports.repro;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;
import org.mpiconform.results.recorded.RecordedObservation;

/** A program in C while it is being written. */
final class CSource extends Source {
    static final String WORLD = "MPI_COMM_WORLD";
    static final String MAIN =
            "\nint main(int argc, char **argv) {\n    MPI_Init(&argc, &argv);\n    setbuf(stdout, NULL);\n";
    static final String END = "    MPI_Finalize();\n    return wrong;\n}\n";

    private static final Snippets SNIPPETS = new Snippets("c.txt");

    private final Set<String> snippets = new HashSet<>();
    private final SortedSet<String> headers = new TreeSet<>(Set.of("stdio", "unistd"));
    /** Declarations with a {@code %d} for a size, and the largest that is needed. */
    private final SortedMap<String, Long> globals = new TreeMap<>();

    /** Whether this is a function that is called many times, and so prints only what is wrong. */
    private final boolean repeated;

    CSource(Subject subject, boolean repeated) {
        super(subject);
        this.repeated = repeated;
        use(repeated ? "expect-quietly" : "expect");
    }

    @Override
    String constant(Value value) {
        if (value instanceof Value.Sym symbol) {
            return Constants.name(symbol);
        }
        if (value instanceof Value.Address address) {
            use("anchor", "address");
            return "address_of(" + address.offset() + ")";
        }
        if (value instanceof Value.Text text) {
            return Constants.quoted(text.text());
        }
        return value.equals(Value.of(Long.MIN_VALUE)) ? "(-" + Long.MAX_VALUE + " - 1)" : value.toString();
    }

    @Override
    String check(String observed, String condition) {
        return "EXPECT(" + observed + ", " + condition + ");";
    }

    @Override
    String show(String observed) {
        return "printf(\"observed %lld\\n\", (long long)" + observed + ");";
    }

    @Override
    String say(String text) {
        return repeated ? "" : "puts(\"" + text + "\");";
    }

    @Override
    String commit(String type) {
        return "MPI_Type_commit(&" + type + ");";
    }

    @Override
    void assume(RecordedObservation premise, String observed) {
        String same = declare(
                "int",
                "same_reading",
                " = " + observed + " == " + text(premise.value().orElseThrow()));
        line("/* The standard allows other answers too, but the rest follows from this one. */");
        if (subject.ranks() > 1) {
            invoke("MPI_Bcast", "&" + same, "1, MPI_INT", Integer.toString(premise.rank()), WORLD);
        }
        line("if (!" + same + ") return"
                + (repeated ? ";" : " puts(\"nothing to check under this reading\"), MPI_Finalize();"));
    }

    void use(String... names) {
        snippets.addAll(List.of(names));
    }

    void include(String... names) {
        headers.addAll(List.of(names));
    }

    void global(String declaration, long size) {
        globals.merge(declaration, size, Math::max);
    }

    /** Declares a variable under a new name. */
    String declare(String type, String name, String rest) {
        String fresh = fresh(name);
        line(type + (type.endsWith("*") ? "" : " ") + fresh + rest + ";");
        return fresh;
    }

    /** Declares variables that a call is to set. */
    List<String> outputs(String type, String... names) {
        List<String> fresh = Arrays.stream(names).map(this::fresh).toList();
        line(fresh.stream().map(name -> name + " = " + UNSET).collect(Collectors.joining(", ", type + " ", ";")));
        return fresh;
    }

    String output(String type, String name) {
        return outputs(type, name).get(0);
    }

    /** Declares the status that this step sets. It holds garbage, so that a call that leaves it alone is seen. */
    String status() {
        include("string");
        String status = keep(declare("MPI_Status", "status", ""));
        invoke("memset", "&" + status, "0x55", "sizeof " + status);
        return status;
    }

    /** The type of a number that is {@code plain} in the plain form of this step's call. */
    String wide(String plain) {
        return step().form() == Form.PLAIN ? plain : "MPI_Count";
    }

    void invoke(String function, String... arguments) {
        line(function + "(" + String.join(", ", arguments) + ");");
    }

    /** This step's own call. */
    void make(String... arguments) {
        make(List.of(arguments));
    }

    void make(List<String> arguments) {
        invoke(step().form().cName(call().cName()), arguments.toArray(String[]::new));
    }

    /** The same where the standard permits or demands an error; {@code then} looks at the outputs of a success. */
    void makeOrRaise(List<String> arguments, Runnable then) {
        if (!mayRaise()) {
            make(arguments);
            then.run();
            return;
        }
        use("on-error");
        line("on_error(MPI_ERRORS_RETURN);");
        String error = declare(
                "int", "error", " = " + step().form().cName(call().cName()) + "(" + String.join(", ", arguments) + ")");
        line("on_error(MPI_ERRORS_ARE_FATAL);");
        expectError(error);
        if (call().result() == Sort.NOTHING) {
            when(error + " == MPI_SUCCESS", then);
        } else {
            stopIf(error + " != MPI_SUCCESS");
            then.run();
        }
    }

    /** Checks the code that this step's call returned. */
    void expectError(String error) {
        byRank(rank -> {
            Set<String> choices = new LinkedHashSet<>();
            subject.answers(index(), rank).forEach(answer -> {
                if (!answer.mustRaise()) {
                    choices.add(error + " == MPI_SUCCESS");
                }
                Optional.ofNullable(answer.error())
                        .ifPresent(allowed -> choices.add(allowed.only()
                                .map(only -> error + " == " + text(only))
                                .orElse(error + " != MPI_SUCCESS")));
            });
            if (choices.containsAll(List.of(error + " == MPI_SUCCESS", error + " != MPI_SUCCESS"))) {
                return List.of();
            }
            checked();
            return List.of("MPI_Error_class(" + error + ", &" + error + ");", check(error, String.join(or(), choices)));
        });
    }

    /** Ends the program where a library may fairly give nothing to go on with. */
    void stopIf(String condition) {
        line("if (" + condition + ") return" + (repeated ? ";" : " MPI_Finalize(), wrong;"));
    }

    /** Checks a string. */
    void expectText(String output, String observed, Function<Value, String> equality) {
        expectThat(
                output,
                rank -> condition(demand(rank, output), observed, equality).stream()
                        .map(condition -> {
                            use(repeated ? "expect-text-quietly" : "expect-text");
                            include("string");
                            return "EXPECT_TEXT(" + observed + ", " + condition + ");";
                        })
                        .toList());
    }

    /** Checks the items of an array of numbers. */
    List<String> itemChecks(Demand demand, String array) {
        List<Demand> items = Demands.items(demand).orElse(List.of());
        return IntStream.range(0, items.size())
                .boxed()
                .flatMap(i -> test(items.get(i), array + "[" + i + "]").stream())
                .toList();
    }

    Optional<String> test(Demand demand, String observed) {
        return condition(demand, observed, value -> observed + " == " + text(value))
                .map(condition -> check(observed, condition));
    }

    /** Declares here what another part of the same program needs. */
    void share(CSource other) {
        snippets.addAll(other.snippets);
        headers.addAll(other.headers);
        other.globals.forEach(this::global);
    }

    String text(List<String> heading) {
        return preamble(heading) + MAIN + statements() + END;
    }

    /** All that comes before the functions. */
    String preamble(List<String> heading) {
        StringBuilder text = new StringBuilder("/*\n");
        heading.forEach(line -> text.append(" * ").append(line).append('\n'));
        text.append(" */\n#include <mpi.h>\n");
        headers.forEach(header -> text.append("#include <").append(header).append(".h>\n"));
        text.append('\n');
        globals.forEach((declaration, size) ->
                text.append(declaration.replace("%d", size.toString())).append('\n'));
        return text + String.join("\n", SNIPPETS.among(snippets));
    }

    String statements() {
        return "    alarm(" + seconds() + "); /* Ends a hang. */\n"
                + (tellsRanks() ? "    int rank;\n    MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n" : "")
                + "\n" + body("    ");
    }
}
