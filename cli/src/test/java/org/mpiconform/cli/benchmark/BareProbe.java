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

/**
 * The probe by itself, on a campaign's types. What this JVM spends on feeding it is not counted.
 *
 * @param typesPerSecond of processor time, for the cases that do not die
 * @param secondsPerDeath of processor time; zero if none of these cases dies
 */
record BareProbe(double typesPerSecond, double secondsPerDeath) {
    /** Types are made that many at a time, while the clock stands. */
    private static final int BLOCK = 50_000;

    private static final int DEATHS = 2000;

    /** The process that replaces a dead one is slow until it has its own copy of the pages that it writes. */
    private static final int LIVES_PER_DEATH = 100;

    private static final int BATCH = 1000;
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(2), Set.of(), Limits.Haste.TRAP);

    static BareProbe on(String library, long seed, long types) throws Exception {
        try (LocalHost host = new LocalHost(System.getenv());
                Session session = new Session(
                        new Libraries(host, System.err::println).prepare(TargetRequest.named(library)), 1, true)) {
            Model model =
                    new Model(session.greeting().platform(), session.greeting().claimedEdition());
            RandomCases cases = new RandomCases(seed, Set.of(Area.DATATYPE));
            List<Script> deadly = new ArrayList<>();
            List<Script> living = List.of();
            long lived = 0;
            double seconds = 0;
            for (long made = 0; made < types; made += BLOCK) {
                List<Script> scripts = Stream.generate(cases)
                        .map(each -> script(model, each.program()))
                        .flatMap(Optional::stream)
                        .limit(Math.min(BLOCK, types - made))
                        .toList();
                Map<Boolean, List<Script>> byDeath = new HashMap<>();
                Cost cost = Cost.of(() -> byDeath.putAll(replay(session, scripts)));
                if (!byDeath.get(true).isEmpty()) {
                    cost = Cost.of(() -> replay(session, byDeath.get(false)));
                }
                byDeath.get(true).stream().limit(DEATHS - deadly.size()).forEach(deadly::add);
                living = byDeath.get(false);
                lived += living.size();
                seconds += cost.ofOthers();
            }
            return new BareProbe(lived / seconds, deadly.isEmpty() ? 0 : secondsPerDeath(session, living, deadly));
        }
    }

    /** What deaths add to the cost of the cases among which they come. */
    private static double secondsPerDeath(Session session, List<Script> living, List<Script> deadly) throws Exception {
        List<Script> without = new ArrayList<>();
        List<Script> with = new ArrayList<>();
        for (int i = 0; i < DEATHS * LIVES_PER_DEATH; i++) {
            if (i % LIVES_PER_DEATH == 0) {
                with.add(deadly.get(i / LIVES_PER_DEATH % deadly.size()));
            }
            with.add(living.get(i % living.size()));
            without.add(living.get(i % living.size()));
        }
        double added = Cost.of(() -> replay(session, with)).ofOthers()
                - Cost.of(() -> replay(session, without)).ofOthers();
        return Math.max(0, added) / DEATHS;
    }

    private static Optional<Script> script(Model model, Program program) {
        List<Trace> traces = model.expect(program);
        return traces.get(0).stop().isEmpty() ? Optional.of(model.script(program, traces)) : Optional.empty();
    }

    private static Map<Boolean, List<Script>> replay(Session session, List<Script> scripts) {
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
}
