package org.mpiconform.adapters.protocol;

import java.time.Duration;
import java.util.List;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;

/** The protocol on paper, for a probe that runs at another time and place. */
public final class Transcript {
    private Transcript() {}

    /** What one rank is sent after the line that starts a case. */
    public static List<String> requests(Script script, int rank) {
        WireWriter lines = new WireWriter();
        Requests.appendCase(lines, script, rank, 0, Limits.plain(Duration.ZERO));
        return lines.toString().lines().skip(1).toList();
    }

    /** Throws {@link IllegalArgumentException} if the lines are no greeting. */
    public static Greeting greeting(List<String> lines) {
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("it is empty");
        }
        Greeting greeting = Greeting.parse(lines);
        greeting.platform().unmeasuredInteger().ifPresent(type -> {
            throw new IllegalArgumentException("it lacks the layout of " + type);
        });
        return greeting;
    }

    /**
     * What came of a case, from each rank's replies after the line that began it.
     *
     * @param silent whether the probe was ended for saying nothing
     */
    public static Report report(Program program, List<List<String>> replies, boolean silent) {
        return Report.of(
                Report.Blank.of(program),
                replies.stream().map(Transcript::rankReport).toList(),
                0,
                silent);
    }

    private static RankReport rankReport(List<String> lines) {
        RankReport report = new RankReport(lines.isEmpty() ? -1 : 0, 0);
        try {
            for (int i = 0; i < lines.size() && report.death == null; i++) {
                WireReader line = WireReader.of(lines.get(i));
                report.add(line.text(), line);
            }
        } catch (IllegalArgumentException garbled) {
            report.trouble = "the probe's reply was garbled: " + garbled.getMessage();
        }
        return report;
    }
}
