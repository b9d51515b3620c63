package org.mpiconform.reports.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.Diagnosis;
import org.mpiconform.results.Harm;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.text.Page;

/** An observation as a reader wants it. A probe's own notation for data is never shown. */
public final class InWords {
    private static final int RUNS_SHOWN = 2;
    private static final int BYTES_SHOWN = 16;

    private InWords() {}

    static boolean isData(RecordedObservation seen) {
        return seen.value().orElse(null) instanceof Value.Items && Harm.of(seen) == Harm.WRONG_DATA;
    }

    public static String observed(RecordedObservation seen) {
        if (!isData(seen)) {
            return seen.observed();
        }
        return seen.verdict() == Verdict.VIOLATION && !seen.note().isEmpty()
                ? seen.note()
                : data((Value.Items) seen.value().orElseThrow());
    }

    private static String data(Value.Items data) {
        List<Value> items = data.items();
        if (isImage(data)) {
            return image(items);
        }
        List<String> parts = items.stream()
                .flatMap(item -> item instanceof Value.Items part ? run(part).stream() : Stream.empty())
                .toList();
        if (parts.isEmpty()) {
            return items.isEmpty() ? "nothing was written" : "values that the results file has in full";
        }
        return String.join(", ", parts.subList(0, Math.min(RUNS_SHOWN, parts.size())))
                + (items.size() > RUNS_SHOWN ? " and more" : "");
    }

    private static boolean isImage(Value.Items data) {
        return data.items().size() == 2
                && data.items().get(0) instanceof Value.Num
                && data.items().get(1) instanceof Value.Bytes;
    }

    private static String image(List<Value> startAndBytes) {
        String hex = ((Value.Bytes) startAndBytes.get(1)).hex();
        int length = hex.length() / 2;
        return length == 0
                ? "nothing was written"
                : Page.counted(length, "byte") + " written from byte " + startAndBytes.get(0)
                        + (length <= BYTES_SHOWN ? " (" + hex + ")" : "");
    }

    /** Empty for a repetition or a digest. */
    private static Optional<String> run(Value.Items run) {
        List<Value> fields = run.items();
        if (isImage(run)) {
            return Optional.of(image(fields));
        }
        if (fields.size() < 3
                || !(fields.get(0) instanceof Value.Num to && fields.get(1) instanceof Value.Num length)) {
            return Optional.empty();
        }
        return Optional.of(Page.counted(length.value(), "byte") + " at " + to
                + (fields.get(2) instanceof Value.Num from ? " from source byte " + from : " of garbage")
                + (fields.size() > 3 ? " of rank " + fields.get(3) : ""));
    }

    /** Such as {@code wrong-data} or {@code crash, corner}. */
    public static String harm(RecordedFinding finding) {
        return finding.harm().word() + (finding.diagnosis().needsCorner() ? ", corner" : "");
    }

    /** What a finding does to a program, and to which programs. */
    public static String consequence(RecordedFinding finding) {
        String harm = switch (finding.harm()) {
            case WRONG_DATA -> "wrong data, with no error";
            case CRASH -> "a crash";
            case HANG -> "a hang";
            case WRONG_ANSWER -> "a wrong answer to a query";
            case ERROR -> "an error in a correct program";
        };
        Diagnosis.Reach reach = finding.diagnosis().reach();
        return harm
                + (reach == null
                        ? ""
                        : reach == Diagnosis.Reach.CORNER
                                ? "; only unusual types can meet it"
                                : "; ordinary types can meet it");
    }
}
