package org.mpiconform.model.call;

/**
 * An input of a call.
 *
 * @param optional whether it may be left out, and then is zero
 */
public record Parameter(String name, Sort sort, boolean array, boolean optional) {
    /** Reads {@code name:SORT}, followed by {@code []} for an array or {@code ?} for an optional input. */
    static Parameter parse(String declaration) {
        int colon = declaration.indexOf(':');
        String sort = declaration.substring(colon + 1);
        return new Parameter(
                declaration.substring(0, colon),
                Sort.valueOf(sort.replaceAll("[\\[\\]?]", "")),
                sort.endsWith("[]"),
                sort.endsWith("?"));
    }
}
