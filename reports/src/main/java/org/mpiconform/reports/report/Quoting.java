package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Statement;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.reports.console.Marker;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.results.recorded.CaseText;
import org.mpiconform.results.recorded.RecordedObservation;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** How the sections quote cases, answers and the standard. */
final class Quoting {
    private static final int LONGEST_ANSWER = 400;
    private static final int LONGEST_STATEMENT = 1000;

    private Quoting() {}

    /** The statements up to the one that made an observation, which is marked. */
    static Block upTo(CaseText subject, RecordedObservation marked) {
        List<String> statements = subject.statements();
        int last = statement(marked).orElse(statements.size() + 1);
        List<String> lines = new ArrayList<>(subject.ranksLine());
        for (int i = 1; i <= Math.min(last, statements.size()); i++) {
            lines.add(Page.shortened(statements.get(i - 1), LONGEST_STATEMENT)
                    + (i == last ? ("   # <- " + which(subject, i, marked)).stripTrailing() : ""));
        }
        if (last > statements.size()) {
            lines.add(
                    marked.isInFinalize() ? "# <- in MPI_Finalize" : "# <- when the case ends, and frees what it made");
        }
        return new Block.Listing("text", String.join("\n", lines));
    }

    /** Which call of a statement is meant. Only its path can say so if this version cannot parse the case. */
    private static String which(CaseText subject, int statement, RecordedObservation marked) {
        try {
            List<Statement> statements = subject.parse("the results").statements();
            return statement > statements.size()
                    ? ""
                    : Marker.of(statements.get(statement - 1).call(), marked.path());
        } catch (BadInput e) {
            return marked.path().contains(".") ? marked.call() + ", step " + marked.path() : "";
        }
    }

    /** Counted from one; empty at the end of the case. */
    static OptionalInt statement(RecordedObservation observation) {
        String first = observation.path().split("\\.", 2)[0];
        return first.matches("[1-9]\\d{0,8}") ? OptionalInt.of(Integer.parseInt(first)) : OptionalInt.empty();
    }

    static Phrase answer(String answer) {
        return Phrase.ofCode(Page.shortened(answer, LONGEST_ANSWER));
    }

    /** A value as code, and data or a failure in words. */
    static Phrase observed(RecordedObservation observation) {
        return observation.value().isPresent() && !InWords.isData(observation)
                ? answer(observation.observed())
                : Phrase.of(InWords.observed(observation));
    }

    /** Such as {@code struct (lb)}. */
    static String call(RecordedObservation observation) {
        return observation.call() + (observation.step().contains(":") ? " (" + observation.output() + ")" : "");
    }

    static String onRank(RecordedObservation observation) {
        return observation.rank() == 0 ? "" : " on rank " + observation.rank();
    }

    static Phrase citation(Clause clause, Edition wanted) {
        Edition edition = wanted.includes(clause.firstEdition()) ? wanted : clause.firstEdition();
        return Phrase.EMPTY.link(
                clause.section().citation(edition), clause.section().link(edition));
    }

    /** A clause that this version does not know is given by its id alone. */
    static Block clause(String id, Edition edition) {
        return Block.labelled(
                "Clause:",
                Clause.withId(id)
                        .map(clause -> Phrase.EMPTY
                                .link(id, "#" + ClauseSection.rowId(id))
                                .text(", ")
                                .and(citation(clause, edition))
                                .text(". " + clause.paraphrase()))
                        .orElse(Phrase.ofCode(id)));
    }

    static Phrase reading(Reading reading, Edition edition) {
        String label = reading.ground() == Reading.Ground.PRACTICE
                ? " (practice, against the letter)"
                : reading == reading.question().readings().get(0) ? " (literal)" : "";
        return Phrase.EMPTY
                .strong(reading.id())
                .text(label + ": " + reading.statement() + " " + reading.argument() + " See ")
                .and(citation(reading.clause(), edition))
                .text(".");
    }

    static List<Phrase> links(Stream<String> addresses) {
        return addresses
                .distinct()
                .map(address -> Phrase.EMPTY.link(address, address))
                .toList();
    }

    /** Its name, and its version unless the name has that. */
    static String label(RecordedTarget target) {
        String version = target.release().version();
        return target.name().contains(version) ? target.name() : target.name() + " " + version;
    }

    /** A library's versions sit together, the oldest first. Libraries keep the order in which they first occur. */
    static List<RecordedTarget> byRelease(Results results) {
        List<String> libraries = results.targets().stream()
                .map(target -> target.release().library())
                .toList();
        return results.targets().stream()
                .sorted(Comparator.comparingInt((RecordedTarget target) ->
                                libraries.indexOf(target.release().library()))
                        .thenComparing(RecordedTarget::release))
                .toList();
    }

    static List<String> header(String first, List<RecordedTarget> targets) {
        return Stream.concat(Stream.of(first), targets.stream().map(Quoting::label))
                .toList();
    }

    /** The one to cite where several libraries are concerned. */
    static Edition newestEdition(List<RecordedTarget> targets) {
        return targets.stream()
                .map(target -> target.tested().edition())
                .max(Comparator.naturalOrder())
                .orElse(Edition.LATEST);
    }
}
