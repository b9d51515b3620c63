package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;

/** Commands that name a question which the text settles. */
class SettledQuestionTest {
    private static final String QUESTION = "unnamed-type-name";
    private static final String SETTLES = "not an open question: the text settles it";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    @Test
    void aRulingForWhatTheTextSaysIsAcceptedAndOneAgainstItRefused() {
        String cases = cli.cases("case name\n  type_get_name(dup(INT))\n");
        assertThat(cli.run("--impl=java", cases, "--reading", QUESTION + "=empty")
                        .exits(0)
                        .err())
                .contains(SETTLES);
        assertThat(cli.run("--impl=java", cases, "--reading", QUESTION + "=library-chosen")
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains(SETTLES);
    }

    @Test
    void resultsThatRestOnTheOtherReadingFailWhenJudgedAgain() {
        cli.execute("judge", Sample.SETTLED_QUESTION, "--out", cli.out().toString())
                .exits(Exit.GATE_FAILS);
    }

    @Test
    void evidenceSaysThatTheTextSettlesIt() {
        assertThat(cli.execute("evidence", QUESTION, Sample.SETTLED_QUESTION)
                        .exits(Exit.BAD_INPUT)
                        .err())
                .contains(SETTLES);
    }
}
