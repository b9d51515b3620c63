package org.mpiconform.runner.fuzz;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.runner.bench.Bench;
import org.mpiconform.runner.bench.Job;
import org.mpiconform.runner.bench.Symptom;
import org.mpiconform.runner.bench.Trial;
import org.mpiconform.runner.preflight.Preflight;

/** Runs those of a campaign's cases that are correct programs here, can be run, and would not only repeat a known death. */
final class Feed {
    /** What came of some cases. */
    record Batch(int judged, List<Trial> failed) {}

    private final Supplier<Case> cases;
    private final Bench bench;
    private final Preflight preflight;
    private final Repeats repeats;
    private final Map<Integer, Preflight.Obstacles> obstacles = new HashMap<>();

    /** For each case that is under way, the known deaths that it might repeat. */
    private final Deque<List<Repeats.Rule>> watched = new ArrayDeque<>();

    private final List<Trial> failed = new ArrayList<>();
    private int judged;
    private long skipped;
    private long unsupported;

    Feed(Supplier<Case> cases, Bench bench, Preflight preflight, Repeats repeats) {
        this.cases = cases;
        this.bench = bench;
        this.preflight = preflight;
        this.repeats = repeats;
    }

    long skipped() {
        return skipped;
    }

    long unsupported() {
        return unsupported;
    }

    /** Draws that many cases. Most are sent at once, while they are still in the processor's cache; the others follow. */
    Batch run(long drawn) {
        judged = 0;
        Drawing drawing = new Drawing(drawn);
        bench.run(drawing, this::take);
        drawing.later.forEach((ranks, jobs) -> {
            Preflight.Obstacles known = obstacles.computeIfAbsent(ranks, preflight::obstacles);
            List<Job> admitted = new ArrayList<>();
            for (Job job : jobs) {
                if (known.to(job.subject(), job.script().program()).isPresent()) {
                    unsupported++;
                } else if (admit(job)) {
                    admitted.add(job);
                }
            }
            bench.run(admitted.iterator(), this::take);
        });
        Batch batch = new Batch(judged, List.copyOf(failed));
        failed.clear();
        return batch;
    }

    private boolean admit(Job job) {
        Program program = job.script().program();
        List<Repeats.Rule> rules = repeats.matching(program, () -> Features.of(program, job.traces()));
        if (Repeats.skips(rules)) {
            skipped++;
            return false;
        }
        return watched.add(rules);
    }

    private void take(Trial trial) {
        Set<Symptom> symptoms = trial.symptoms();
        repeats.learn(watched.remove(), symptoms);
        judged++;
        if (!symptoms.isEmpty()) {
            failed.add(trial);
        }
    }

    /** Gives the jobs that need one rank and no trial of a facility, and puts the others aside. */
    private final class Drawing implements Iterator<Job> {
        final Map<Integer, List<Job>> later = new TreeMap<>();
        private final Preflight.@Nullable Obstacles known = obstacles.get(1);
        private long left;
        private @Nullable Job next;

        Drawing(long drawn) {
            left = drawn;
        }

        @Override
        public boolean hasNext() {
            for (; next == null && left > 0; left--) {
                Job job = Job.of(cases.get(), bench.model());
                int ranks = job.subject().ranks();
                if (!job.isCorrect()) {
                    unsupported += job.traces().get(0).stops(Stop.Why.UNSUPPORTED) ? 1 : 0;
                } else if (ranks > 1
                        || known == null
                        || !known.areRuledOut(job.script().program())) {
                    later.computeIfAbsent(ranks, key -> new ArrayList<>()).add(job);
                } else if (admit(job)) {
                    next = job;
                }
            }
            return next != null;
        }

        @Override
        public Job next() {
            Job job = hasNext() ? next : null;
            if (job == null) {
                throw new NoSuchElementException();
            }
            next = null;
            return job;
        }
    }
}
