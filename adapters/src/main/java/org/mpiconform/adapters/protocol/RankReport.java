package org.mpiconform.adapters.protocol;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Outcome;

/** What one rank said about one case. */
final class RankReport {
    /** The two places where a probe can fail outside a step's own calls. */
    static final String IN_PROBE = "probe";

    static final String IN_AGREEMENT = "agreement";

    /** What came of the step of that number. */
    record Finished(int step, Outcome outcome) {}

    final long serial;
    final long earlier;
    final List<Finished> outcomes = new ArrayList<>();

    /** The step that was announced and has no outcome, or -1. */
    int open = -1;

    /** The crash or hang that the rank reported before it ended. */
    Outcome.@Nullable Failed death;

    boolean done;
    String trouble = "";

    /** Where it first crashed. */
    String site = "";

    /** A serial of -1 is for a rank that ended outside any case. */
    RankReport(long serial, long earlier) {
        this.serial = serial;
        this.earlier = earlier;
    }

    /** Takes a line whose first word has been read. Throws {@link IllegalArgumentException} if it has no place in a case. */
    void add(String word, WireReader rest) {
        switch (word) {
            case "at" -> open = (int) rest.number();
            case "ok" -> close(rest.number(), new Outcome.Returned(rest.rest()));
            case "error" -> close(rest.number(), new Outcome.Failed(Outcome.How.ERROR, rest.text(), rest.text()));
            case "trap" -> close(rest.number(), crash(rest));
            case "skip" -> close(rest.number(), new Outcome.Skipped(rest.text()));
            case "halted" -> open = -1;
            case "crash" -> death = crash(rest);
            case "hang" -> {
                // Which signal has said so is of no account.
                rest.text();
                death = new Outcome.Failed(Outcome.How.HANG, "", rest.text());
            }
            case "done" -> done = true;
            default -> throw new IllegalArgumentException("unknown reply");
        }
    }

    /** A crash in the C library or in the probe shows only where earlier damage came to light. */
    private Outcome.Failed crash(WireReader rest) {
        Outcome.Failed failed = new Outcome.Failed(Outcome.How.CRASH, rest.text(), rest.text());
        String place = rest.isAtEnd() ? "" : rest.text().replaceFirst("^at:", "");
        site = site.isEmpty() && !place.matches("(libc[.-]|probe).*") ? place : site;
        return failed;
    }

    private void close(long step, Outcome outcome) {
        if (step != open) {
            throw new IllegalArgumentException("the step was not announced");
        }
        outcomes.add(new Finished(open, outcome));
        open = -1;
    }
}
