package org.mpiconform.adapters.library;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;

/** Finds the algorithms of MPICH, Open MPI and their relatives among the control variables that the probe lists. */
final class Controls {
    private static final Pattern LINE = Pattern.compile("control: (\\w+) <(.*?)> (.*)");
    private static final Pattern OF_MPICH = Pattern.compile("MPIR_CVAR_(\\w+?)(_POSIX)?_(INTRA|INTER)_ALGORITHM");
    private static final Pattern OF_OPEN_MPI = Pattern.compile("coll_(tuned|libnbc)_(\\w+)_algorithm");
    private static final Pattern COMPONENT = Pattern.compile("(osc|io|fcoll|sharedfp)_(\\w+)_major_version");

    /** MPICH names the values only in prose, and some versions run each name into the end of the line before. */
    private static final Pattern DESCRIBED = Pattern.compile("(?<![a-z0-9_])([a-z0-9_]++) +- ");

    private static final Pattern ACCEPTED = Pattern.compile("accepted: (\\w+)=(\\w+)");

    /** These leave the choice to the library, or only watch another component. */
    private static final Pattern NO_CHOICE = Pattern.compile("\\w*auto|ignore|default|mpir|monitoring");

    private Controls() {}

    /** {@code probe} gives what the probe prints for some arguments. */
    static List<Algorithm> algorithms(Function<List<String>, String> probe) {
        List<Algorithm> found = new ArrayList<>();
        List<String> described = new ArrayList<>(List.of("accepted"));
        LINE.matcher(probe.apply(List.of("controls"))).results().forEach(line -> {
            String name = line.group(1);
            Matcher collective = OF_OPEN_MPI.matcher(name);
            Matcher component = COMPONENT.matcher(name);
            if (OF_MPICH.matcher(name).matches()) {
                DESCRIBED.matcher(line.group(3)).results().forEach(word -> described.add(name + "=" + word.group(1)));
            } else if (collective.matches()) {
                Arrays.stream(line.group(2).split(","))
                        .filter(value -> value.matches("[\\w-]+"))
                        .forEach(value -> found.add(ofOpenMpi(collective, value)));
            } else if (component.matches()) {
                found.add(component(component.group(1), component.group(2)));
            }
        });
        if (described.size() > 1) {
            ACCEPTED.matcher(probe.apply(described)).results().forEach(line -> {
                Matcher variable = OF_MPICH.matcher(line.group(1));
                if (variable.matches()) {
                    found.add(ofMpich(variable, line.group(2)));
                }
            });
        }
        found.removeIf(algorithm -> NO_CHOICE.matcher(algorithm.value()).matches());
        return found;
    }

    private static Algorithm ofMpich(Matcher variable, String value) {
        return new Algorithm(
                variable.group(),
                value,
                variable.group(2) == null ? Map.of("MPIR_CVAR_DEVICE_COLLECTIVES", "none") : Map.of(),
                makes(
                        variable.group(1).toLowerCase(Locale.ROOT),
                        variable.group(3).equals("INTER")));
    }

    private static Algorithm ofOpenMpi(Matcher variable, String value) {
        return new Algorithm(
                McaParameters.PREFIX + variable.group(),
                value,
                variable.group(1).equals("tuned")
                        ? Map.of(McaParameters.PREFIX + "coll_tuned_use_dynamic_rules", "1")
                        : Map.of(),
                makes(variable.group(2), false));
    }

    /** Both libraries give a persistent collective the algorithm of the nonblocking one. */
    private static Predicate<Program> makes(String collective, boolean betweenGroups) {
        Predicate<Program> makes = has(step -> step.call().isCollective()
                && (step.form().timing() == Form.Timing.BLOCKING ? Form.PLAIN : Form.NONBLOCKING)
                        .word(step.call().word())
                        .equals(collective));
        Predicate<Program> joins = has(step -> step.call() == Call.INTERCOMM_CREATE);
        return makes.and(betweenGroups ? joins : joins.negate());
    }

    private static Algorithm component(String framework, String name) {
        Predicate<Call> served = switch (framework) {
            case "osc" -> Call::usesWindow;
            case "fcoll" -> call -> call.access().filter(Access::collective).isPresent();
            case "sharedfp" -> Call::usesSharedPointer;
            default -> Call::usesFile;
        };
        boolean partOfOmpio = framework.equals("fcoll") || framework.equals("sharedfp");
        return new Algorithm(
                McaParameters.PREFIX + framework,
                name,
                partOfOmpio ? Map.of(McaParameters.PREFIX + "io", "ompio") : Map.of(),
                has(step -> served.test(step.call())));
    }

    private static Predicate<Program> has(Predicate<Step> wanted) {
        return program -> program.steps().stream().anyMatch(wanted);
    }
}
