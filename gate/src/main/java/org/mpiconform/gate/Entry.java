package org.mpiconform.gate;

import java.util.List;
import java.util.stream.Stream;

/**
 * A finding or a reading in the part of a baseline that people edit.
 *
 * @param text the summary of the finding, or the id of the reading
 * @param above the comment lines before it, as they were written
 * @param notes the lines after it: reasons, links and comments
 */
record Entry(String text, List<String> above, List<String> notes) {
    static final String REASON = "reason:";
    static final String LINK = "link:";

    static Entry blank(String text) {
        return new Entry(text, List.of(), List.of(REASON, LINK));
    }

    Entry saying(String other) {
        return new Entry(other, above, notes);
    }

    /** With what people have written on another entry too. */
    Entry with(Entry other) {
        if (written().isEmpty()) {
            return other.saying(text);
        }
        return new Entry(
                text,
                Stream.concat(above.stream(), other.above.stream()).toList(),
                Stream.concat(notes.stream(), other.notes.stream().filter(other.written()::contains))
                        .distinct()
                        .toList());
    }

    /** What people have written. */
    List<String> written() {
        return Stream.concat(above.stream(), notes.stream())
                .filter(line -> !line.equals(REASON) && !line.equals(LINK))
                .toList();
    }
}
