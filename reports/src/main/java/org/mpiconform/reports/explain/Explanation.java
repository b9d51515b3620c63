package org.mpiconform.reports.explain;

import java.util.Optional;

/** Something explained, in each format that suits it. */
public interface Explanation {
    String text();

    /** One object. */
    String json();

    /** Only what has a layout has a picture. */
    default Optional<String> svg() {
        return Optional.empty();
    }
}
