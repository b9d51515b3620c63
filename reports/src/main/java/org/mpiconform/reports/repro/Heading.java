package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.report.Provenance;
import org.mpiconform.results.text.Page;

/** The comment at the top of a program. */
final class Heading {
    private static final int WIDTH = 112;
    private static final int LONGEST = 300;

    private Heading() {}

    /** The lines without their comment marks. {@code commands} build and run the program. */
    static List<String> of(Subject subject, List<String> about, List<String> commands) {
        return Stream.concat(about(subject, about).stream(), wrapped(List.of(Provenance.LINE), commands).stream())
                .toList();
    }

    /** The part that concerns one case. */
    static List<String> about(Subject subject, List<String> about) {
        List<String> paragraphs = new ArrayList<>(about);
        Edition edition = subject.model.edition();
        if (subject.shown == null) {
            subject.whyCut().ifPresent(reason -> paragraphs.add("The rest of the case is left out: " + reason + "."));
        } else {
            subject.shown
                    .readings()
                    .forEach(reading -> paragraphs.add("Under " + reading.question() + "=" + reading.reading()
                            + " the answer is " + Page.shortened(reading.expected(), LONGEST) + "."));
        }
        for (Clause clause : subject.clauses()) {
            paragraphs.add(clause.section().citation(edition) + " (" + clause.id() + "): " + clause.paraphrase());
            paragraphs.add(clause.section().link(edition));
        }
        return wrapped(paragraphs, List.of());
    }

    static List<String> wrapped(List<String> paragraphs, List<String> commands) {
        List<String> lines = new ArrayList<>();
        paragraphs.forEach(paragraph -> wrap(harmless(paragraph), lines));
        commands.forEach(command -> lines.add("    " + harmless(command)));
        return lines;
    }

    /** Leaves nothing that could end a comment, open one or continue a line, in any of the languages. */
    private static String harmless(String text) {
        return text.replace("§", "section ")
                .replaceAll("[^ -~]|\\\\", "?")
                .replaceAll("\\*(?=/)|/(?=\\*)|\\?(?=\\?)", "$0 ");
    }

    private static void wrap(String paragraph, List<String> lines) {
        String rest = paragraph;
        while (rest.length() > WIDTH) {
            int space = rest.lastIndexOf(' ', WIDTH);
            int cut = space > 0 ? space : WIDTH;
            lines.add(rest.substring(0, cut));
            rest = rest.substring(cut).strip();
        }
        lines.add(rest);
    }
}
