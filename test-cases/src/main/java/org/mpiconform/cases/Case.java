package org.mpiconform.cases;

import java.util.List;
import org.mpiconform.model.call.Program;

/**
 * A straight-line MPI program that every rank runs.
 *
 * @param erroneous whether the author says that it breaks a rule under every reading
 */
public record Case(
        String id,
        String title,
        List<String> sources,
        int ranks,
        boolean erroneous,
        List<Statement> statements,
        Place place) {
    /** The case as a file would hold it. */
    public String text() {
        StringBuilder text = new StringBuilder("case ").append(id).append('\n');
        if (!title.isEmpty()) {
            text.append("  title ").append(title).append('\n');
        }
        sources.forEach(source -> text.append("  source ").append(source).append('\n'));
        if (ranks > 1) {
            text.append("  ranks ").append(ranks).append('\n');
        }
        if (erroneous) {
            text.append("  erroneous\n");
        }
        statements.forEach(statement -> text.append("  ").append(statement).append('\n'));
        return text.toString();
    }

    public Case withId(String other) {
        return new Case(other, title, sources, ranks, erroneous, statements, place);
    }

    public Case withStatements(List<Statement> others) {
        return new Case(id, title, sources, ranks, erroneous, others, place);
    }

    /** The steps of the case: inner calls before outer ones, from left to right. */
    public Program program() {
        return new Flattening(this).program();
    }
}
