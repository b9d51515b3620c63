package org.mpiconform.results.json;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.standard.SettledQuestion;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedSite;
import org.mpiconform.results.recorded.RecordedStance;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.RecordedTrial;
import org.mpiconform.results.recorded.TargetLine;
import org.mpiconform.results.text.Page;

/** Collects the records from one {@code run} record to its {@code end}. */
final class PartBuilder {
    private final Path file;
    private final Origin origin;
    private final Map<String, RecordedTarget> targets = new LinkedHashMap<>();
    private final Map<String, String> failed = new LinkedHashMap<>();
    private boolean ended;

    PartBuilder(Path file, Origin origin) {
        this.file = file;
        this.origin = origin;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Throws {@link BadInput} if the line does not fit the earlier ones. */
    void add(Line line) {
        if (ended) {
            throw new BadInput("there is a record after \"end\"");
        }
        if (line instanceof RecordedCase result) {
            putOnce(target(result.target()).cases(), "case", word("case", result.id()), result);
        } else if (line instanceof RecordedFinding finding) {
            putOnce(target(finding.target()).findings(), "finding", word("id", finding.id()), finding);
        } else if (line instanceof RecordedTrial trial) {
            word("finding", trial.finding());
            target(trial.target()).trials().add(trial);
        } else if (line instanceof RecordedSite site) {
            target(site.target()).sites().add(site);
        } else if (line instanceof TargetLine target) {
            addTarget(target);
        } else if (line instanceof Line.Profile profile) {
            addProfile(target(profile.target()), profile);
        } else if (line instanceof Line.Warning warning) {
            target(warning.target()).warnings().add(warning.text());
        } else if (line instanceof Line.Failure failure) {
            failed.put(failure.target(), failure.reason());
        } else if (line instanceof Line.End end) {
            end(Objects.requireNonNullElse(end.recorded(), end.cases()));
        }
    }

    /** An id, which a baseline must be able to hold as one word. */
    private static String word(String field, String id) {
        if (id.isEmpty() || id.chars().anyMatch(c -> c <= ' ')) {
            throw new BadInput("\"" + field + "\" must be one word");
        }
        return id;
    }

    private void addTarget(TargetLine line) {
        RecordedTarget target = RecordedTarget.empty(line.tested(), line.scopes());
        putOnce(targets, "target", target.name(), target);
        line.rulings().forEach((question, reading) -> warnIfRefuted(target, question, reading));
    }

    private static void addProfile(RecordedTarget target, Line.Profile profile) {
        profile.readings().forEach((question, reading) -> {
            target.profile()
                    .put(
                            question,
                            new RecordedStance(reading, profile.witnesses().getOrDefault(question, List.of())));
            warnIfRefuted(target, question, reading);
        });
    }

    /** Recorded verdicts are never changed on reading, so those that rest on a refuted reading are pointed out. */
    private static void warnIfRefuted(RecordedTarget target, String question, String reading) {
        SettledQuestion.withId(question)
                .filter(settled -> settled.refuted().equals(reading))
                .ifPresent(settled -> target.warnings()
                        .add("these results allow the reading '" + reading + "', but " + settled.settlement()
                                + "; 'mpi-conform judge' judges them again"));
    }

    private static <T> void putOnce(Map<String, T> map, String kind, String id, T value) {
        if (map.putIfAbsent(id, value) != null) {
            throw new BadInput(kind + " " + id + " is recorded twice");
        }
    }

    private RecordedTarget target(String name) {
        RecordedTarget target = targets.get(name);
        if (target == null) {
            throw new BadInput("no \"target\" record for " + name + " comes before this one");
        }
        return target;
    }

    private void end(long announced) {
        long found = targets.values().stream().mapToLong(t -> t.cases().size()).sum();
        if (found != announced && failed.isEmpty()) {
            throw new BadInput("the run recorded " + Page.counted(announced, "case") + ", but the file holds " + found);
        }
        ended = true;
    }

    Part build() {
        return new Part(file, origin, List.copyOf(targets.values()), failed, ended);
    }
}
