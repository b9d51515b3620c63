package org.mpiconform.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.CaseFiles;
import org.mpiconform.cases.Selection;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import picocli.CommandLine.Option;

/** The options that choose the cases of a run or a bundle. */
final class CaseOptions {
    @Option(
            names = "--select",
            paramLabel = "GLOB",
            description = "Only cases whose id matches; * stands for any text.")
    private List<String> globs = new ArrayList<>();

    @Option(
            names = "--thorough",
            description = "Every form of each collective and reduction in every corner, and not just one of them.")
    private boolean thorough;

    /** With no files, those of the catalogue. */
    List<Case> cases(List<Path> files, Architecture architecture) {
        Selection selection = new Selection(globs);
        if (!files.isEmpty()) {
            return selection.of(CaseFiles.load(files));
        }
        return thorough ? selection.of(Catalogue.all(architecture)) : selection.ofDefault(Catalogue.all(architecture));
    }

    Scope scope(List<Path> files, Shard shard, boolean everyTarget) {
        List<String> names = files.stream()
                .map(file -> Scope.nameOf(file.toString()))
                .distinct()
                .sorted()
                .toList();
        return Scope.of(names, globs, shard, everyTarget).and(Scope.Extra.THOROUGH, thorough);
    }
}
