package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
public record WrongAnswers(@JsonValue Map<String, String> byPlace) {
    private static final int LONGEST = 64;
    private static final int KEPT = 48;

    public static WrongAnswers of(CaseResult result) {
        return of(result.with(Verdict.VIOLATION).stream()
                .map(Observation::recorded)
                .toList());
    }

    public static WrongAnswers of(RecordedCase result) {
        return of(result.with(Verdict.VIOLATION));
    }

    public static WrongAnswers of(List<RecordedObservation> observations) {
        Map<String, String> answers = new LinkedHashMap<>();
        observations.forEach(each -> put(answers, each));
        return new WrongAnswers(answers);
    }

    private static void put(Map<String, String> answers, RecordedObservation wrong) {
        String step = wrong.step();
        if (!(wrong.seen() instanceof Outcome.Failed failed)) {
            answers.put(wrong.rank() == 0 ? step : step + "@" + wrong.rank(), brief(wrong.observed()));
            return;
        }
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
