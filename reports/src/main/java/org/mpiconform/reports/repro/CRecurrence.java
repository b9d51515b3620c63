package org.mpiconform.reports.repro;

import java.util.List;
import org.mpiconform.results.Recurrence;

/** Writes a C program for a fault that takes earlier calls or many tries: a function for each case, called in rounds. */
final class CRecurrence {
    /** A program does not make quite the calls that the probe did, so it may take longer to get there. */
    private static final int ROUNDS_AFTER_EARLIER_CALLS = 10;

    private static final int FAILURES_EXPECTED = 20;
    private static final int MAX_ROUNDS = 10_000;

    private CRecurrence() {}

    static String of(Subject subject, Recurrence recurrence, List<String> about, String launch) {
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
            String name = "earlier" + (recurrence.after().size() > 1 ? "_" + ++number : "");
            functions.append(function(name, source));
            calls.append("        ")
                    .append(earlier.times() > 1 ? "for (int i = 0; i < " + earlier.times() + "; i++) " : "")
                    .append(name)
                    .append("();\n");
        }
        long rounds = recurrence.failed() == 0
                ? ROUNDS_AFTER_EARLIER_CALLS
                : Math.min(MAX_ROUNDS, (long) FAILURES_EXPECTED * recurrence.runs() / recurrence.failed());
        return failing.preamble(failing.heading(about, launch))
                + functions
                + function("check", failing)
                + CSource.MAIN
                + "    puts(\"expected: all " + rounds + " rounds and MPI_Finalize complete\");\n"
                + "    for (int round = 0; round < " + rounds + " && !wrong; round++) {\n"
                + calls
                + "        check();\n"
                + (subject.ranks() > 1
                        ? "        MPI_Allreduce(MPI_IN_PLACE, &wrong, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);\n"
                        : "")
                + "    }\n"
                + CSource.END;
    }

    private static String function(String name, CSource source) {
        return "\nstatic void " + name + "(void) {\n" + source.statements().stripTrailing() + "\n}\n";
    }
}
