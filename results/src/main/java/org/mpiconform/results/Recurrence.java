package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.text.Page;

/**
 * What it takes to see a fault that its smallest case does not show every time by itself.
 *
 * @param after what must have run in the process before the smallest case, in order
 * @param rate null unless the case fails only at times
 */
public record Recurrence(
        @Omissible List<Earlier> after,
        @JsonSetter(nulls = Nulls.SET) @Nullable Rate rate) {
    public static final Recurrence ALWAYS = new Recurrence(List.of(), null);

    /** A case, run that many times in a row. */
    public record Earlier(@JsonProperty("text") CaseText subject, int times) {}

    /** In how many of some runs the case failed. */
    public record Rate(int failed, int runs) {}

    public static Recurrence after(List<Case> cases) {
        List<Earlier> after = new ArrayList<>();
        for (Case each : cases) {
            CaseText text = new CaseText(each.text());
            boolean again =
                    !after.isEmpty() && after.get(after.size() - 1).subject.equals(text);
            after.add(new Earlier(text, again ? after.remove(after.size() - 1).times + 1 : 1));
        }
        return new Recurrence(List.copyOf(after), null);
    }

    public static Recurrence atRate(int failed, int runs) {
        return runs == 0 ? ALWAYS : new Recurrence(List.of(), new Rate(failed, runs));
    }

    /** Zero, as are the {@link #runs}, unless the case fails only at times. */
    public int failed() {
        return rate == null ? 0 : rate.failed;
    }

    public int runs() {
        return rate == null ? 0 : rate.runs;
    }

    /** Blank for {@link #ALWAYS}. */
    public String phrase() {
        int earlier = after.stream().mapToInt(Earlier::times).sum();
        if (earlier > 0) {
            return "after " + Page.counted(earlier, "earlier case") + " in the same process";
        }
        return runs() == 0 ? "" : "in " + failed() + " of " + Page.counted(runs(), "run");
    }
}
