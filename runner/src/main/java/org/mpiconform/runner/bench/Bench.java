package org.mpiconform.runner.bench;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.Algorithm;
import org.mpiconform.adapters.Layer;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.protocol.Greeting;
import org.mpiconform.adapters.protocol.Limits;
import org.mpiconform.adapters.protocol.Report;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.runner.judge.FollowedReadings;
import org.mpiconform.runner.judge.Judged;

/** Runs and judges cases on one target, launching the probe again whenever it dies. */
public final class Bench implements AutoCloseable {

    private static final int PATIENCE = 5;

    /** How many cases of a sequence are sent before their replies are read. */
    private static final int AHEAD = 50;

    private final Target target;
    private final Settings settings;
    private final Runnable requireRoom;
    private final Map<Integer, Session> sessions = new HashMap<>();
    private final Set<Call> hanging = EnumSet.noneOf(Call.class);
    private final Greeting greeting;
    private final Model model;
    private final Architecture architecture;
    private final Duration limit;
    private boolean forking;
    private boolean warming;
    private long casesRun;
    private long deaths;
    private long launchesOfSeveral;
    private final boolean hurried;

    /** For each number of ranks, what the present process has run. */
    private final Map<Integer, History> histories = new HashMap<>();

    private UnaryOperator<Judged> stricter = UnaryOperator.identity();

    /** {@code requireRoom} throws if the disk is full, when no failure is to be believed. */
    public Bench(Target target, Settings settings, Runnable requireRoom) {
        this.requireRoom = requireRoom;
        this.target = target;
        this.settings = settings;
        this.limit = settings.limit().multipliedBy(target.slowdown());
        this.hurried = settings.forking();
        this.forking = target.canFork() && settings.forking();
        this.greeting = session(1).greeting();
        this.model = settings.model(greeting);
        this.architecture = Architecture.like(model.platform());
    }

    public Optional<Layer> layer() {
        return target.layer();
    }

    public Map<Algorithm, Target> algorithms() {
        return target.algorithms();
    }

    /** A bench like this one for another target. */
    public Bench on(Target other) {
        return new Bench(other, settings, requireRoom);
    }

    Greeting greeting() {
        return greeting;
    }

    public Tested tested(String name) {
        return new Tested(
                name,
                greeting.library(),
                greeting.version() + "." + greeting.subversion(),
                model,
                model.edition(),
                target.setup());
    }

    public long casesRun() {
        return casesRun;
    }

    public long deaths() {
        return deaths;
    }

    /** How often several ranks have been started for cases to share, or for one alone. */
    public long launchesOfSeveral() {
        return launchesOfSeveral;
    }

    public Model model() {
        return model;
    }

    public Architecture architecture() {
        return architecture;
    }

    public Duration limit() {
        return limit;
    }

    /** The limit with which a hang is confirmed. */
    public Duration patientLimit() {
        return limit.multipliedBy(PATIENCE);
    }

    public boolean isForking() {
        return forking;
    }

    /** From now on, cases are judged by the readings that the library has shown. */
    public void follow(FollowedReadings readings) {
        stricter = readings::applyTo;
    }

    /** To be called once files are known to work. */
    public void warmFiles() {
        warming = true;
        sessions.values().forEach(Session::warm);
    }

    public void stopForking() {
        forking = false;
        retire(1);
    }

    private Session session(int ranks) {
        Session session = sessions.get(ranks);
        if (session == null || !session.isUsable()) {
            retire(ranks);
            session = new Session(target, ranks, forking && ranks == 1);
            sessions.put(ranks, session);
            launchesOfSeveral += ranks > 1 ? 1 : 0;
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
    public void renew(int ranks) {
        Session session = sessions.get(ranks);
        if (session != null && session.isUsable() && session.isForking()) {
            session.renew();
        } else {
            retire(ranks);
        }
    }

    /** Runs cases of one number of ranks, one after the other in whatever process is there. */
    public List<Trial> together(List<Case> cases) {
        List<Trial> trials = run(cases, false);
        requireRoom.run();
        return trials;
    }

    /** The same for cases that have been run before. */
    List<Trial> again(List<Trial> earlier) {
        List<Trial> trials = run(earlier.stream().map(Trial::job).toList());
        requireRoom.run();
        return trials;
    }

    /** Runs cases of one number of ranks, each in a process that no other shares, which may be a copy of the initialised one. */
    public List<Trial> eachAlone(List<Case> cases) {
        if (forking && cases.stream().allMatch(each -> each.ranks() == 1)) {
            return run(cases, true);
        }
        List<Trial> trials = new ArrayList<>();
        for (Case each : cases) {
            Session shared = sessions.remove(each.ranks());
            History history = histories.getOrDefault(each.ranks(), new History());
            try {
                trials.addAll(run(List.of(each), false));
            } finally {
                retire(each.ranks());
                if (shared != null) {
                    sessions.put(each.ranks(), shared);
                    histories.put(each.ranks(), history);
                }
            }
        }
        return trials;
    }

    /** Like {@link #together}. */
    public List<Trial> run(List<Job> jobs) {
        List<Trial> trials = new ArrayList<>();
        run(jobs.iterator(), trials::add);
        return trials;
    }

    /**
     * The same, sending each job as soon as it is made, and handing over each trial as soon as it is back. Neither
     * side may run anything on this bench meanwhile.
     */
    public void run(Iterator<Job> jobs, Consumer<Trial> finished) {
        run(jobs, false, finished);
    }

    private List<Trial> run(List<Case> cases, boolean renewing) {
        List<Trial> trials = new ArrayList<>();
        run(cases.stream().map(each -> Job.of(each, model)).iterator(), renewing, trials::add);
        return trials;
    }

    private void run(Iterator<Job> more, boolean renewing, Consumer<Trial> finished) {
        Deque<Job> open = new ArrayDeque<>();
        while (!open.isEmpty() || more.hasNext()) {
            if (open.isEmpty()) {
                open.add(more.next());
            }
            Session session = session(open.getFirst().subject().ranks());
            open.forEach(job -> submit(session, job, renewing));
            while (more.hasNext()) {
                open.add(more.next());
                submit(session, open.getLast(), renewing);
            }
            // A correct program is no worse a neighbour here than it is in a batch.
            if (renewing && open.getLast().subject().erroneous()) {
                session.renew();
            }
            while (!open.isEmpty() && session.isUsable()) {
                Job job = open.remove();
                int ranks = job.subject().ranks();
                Trial trial = trial(job, session.take(), "", histories.get(ranks));
                histories.put(ranks, trial.history().after(trial));
                casesRun++;
                if (trial.mayHaveLeftMessages()) {
                    session.kill();
                }
                if (trial.died()) {
                    deaths++;
                    // The cases that wait were sent with the full limit.
                    if (trial.hung() && noteHang(trial) && !open.isEmpty()) {
                        session.close();
                    }
                }
                finished.accept(trial);
            }
        }
    }

    private Trial trial(Job job, Report report, String printed, @Nullable History before) {
        return new Trial(
                model, stricter, job, report, printed, report.first() || before == null ? new History() : before);
    }

    private void submit(Session session, Job job, boolean renewing) {
        if (renewing) {
            session.renew();
        }
        session.submit(job.script(), new Limits(limit, hanging, haste(session, job), job.first(), target.slowdown()));
    }

    private Limits.Haste haste(Session session, Job job) {
        return session.isForking()
                ? Limits.Haste.TRAP
                : (hurried && job.subject().ranks() > 1) ? Limits.Haste.YIELD : Limits.Haste.NONE;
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

    /** Accesses that differ only in where they start, or in being collective, share the code that waits. So do collectives. */
    private static Stream<Call> relatives(Call call) {
        return Arrays.stream(Call.values())
                .filter(other -> other == call
                        || (call.isCollective() && other.isCollective())
                        || (call.access().isPresent() && kind(other).equals(kind(call))));
    }

    private static Optional<List<Object>> kind(Call call) {
        return call.access().map(access -> List.of(access.writes(), access.timing() == Access.Timing.BLOCKING));
    }

    public Trial alone(Case subject) {
        return eachAlone(List.of(subject)).get(0);
    }

    /** Runs a case as a user's own program would run: launched for it, with no fork. */
    public Trial launched(Case subject, Duration perStep) {
        return launched(List.of(subject), perStep).get(0);
    }

    /** The same for cases of one number of ranks, in one process. They end with the first that fails. */
    public List<Trial> launched(List<Case> cases, Duration perStep) {
        Session session = new Session(target, cases.get(0).ranks(), false);
        try {
            return untilFailure(session, cases, perStep);
        } finally {
            session.kill();
        }
    }

    /** Like {@link #launched(List, Duration)}, but in a copy of the initialised process where that is possible. */
    public List<Trial> inNewProcess(List<Case> cases) {
        if (!forking || cases.get(0).ranks() > 1) {
            return launched(cases, limit);
        }
        renew(1);
        List<Trial> trials = untilFailure(session(1), cases, limit);
        renew(1);
        return trials;
    }

    /** Runs cases in a launch of their own, and then {@code MPI_Finalize} as the end of the last, unless one fails sooner. */
    public Trial finalized(List<Case> cases, Duration perStep) {
        Session session = new Session(target, cases.get(0).ranks(), false);
        try {
            List<Trial> trials = untilFailure(session, cases, perStep);
            Trial last = trials.get(trials.size() - 1);
            return last.died() || !last.symptoms().isEmpty()
                    ? last
                    : last.endingWith(session.finish(perStep), session.printed());
        } finally {
            session.kill();
        }
    }

    private List<Trial> untilFailure(Session session, List<Case> cases, Duration perStep) {
        IdentityHashMap<Case, Job> jobs = new IdentityHashMap<>();
        List<Trial> trials = new ArrayList<>();
        History history = new History();
        boolean failed = false;
        for (int start = 0; start < cases.size() && !failed; start += AHEAD) {
            List<Job> some = cases.subList(start, Math.min(cases.size(), start + AHEAD)).stream()
                    .map(each -> jobs.computeIfAbsent(each, key -> Job.of(key, model)))
                    .toList();
            // Ranks that spin on one core would take a time slice for each step of a long sequence.
            boolean yielding = hurried && cases.size() > 1 && cases.get(0).ranks() > 1;
            some.forEach(job -> session.submit(
                    job.script(),
                    new Limits(
                            perStep,
                            Set.of(),
                            yielding ? Limits.Haste.YIELD : Limits.Haste.NONE,
                            OptionalInt.empty(),
                            target.slowdown())));
            for (int i = 0; i < some.size() && session.isUsable(); i++) {
                Report report = session.take();
                if (!failed) {
                    Trial trial = trial(some.get(i), report, report.survived() ? "" : session.printed(), history);
                    trials.add(trial);
                    history = trial.history().after(trial);
                    failed = history.lastFailed().isPresent();
                }
                if (failed && i + 1 < some.size() && !report.survived()) {
                    session.kill();
                }
            }
        }
        requireRoom.run();
        return trials;
    }

    @Override
    public void close() {
        sessions.values().forEach(Session::close);
        sessions.clear();
    }
}
