package org.mpiconform.runner.bundle;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.mpiconform.adapters.library.ProbeSources;
import org.mpiconform.cases.Case;
import org.mpiconform.model.call.Program;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.runner.preflight.Rehearsal;
import org.mpiconform.runner.triage.Finalization;

/** The probe's sources, the requests for some cases, and the script that runs them. */
public final class Bundle {
    static final String HEADER = "header.txt";

    private static final List<String> SCRIPTS = List.of(
            "README.txt", "run.sh", "build.sh", "launch.sh", "pending.awk", "input.awk", "harvest.awk", "survey.awk");

    /** The kind of a case that is only run alone. */
    private static final String APART = "apart";

    private final Planner planner;
    private final Scope scope;
    private final StringBuilder header = new StringBuilder(Line.of(Observations.MAGIC, Observations.FORMAT));
    private final StringBuilder requests = new StringBuilder();
    private final Set<String> trials = new HashSet<>();

    private Bundle(Planner planner, Scope scope) {
        this.planner = planner;
        this.scope = scope;
    }

    /** The files by their paths within the bundle. */
    public static Map<String, byte[]> of(List<Case> cases, Scope scope, Planner planner, String version) {
        Bundle bundle = new Bundle(planner, scope);
        bundle.describe(version);
        for (int i = 0; i < cases.size(); i++) {
            bundle.add(Integer.toString(i + 1), cases.get(i));
        }
        cases.stream().map(Case::ranks).distinct().sorted().forEach(bundle::addFinalize);
        return bundle.files();
    }

    private void describe(String version) {
        header.append(Line.of("made-by", version));
        scope.files().forEach(file -> header.append(Line.of("file", file)));
        scope.globs().forEach(glob -> header.append(Line.of("select", glob)));
        if (scope.with().contains(Scope.Extra.THOROUGH)) {
            header.append(Line.of("with", "thorough"));
        }
        if (!planner.greeting().isEmpty()) {
            header.append(Line.of("planned-for", String.join(";", planner.greeting())));
        }
    }

    private void add(String serial, Case subject) {
        Program program = subject.program();
        List<Rehearsal> needed = Rehearsal.neededBy(program);
        for (Rehearsal trial : needed) {
            if (trials.add(trial.id())) {
                Case plain = trial.subject();
                header.append(
                        entry(trial.id(), plain, request(trial.id(), plain, "trial", List.of(), requestsOf(plain))));
            }
        }
        header.append(entry(
                serial,
                subject,
                request(serial, subject, subject.erroneous() ? APART : "case", needed, requestsOf(subject))));
    }

    private void addFinalize(int ranks) {
        Case subject = Finalization.caseOn(ranks);
        List<String> finalizing = requestsOf(subject).stream()
                .map(lines -> lines.replace(";end ", ";finalize "))
                .toList();
        String serial = Observations.FINALIZE + ranks;
        header.append(entry(serial, subject, request(serial, subject, APART, List.of(), finalizing)));
    }

    private List<String> requestsOf(Case subject) {
        return Planner.requests(planner.script(subject.program()));
    }

    /** Returns the digest of what is planned. */
    private String request(String serial, Case subject, String kind, List<Rehearsal> needed, List<String> ranks) {
        String needs = needed.stream().map(Rehearsal::id).collect(Collectors.joining(","));
        requests.append(String.join(
                        "\t",
                        serial,
                        Integer.toString(subject.ranks()),
                        kind,
                        shardKey(subject),
                        needs,
                        String.join("\t", ranks)))
                .append('\n');
        return Planner.digest(planner.script(subject.program()));
    }

    /** What {@link Shard#holds} divides by the number of shards. */
    private static String shardKey(Case subject) {
        CRC32 sum = new CRC32();
        sum.update(subject.id().getBytes(StandardCharsets.UTF_8));
        return Long.toString(sum.getValue());
    }

    private static String entry(String serial, Case subject, String digest) {
        String lines = subject.statements().stream()
                .map(statement -> Integer.toString(statement.place().line()))
                .collect(Collectors.joining(","));
        return Line.of("case", serial, digest, Scope.nameOf(subject.place().file()), lines, subject.text());
    }

    private Map<String, byte[]> files() {
        header.append(Line.of("bundle", Planner.digest(List.of(header.toString()))));
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put(HEADER, header.toString().getBytes(StandardCharsets.UTF_8));
        files.put("requests.txt", requests.toString().getBytes(StandardCharsets.UTF_8));
        ProbeSources.all().forEach((name, bytes) -> files.put("probe/" + name, bytes));
        SCRIPTS.forEach(name -> files.put(name, resource(name)));
        return files;
    }

    private static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(Bundle.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
