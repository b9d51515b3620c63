package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Row;
import org.mpiconform.reports.report.DifferenceReport;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;

/** Each cell of the report's findings, held against a program that is built with that cell's library. */
class FindingsAcrossLibrariesTest {
    @TempDir
    Path folder;

    @Test
    @Needs(libraries = {"mpich", "ompi"})
    void aProgramFailsWhereItsRowAccusesAndSucceedsWhereItSaysAbsent() {
        assertThat(checkedCells("mpich,ompi", "file/short-collective-read", "status/nested-struct"))
                .contains("1 case", "smallest case", "absent");
    }

    @Tag("deep")
    @Test
    void soItDoesOnCurrentReleases() {
        List<String> libraries = List.of("mpich", "mpich@5.0.2", "ompi", "ompi@5.0.11");
        libraries.forEach(Machine.THIS::require);
        assertThat(checkedCells(
                        String.join(",", libraries), "*/found/*", "datatype/corner/external32-*", "status/fields-*"))
                .contains("1 case", "smallest case", "absent");
    }

    /** Returns what the cells say. */
    private List<String> checkedCells(String libraries, String... globs) {
        Cli cli = new Cli(folder);
        cli.run(Stream.concat(Stream.of("--impl=" + libraries), Stream.of(globs).map(glob -> "--select=" + glob))
                        .toArray(String[]::new))
                .exits(Exit.GATE_FAILS);
        var results = ResultsReader.read(List.of(cli.out()));
        List<String> said = new ArrayList<>();
        DifferenceReport.of(results, new Programs()).blocks().stream()
                .flatMap(block -> block instanceof Block.Table table ? table.rows().stream() : Stream.empty())
                .filter(row -> row.id().startsWith("finding-"))
                .forEach(row -> {
                    for (int i = 0; i < row.cells().size(); i++) {
                        said.add(row.cells().get(i).content().spans().get(0).text());
                        check(row, i, results.targets());
                    }
                });
        assertThat(said).noneMatch(cell -> cell.startsWith("not tried"));
        return said;
    }

    private void check(Row row, int column, List<RecordedTarget> targets) {
        RecordedTarget target = targets.get(column);
        String id = row.id().substring("finding-".length());
        List<RecordedFinding> findings = Stream.concat(Stream.of(target), targets.stream())
                .flatMap(each -> Stream.ofNullable(each.findings().get(id)))
                .toList();
        Workbench bench = new Workbench(target.tested().setup(), folder);
        Cell.Tone tone = row.cells().get(column).tone();
        if (tone == Cell.Tone.GOOD) {
            for (RecordedFinding finding : findings) {
                Workbench.Ended ended = bench.run(Programs.of(finding, target.tested()));
                assertThat(ended.status())
                        .as("%s on %s%n%s", id, target.name(), ended.printed())
                        .isZero();
            }
        } else if (tone == Cell.Tone.BAD && !target.varies(findings.get(0))) {
            Block.Listing program = programFor(row, target);
            Workbench.Ended ended = bench.run(program);
            assertThat(ended.shows(findings.get(0), program))
                    .as("%s on %s%n%s", program.text(), target.name(), ended.printed())
                    .isTrue();
        }
    }

    private static Block.Listing programFor(Row row, RecordedTarget target) {
        return row.details().stream()
                .flatMap(block ->
                        block instanceof Block.Fold fold && fold.summary().equals("As a program for " + target.name())
                                ? fold.blocks().stream()
                                : Stream.empty())
                .map(Block.Listing.class::cast)
                .findFirst()
                .orElseThrow();
    }
}
