package org.mpiconform.results.recorded;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A library's name and the numbers of its version, as in {@code Open MPI v5.0.11}. Releases sort by both. */
public record Release(String library, String version) implements Comparable<Release> {
    private static final Pattern NAMED = Pattern.compile("(.*?)[\\s:]*v?(\\d+(?:\\.\\d+)+\\w*).*", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /** The version is blank if the library names none. */
    public static Release of(String described) {
        Matcher parts = NAMED.matcher(described);
        return parts.matches() ? new Release(parts.group(1), parts.group(2)) : new Release(described, "");
    }

    private int[] numbers() {
        return NUMBER.matcher(version)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }

    @Override
    public int compareTo(Release other) {
        return library.equals(other.library)
                ? Arrays.compare(numbers(), other.numbers())
                : library.compareTo(other.library);
    }
}
