package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cli.Results.text;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.model.standard.Clause;
import tools.jackson.databind.JsonNode;

/** Real programs under the recorder. The command has a process of its own, since a program shares its input and output. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "LD_PRELOAD needs Linux")
@Needs(
        libraries = {"mpich", "ompi"},
        programs = "addr2line")
class CheckTest {
    private static final Path PROGRAMS =
            Path.of("src/test/resources/org/mpiconform/cli/programs").toAbsolutePath();

    @TempDir
    Path folder;

    private Cli cli() {
        return new Cli(folder);
    }

    private String built(String library, String name, String... flags) throws IOException, InterruptedException {
        String program = folder.resolve(name + "." + library).toString();
        List<String> arguments = new ArrayList<>(
                List.of("-pthread", PROGRAMS.resolve(name + ".c").toString(), "-o", program));
        arguments.addAll(List.of(flags));
        RealLibrary.named(library, folder).compile(arguments);
        return program;
    }

    private Spawned start(String library, List<String> options, List<String> command) throws IOException {
        List<String> all = new ArrayList<>(List.of("check", "--impl=" + library, "--out=" + cli().out()));
        all.addAll(options);
        all.add("--");
        all.addAll(command);
        return Spawned.start(cli(), all.toArray(String[]::new));
    }

    private String check(int status, String library, int ranks, String... program) throws Exception {
        try (Spawned check =
                start(library, List.of(), RealLibrary.named(library, folder).launching(ranks, program))) {
            return check.exits(status);
        }
    }

    private List<JsonNode> sites(String outcome) {
        return cli().results().all("site").stream()
                .filter(site -> text(site, "outcome").equals(outcome))
                .toList();
    }

    private void allAreClean(int least) {
        assertThat(cli().results().all("site"))
                .hasSizeGreaterThanOrEqualTo(least)
                .allSatisfy(
                        site -> assertThat(text(site, "outcome")).as("%s", site).isEqualTo("clean"));
    }

    /** The lines of mistakes.c that are marked so. */
    private static List<String> marked(String mistake) throws IOException {
        List<String> lines = Files.readAllLines(PROGRAMS.resolve("mistakes.c"));
        return IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).endsWith("/* " + mistake + " */"))
                .mapToObj(i -> "mistakes.c:" + (i + 1))
                .toList();
    }

    @Test
    void aFlippedRowIsADefectOfOneLibraryAndCleanOnTheOther() throws Exception {
        String printed = check(1, "ompi", 2, built("ompi", "flip", "-g"));

        assertThat(sites("library-defect"))
                .extracting(site -> text(site, "call"))
                .containsExactly("MPI_Type_vector", "MPI_Sendrecv");
        assertThat(printed)
                .contains("library-defect  flip.c:14", "a stride of -1 byte", "instead", "mpi-conform repro");
        assertThat(Files.readString(cli().out().resolve("report.html"))).contains("flip.c:14");
        try (Stream<Path> files = Files.walk(cli().out())) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("SECRET"));
        }
        String cases = cli().out().resolve("recorded.mpic").toString();
        new Cli(folder.resolve("other")).run("--impl=mpich", cases).exits(0);

        check(0, "mpich", 2, built("mpich", "flip"));

        allAreClean(4);
        assertThat(sites("clean")).allMatch(site -> text(site, "site").matches("main\\+0x\\p{XDigit}+"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mpich", "ompi"})
    void aCorrectProgramIsNotAccused(String library) throws Exception {
        check(
                0,
                library,
                3,
                built(library, "correct", "-g"),
                folder.resolve("data").toString());

        allAreClean(25);
    }

    @Test
    @Tag("deep")
    void norIsOneWithThreads() throws Exception {
        check(0, "ompi", 3, built("ompi", "correct", "-g"), "", "threads");

        allAreClean(20);
    }

    /** One script starts a job for each mistake, so that the recorder is built once. */
    @Test
    void eachMistakeIsAnErrorOfTheProgramAtItsLinesEvenIfItIsFatal() throws Exception {
        Map<String, String> clauses = Map.of(
                "swapped", Clause.MATCHING.id(),
                "truncated", Clause.MATCHING.id(),
                "overlap", Clause.OVERLAP.id(),
                "uncommitted", Clause.COMMIT.id(),
                "gathered", Clause.COLLECTIVE_MATCHING.id(),
                "decreasing", Clause.FILE_FILETYPE.id());
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                "for m in pair " + String.join(" ", clauses.keySet()) + "; do \"$@\" $m \"$0\"; done; true",
                folder + "/data"));
        command.addAll(RealLibrary.named("mpich", folder).launching(2, built("mpich", "mistakes", "-g")));

        try (Spawned check = start("mpich", List.of(), command)) {
            assertThat(check.exits(1)).doesNotContain("of its other operations");
        }

        assertThat(recorded().filter(text -> !text.isEmpty()))
                .allMatch(text -> text.lines().toList().get(1).matches("launched [1-9]\\d+"));
        Map<String, String> expected = new HashMap<>();
        for (Map.Entry<String, String> mistake : clauses.entrySet()) {
            marked(mistake.getKey()).forEach(line -> expected.put(line, mistake.getValue()));
        }
        assertThat(sites("program-error").stream()
                        .collect(Collectors.toMap(site -> text(site, "site"), site -> text(site, "clause"))))
                .isEqualTo(expected);
        assertThat(sites("program-error"))
                .filteredOn(site -> text(site, "call").equals("MPI_Send"))
                .allMatch(site -> text(site, "other_sites/0").startsWith("MPI_Recv at mistakes.c:"));
        assertThat(sites("reading-dependent"))
                .extracting(site -> text(site, "site"))
                .isEqualTo(marked("pair"));
        new Cli(folder.resolve("other"))
                .run("--impl=java", cli().out().resolve("recorded.mpic").toString())
                .exits(0);
    }

    @Test
    void aHangIsJudgedWhenItIsInterruptedAndIsNeverClean() throws Exception {
        List<String> command =
                RealLibrary.named("mpich", folder).launching(2, built("mpich", "mistakes", "-g"), "hang");
        try (Spawned check = start("mpich", List.of(), command)) {
            check.await(
                    () -> recorded().filter(text -> text.contains("MPI_Recv")).count() == 2);
            check.process().destroy();

            assertThat(check.exits(3)).contains("no send was recorded for it", "stopped before it ended");
        }
        assertThat(sites("not-judged")).extracting(site -> text(site, "site")).isEqualTo(marked("hang"));
    }

    private Stream<String> recorded() throws IOException {
        List<String> texts = new ArrayList<>();
        File[] files = cli().out()
                .resolve("recording")
                .toFile()
                .listFiles(file -> file.getName().startsWith("rank-"));
        for (File file : files == null ? new File[0] : files) {
            texts.add(Files.readString(file.toPath()));
        }
        return texts.stream();
    }

    @Test
    void aLongLoopIsOneCaseAndCanBeRecordedWithoutJava() throws Exception {
        Path recorder = folder.resolve("recorder");
        Path recording = folder.resolve("run1");
        RealLibrary library = RealLibrary.named("mpich", folder);
        cli().execute("recorder", recorder.toString()).exits(0);
        List<String> command = new ArrayList<>(List.of("sh", recorder + "/record.sh", recording.toString()));
        command.addAll(library.launching(1, built("mpich", "halo", "-g"), "1000000"));
        try (Spawned run = Spawned.start(cli().with("MPICC", library.mpicc() + " -Wall -Wextra -Werror"), command)) {
            run.exits(0);
        }

        cli().execute("check", "--impl=mpich", "--recording=" + recording, "--out=" + cli().out())
                .exits(0);

        allAreClean(4);
        assertThat(sites("clean")).extracting(site -> text(site, "site")).allMatch(site -> site.startsWith("halo.c:"));
        assertThat(Files.readString(cli().out().resolve("recorded.mpic"))).containsOnlyOnce("isend(");
        try (Stream<Path> files = Files.list(recording)) {
            assertThat(files).allMatch(file -> file.toFile().length() < 20_000);
        }
    }

    @Test
    @Tag("deep")
    void whatIsBeyondTheLimitsIsScaledDownAndSaysSo() throws Exception {
        String program = built("ompi", "large", "-g");

        assertThat(check(0, "ompi", 2, program, "40000000")).contains("1 site had to be scaled down");
        assertThat(check(0, "ompi", 66, program, "10")).contains("1 site had to be scaled down");

        assertThat(text(sites("clean").get(0), "notes/0")).isEqualTo("scaled down from 66 to 8 ranks");
    }

    @Test
    void aProgramOfAnotherLibraryRunsUnharmedAndNothingIsRecorded() throws Exception {
        try (Spawned check = start(
                "mpich", List.of(), RealLibrary.named("ompi", folder).launching(2, built("ompi", "halo"), "10"))) {
            assertThat(check.exits(3))
                    .contains("seconds", "another MPI library")
                    .doesNotContain("exit code");
        }
    }

    @Test
    @Tag("deep")
    void aProgramGoesOnWhenNoMoreCanBeWritten() throws Exception {
        Path shim = folder.resolve("full.so");
        RealLibrary.named("mpich", folder)
                .compile(List.of("-shared", "-fPIC", PROGRAMS.resolve("full.c").toString(), "-o", shim.toString()));
        List<String> command = RealLibrary.named("mpich", folder).launching(2, built("mpich", "halo"), "100");
        command.addAll(0, List.of("sh", "-c", "LD_PRELOAD=$LD_PRELOAD:$0 \"$@\"", shim.toString()));

        try (Spawned check = start("mpich", List.of(), command)) {
            assertThat(check.exits(3)).contains("seconds", "the disk was full").doesNotContain("exit code");
        }
    }

    @ParameterizedTest
    @CsvSource({"ompi, mpi_f08"})
    @Needs(programs = "gfortran")
    void fortranHasItsOwnLines(String library, String module) throws Exception {
        String program = folder.resolve("rows").toString();
        RealLibrary.succeed(List.of(
                RealLibrary.named(library, folder).mpicc().replace("mpicc", "mpifort"),
                "-g",
                "-DMODULE=" + module,
                PROGRAMS.resolve("rows.F90").toString(),
                "-o",
                program));

        check(1, library, 2, program);

        assertThat(sites("program-error"))
                .extracting(site -> text(site, "site"))
                .containsExactlyInAnyOrder("rows.F90:11", "rows.F90:14");
        assertThat(sites("clean"))
                .extracting(site -> text(site, "site"))
                .containsExactlyInAnyOrder("rows.F90:10", "rows.F90:13");
    }

    @Tag("deep")
    @ParameterizedTest
    @CsvSource({"ompi, mpi", "mpich, mpi", "mpich, mpi_f08"})
    @Needs(programs = "gfortran")
    void soItHasInTheOtherInterfaces(String library, String module) throws Exception {
        fortranHasItsOwnLines(library, module);
    }

    @Test
    @Tag("deep")
    void mpi4pyWorks() throws Exception {
        check(1, "ompi", 2, "/usr/bin/python3", PROGRAMS.resolve("flip.py").toString());

        assertThat(sites("program-error")).isEmpty();
        assertThat(sites("library-defect"))
                .extracting(site -> text(site, "call"))
                .contains("MPI_Sendrecv");
    }

    @Tag("deep")
    @ParameterizedTest
    @CsvSource({"mpich, mpich", "ompi, openmpi"})
    void aCallInsideHdf5ShowsTheLineOfTheProgram(String library, String flavor) throws Exception {
        String program = built(library, "slab", "-g", "-I/usr/include/hdf5/" + flavor, "-lhdf5_" + flavor);

        check(0, library, 2, program, folder.resolve("slab.h5").toString());

        assertThat(sites("clean"))
                .filteredOn(site -> text(site, "call").equals("MPI_File_write_at_all"))
                .anyMatch(site -> site.path("frames").toString().contains("slab.c:18"));
    }
}
