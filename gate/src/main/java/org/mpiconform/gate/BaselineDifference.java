package org.mpiconform.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.results.text.Page;

/** How what one baseline has accepted of a library differs from what another has. */
final class BaselineDifference {
    private final String name;
    private final Known before;
    private final Known after;
    private final List<Change> changes = new ArrayList<>();

    private BaselineDifference(String name, Known before, Known after) {
        this.name = name;
        this.before = before;
        this.after = after;
    }

    /** Only cases that both have, with the same calls, are compared. Throws {@link BadInput} if there is none. */
    static List<Change> of(String name, Known before, Known after) {
        BaselineDifference difference = new BaselineDifference(name, before, after);
        long common = after.cases.keySet().stream().filter(difference::compare).count();
        if (common == 0) {
            throw new BadInput("there is nothing to compare: the two have no case of " + name + " in common");
        }
        long apart = before.cases.size() + after.cases.size() - 2 * common;
        if (apart > 0) {
            difference.add(
                    Change.Kind.NOTE, "", List.of(), Page.counted(apart, "case") + " of only one are not compared");
        }
        before.readings.forEach((question, was) -> {
            Entry now = after.readings.get(question);
            if (now != null && !now.text().equals(was.text())) {
                difference.add(Change.Kind.READING, question, List.of(), "was " + was.text() + ", is " + now.text());
            }
        });
        return difference.changes;
    }

    /** Returns whether both have the case. */
    private boolean compare(String id) {
        Covered was = before.cases.get(id);
        Covered now = Objects.requireNonNull(after.cases.get(id));
        if (was == null || !was.digest().equals(now.digest())) {
            return false;
        }
        Pin old = before.pins.get(id);
        Pin pin = after.pins.get(id);
        if (was.ran() && !now.ran() && pin == null) {
            add(Change.Kind.NOT_RUN, id, List.of("unsupported"), "");
        } else if (old == null && pin != null) {
            add(Change.Kind.NEW, id, causes(pin, after), "");
        } else if (old != null && pin == null) {
            add(Change.Kind.FIXED, id, causes(old, before), "");
        } else if (old != null && pin != null && !old.answers().equals(pin.answers())) {
            add(
                    old.varies() || pin.varies() ? Change.Kind.CHANCE : Change.Kind.CHANGED,
                    id,
                    causes(pin, after),
                    old.departure(new WrongAnswers(pin.answers())));
        }
        return true;
    }

    private static List<String> causes(Pin pin, Known known) {
        return pin.findings().stream()
                .flatMap(id -> Stream.ofNullable(known.findings.get(id)).map(entry -> entry.text() + " (" + id + ")"))
                .toList();
    }

    private void add(Change.Kind kind, String subject, List<String> causes, String detail) {
        changes.add(new Change(kind, name, subject, causes, detail));
    }
}
