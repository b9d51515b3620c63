package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.cli.needs.Machine;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.repro.Programs;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.json.ResultsReader;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.runner.bench.Symptom;

/**
 * A reproducer shares nothing with the probe, so it is a second witness. One that succeeds where the suite reports a
 * violation means that one of the two is wrong.
 */
class ReproducersOnLibrariesTest {
    @TempDir
    Path folder;

    @Test
    @Needs(libraries = "mpich")
    void theyAgreeWithTheRunOnMpich() {
        agreeWith(WholeRun.on("mpich").target());
    }

    @Test
    @Needs(libraries = "ompi")
    void thoseOfFindingsAgreeWithTheRunOnOpenMpi() {
        agreeWith(WholeRun.on("ompi").target(), List.of());
    }

    @Tag("deep")
    @ParameterizedTest
    @ValueSource(strings = {"mpich@5.0.2", "ompi@5.0.11"})
    void theyAgreeWithTheRunOnCurrentReleases(String library) {
        agreeWith(WholeRun.on(library).target());
    }

    @Test
    @Needs(libraries = {"mpich", "ompi"})
    void theSpreadsMakeEveryCallThatTheseLibrariesHave() {
        Set<Call> made = Stream.of("mpich", "ompi")
                .flatMap(library -> spread(WholeRun.on(library).target()).stream())
                .flatMap(each -> each.program().steps().stream())
                .map(Step::call)
                .collect(Collectors.toSet());
        assertThat(made)
                .containsAll(Arrays.stream(Call.values())
                        .filter(call -> call.since(Form.PLAIN).equals(Optional.of(Edition.MPI_3_1)))
                        .filter(call -> !call.clause().id().startsWith("abi."))
                        .toList());
    }

    @Test
    @Needs(libraries = "ompi")
    void thoseInJavaAgreeWithTheRunOnTheBindings() {
        String jar = System.getenv().getOrDefault("MPI_CONFORM_MPI_JAR", "");
        if (!Files.isRegularFile(Path.of(jar))) {
            Machine.THIS.lacks("Open MPI's mpi.jar in MPI_CONFORM_MPI_JAR, which tools/ompi-java-jar makes");
        }
        Cli cli = new Cli(folder);
        cli.run("--impl=ompi-java", "--mpi-jar", jar, "--select=java/*").exits(Exit.GATE_FAILS);
        RecordedTarget target = ResultsReader.read(List.of(cli.out())).targets().get(0);
        assertThat(target.findings().values())
                .filteredOn(finding -> finding.blames() == Finding.Blame.BINDING)
                .isNotEmpty()
                .allMatch(finding ->
                        Programs.of(finding, target.tested()).language().equals("java"));
        agreeWith(target);
    }

    @Test
    @Needs(libraries = "mpich")
    void aUsersTextStaysTextInCAndFortran() {
        String hostile = "*/ /* ??/ ' %s & ! \\\\u000a \\\" // #error \\\\";
        for (String binding : List.of("", "in f08: ")) {
            Case subject = CaseParser.parse("hostile", """
                case hostile
                title é %s
                t = dup(INT)
                type_set_name(t, "%s")
                k = type_create_keyval(TYPE_DUP_FN, TYPE_NULL_DELETE_FN)
                type_set_attr(t, k, 5)
                %stype_get_name(t)
                """.formatted(hostile, hostile, binding))
                    .get(0);
            Tested tested = WholeRun.on("mpich").target().tested();
            Workbench.Ended ended = new Workbench(tested.setup(), folder).run(Programs.of(subject, tested.model()));
            assertThat(ended.status()).as(ended.printed()).isZero();
            assertThat(ended.printed()).contains("observed", "#error");
        }
    }

    @Test
    @Needs(libraries = "mpich")
    void aProgramDemandsWhatFollowsFromTheLibrarysOwnReading() {
        Cli cli = new Cli(folder);
        cli.run("--impl=mpich", "--select=file/found/pointer-inside-an-etype").exits(Exit.GATE_FAILS);
        RecordedTarget target = ResultsReader.read(List.of(cli.out())).targets().get(0);
        RecordedFinding finding = target.findings().values().iterator().next();
        assertThat(Programs.of(finding, target.tested()).text())
                .contains("same_reading = offset == 0", "want[16 + i] = byte_of(4, i)");
    }

    /** A program, and whether the way in which it ended is the one that the run foretells. */
    private record Trial(Block.Listing program, Predicate<Workbench.Ended> agrees) {
        Stream<String> disagreement(Workbench bench) {
            try {
                return Stream.of(bench.run(program))
                        .filter(agrees.negate())
                        .map(ended -> program.text() + "exit " + ended.status() + " after\n" + ended.printed());
            } catch (AssertionError unbuilt) {
                return Stream.of(unbuilt.getMessage());
            }
        }
    }

    private void agreeWith(RecordedTarget target) {
        List<Case> spread = spread(target);
        assertThat(spread).isNotEmpty();
        agreeWith(target, spread);
    }

    private void agreeWith(RecordedTarget target, List<Case> passing) {
        List<Trial> trials = new ArrayList<>();
        passing.forEach(each ->
                trials.add(new Trial(Programs.of(each, target.tested().model()), ended -> ended.status() == 0)));
        target.findings().values().stream()
                .filter(finding -> finding.confirmed() == Finding.Confirmation.YES)
                .forEach(finding -> {
                    Block.Listing program = Programs.of(finding, target.tested());
                    trials.add(new Trial(program, ended -> ended.shows(finding, program)));
                });
        assertThat(trials).isNotEmpty();
        Workbench bench = new Workbench(target.tested().setup(), folder);
        // Programs that hang only wait, so there are more at once than the tests have threads.
        ForkJoinPool pool = new ForkJoinPool(4);
        try {
            assertThat(pool.submit(() -> trials.parallelStream()
                                    .flatMap(trial -> trial.disagreement(bench))
                                    .toList())
                            .join())
                    .isEmpty();
        } finally {
            pool.shutdown();
        }
    }

    /** Cases without a violation that between them make each form of each call, in each language, alone and with other ranks. */
    private static List<Case> spread(RecordedTarget target) {
        Set<String> covered = new HashSet<>();
        List<Case> spread = new ArrayList<>();
        for (RecordedCase recorded : target.cases().values()) {
            if (recorded.verdict() == Verdict.PASS || recorded.verdict() == Verdict.DISPUTED) {
                Case each = recorded.lines().parse("the results");
                List<String> kinds = each.program().steps().stream()
                        .flatMap(step -> kinds(step, each.ranks()))
                        .toList();
                if (!covered.containsAll(kinds)
                        && isWritable(each, target.tested().model())) {
                    covered.addAll(kinds);
                    spread.add(each);
                }
            }
        }
        return spread;
    }

    /** The calls of one family all take their forms in one way, so only the slow checks make each in every form. */
    private static Stream<String> kinds(Step step, int ranks) {
        Call call = step.call();
        return WholeRun.IS_THOROUGH || !(call.isCollective() || call.transfer().isMessage())
                ? Stream.of(kind(step, ranks))
                : Stream.of(
                        call.word(),
                        List.of(Symptom.family(call), step.form(), step.binding())
                                .toString());
    }

    /** The data accesses all take their large-count form in one way. */
    private static String kind(Step step, int ranks) {
        Optional<Access> access = step.call().access();
        if (access.isPresent() && (ranks > 1 || step.form() == Form.C)) {
            return List.of(access.get().writes(), access.get().positioning(), step.form(), ranks > 1)
                    .toString();
        }
        return List.of(step.word(), step.binding(), step.call().movesData() && ranks > 1)
                .toString();
    }

    private static boolean isWritable(Case each, Model model) {
        try {
            return !Programs.of(each, model).text().isEmpty();
        } catch (BadInput unwritable) {
            return false;
        }
    }
}
