package org.mpiconform.results.recorded;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.results.OwnCases;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.text.Page;

/** One run, from however many files. */
public final class Results {
    private static final String BUILT_IN = "java";

    private final List<Part> parts;
    private final Map<String, RecordedTarget> targets = new LinkedHashMap<>();

    /** Throws {@link BadInput} if the parts repeat or contradict each other. */
    public Results(List<Part> parts) {
        this.parts = List.copyOf(parts);
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            for (Part earlier : parts.subList(0, i)) {
                earlier.requireCompatible(part);
                earlier.overlap(part).ifPresent(what -> {
                    throw new BadInput(
                            earlier.file() + " and " + part.file() + " both hold " + what + "; leave one of them out");
                });
            }
            part.targets().forEach(target -> targets.merge(target.name(), target, RecordedTarget::merge));
        }
    }

    /** Sorts parts into runs: one that repeats what a run has goes to the next. */
    public static List<Results> repetitions(List<Part> parts) {
        List<List<Part>> runs = new ArrayList<>();
        for (Part part : parts) {
            runs.stream().flatMap(List::stream).forEach(earlier -> earlier.requireCompatible(part));
            runs.stream()
                    .filter(run -> run.stream()
                            .allMatch(earlier -> earlier.overlap(part).isEmpty()))
                    .findFirst()
                    .ifPresentOrElse(run -> run.add(part), () -> runs.add(new ArrayList<>(List.of(part))));
        }
        return runs.stream().map(Results::new).toList();
    }

    public List<Part> parts() {
        return parts;
    }

    public List<RecordedTarget> targets() {
        return List.copyOf(targets.values());
    }

    /** For each target that could not be run, the cause. */
    public Map<String, String> failed() {
        Map<String, String> failed = new LinkedHashMap<>();
        parts.forEach(part -> failed.putAll(part.failed()));
        return failed;
    }

    /** Each reason why this is not a whole run. */
    public List<String> gaps() {
        return Stream.concat(
                        gapsWithinShards().stream(),
                        targets.values().stream().flatMap(target -> target.missingShards().stream()))
                .toList();
    }

    /** The same for a command that was to run just these shards. */
    public List<String> gapsWithinShards() {
        List<String> gaps = new ArrayList<>();
        parts.stream().filter(part -> !part.ended()).forEach(part -> gaps.add(part.interruption()));
        failed().forEach((target, reason) -> gaps.add("cannot run " + target + ": " + reason));
        for (RecordedTarget target : targets.values()) {
            long errors = target.count(Verdict.ERROR);
            if (errors > 0) {
                gaps.add(Page.counted(errors, "case") + " could not be run on " + target.name());
            }
        }
        if (gaps.isEmpty() && targets.values().stream().allMatch(t -> t.cases().isEmpty())) {
            gaps.add("no case was run");
        }
        if (gaps.isEmpty()) {
            gaps.addAll(untested(id -> true));
        }
        return gaps;
    }

    /** The same for a baseline, which must know more of a library than that its preflight crashes. */
    public List<String> gapsAsBaseline() {
        return gaps().isEmpty() ? untested(id -> !OwnCases.include(id)) : gaps();
    }

    /** A campaign keeps only the cases that fail. And nobody has asked for the built-in library beside the installed ones. */
    private List<String> untested(Predicate<String> counts) {
        return targets.values().stream()
                .filter(target -> !target.cases().isEmpty() && target.judged().noneMatch(counts))
                .filter(target -> !(target.name().equals(BUILT_IN)
                        && targets.size() > 1
                        && target.scopes().stream().allMatch(Scope::everyTarget)))
                .map(target ->
                        "nothing was judged on " + target.name() + ": each selected case is unsupported or unspecified")
                .toList();
    }

    /** That of the catalogue and the rules by which the run was judged. */
    public int revision() {
        return parts.stream().mapToInt(part -> part.origin().revision()).min().orElseThrow();
    }
}
