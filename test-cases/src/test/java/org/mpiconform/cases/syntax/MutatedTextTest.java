package org.mpiconform.cases.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseCheck;
import org.mpiconform.cases.Texts;
import org.mpiconform.model.Model;

/** Whatever a user writes, loading it succeeds or ends in a located {@link BadInput}. */
class MutatedTextTest {
    private static final int SEEDS = Integer.getInteger("fuzz.seeds", 4000);
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\s+|.");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-1",
            "7",
            "1000",
            "2147483647",
            "-2147483648",
            "2147483648",
            "4611686018427387904",
            "9223372036854775807",
            "-9223372036854775808");
    private static final List<String> NOISE = List.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            ",",
            ";",
            "=",
            "=>",
            "\"",
            "\\",
            "#",
            "-",
            "_",
            "\n",
            "\r",
            "\t",
            "\0",
            "\uFEFF",
            "\uD83D",
            "é",
            "per_rank(",
            "case ",
            "ranks 3\n",
            "erroneous\n");
    private static final List<String> TYPES = List.of(
            "DATATYPE_NULL",
            "PACKED",
            "LONG_DOUBLE_INT",
            "REAL2",
            "contiguous(0, INT)",
            "resized(INT, 0, -1)",
            "hvector(3, 1, 4611686018427387904, CHAR)",
            "hindexed([1], [get_address(0)], INT)",
            "value_index(FLOAT, LONG)",
            "match_size(REAL, 16)");

    @Test
    void aMutatedCaseLoadsOrIsRefusedWithAPlace() {
        List<Case> sample = Texts.sample();
        int loaded = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            // Neighbouring seeds start with nearly the same draw, so they are spread first.
            Random random = new Random(seed * 0x9E37_79B9_7F4A_7C15L);
            String text = mutated(pick(sample, random), random);
            Throwable thrown = catchThrowable(() -> load(text));
            if (thrown == null) {
                loaded++;
            } else {
                assertThat(thrown)
                        .as("seed %d:%n%s", seed, text)
                        .isInstanceOf(BadInput.class)
                        .hasMessageMatching("(?s)t\\.mpic:[1-9]\\d*:[1-9]\\d*: .+");
            }
        }
        assertThat(loaded).as("mutants that reach the model, but not all").isBetween(SEEDS / 10, SEEDS * 9 / 10);
    }

    private static void load(String text) {
        for (Case parsed : CaseParser.parse("t.mpic", text)) {
            CaseCheck.check(parsed);
            Model.REFERENCE.script(parsed.program());
        }
    }

    private static String mutated(Case original, Random random) {
        // With its stated answers, nearly every mutant would be refused for contradicting them.
        String text = random.nextInt(4) == 0 ? original.text() : original.text().replaceAll(" => .*", "");
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(match -> match.group()).toList());
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(tokens.size());
            switch (random.nextInt(10)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.add(at, pick(NOISE, random));
                case 2 -> tokens.set(at, pick(tokens, random));
                case 3 -> tokens.subList(at + 1, tokens.size()).clear();
                case 4, 5, 6 -> replaceOne(tokens, "INT|LONG|DOUBLE|CHAR", pick(TYPES, random), random);
                default -> replaceOne(tokens, "\\d+", pick(NUMBERS, random), random);
            }
            tokens.add("\n");
        }
        return String.join("", tokens);
    }

    private static void replaceOne(List<String> tokens, String pattern, String replacement, Random random) {
        Predicate<String> wanted = Pattern.compile(pattern).asMatchPredicate();
        List<Integer> places = IntStream.range(0, tokens.size())
                .filter(i -> wanted.test(tokens.get(i)))
                .boxed()
                .toList();
        if (!places.isEmpty()) {
            tokens.set(pick(places, random), replacement);
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
