package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.reports.report.Provenance;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.text.Page;

/** Writes many findings as one C program, for a library's own tests. */
public final class CSuite {
    private static final String WORLD = "MPI_COMM_WORLD";

    /** The program, and the ids of the findings that cannot be written in C. */
    public record Written(String text, List<String> leftOut) {}

    private final StringBuilder functions = new StringBuilder();
    private final StringBuilder table = new StringBuilder();
    private final List<String> leftOut = new ArrayList<>();
    private @Nullable CSource shared;
    private int count;
    private int ranks = 1;

    private CSuite() {}

    /** Those that end the program come last, so that they hide few. Throws {@link BadInput} if none can be written. */
    public static Written of(List<Lookup.Found> findings) {
        CSuite suite = new CSuite();
        findings.stream()
                .sorted(Comparator.comparing((Lookup.Found each) ->
                                each.finding().shown().failure().isPresent())
                        .thenComparing(Lookup.Found::finding, RecordedFinding.WORST_FIRST))
                .forEach(suite::add);
        return suite.written();
    }

    private void add(Lookup.Found found) {
        RecordedFinding finding = found.finding();
        try {
            Subject subject = Programs.subjectOf(finding, found.target().tested());
            if (!subject.isInC()
                    || finding.shown().isInFinalize()
                    || !finding.settings().isEmpty()) {
                throw subject.unwritable("it needs a program of its own");
            }
            String name = "test_" + (count + 1);
            CRecurrence.Parts parts = CRecurrence.parts(subject, finding.recurrence(), name + "_");
            shared = shared == null ? parts.source() : shared;
            shared.share(parts.source());
            functions.append("\n/*\n");
            Heading.about(subject, List.of(finding.id() + ": " + finding.summary() + "."))
                    .forEach(line -> functions.append(" * ").append(line).append('\n'));
            functions.append(" */").append(parts.functions());
            functions.append("\nstatic void " + name + "(void) {\n" + parts.calls() + "}\n");
            table.append("    {" + Constants.quoted(finding.id()) + ", " + subject.ranks() + ", " + name + "},\n");
            ranks = Math.max(ranks, subject.ranks());
            count++;
        } catch (BadInput unwritable) {
            leftOut.add(finding.id());
        }
    }

    private Written written() {
        if (shared == null) {
            throw new BadInput("none of these findings can be a part of a C program; give 'repro' one at a time");
        }
        String preamble = shared.preamble(Heading.wrapped(
                List.of(
                        Page.counted(count, "test") + ", of which each shows one defect. The program prints a line for"
                                + " each, and exits nonzero if one is wrong or could not be run.",
                        "An error, a crash or a hang ends the program; name one test to run it alone, or give --list."
                                + (leftOut.isEmpty() ? "" : " Left out: " + String.join(", ", leftOut) + "."),
                        Provenance.LINE),
                List.of("mpicc tests.c -o tests && mpiexec -n " + ranks + " ./tests [ID]")));
        // A test that needs fewer ranks than there are gets a communicator of its own.
        String tests =
                preamble.replaceFirst("#include <mpi.h>\n", "$0#include <string.h>\n\nstatic MPI_Comm world;\n\n")
                        + functions;
        return new Written(
                tests.replace(WORLD, "world")
                        + "\nstatic const struct {\n    const char *id;\n    int ranks;\n    void (*run)(void);\n} tests[] = {\n"
                        + table + "};\n\n" + CSource.snippet("suite"),
                leftOut);
    }
}
