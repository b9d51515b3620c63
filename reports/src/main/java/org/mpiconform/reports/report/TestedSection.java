package org.mpiconform.reports.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.NodePlacement;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.reports.console.Shell;
import org.mpiconform.reports.document.Block;
import org.mpiconform.reports.document.Cell;
import org.mpiconform.reports.document.Phrase;
import org.mpiconform.reports.document.Row;
import org.mpiconform.results.Tested;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;
import org.mpiconform.results.text.Page;

/** What was tested, how, and with what outcome in numbers. */
final class TestedSection {
    private static final List<Verdict> COUNTED = List.of(
            Verdict.PASS, Verdict.VIOLATION, Verdict.DISPUTED, Verdict.UNSPECIFIED, Verdict.UNSUPPORTED, Verdict.ERROR);
    private static final int COMMANDS_SHOWN = 12;

    private TestedSection() {}

    static List<Block> of(Results results, List<RecordedTarget> targets) {
        List<Block> blocks = new ArrayList<>(List.of(new Block.Heading("tested", "What was tested")));
        for (RecordedTarget target : targets) {
            target.warnings().forEach(warning -> blocks.add(new Block.Warning(target.name() + ": " + warning)));
        }
        blocks.add(new Block.Table(
                List.of("target", "library", "claims", "judged as", "transport", "I/O layer", "nodes", "platform"),
                targets.stream().map(TestedSection::identity).toList()));
        blocks.add(new Block.Table(
                Stream.of(Stream.of("target", "cases"), COUNTED.stream().map(Verdict::word), Stream.of("findings"))
                        .flatMap(labels -> labels)
                        .toList(),
                targets.stream().map(TestedSection::counts).toList()));
        List<Phrase> commands =
                results.parts().stream().map(part -> command(part.origin())).toList();
        blocks.add(
                commands.size() > COMMANDS_SHOWN
                        ? new Block.Fold(commands.size() + " commands", List.of(new Block.Bullets(commands)))
                        : new Block.Bullets(commands));
        blocks.add(new Block.Fold(
                "Setup, and why cases were not judged",
                targets.stream().flatMap(TestedSection::setup).toList()));
        return blocks;
    }

    private static Phrase command(Origin origin) {
        return Phrase.ofCode(Shell.command(origin.command()))
                .text(", version " + origin.version() + ", "
                        + origin.started().replaceFirst("T(\\d\\d:\\d\\d).*Z", " $1 UTC"));
    }

    private static Row identity(RecordedTarget target) {
        Tested tested = target.tested();
        return Row.of(
                Phrase.EMPTY.strong(target.name()),
                Stream.of(
                                tested.library(),
                                "MPI-" + tested.claimed(),
                                tested.judgedAs(),
                                tested.setup().getOrDefault("transport", "–"),
                                tested.setup().getOrDefault("io", "–"),
                                tested.setup().getOrDefault("nodes", "–")
                                        + tested.placement()
                                                .filter(known -> !known.equals(NodePlacement.ONE_NODE))
                                                .map(known -> " (" + known + ")")
                                                .orElse(""),
                                platform(tested))
                        .map(Cell::plain)
                        .toList());
    }

    private static String platform(Tested tested) {
        return Stream.of("processor", "emulator")
                        .flatMap(key -> Stream.ofNullable(tested.setup().get(key)))
                        .map(word -> word + ", ")
                        .collect(Collectors.joining())
                + platform(tested.platform());
    }

    static String format(Layout real) {
        return real.isX87() ? "x87" : real.isDoubleDouble() ? "double-double" : "binary" + Byte.SIZE * real.size();
    }

    static String platform(Platform platform) {
        return platform.layout(Named.AINT)
                        .map(address -> Byte.SIZE * address.size() + "-bit, ")
                        .orElse("")
                + (platform.littleEndian() ? "little-endian" : "big-endian")
                + platform.layout(Named.LONG_DOUBLE)
                        .map(real -> ", " + format(real) + " long double")
                        .orElse("")
                + (platform.withoutFortran().isEmpty() ? "" : ", no Fortran");
    }

    private static Row counts(RecordedTarget target) {
        List<Number> counts = new ArrayList<>(List.of(target.cases().size()));
        COUNTED.forEach(verdict -> counts.add(target.count(verdict)));
        counts.add(target.findings().size());
        return Row.of(
                Phrase.EMPTY.strong(target.name()),
                counts.stream().map(count -> Cell.plain(count.toString())).toList());
    }

    private static Stream<Block> setup(RecordedTarget target) {
        List<Phrase> lines = new ArrayList<>();
        target.tested()
                .setup()
                .forEach((key, value) -> lines.add(Phrase.of(key + ": ").code(value)));
        target.cases().values().stream()
                .filter(each -> !each.reason().isEmpty())
                .collect(Collectors.groupingBy(
                        each -> each.verdict().word() + ": " + each.reason(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(reason ->
                        lines.add(Phrase.of(Page.counted(reason.getValue(), "case") + " " + reason.getKey())));
        return lines.isEmpty()
                ? Stream.empty()
                : Stream.of(new Block.Paragraph(Phrase.EMPTY.strong(target.name())), new Block.Bullets(lines));
    }
}
