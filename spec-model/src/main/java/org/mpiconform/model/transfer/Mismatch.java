package org.mpiconform.model.transfer;

import java.util.Arrays;

/** How data can be wrong. An objection to data says which in these words, and a finding's title goes by them. */
public enum Mismatch {
    STRAY("stay untouched"),
    LOST("was not written"),
    GARBAGE("garbage"),
    /** It is right data from another place, or a wrong value. */
    OTHER("");

    private final String words;

    Mismatch(String words) {
        this.words = words;
    }

    public static Mismatch in(String objection) {
        return Arrays.stream(values())
                .filter(each -> objection.contains(each.words))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return words;
    }
}
