package org.mpiconform.results;

import java.util.List;
import java.util.stream.Stream;

/**
 * What the other runs of a case showed, where they differ from the one that has its verdict.
 *
 * @param otherRuns the other ways in which the case itself fails or passes
 * @param setAside failures that were observed, and are not held against the case
 */
public record Reruns(
        @Omissible List<WrongAnswers> otherRuns, @Omissible List<SetAside> setAside) {
    public static final Reruns NONE = new Reruns(List.of(), List.of());

    /** A failure that does not count, and why not. */
    public record SetAside(WrongAnswers answers, String reason) {}

    public Reruns with(WrongAnswers other) {
        return new Reruns(
                Stream.concat(otherRuns.stream(), Stream.of(other)).distinct().toList(), setAside);
    }

    public Reruns with(SetAside failure) {
        return new Reruns(
                otherRuns,
                Stream.concat(setAside.stream(), Stream.of(failure)).distinct().toList());
    }
}
