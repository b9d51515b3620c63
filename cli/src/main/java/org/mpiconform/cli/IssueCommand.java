package org.mpiconform.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.adapters.CannotRun;
import org.mpiconform.adapters.Target;
import org.mpiconform.adapters.host.Host;
import org.mpiconform.adapters.library.Libraries;
import org.mpiconform.adapters.protocol.Session;
import org.mpiconform.cases.BadInput;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.report.ReleaseSearch;
import org.mpiconform.reports.report.UpstreamIssue;
import org.mpiconform.reports.repro.Lookup;
import org.mpiconform.results.Tested;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mpi-conform issue}. */
@Command(
        name = "issue",
        description = "Prints a finding as Markdown for its library's tracker. If the library is here, it builds and"
                + " runs the program, and quotes the output.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform issue FINDING",
            "  mpi-conform issue FINDING nightly --history --out issue.md",
            "  mpi-conform issue FINDING --prefix /opt/mpi"
        })
final class IssueCommand implements Callable<Integer> {
    private static final int LINES_QUOTED = 40;

    private final Surroundings surroundings;

    @Mixin
    private FindingArguments named = new FindingArguments();

    @Option(names = "--history", description = "Also bisect the releases on conda-forge, as 'history' does.")
    private boolean history;

    @Mixin
    private Destination destination = new Destination();

    @Mixin
    private TargetOptions library = new TargetOptions();

    IssueCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        Lookup.Found found = named.found();
        Optional<Block.Listing> program =
                ReportCommand.REPRODUCER.program(found.finding(), found.target().tested());
        UpstreamIssue issue = Interruption.withLibraries(
                surroundings,
                libraries -> new UpstreamIssue(
                        found.target(),
                        found.finding(),
                        named.lookup().allTargets(),
                        program,
                        output(found, program, libraries),
                        history ? releases(found, libraries) : List.of()));
        destination.write(surroundings, named.inputs(), issue.document().markdown());
        return Exit.OK;
    }

    private static List<String> releases(Lookup.Found found, Libraries libraries) {
        ReleaseSearch search = HistoryCommand.search(found, libraries, List.of(), false, false);
        return Stream.concat(
                        search.attempts().stream().map(line -> "From conda-forge, " + line),
                        search.conclusions().stream())
                .toList();
    }

    /** Results may come from anywhere, so no command that they name is run: the library is found by its name. */
    private Block output(Lookup.Found found, Optional<Block.Listing> program, Libraries libraries) {
        try {
            Block.Listing source = program.filter(listing -> listing.language().equals("c"))
                    .orElseThrow(() -> new CannotRun("only a program in C is built here"));
            Target target = libraries.prepare(library.requestFor(found.target().name()));
            requireSame(target, found.target().tested());
            Host.Finished ran = target.runProgram(
                    source.text(),
                    found.finding().smallest().parse(found.finding().id()).ranks(),
                    TargetDescription.withSettings(found.finding().settings()).settings());
            if (ran.succeeded()) {
                surroundings.complain("mpi-conform: warning: the program did not fail this time");
            }
            return new Block.Listing(
                    "text",
                    ran.output().strip().lines().limit(LINES_QUOTED).collect(Collectors.joining("\n"))
                            + "\n[exit status " + ran.status() + "]");
        } catch (CannotRun | BadInput e) {
            surroundings.complain(
                    "mpi-conform: the program was not run, so the issue lacks its output: " + e.getMessage());
            return Block.text(
                    "The program was not run. What is observed above comes from the same calls in mpi-conform.");
        }
    }

    private static void requireSame(Target target, Tested tested) {
        try (Session session = new Session(target, 1, false)) {
            String here = session.greeting().library();
            if (!here.equals(tested.library())) {
                throw new CannotRun("the library here is " + here + ", and not " + tested.library());
            }
        }
    }
}
