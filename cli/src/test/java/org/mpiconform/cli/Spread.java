package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.mpiconform.cli.needs.Machine;

/** Cases that reach each part of the probe, to compare one way of running a library with another. */
final class Spread {
    static final String CASES = """
            case pairs
              get_elements(sendrecv(2, DOUBLE_INT, 2, DOUBLE_INT), DOUBLE_INT)
            case fortran-kind
              type_size(DOUBLE_PRECISION)
            case fortran-call
              in f08: type_size(INT)
            case large-count
              type_size_c(INT)
            case message
              ranks 2
              sendrecv(1, vector(2, 1, 2, INT), 2, INT)
            case file
              ranks 2
              f = file_open(RDWR, 64)
              file_write_at(f, per_rank(0, 8), 1, INT)
            case end-of-view
              f = file_open(RDONLY, 48)
              file_set_view(f, 0, INT, vector(2, 1, 3, INT), "native")
              file_seek(f, 0, SEEK_END)
              file_get_position(f)
            case window
              win_create(64, 1)
            """;

    /** With a fault of faults.c, the second and the fourth fail. */
    static final String AROUND_A_FAULT = """
            case before
              type_size(INT)
            case struck
              type_size(vector(2, 1, 2, INT))
            case after
              type_size(DOUBLE)
            case struck-together
              ranks 2
              type_size(vector(2, 1, 2, INT))
            case after-together
              ranks 2
              type_size(INT)
            """;

    static final Map<String, String> ONLY_THE_STRUCK_FAIL = Map.of(
            "before",
            "pass",
            "struck",
            "violation",
            "after",
            "pass",
            "struck-together",
            "violation",
            "after-together",
            "pass");

    private Spread() {}

    /** The results of {@link #CASES} in an ordinary run. */
    static Results onInstalled(String library, Path folder) {
        Machine.THIS.require(library);
        Cli cli = new Cli(folder.resolve("ordinary"));
        assertThat(cli.run("--impl=" + library, cli.cases(CASES)).status()).isIn(0, 1);
        return cli.results();
    }

    /** What keeps a library on shared memory and loopback under a launcher of the test's own. */
    static Map<String, String> localSettings(Results ordinary) {
        Map<String, String> settings = new HashMap<>();
        ordinary.only("target").path("setup").properties().stream()
                .filter(entry ->
                        entry.getKey().startsWith("env.") && !entry.getKey().endsWith("_directory"))
                .forEach(entry -> settings.put(
                        entry.getKey().substring("env.".length()),
                        entry.getValue().asString()));
        return settings;
    }
}
