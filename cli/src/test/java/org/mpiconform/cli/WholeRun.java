package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedTarget;

/** The whole catalogue on one library. It takes a minute, so it is run once for all tests, which only read it. */
record WholeRun(Cli.Ended ended, RecordedTarget target) {
    private static final Map<String, WholeRun> DONE = new ConcurrentHashMap<>();

    /** {@code library} is a name as {@code --impl} takes it. Skips the test if it is missing. */
    static WholeRun on(String library) {
        Machine.THIS.require(library);
        return DONE.computeIfAbsent(library, unknown -> {
            Cli cli = cli(library);
            Cli.Ended ended = cli.run("--impl", library, "--baseline=" + baseline(library));
            assertThat(ended.status())
                    .as("exit code after%n%s%s", ended.out(), ended.err())
                    .isIn(Exit.OK, Exit.GATE_FAILS);
            return new WholeRun(
                    ended, ResultsReader.read(List.of(cli.out())).targets().get(0));
        });
    }

    private static Cli cli(String library) {
        return new Cli(Path.of("target/whole-runs", library).toAbsolutePath());
    }

    static Path results(String library) {
        return cli(library).out();
    }

    static Path baseline(String library) {
        return Path.of("../baselines", library + ".baseline");
    }
}
