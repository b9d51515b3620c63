package org.mpiconform.model.file;

import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/**
 * A file pointer, in etypes. Where the text leaves room, it is known only to lie in a range.
 *
 * @param rule the clause by which it got there
 * @param reported whether the library has said that it is there
 */
public record Pointer(long least, long most, Clause rule, boolean reported) {
    /** Where a seek leads that looks for an etype in a view that has none. Only a new view brings the pointer back. */
    static final Pointer LOST = new Pointer(0, Long.MAX_VALUE, Clause.FILE_EMPTY);

    Pointer(long least, long most, Clause rule) {
        this(least, most, rule, false);
    }

    /** After a call that must leave it alone. If it was seen to be right before, that call is to blame for a change. */
    Pointer keptBy(Clause call) {
        return reported ? new Pointer(least, most, call) : this;
    }

    static Pointer at(long offset, Clause rule) {
        return new Pointer(offset, offset, rule);
    }

    Pointer plus(long etypes, Clause by) {
        return plus(etypes, etypes, by);
    }

    Pointer plus(long fewest, long greatest, Clause by) {
        if (greatest > 0 && most > Long.MAX_VALUE - greatest) {
            throw View.beyondOffsets();
        }
        return new Pointer(least + fewest, most + greatest, by);
    }

    boolean isLost() {
        return equals(LOST);
    }

    long exact() {
        if (isLost()) {
            throw Stop.unspecified(rule, "the file pointer was moved in a view that has no etypes");
        }
        if (least != most) {
            throw Stop.unspecified(rule, "the file pointer has no single place; ask for its position first");
        }
        return least;
    }
}
