package org.mpiconform.results;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedObservation;

/**
 * How a case fails, in a form that can be compared from run to run: for each place, the answer on one line of ASCII.
 * What is a matter of chance is left out: which rank died first, and of which signal.
 *
 * @param byPlace a place is the id of an observation, with {@code @} and the rank unless that is zero
 */
public record WrongAnswers(Map<String, String> byPlace) {
    private static final int LONGEST = 64;
    private static final int KEPT = 48;

    public static WrongAnswers of(CaseResult result) {
        Map<String, String> answers = new LinkedHashMap<>();
        result.with(Verdict.VIOLATION).forEach(o -> put(answers, o.id(), o.rank(), o.failure(), o.observed()));
        return new WrongAnswers(answers);
    }

    public static WrongAnswers of(RecordedCase result) {
        return of(result.with(Verdict.VIOLATION));
    }

    public static WrongAnswers of(List<RecordedObservation> observations) {
        Map<String, String> answers = new LinkedHashMap<>();
        observations.forEach(o -> put(answers, o.step(), o.rank(), o.failure(), o.observed()));
        return new WrongAnswers(answers);
    }

    private static void put(
            Map<String, String> answers, String step, int rank, Optional<Outcome.Failed> failure, String observed) {
        if (failure.isEmpty()) {
            answers.put(rank == 0 ? step : step + "@" + rank, brief(observed));
            return;
        }
        Outcome.Failed failed = failure.get();
        String how = failed.how().name().toLowerCase(Locale.ROOT);
        answers.putIfAbsent(step, failed.how() == Outcome.How.ERROR ? brief(how + " " + failed.detail()) : how);
    }

    private static String brief(String answer) {
        String plain = answer.substring(0, Math.min(answer.length(), LONGEST)).replaceAll("[^ -~]", "?");
        return plain.equals(answer)
                ? answer
                : plain.substring(0, Math.min(plain.length(), KEPT)) + "...#" + checksum(answer);
    }

    /** Eight hexadecimal digits. */
    public static String checksum(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }

    /** The path of the step that a place belongs to. */
    public static String stepOf(String place) {
        return place.split("[:@]", 2)[0];
    }

    public Set<String> steps() {
        return byPlace.keySet().stream().map(WrongAnswers::stepOf).collect(Collectors.toSet());
    }

    /** Whether an answer stands for a call that did not return, or raised an error. */
    public static boolean isFailure(String answer) {
        return answer.equals("crash") || answer.equals("hang") || answer.startsWith("error ");
    }

    public boolean isEmpty() {
        return byPlace.isEmpty();
    }
}
