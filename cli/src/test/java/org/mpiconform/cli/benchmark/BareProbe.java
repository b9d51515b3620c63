package org.mpiconform.cli.benchmark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.protocol.Limits;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.random.Area;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.model.Model;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Script;

/** The probe by itself, on a campaign's types. What this JVM spends on feeding it is not counted. */
final class BareProbe implements AutoCloseable {
    /** Types are made that many at a time, while the clock stands. */
    private static final int BLOCK = 25_000;

    private static final int DEATHS = 2000;

    /** The process that replaces a dead one is slow until it has its own copy of the pages that it writes. */
    private static final int LIVES_PER_DEATH = 100;

    private static final int BATCH = 1000;
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(2), Set.of(), Limits.Haste.TRAP);

    private final LocalHost host = new LocalHost(System.getenv());
    private final Session session;
    private final Model model;
    private final long seed;
    private final long types;
    private final List<Script> deadly = new ArrayList<>();
    private RandomCases cases;
    private List<Script> living = List.of();
    private long made;
    private long lived;
    private double seconds;

    BareProbe(String library, long seed, long types) {
        this.seed = seed;
        this.types = types;
        session = new Session(new Libraries(host, System.err::println).prepare(TargetRequest.named(library)), 1, true);
        model = new Model(session.greeting().platform(), session.greeting().claimedEdition());
    }

    /** Whether each type has had its turn. Further turns go through them again. */
    boolean isThrough() {
        return made >= types;
    }

    void takeTurn() throws Exception {
        if (made % types == 0) {
            cases = new RandomCases(seed, Set.of(Area.DATATYPE));
        }
        List<Script> scripts = Stream.generate(cases)
                .map(each -> script(each.program()))
                .flatMap(Optional::stream)
                .limit(Math.min(BLOCK, types - made % types))
                .toList();
        made += scripts.size();
        Map<Boolean, List<Script>> byDeath = new HashMap<>();
        Cost cost = Cost.of(() -> byDeath.putAll(replay(scripts)));
        if (!byDeath.get(true).isEmpty()) {
            cost = Cost.of(() -> replay(byDeath.get(false)));
        }
        byDeath.get(true).stream().limit(DEATHS - deadly.size()).forEach(deadly::add);
        living = byDeath.get(false);
        lived += living.size();
        seconds += cost.ofOthers();
    }

    /** Per second of processor time, for the cases that have not died. */
    double typesPerSecond() {
        return lived / seconds;
    }

    /** The processor time that deaths add to that of the cases among which they come; zero if none has died. */
    double secondsPerDeath() throws Exception {
        if (deadly.isEmpty()) {
            return 0;
        }
        List<Script> without = new ArrayList<>();
        List<Script> with = new ArrayList<>();
        for (int i = 0; i < DEATHS * LIVES_PER_DEATH; i++) {
            if (i % LIVES_PER_DEATH == 0) {
                with.add(deadly.get(i / LIVES_PER_DEATH % deadly.size()));
            }
            with.add(living.get(i % living.size()));
            without.add(living.get(i % living.size()));
        }
        double added = Cost.of(() -> replay(with)).ofOthers()
                - Cost.of(() -> replay(without)).ofOthers();
        return Math.max(0, added) / DEATHS;
    }

    private Optional<Script> script(Program program) {
        List<Trace> traces = model.expect(program);
        return traces.get(0).stop().isEmpty() ? Optional.of(model.script(program, traces)) : Optional.empty();
    }

    private Map<Boolean, List<Script>> replay(List<Script> scripts) {
        Map<Boolean, List<Script>> byDeath = Map.of(true, new ArrayList<>(), false, new ArrayList<>());
        for (int start = 0; start < scripts.size(); start += BATCH) {
            List<Script> batch = scripts.subList(start, Math.min(scripts.size(), start + BATCH));
            batch.forEach(script -> session.submit(script, LIMITS));
            for (Script script : batch) {
                byDeath.get(session.take().outcomes().hasDeath()).add(script);
                if (!session.isUsable()) {
                    throw new IllegalStateException("the probe is gone: " + session.printed());
                }
            }
        }
        return byDeath;
    }

    @Override
    public void close() {
        session.close();
        host.close();
    }
}
