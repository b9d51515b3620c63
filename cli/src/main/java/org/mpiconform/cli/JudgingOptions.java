package org.mpiconform.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.SettledQuestion;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options by which {@code run} and {@code judge} reach their verdicts. */
final class JudgingOptions {
    @Option(
            names = "--edition",
            paramLabel = "N",
            description = "Judge by MPI-3.1, 4.0, 4.1 or 5.0. Default: what each library claims, or was judged by.")
    private @Nullable Edition edition;

    @Option(
            names = "--reading",
            paramLabel = "QUESTION=READING",
            description = "Judge as if the Forum had ruled so: the question's other readings become violations.")
    private List<String> readings = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Exit 1 only for what is new, changed, fixed or no longer run since this baseline.")
    private @Nullable Path baseline;

    @Option(names = "--verbose", description = "Print each finding and each open question in full.")
    private boolean verbose;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    Optional<Edition> edition() {
        return Optional.ofNullable(edition);
    }

    boolean verbose() {
        return verbose;
    }

    Optional<Path> baseline() {
        return Optional.ofNullable(baseline);
    }

    Set<Reading> rulings() {
        Map<Question, Reading> rulings = new EnumMap<>(Question.class);
        for (String typed : readings) {
            Optional<SettledQuestion> settled = Typed.needlessRuling(typed);
            if (settled.isPresent()) {
                PrintWriter err = Objects.requireNonNull(command).commandLine().getErr();
                err.println(
                        "mpi-conform: --reading is not needed: " + settled.get().settlement());
                err.flush();
                continue;
            }
            Reading reading = Typed.ruling(typed);
            Reading other = rulings.put(reading.question(), reading);
            if (other != null && other != reading) {
                throw new BadInput("--reading: " + reading.question().id() + " cannot be both " + other.id() + " and "
                        + reading.id());
            }
        }
        return Set.copyOf(rulings.values());
    }
}
