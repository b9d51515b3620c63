package org.mpiconform.cli.benchmark;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.host.LocalHost;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.protocol.Limits;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.random.Area;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Script;

/**
 * The probe by itself, on the start of a campaign's types. What this JVM spends on feeding it is not counted.
 *
 * @param typesPerSecond of processor time, for the cases that do not die
 * @param secondsPerDeath of processor time; zero if none of these cases dies
 */
record BareProbe(double typesPerSecond, double secondsPerDeath) {
    private static final int CASES = 100_000;
    private static final int DEATHS = 2000;
    private static final int BATCH = 1000;
    private static final Limits LIMITS = Limits.plain(Duration.ofSeconds(2));

    static BareProbe on(String library, long seed) throws Exception {
        try (LocalHost host = new LocalHost(System.getenv());
                Session session = new Session(
                        new Libraries(host, System.err::println).prepare(TargetRequest.named(library)), 1, true)) {
            Model model =
                    new Model(session.greeting().platform(), session.greeting().claimedEdition());
            List<Script> scripts = Stream.generate(new RandomCases(seed, Set.of(Area.DATATYPE)))
                    .map(Case::program)
                    .filter(program -> model.expect(program).get(0).stop().isEmpty())
                    .limit(CASES)
                    .map(model::script)
                    .toList();
            Map<Boolean, List<Script>> byDeath = replay(session, scripts);
            Cost living = Cost.of(() -> replay(session, byDeath.get(false)));
            List<Script> deadly = byDeath.get(true);
            List<Script> deaths = deadly.isEmpty()
                    ? deadly
                    : IntStream.range(0, DEATHS)
                            .mapToObj(i -> deadly.get(i % deadly.size()))
                            .toList();
            Cost dying = Cost.of(() -> replay(session, deaths));
            return new BareProbe(
                    byDeath.get(false).size() / (living.cpu() - living.own()),
                    deaths.isEmpty() ? 0 : (dying.cpu() - dying.own()) / DEATHS);
        }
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
