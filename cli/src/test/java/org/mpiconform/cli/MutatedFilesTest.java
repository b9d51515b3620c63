package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.results.Sample;

/** However a stored file is damaged, a command works or says what is wrong with that file. */
class MutatedFilesTest {
    private static final int SEEDS = Integer.getInteger("fuzz.seeds", 150);
    private static final Pattern TOKEN = Pattern.compile("[\\w.-]+|\\s+|.");
    private static final List<String> NOISE = List.of(
            "0",
            "-1",
            "17",
            "2147483648",
            "99999999999999999999",
            "1e9",
            "null",
            "true",
            "\"\"",
            "\"",
            "\\",
            "\n",
            "\r",
            "\0",
            "\uFEFF",
            "é",
            "(",
            ")",
            "]",
            "}",
            "[]",
            "{}",
            ",",
            ":",
            "=",
            "../",
            "[".repeat(20_000));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "results.jsonl, report FILE",
        "results.jsonl, judge FILE --out OUT",
        "sample.baseline, report " + Sample.RESULTS + " --format=junit --baseline FILE",
        "observations.txt, judge FILE --out OUT",
        "mpi-conform.toml, run --impl=java --config FILE CASES --out OUT"
    })
    void aDamagedFileIsNeverAnInternalError(String sample, String command) throws IOException {
        Cli cli = new Cli(folder).withoutMpi();
        Path file = folder.resolve(sample);
        String text = Files.readString(Path.of(Sample.RESULTS).resolveSibling(sample));
        List<String> tokens =
                TOKEN.matcher(text).results().map(MatchResult::group).toList();
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        Map<String, String> names = Map.of(
                "FILE", file.toString(), "OUT", cli.out().toString(), "CASES", cli.cases("case a\ntype_size(INT)"));
        words.replaceAll(word -> names.getOrDefault(word, word));
        Set<Boolean> blamed = new TreeSet<>();
        SoftAssertions each = new SoftAssertions();

        for (long seed = 0; seed < SEEDS; seed++) {
            // Neighbouring seeds start with nearly the same draw, so they are spread first.
            Files.writeString(file, mutated(tokens, new Random(seed * 0x9E37_79B9_7F4A_7C15L)));
            Cli.Ended ended = cli.execute(words.toArray(String[]::new));

            each.assertThat(ended.err()).as("seed %d", seed).doesNotContain("internal error", "\tat ", "java.lang.");
            blamed.add(ended.status() == Exit.BAD_INPUT && ended.err().contains(sample));
        }

        each.assertAll();
        assertThat(blamed)
                .as("some mutants are refused by name, and some get further")
                .hasSize(2);
    }

    private static String mutated(List<String> original, Random random) {
        List<String> tokens = new ArrayList<>(original);
        for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
            int at = random.nextInt(tokens.size());
            // Most edits go to words, since damaged punctuation is refused at once.
            while (random.nextInt(10) > 0
                    && !Character.isLetterOrDigit(tokens.get(at).charAt(0))) {
                at = random.nextInt(tokens.size());
            }
            switch (random.nextInt(12)) {
                case 0 -> tokens.subList(at + 1, tokens.size()).clear();
                case 1, 2 -> tokens.set(at, " ");
                case 3, 4 -> tokens.add(at, NOISE.get(random.nextInt(NOISE.size())));
                case 5, 6, 7 -> tokens.set(at, NOISE.get(random.nextInt(NOISE.size())));
                default -> tokens.set(at, original.get(random.nextInt(original.size())));
            }
        }
        return String.join("", tokens);
    }
}
