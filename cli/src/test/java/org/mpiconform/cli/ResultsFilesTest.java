package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.results.Sample;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The format of results, shards, and what readers make of damaged files. */
class ResultsFilesTest {
    private static final String CASES = IntStream.rangeClosed(1, 12)
                    .mapToObj(count -> "case c" + count + "\ntype_size(contiguous(" + count + ", INT))\n")
                    .collect(Collectors.joining())
            + "case pair\nget_elements(sendrecv(2, 2INT, 2, 2INT), 2INT)\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    /** The published schema allows fields to come; closed, it also finds those that it has missed. */
    private static void assertFitsTheSchema(Results results) throws IOException {
        JsonNode closed = Results.parse(Files.readString(Path.of("../docs/results.schema.json")));
        closed.path("$defs")
                .valueStream()
                .filter(each -> each.has("properties"))
                .forEach(each -> ((ObjectNode) each).put("additionalProperties", false));
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(closed);

        assertThat(results.records()).isNotEmpty().allSatisfy(record -> {
            assertThat(closed.path("$defs").has(Results.text(record, "kind"))).isTrue();
            assertThat(schema.validate(record)).isEmpty();
        });
        assertThat(schema.validate(Results.parse("{\"kind\":\"case\"}"))).isNotEmpty();
    }

    @Test
    void theKeptSampleFitsTheSchema() throws IOException {
        assertFitsTheSchema(Results.read(Path.of(Sample.RESULTS)));
    }

    @Test
    void aRunWithAMissingLibraryFitsTheSchemaAndIsIncompleteToEveryReader() throws IOException {
        cli.withoutMpi()
                .run("--impl=java,mine", "--mpicc=no-such-mpicc", cli.cases(CASES))
                .exits(3);

        assertFitsTheSchema(cli.results());
        assertEveryReaderSays(cli.out().toString(), "cannot run mine");
    }

    @Test
    @Needs(libraries = {"ompi", "mpich"})
    void realAnswersFitTheSchemaAndAreJudgedAlikeFromTheFile() throws IOException {
        cli.run("--impl=ompi,mpich", "--select=status/pair-*", "--select=datatype/e*", "--select=datatype/contents-*")
                .exits(1);
        Path again = folder.resolve("again");
        cli.execute("judge", cli.out().toString(), "--out", again.toString()).exits(1);

        assertFitsTheSchema(cli.results());
        assertThat(cli.results().all("trial")).isNotEmpty();
        for (String kind : List.of("target", "case", "finding", "trial")) {
            assertThat(Results.read(again.resolve("results.jsonl")).all(kind))
                    .isEqualTo(cli.results().all(kind));
        }
    }

    private String shard(String name, String part) {
        String out = folder.resolve(name).toString();
        cli.execute("run", "--impl=java", "--shard", part, "--out", out, cli.cases(CASES))
                .exits(0);
        return out;
    }

    private void assertEveryReaderSays(String results, String gap) {
        Path baseline = folder.resolve("mpi.baseline");
        for (List<String> command : List.of(
                List.of("report", results),
                List.of("report", results, "--format=junit"),
                List.of("evidence", "pair-elements", results),
                List.of("judge", results, "--out=" + folder.resolve("judged")),
                List.of("diff", results, results),
                List.of("baseline", results, "--write=" + baseline))) {
            Cli.Ended ended = Cli.execute(cli.environment(), command).exits(3);
            assertThat(ended.err()).contains(gap);
            if (List.of("report", "evidence").contains(command.get(0))) {
                assertThat(ended.out()).contains(gap);
            }
        }
        assertThat(baseline).doesNotExist();
    }

    @Test
    void shardsTogetherAreTheWholeRun() throws IOException {
        String whole = shard("whole", "1/1");
        Path joined = folder.resolve("joined");
        Files.writeString(
                joined,
                Files.readString(Path.of(shard("one", "1/3"), "results.jsonl"))
                        + Files.readString(Path.of(shard("two", "2/3"), "results.jsonl")));

        cli.execute("baseline", whole, "--write=" + folder.resolve("a")).exits(0);
        cli.execute("baseline", joined.toString(), shard("three", "3/3"), "--write=" + folder.resolve("b"))
                .exits(0);

        assertThat(folder.resolve("b"))
                .hasSameTextualContentAs(folder.resolve("a"))
                .content()
                .contains("pair-elements two");
    }

    @Test
    void aMissingOrRepeatedShardIsNoticed() {
        String one = shard("one", "1/2");

        assertEveryReaderSays(one, "java lacks shard 2/2");
        assertThat(cli.execute("report", one, shard("again", "1/2")).exits(2).err())
                .contains("both hold shard 1/2 of java");
        assertThat(cli.execute("report", one, one).exits(2).err()).contains("the same results");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/2", "3/2", "1/0", "2", "a/b", "1/99999999999"})
    void aShardIsCountedFromOne(String part) {
        assertThat(cli.run("--shard", part).exits(2).err()).contains("I from 1 to N");
    }

    @Test
    void aShardWithoutCasesDoesNotPass() {
        String cases = cli.cases("case only\ntype_size(INT)");

        assertThat(Stream.of("1/2", "2/2")
                        .map(part ->
                                cli.run("--impl=java", "--shard", part, cases).status()))
                .containsExactlyInAnyOrder(0, 3);
    }

    @Test
    void aFileThatIsCutOffIsIncompleteToEveryReader() throws IOException {
        byte[] whole = Files.readAllBytes(Path.of(Sample.RESULTS));
        Path cut = Files.write(folder.resolve("cut.jsonl"), Arrays.copyOf(whole, whole.length / 2 + 196));

        assertEveryReaderSays(cut.toString(), "the run was interrupted");
    }

    @Test
    void whatALaterVersionAddsIsPassedOver() throws IOException {
        Path file = Files.writeString(
                folder.resolve("later.jsonl"),
                Files.readString(Path.of(Sample.RESULTS))
                        .replace(
                                "{\"kind\":\"end\"",
                                "{\"kind\":\"timing\",\"seconds\":0.5}\n{\"kind\":\"end\",\"x\":[null]")
                        .replace("pack.size.overflow", "later.clause")
                        .replace("pack_size(", "later_call("));

        assertThat(cli.execute("report", file.toString()).exits(0).out()).contains("later.clause", "later_call(");
        assertThat(cli.execute("judge", file.toString(), "--out=" + cli.out())
                        .exits(2)
                        .err())
                .contains("size/packed-overflow");
        assertThat(cli.out()).doesNotExist();
    }

    @Test
    void aDamagedFileIsBadInput() throws IOException {
        Path file = Files.writeString(
                folder.resolve("bad.jsonl"),
                Files.readString(Path.of(Sample.RESULTS)).replace("\"rank\":0,", ""));

        assertThat(cli.execute("report", file.toString()).exits(2).err()).startsWith(file + ":3: \"rank\" is missing");
    }
}
