package org.mpiconform.results;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.cases.Case;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.text.Page;

/**
 * What it takes to see a fault that its smallest case does not show every time by itself.
 *
 * @param after what must have run in the process before the smallest case, in order
 * @param failed in how many of {@code runs} the case failed; both are zero unless it fails only at times
 */
public record Recurrence(List<Earlier> after, int failed, int runs) {
    public static final Recurrence ALWAYS = new Recurrence(List.of(), 0, 0);

    /** A case, run that many times in a row. */
    public record Earlier(CaseText subject, int times) {}

    public static Recurrence after(List<Case> cases) {
        List<Earlier> after = new ArrayList<>();
        for (Case each : cases) {
            CaseText text = new CaseText(each.text());
            boolean again =
                    !after.isEmpty() && after.get(after.size() - 1).subject.equals(text);
            after.add(new Earlier(text, again ? after.remove(after.size() - 1).times + 1 : 1));
        }
        return new Recurrence(List.copyOf(after), 0, 0);
    }

    public static Recurrence atRate(int failed, int runs) {
        return new Recurrence(List.of(), failed, runs);
    }

    /** Blank for {@link #ALWAYS}. */
    public String phrase() {
        int earlier = after.stream().mapToInt(Earlier::times).sum();
        if (earlier > 0) {
            return "after " + Page.counted(earlier, "earlier case") + " in the same process";
        }
        return runs == 0 ? "" : "in " + failed + " of " + Page.counted(runs, "run");
    }
}
