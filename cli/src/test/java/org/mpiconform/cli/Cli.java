package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mpiconform.results.Sample;
import tools.jackson.databind.JsonNode;

/** The command line, run in this process, with a folder for its files. Compiled probes are shared between tests. */
public final class Cli {
    /** How a command ended. */
    public record Ended(int status, String out, String err) {
        Ended exits(int expected) {
            assertThat(status).as("exit code after%n%s%s", out, err).isEqualTo(expected);
            return this;
        }

        JsonNode json() {
            return Results.parse(out);
        }
    }

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(System.getenv());

    Cli(Path folder) {
        this.folder = folder;
        with("MPI_CONFORM_CACHE", Path.of("target/test-cache").toAbsolutePath());
        with("TMPDIR", subfolder("tmp"));
    }

    public static Ended execute(Map<String, String> environment, List<String> arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(
                new Surroundings(new PrintWriter(out), new PrintWriter(err), environment, false),
                arguments.toArray(String[]::new));
        return new Ended(status, out.toString(), err.toString());
    }

    Cli with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    /** As on a machine that has no program at all. */
    Cli withoutMpi() {
        return with("PATH", subfolder("empty")).with("DOCKER_HOST", "unix://" + folder.resolve("no-engine"));
    }

    Map<String, String> environment() {
        return Map.copyOf(environment);
    }

    Ended execute(String... arguments) {
        return execute(environment(), List.of(arguments));
    }

    /** {@code run}, with its results in {@link #out}. */
    Ended run(String... arguments) {
        List<String> all = new ArrayList<>(List.of("run", "--out", out().toString()));
        all.addAll(List.of(arguments));
        return execute(environment(), all);
    }

    /** Returns the folder of results whose verdicts and findings follow from the sample's edited answers. */
    String judged(Sample sample, String name) throws IOException {
        Path out = subfolder(name);
        execute("judge", sample.write(out.resolve("edited.jsonl")), "--out", out.toString());
        return out.toString();
    }

    Path out() {
        return folder.resolve("out");
    }

    Path resultsFile() {
        return out().resolve("results.jsonl");
    }

    Results results() {
        return Results.read(resultsFile());
    }

    /** Writes a case file, and returns its path. */
    String cases(String text) {
        try {
            return Files.writeString(folder.resolve("my.mpic"), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Path subfolder(String name) {
        try {
            return Files.createDirectories(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
