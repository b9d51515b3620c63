package org.mpiconform.runner.replay;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.mpiconform.adapters.protocol.Greeting;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.rule.Capacity;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.Tested;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.runner.Progress;
import org.mpiconform.runner.bench.Settings;
import org.mpiconform.runner.bundle.Observations;
import org.mpiconform.runner.judge.Judged;

/** Turns the observations of bundles into ordinary results. */
public final class BundleJudging {
    private final Settings settings;
    private final ResultsFile results;
    private final Progress progress;

    public BundleJudging(Optional<Edition> edition, Set<Reading> rulings, ResultsFile results, Progress progress) {
        this.settings = new Settings(edition, rulings, Settings.DEFAULT.limit(), false, Capacity.USUAL);
        this.results = results;
        this.progress = progress;
    }

    /** Files with the same target are parts of one run. */
    public void of(List<Observations> files) {
        Map<String, List<Observations>> byTarget = files.stream()
                .collect(Collectors.groupingBy(Observations::target, LinkedHashMap::new, Collectors.toList()));
        byTarget.values().forEach(BundleJudging::checkParts);
        byTarget.values().forEach(this::judge);
        results.add(new Line.End(results.cases()));
        results.flush();
    }

    private static void checkParts(List<Observations> parts) {
        Observations first = parts.get(0);
        Map<String, Path> seen = new HashMap<>();
        for (Observations part : parts) {
            if (!part.greeting().equals(first.greeting())) {
                throw new BadInput(first.file() + " and " + part.file()
                        + " are of different libraries or platforms, but both are called " + first.target()
                        + "; judge them apart, or give run.sh a --name for each");
            }
            for (Observations.Entry entry : part.cases()) {
                Path other = seen.put(entry.subject().id(), part.file());
                if (other != null) {
                    throw new BadInput(other + " and " + part.file() + " both have the case "
                            + entry.subject().id() + " for " + first.target() + "; judge them apart");
                }
            }
        }
    }

    private void judge(List<Observations> parts) {
        Observations first = parts.get(0);
        Greeting greeting = first.greeting();
        Model model = settings.model(greeting);
        Tested tested = new Tested(
                first.target(),
                greeting.library(),
                greeting.version() + "." + greeting.subversion(),
                model,
                model.edition(),
                first.setup());
        PaperRun run =
                new PaperRun(tested, parts.stream().map(Observations::scope).toList(), results);
        Set<String> warnings = new LinkedHashSet<>();
        int total = parts.stream().mapToInt(part -> part.cases().size()).sum();
        int done = 0;
        ObservedStrays strays = new ObservedStrays();
        Map<String, Judged> own = new LinkedHashMap<>();
        for (Observations part : parts) {
            ObservedCases observed = new ObservedCases(part, model, warnings);
            for (Observations.Entry entry : part.cases()) {
                Judged judged = observed.judge(entry);
                if (!strays.keep(part, observed, entry, judged)) {
                    run.add(judged, Reruns.NONE);
                }
                progress.at(tested.name(), "judging", ++done, total);
            }
            observed.ownFailures()
                    .forEach(judged -> own.putIfAbsent(judged.result().subject().id(), judged));
        }
        strays.settle(run).ifPresent(warnings::add);
        own.values().forEach(judged -> run.add(judged, Reruns.NONE));
        run.finish(List.copyOf(warnings));
    }
}
