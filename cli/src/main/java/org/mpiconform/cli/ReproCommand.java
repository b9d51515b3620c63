package org.mpiconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.repro.CSuite;
import org.mpiconform.reports.repro.Lookup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mpi-conform repro}. */
@Command(
        name = "repro",
        description =
                "Writes a case or a finding as a standalone program that exits nonzero where a library is wrong. Needs no MPI.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mpi-conform repro status/pair-type --out repro.c",
            "  mpi-conform repro pack-size-5b1a9a25",
            "  mpi-conform repro pack-size-5b1a9a25 nightly-results --target ompi",
            "  mpi-conform repro pack-size-5b1a9a25 --out smallest.mpic     (as a case, for 'run')",
            "  mpi-conform repro --all nightly-results --out tests.c",
            "  mpi-conform repro my.mpic --case mine/column"
        })
final class ReproCommand implements Callable<Integer> {
    private final Surroundings surroundings;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "CASE|FINDING",
            description =
                    "An id from the catalogue, a case file, or the id of a finding. Several findings make one C program.")
    private String subject = "";

    @Parameters(
            index = "1..*",
            paramLabel = "RESULTS",
            description =
                    "Where a finding is; by default mpi-conform-results or mpi-conform-fuzz. For a case, they give the platform and the edition; by default x86-64 Linux and MPI-5.0.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--target", paramLabel = "NAME", description = "Use only this library's results.")
    private @Nullable String target;

    @Option(names = "--case", paramLabel = "ID", description = "The case to write, of a file that has several.")
    private @Nullable String caseId;

    @Option(names = "--all", description = "Every finding of the results, as one C program for a test suite.")
    private boolean all;

    @Mixin
    private Destination destination = new Destination();

    ReproCommand(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    @Override
    public Integer call() {
        if (subject.isEmpty() && !all) {
            throw new BadInput("name a case or a finding, or give --all");
        }
        List<String> ids = new ArrayList<>(all ? List.of() : List.of(subject));
        List<Path> results = new ArrayList<>(all && !subject.isEmpty() ? List.of(Path.of(subject)) : List.of());
        for (Path input : inputs) {
            if (!all && Lookup.looksLikeFinding(input.toString()) && !Files.exists(input)) {
                ids.add(input.toString());
            } else {
                results.add(input);
            }
        }
        Lookup lookup = new Lookup(results, FindingArguments.USUAL, Optional.ofNullable(target));
        String text = ids.size() != 1
                ? suite(lookup, ids)
                : destination.ending().equals("mpic")
                        ? lookup.caseText(subject, Optional.ofNullable(caseId))
                        : fitting(lookup.program(subject, Optional.ofNullable(caseId)));
        destination.write(
                surroundings,
                Stream.of(inputs, FindingArguments.USUAL, List.of(Path.of(subject)))
                        .flatMap(List::stream)
                        .toList(),
                text);
        return Exit.OK;
    }

    private String suite(Lookup lookup, List<String> ids) {
        lookup.requireTargets();
        List<Lookup.Found> findings = all
                ? lookup.findings()
                : ids.stream().distinct().map(lookup::requireFinding).toList();
        if (findings.isEmpty()) {
            throw new BadInput("the results have no finding");
        }
        if (destination.ending().equals("mpic")) {
            return findings.stream()
                    .map(each -> each.finding().smallest().text())
                    .collect(Collectors.joining("\n"));
        }
        CSuite.Written suite = CSuite.of(findings);
        suite.leftOut()
                .forEach(id ->
                        surroundings.complain("mpi-conform: " + id + " is left out; it needs a program of its own"));
        return fitting(new Block.Listing("c", suite.text()));
    }

    /** Compilers go by a file's name, so it must not promise another language. */
    private String fitting(Block.Listing program) {
        String promised = switch (destination.ending()) {
            case "c" -> "c";
            case "f", "for", "f77", "f90", "f95", "f03", "f08" -> "fortran";
            case "java" -> "java";
            default -> program.language();
        };
        if (!promised.equals(program.language())) {
            String remedy = switch (program.language()) {
                case "fortran" -> "Fortran; write it to repro.F90";
                case "java" -> "Java; write it to Repro.java";
                default -> "C; write it to repro.c";
            };
            throw new BadInput("--out: the program for " + subject + " is in " + remedy);
        }
        return program.text();
    }
}
