package org.mpiconform.reports.repro;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseFiles;
import org.mpiconform.cases.Spelling;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.model.Model;
import org.mpiconform.reports.document.Block;
import org.mpiconform.results.Tested;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;

/** Finds the case or the finding that a user has named, and writes its program. */
public final class Lookup {
    /** A finding, and the library that has it. */
    public record Found(RecordedTarget target, RecordedFinding finding) {}

    private @Nullable List<RecordedTarget> read;
    private final List<Path> results;
    private final List<Path> defaults;
    private final Optional<String> target;

    /**
     * A lookup in some results.
     *
     * @param defaults the folders in which a finding is sought if no results are named; they need not exist
     * @param target the only library whose results count
     */
    public Lookup(List<Path> results, List<Path> defaults, Optional<String> target) {
        this.results = results;
        this.defaults = defaults;
        this.target = target;
    }

    /** Throws {@link BadInput} if there is no such thing, or if it cannot be written. */
    public Block.Listing program(String name, Optional<String> caseId) {
        return find(name, caseId, this::of, Programs::of);
    }

    /** The same in the case language: for a finding, its smallest case. */
    public String caseText(String name, Optional<String> caseId) {
        return find(
                name,
                caseId,
                Case::text,
                (finding, tested) -> finding.smallest().text());
    }

    private <T> T find(
            String name,
            Optional<String> caseId,
            Function<Case, T> ofCase,
            BiFunction<RecordedFinding, Tested, T> ofFinding) {
        if (name.endsWith(".mpic") || isFile(name)) {
            return ofCase.apply(chosen(name, caseId));
        }
        if (caseId.isPresent()) {
            throw new BadInput("--case picks a case of a case file, and " + name + " is not one");
        }
        List<RecordedTarget> targets = name.contains("/") ? List.of() : targets();
        Optional<Found> clearest = name.contains("/") ? Optional.empty() : finding(name);
        if (clearest.isPresent()) {
            return ofFinding.apply(clearest.get().finding, clearest.get().target.tested());
        }
        List<Case> catalogue = Catalogue.all();
        return ofCase.apply(catalogue.stream()
                .filter(each -> each.id().equals(name))
                .findFirst()
                .orElseThrow(() -> unknown(name, catalogue, targets)));
    }

    private static boolean isFile(String name) {
        try {
            return Files.isRegularFile(Path.of(name));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    /** Whether a word has the form of a finding's id. */
    public static boolean looksLikeFinding(String word) {
        return word.matches("[a-z0-9-]+-[0-9a-f]{8}(-[\\w-]+)?");
    }

    /** Each id once, from the library on which it is best confirmed and shortest. */
    public List<Found> findings() {
        Map<String, Found> byId = new LinkedHashMap<>();
        targets()
                .forEach(each -> each.findings()
                        .forEach((id, finding) -> byId.merge(
                                id,
                                new Found(each, finding),
                                BinaryOperator.minBy(
                                        Comparator.comparing(Found::finding, RecordedFinding.CLEAREST_FIRST)))));
        return List.copyOf(byId.values());
    }

    public Optional<Found> finding(String id) {
        return findings().stream().filter(each -> each.finding.id().equals(id)).findFirst();
    }

    /** Throws {@link BadInput} if there is none of that id. */
    public Found requireFinding(String id) {
        return finding(id).orElseThrow(() -> {
            String suggestion = Spelling.suggestion(
                    id, findings().stream().map(each -> each.finding.id()).toList());
            return new BadInput("there is no finding " + id + " in " + places()
                    + (suggestion.isEmpty() ? "; 'mpi-conform list findings' shows the ids" : suggestion));
        });
    }

    /** Throws {@link BadInput} if no results were named, and the usual folders have none. */
    public List<RecordedTarget> requireTargets() {
        if (allTargets().isEmpty()) {
            throw new BadInput("there are no results in " + places() + "; name them");
        }
        return targets();
    }

    private String places() {
        return (results.isEmpty() ? defaults : results)
                .stream().map(Path::toString).collect(Collectors.joining(" or "));
    }

    private BadInput unknown(String name, List<Case> catalogue, List<RecordedTarget> targets) {
        List<String> known = Stream.concat(
                        catalogue.stream().map(Case::id),
                        targets.stream().flatMap(each -> each.findings().keySet().stream()))
                .toList();
        String suggestion = Spelling.suggestion(name, known);
        return new BadInput(name + " is neither a case of the catalogue, a case file, nor a finding in " + places()
                + (suggestion.isEmpty() ? "; name the results that hold a finding after its id" : suggestion));
    }

    /** Each path is read by itself, since a run and a later fuzzing need not fit together. */
    public List<RecordedTarget> allTargets() {
        if (read == null) {
            Stream<Path> paths = results.isEmpty()
                    ? defaults.stream().filter(folder -> Files.exists(ResultsReader.fileOf(folder)))
                    : results.stream();
            read = paths.flatMap(path -> ResultsReader.read(List.of(path)).targets().stream())
                    .toList();
        }
        return read;
    }

    private List<RecordedTarget> targets() {
        return named(allTargets());
    }

    private List<RecordedTarget> named(List<RecordedTarget> all) {
        List<RecordedTarget> named = all.stream()
                .filter(each -> target.map(each.name()::equals).orElse(true))
                .toList();
        if (named.isEmpty() && target.isPresent()) {
            throw new BadInput("the results have no target " + target.get()
                    + (all.isEmpty()
                            ? "; name them after the case or finding"
                            : "; they have "
                                    + all.stream()
                                            .map(RecordedTarget::name)
                                            .distinct()
                                            .collect(Collectors.joining(", "))));
        }
        return named;
    }

    private Block.Listing of(Case subject) {
        return Programs.of(
                subject,
                named(results.isEmpty() ? List.of() : allTargets()).stream()
                        .findFirst()
                        .map(each -> each.tested().model())
                        .orElse(Model.REFERENCE));
    }

    private static Case chosen(String file, Optional<String> id) {
        List<Case> cases = CaseFiles.load(List.of(Path.of(file)));
        List<String> ids = cases.stream().map(Case::id).toList();
        if (id.isEmpty() && cases.size() > 1) {
            throw new BadInput(file + " has " + cases.size() + " cases; pick one, as in --case " + ids.get(0));
        }
        String wanted = id.orElse(ids.get(0));
        if (!ids.contains(wanted)) {
            throw new BadInput(file + " has no case " + wanted + Spelling.suggestion(wanted, ids));
        }
        return cases.get(ids.indexOf(wanted));
    }
}
