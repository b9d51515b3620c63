package org.mpiconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cli.needs.Needs;
import org.mpiconform.results.Sample;
import tools.jackson.databind.JsonNode;

/** The HTML report in headless Chromium, which is kept off the network. */
@Needs(programs = "chromium")
class BrowserTest {
    private static final String HOSTILE = "</script><img src=x onerror=\"document.title='taken'\"> & <b>bold</b>";
    private static final String FINDING = "finding-construct-2c7070e4";
    private static final String PRELUDE = """
            const byId = (id) => document.getElementById(id);
            const visible = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetHeight > 0);
            const rows = () => visible(".matrix > tbody").map((row) => row.id);
            const opened = () => visible(".details").map((row) => row.parentNode.id);
            """;

    @TempDir
    Path folder;

    /** Loads the report, runs {@code script} in it, and returns what that returns. */
    private JsonNode inPage(String fragment, String script, String... flags) throws Exception {
        Sample sample = new Sample();
        sample.all("target", "ompi").forEach(target -> target.put("library", HOSTILE));
        sample.all("finding", "ompi").forEach(finding -> finding.put("printed", HOSTILE));
        String report = new Cli(folder)
                .execute("report", sample.write(folder.resolve("r")))
                .exits(0)
                .out();
        Path page = Files.writeString(
                folder.resolve("report.html"),
                report + "<script>addEventListener('load', () => {" + PRELUDE + "const answer = (() => {" + script
                        + "})(); document.body.dataset.answer = encodeURIComponent(JSON.stringify(answer)); })</script>");
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=1200,800",
                "--dump-dom",
                page.toUri() + fragment));
        command.addAll(List.of(flags));
        Path dom = folder.resolve("dom.html");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(folder.resolve("log").toFile())
                .start();
        try {
            assertThat(browser.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            browser.destroyForcibly();
        }
        Matcher answer = Pattern.compile("data-answer=\"([^\"]*)\"").matcher(Files.readString(dom));
        assertThat(answer.find()).as(Files.readString(folder.resolve("log"))).isTrue();
        return Results.parse(URLDecoder.decode(answer.group(1), StandardCharsets.UTF_8));
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    @Test
    void itLoadsNothingShowsALibrarysWordsAsTextAndHasNoDeadLink() throws Exception {
        JsonNode page = inPage("", """
                const ids = [...document.querySelectorAll("[id]")].map((e) => e.id);
                return {
                  text: document.body.innerText,
                  markup: document.querySelectorAll("b, [src]:not([src^='data:']), link").length,
                  opened: opened(),
                  repeated: ids.length - new Set(ids).size,
                  dead: [...document.querySelectorAll("a[href^='#']")].filter((a) => !byId(a.hash.slice(1))).length,
                  unsigned: visible(".good, .bad").filter((e) => !/^[✓✗]/.test(e.textContent)).length
                };
                """);

        assertThat(page.path("text").asString()).contains(HOSTILE);
        assertThat(page.path("opened")).isEmpty();
        assertThat(Stream.of("markup", "repeated", "dead", "unsigned")
                        .map(key -> page.path(key).asInt(-1)))
                .containsOnly(0);
    }

    @Test
    void aLinkOpensItsRowWithItsPictureAndAClickOpensAnother() throws Exception {
        JsonNode page = inPage("#" + FINDING, """
                const first = opened();
                const top = byId(first[0]).getBoundingClientRect().top;
                const names = byId(first[0]).parentNode.tHead.getBoundingClientRect();
                const inView = names.top >= 0 && top >= names.bottom - 1 && top < innerHeight;
                const drawn = visible("img").map((image) => image.naturalWidth > 0);
                byId("question-pair-elements").querySelector("a").click();
                return { first, inView, drawn, then: opened(), address: location.hash };
                """);

        assertThat(texts(page.path("first"))).containsExactly(FINDING);
        assertThat(page.path("inView").asBoolean()).isTrue();
        assertThat(texts(page.path("drawn"))).containsOnly("true");
        assertThat(texts(page.path("then"))).containsExactly(FINDING, "question-pair-elements");
        assertThat(page.path("address").asString()).isEqualTo("#question-pair-elements");
    }

    @Test
    void aFilterComesFromTheAddressAndGoesIntoIt() throws Exception {
        JsonNode page = inPage("#filter=MPI_Pack_size+undefined", """
                const first = rows();
                byId("filter").value = "";
                byId("differ").click();
                return { first, differing: rows(), address: location.hash };
                """);

        assertThat(texts(page.path("first")))
                .contains("finding-pack-size-5b1a9a25")
                .doesNotContain(FINDING);
        assertThat(texts(page.path("differing")))
                .contains("question-pair-elements", "finding-convert-8ab579b9")
                .doesNotContain("question-nested-padding", "clause-datatype.size");
        assertThat(page.path("address").asString()).contains("differ=1");
    }

    @Test
    void theFilterSearchesWhatIsSeenAndSaysWhenNothingMatches() throws Exception {
        JsonNode page = inPage("#filter=hang", """
                const inPrograms = document.body.textContent.includes("Ends a hang");
                const said = byId("shown").textContent;
                byId("filter").value = "wrong-data";
                byId("filter").dispatchEvent(new Event("input"));
                return { inPrograms, said, harmful: rows() };
                """);

        assertThat(page.path("inPrograms").asBoolean()).isTrue();
        assertThat(page.path("said").asString()).isEqualTo("No row matches.");
        assertThat(texts(page.path("harmful")))
                .contains("finding-convert-8ab579b9")
                .doesNotContain(FINDING);
    }

    @Test
    void anAddressHoldsTheFilterAndTheOpenRowWhoseProgramAndLinkCanBeCopied() throws Exception {
        String address = inPage(
                        "#filter=struct", "byId('" + FINDING + "').querySelector('a').click(); return location.hash;")
                .asString();

        JsonNode page = inPage(address, """
                const copied = [];
                navigator.clipboard.writeText = async (text) => copied.push(text);
                document.querySelectorAll("tbody.open button").forEach((button) => button.click());
                return { filter: byId("filter").value, opened: opened(), copied };
                """);

        assertThat(page.path("filter").asString()).isEqualTo("struct");
        assertThat(texts(page.path("opened"))).containsExactly(FINDING);
        assertThat(texts(page.path("copied")))
                .anyMatch(text -> text.endsWith("report.html#" + FINDING))
                .anyMatch(text -> text.contains("#include <mpi.h>"));
    }

    /** A window cannot be as narrow as a phone, so the page is measured in a frame. */
    @Test
    void itFitsAPhoneAndALaptopWithEveryRowOpen() throws Exception {
        JsonNode widths = inPage("", """
                document.querySelectorAll(".matrix > tbody").forEach((row) => row.classList.add("open"));
                document.querySelectorAll("details").forEach((fold) => (fold.open = true));
                return [390, 1280].map((width) => {
                  const frame = Object.assign(document.createElement("iframe"), { width });
                  const copy = document.documentElement.cloneNode(true);
                  copy.querySelectorAll("script, iframe").forEach((part) => part.remove());
                  document.body.append(frame);
                  frame.contentDocument.write("<!DOCTYPE html>" + copy.outerHTML);
                  return frame.contentDocument.documentElement.scrollWidth;
                });
                """);

        assertThat(widths.get(0).asInt()).isBetween(300, 390);
        assertThat(widths.get(1).asInt()).isBetween(1200, 1280);
    }

    /** The least contrast that the Web Content Accessibility Guidelines allow for text is 4.5. */
    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void allTextStandsOutInLightAndDark(int scheme, boolean dark) throws Exception {
        JsonNode page = inPage("#" + FINDING, """
                const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
                  .map((c) => c / 255).map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
                  .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
                const behind = (e) => {
                  const colour = getComputedStyle(e).backgroundColor;
                  return colour.startsWith("rgba") ? behind(e.parentElement) : light(colour);
                };
                const contrasts = visible("td, th, a, p, pre").map((e) => light(getComputedStyle(e).color) / behind(e));
                return { dark: behind(document.body) < 0.5, least: Math.min(...contrasts.map((c) => Math.max(c, 1 / c))) };
                """, "--blink-settings=preferredColorScheme=" + scheme);

        assertThat(page.path("dark").asBoolean()).isEqualTo(dark);
        assertThat(page.path("least").asDouble()).isGreaterThanOrEqualTo(4.5);
    }
}
