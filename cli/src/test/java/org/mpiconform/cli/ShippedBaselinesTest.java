package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.cli.needs.Machine;

/** This project's own gate: a change in what it says about a library must be accepted with {@code tools/baselines}. */
class ShippedBaselinesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void debiansLibrariesAreAsTheirBaselinesSay(String library) throws IOException {
        requireVersionOfBaseline(library);
        assertThat(WholeRun.on(library).ended().exits(Exit.OK).out())
                .contains("The gate passes")
                .doesNotContain("has not seen");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void theBaselinesOfTheFirstReleaseStillPass(String library) throws IOException {
        requireVersionOfBaseline(library);

        new Cli(folder)
                .execute(
                        "diff",
                        released(library).toString(),
                        WholeRun.results(library).toString())
                .exits(Exit.OK);
    }

    @Tag("deep")
    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi", "mpich@5.0.2", "ompi@5.0.11"})
    void soAreAllFourInAThoroughRun(String library) throws IOException {
        debiansLibrariesAreAsTheirBaselinesSay(library);
        theBaselinesOfTheFirstReleaseStillPass(library);
    }

    @Test
    void exactlyTheCasesThatTheFirstReleaseLackedHaveALaterRevision() throws IOException {
        Set<String> released = Files.readAllLines(released("mpich")).stream()
                .filter(line -> line.startsWith("  in "))
                .map(line -> line.strip().split(" "))
                .flatMap(words ->
                        Arrays.stream(words, 2, words.length).map(word -> words[1] + word.replaceAll("^\\(|:.*", "")))
                .collect(Collectors.toSet());

        assertThat(Catalogue.all().stream()
                        .map(Case::id)
                        .filter(id -> Revisions.of(id) == Revisions.FIRST)
                        .collect(Collectors.toSet()))
                .isEqualTo(released);
    }

    private Path released(String library) throws IOException {
        Path baseline = folder.resolve(library + ".baseline");
        try (InputStream packed =
                new GZIPInputStream(getClass().getResourceAsStream("/format-1/" + library + ".baseline.gz"))) {
            Files.copy(packed, baseline);
        }
        return baseline;
    }

    private static void requireVersionOfBaseline(String library) throws IOException {
        if (!Files.readString(WholeRun.baseline(library))
                .contains("\nlibrary " + WholeRun.on(library).target().tested().library() + ",")) {
            Machine.THIS.lacks("Debian 12's version of " + library + ", which the baseline describes");
        }
    }
}
