package org.mpiconform.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;

/** Cases from text, for tests. */
public final class Texts {
    public static final String FILE = "t.mpic";

    private Texts() {}

    public static Case parseOne(String text) {
        List<Case> cases = CaseParser.parse(FILE, text);
        assertThat(cases).as(text).hasSize(1);
        return cases.get(0);
    }

    /** A case called {@code c}, whose first line is line 2 of its file. */
    public static Case parseBody(String... lines) {
        return parseOne("case c\n" + String.join("\n", lines));
    }

    /** The program of a case without its line numbers, which layout changes. */
    public static Program calls(Case parsed) {
        Program program = parsed.program();
        return new Program(
                program.ranks(),
                program.steps().stream()
                        .map(step ->
                                new Step(step.path(), 0, step.call(), step.form(), step.arguments(), step.binding()))
                        .toList());
    }

    public static Path sampleFile() {
        try {
            return Path.of(Texts.class.getResource("/format-1/sample.mpic").toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static List<Case> sample() {
        return CaseFiles.load(List.of(sampleFile()));
    }
}
