package org.mpiconform.reports.repro;

import java.util.List;
import org.mpiconform.results.Recurrence;

/** Writes a C program for a fault that takes earlier calls or many tries: a function for each case, called in rounds. */
final class CRecurrence {
    /** A program does not make quite the calls that the probe did, so it may take longer to get there. */
    private static final int ROUNDS_AFTER_EARLIER_CALLS = 10;

    private static final int FAILURES_EXPECTED = 20;
    private static final int MAX_ROUNDS = 10_000;

    /** The functions, the statements that call them, and the source that has all which they need. */
    record Parts(CSource source, String functions, String calls, long rounds) {}

    private CRecurrence() {}

    static String of(Subject subject, Recurrence recurrence, List<String> about, String launch) {
        Parts parts = parts(subject, recurrence, "");
        return parts.source.preamble(parts.source.heading(about, launch))
                + parts.functions
                + CSource.MAIN
                + "    puts(\"expected: all " + parts.rounds + " rounds and MPI_Finalize complete\");\n"
                + parts.calls
                + CSource.END;
    }

    /** {@code prefix} starts the name of each function. */
    static Parts parts(Subject subject, Recurrence recurrence, String prefix) {
        CSource failing = CSource.of(subject, true);
        StringBuilder functions = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        int number = 0;
        for (Recurrence.Earlier earlier : recurrence.after()) {
            Subject before = new Subject(earlier.subject().parse("the results"), subject.model, null);
            if (!before.isInC()) {
                throw subject.unwritable("it needs earlier calls in another language than C");
            }
            CSource source = CSource.of(before, true);
            failing.share(source);
            String name = prefix + "earlier" + (recurrence.after().size() > 1 ? "_" + ++number : "");
            functions.append(function(name, source));
            calls.append("        ")
                    .append(earlier.times() > 1 ? "for (int i = 0; i < " + earlier.times() + "; i++) " : "")
                    .append(name)
                    .append("();\n");
        }
        functions.append(function(prefix + "check", failing));
        if (recurrence.equals(Recurrence.ALWAYS)) {
            return new Parts(failing, functions.toString(), "    " + prefix + "check();\n", 1);
        }
        long rounds = recurrence.failed() == 0
                ? ROUNDS_AFTER_EARLIER_CALLS
                : Math.min(MAX_ROUNDS, (long) FAILURES_EXPECTED * recurrence.runs() / recurrence.failed());
        String loop = "    for (int round = 0; round < " + rounds + " && !wrong; round++) {\n"
                + calls
                + "        " + prefix + "check();\n"
                + (subject.ranks() > 1
                        ? "        MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);\n"
                        : "")
                + "    }\n";
        return new Parts(failing, functions.toString(), loop, rounds);
    }

    private static String function(String name, CSource source) {
        return "\nstatic void " + name + "(void) {\n" + source.statements().stripTrailing() + "\n}\n";
    }
}
