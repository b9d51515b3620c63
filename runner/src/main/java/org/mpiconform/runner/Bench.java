package org.mpiconform.runner;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.adapters.Layer;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.protocol.Greeting;
import org.mpiconform.adapters.protocol.Limits;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.reports.results.Tested;
import org.mpiconform.reports.results.Verdict;

/** Runs and judges cases on one target, launching the probe again whenever it dies. */
final class Bench implements AutoCloseable {

    private static final int PATIENCE = 5;

    private final Target target;
    private final Settings settings;
    private final Runnable requireRoom;
    private final Map<Integer, Session> sessions = new HashMap<>();
    private final Set<Call> hanging = EnumSet.noneOf(Call.class);
    private final Greeting greeting;
    private final Model model;
    private final Duration limit;
    private boolean forking;
    private boolean warming;
    private long casesRun;
    private long deaths;
    private final boolean hurried;

    /** {@code requireRoom} throws if the disk is full, when no failure is to be believed. */
    Bench(Target target, Settings settings, Runnable requireRoom) {
        this.requireRoom = requireRoom;
        this.target = target;
        this.settings = settings;
        this.limit = settings.limit();
        this.hurried = settings.forking();
        this.forking = target.canFork() && settings.forking();
        this.greeting = session(1).greeting();
        this.model = settings.model(greeting);
    }

    Optional<Layer> layer() {
        return target.layer();
    }

    /** A bench like this one for another target. */
    Bench on(Target other) {
        return new Bench(other, settings, requireRoom);
    }

    Greeting greeting() {
        return greeting;
    }

    Tested tested(String name) {
        return new Tested(
                name,
                greeting.library(),
                greeting.version() + "." + greeting.subversion(),
                model,
                model.edition(),
                target.setup());
    }

    long casesRun() {
        return casesRun;
    }

    long deaths() {
        return deaths;
    }

    Model model() {
        return model;
    }

    Duration limit() {
        return limit;
    }

    /** The limit with which a hang is confirmed. */
    Duration patientLimit() {
        return limit.multipliedBy(PATIENCE);
    }

    boolean isForking() {
        return forking;
    }

    /** To be called once files are known to work. */
    void warmFiles() {
        warming = true;
        sessions.values().forEach(Session::warm);
    }

    void stopForking() {
        forking = false;
        retire(1);
    }

    private Session session(int ranks) {
        Session session = sessions.get(ranks);
        if (session == null || !session.isUsable()) {
            retire(ranks);
            session = new Session(target, ranks, forking && ranks == 1);
            sessions.put(ranks, session);
            if (warming) {
                session.warm();
            }
        }
        return session;
    }

    private void retire(int ranks) {
        Session session = sessions.remove(ranks);
        if (session != null) {
            session.kill();
        }
    }

    /** The next case on that many ranks gets a process in which nothing has run. */
    void renew(int ranks) {
        Session session = sessions.get(ranks);
        if (session != null && session.isUsable() && session.isForking()) {
            session.renew();
        } else {
            retire(ranks);
        }
    }

    /** Runs cases of one number of ranks, one after the other in whatever process is there. */
    List<Trial> together(List<Case> cases) {
        List<Trial> trials = run(cases, false);
        requireRoom.run();
        return trials;
    }

    /** Runs cases of one number of ranks, each in a process that no other shares, which may be a copy of the initialised one. */
    List<Trial> eachAlone(List<Case> cases) {
        if (forking && cases.stream().allMatch(each -> each.ranks() == 1)) {
            return run(cases, true);
        }
        List<Trial> trials = new ArrayList<>();
        for (Case each : cases) {
            Session shared = sessions.remove(each.ranks());
            try {
                trials.addAll(run(List.of(each), false));
            } finally {
                retire(each.ranks());
                if (shared != null) {
                    sessions.put(each.ranks(), shared);
                }
            }
        }
        return trials;
    }

    /** Like {@link #together}. */
    List<Trial> run(List<Job> jobs) {
        return run(jobs.stream().map(Job::subject).toList(), jobs, false);
    }

    private List<Trial> run(List<Case> cases, boolean renewing) {
        return run(cases, new ArrayList<>(), renewing);
    }

    /** Jobs that are missing are planned while the probe runs the earlier ones. */
    private List<Trial> run(List<Case> cases, List<Job> jobs, boolean renewing) {
        List<Trial> trials = new ArrayList<>();
        while (trials.size() < cases.size()) {
            Session session = session(cases.get(0).ranks());
            for (int i = trials.size(); i < cases.size(); i++) {
                if (i == jobs.size()) {
                    jobs.add(Job.of(cases.get(i), model));
                }
                if (renewing) {
                    session.renew();
                }
                session.submit(
                        jobs.get(i).script(),
                        new Limits(limit, hanging, hurried && cases.get(0).ranks() > 1));
            }
            // A correct program is no worse a neighbour here than it is in a batch.
            if (renewing && cases.get(cases.size() - 1).erroneous()) {
                session.renew();
            }
            while (trials.size() < cases.size() && session.isUsable()) {
                Trial trial = new Trial(model, jobs.get(trials.size()), session.take(), "");
                trials.add(trial);
                casesRun++;
                deaths += trial.died() ? 1 : 0;
                // The cases that wait were sent with the full limit.
                if (trial.hung() && noteHang(trial) && trials.size() < cases.size()) {
                    session.close();
                }
            }
        }
        return trials;
    }

    /** Returns whether the case hung in a call that had not hung before. */
    private boolean noteHang(Trial trial) {
        return hanging.addAll(trial.judged().result().observations().stream()
                .filter(observation -> observation.verdict() == Verdict.VIOLATION
                        && observation
                                .failure()
                                .filter(failed -> failed.how() == Outcome.How.HANG)
                                .isPresent())
                .flatMap(observation -> relatives(observation.step().call()))
                .toList());
    }

    /** Accesses that differ only in where they start, or in being collective, share the code that waits. */
    private static Stream<Call> relatives(Call call) {
        return Arrays.stream(Call.values())
                .filter(other -> other == call
                        || (call.access().isPresent() && kind(other).equals(kind(call))));
    }

    private static Optional<List<Object>> kind(Call call) {
        return call.access().map(access -> List.of(access.writes(), access.timing() == Access.Timing.BLOCKING));
    }

    Trial alone(Case subject) {
        return eachAlone(List.of(subject)).get(0);
    }

    /** Runs a case as a user's own program would run: launched for it, with no fork. */
    Trial launched(Case subject, Duration perStep) {
        Job job = Job.of(subject, model);
        try (Session session = new Session(target, subject.ranks(), false)) {
            session.submit(job.script(), Limits.plain(perStep));
            Report report = session.take();
            requireRoom.run();
            session.kill();
            return new Trial(model, job, report, session.printed());
        }
    }

    @Override
    public void close() {
        sessions.values().forEach(Session::close);
        sessions.clear();
    }
}
