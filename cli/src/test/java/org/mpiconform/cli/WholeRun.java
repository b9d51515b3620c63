package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedTarget;

/** The catalogue on one library. It takes minutes, so it is run once for all tests, which only read it. */
record WholeRun(Cli.Ended ended, RecordedTarget target) {
    private static final Map<String, WholeRun> DONE = new ConcurrentHashMap<>();

    static final boolean IS_THOROUGH = Boolean.getBoolean("catalogue.whole");

    /** What every commit runs on MPICH: all that the first release had, and each later call in a few cases. */
    private static final List<String> BROAD = List.of(
            "datatype/*",
            "status/*",
            "file/*",
            "window/*",
            "fortran/*",
            "java/*",
            "size/*",
            "abi/*",
            "collective/sweep/*/1-rank",
            "collective/sweep/*/2-ranks",
            "collective/sweep/*/split/halves",
            "collective/sweep/*/line",
            "collective/sweep/neighbor-allgather/*",
            "collective/sweep/alltoall*/inter",
            "collective/fortran/*",
            "reduction/table/local/*",
            "reduction/sweep/*/2-ranks",
            "reduction/sweep/*scan/type/holes",
            "reduction/sweep/iallreduce/*-call",
            "collective/sweep/igather/free-types",
            "one-sided/name/*",
            "one-sided/sweep/*/shared/*",
            "message/sweep/?send/*",
            "message/sweep/*recv-init/*",
            "message/sweep/send/*",
            "message/sweep/recv/*",
            "message/sweep/*mrecv/*",
            "message/sweep/sendrecv-replace/*");

    /** And on Open MPI, whose launches take longer. The profile {@code deep} runs everything on both. */
    private static final List<String> NARROW = List.of(
            "datatype/found/*",
            "status/*",
            "file/found/*",
            "window/*",
            "fortran/*",
            "collective/sweep/*/2-ranks",
            "collective/sweep/*/line",
            "collective/fortran/*",
            "reduction/table/local/*",
            "reduction/sweep/*/2-ranks",
            "one-sided/sweep/*/shared/*",
            "message/sweep/*/2-ranks");

    /** {@code library} is a name as {@code --impl} takes it. Skips the test if it is missing. */
    static WholeRun on(String library) {
        Machine.THIS.require(library);
        return DONE.computeIfAbsent(library, unknown -> {
            Cli cli = cli(library);
            Cli.Ended ended = cli.run(Stream.concat(
                            Stream.of("--thorough", "--impl", library, "--baseline=" + baseline(library)),
                            (IS_THOROUGH ? List.<String>of() : library.equals("mpich") ? BROAD : NARROW)
                                    .stream().map(glob -> "--select=" + glob))
                    .toArray(String[]::new));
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
