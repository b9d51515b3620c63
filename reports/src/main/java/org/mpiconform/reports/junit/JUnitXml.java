package org.mpiconform.reports.junit;

import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.mpiconform.gate.Change;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.report.Coverage;
import org.mpiconform.reports.report.Provenance;
import org.mpiconform.results.Verdict;
import org.mpiconform.results.recorded.RecordedCase;
import org.mpiconform.results.recorded.RecordedTarget;
import org.mpiconform.results.recorded.Results;

/** A suite for each target, and a test for each case. With a gate, what fails is what the gate fails. */
public final class JUnitXml {
    /** What XML 1.0 cannot hold, even escaped. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private static final String RUN = "mpi-conform";

    /** The element inside a test; none if it passes. */
    private enum Status {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private record Item(String name, Status status, String message, String body) {}

    private record Suite(String name, Map<String, String> properties, List<Item> items) {}

    private final XMLStreamWriter xml;

    private JUnitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(Results results, Optional<Gate> gate) {
        Writer text = new StringWriter();
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(suites(results, gate));
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static List<Suite> suites(Results results, Optional<Gate> gate) {
        Map<String, Map<String, Change>> failing = new TreeMap<>();
        gate.stream()
                .flatMap(each -> each.changes().stream())
                .filter(change -> change.kind().fails())
                .forEach(change -> failing.computeIfAbsent(change.target(), key -> new LinkedHashMap<>())
                        .put(change.subject(), change));
        List<Suite> suites = new ArrayList<>();
        for (RecordedTarget target : results.targets()) {
            Map<String, Change> changes = Objects.requireNonNullElse(failing.remove(target.name()), new HashMap<>());
            Map<String, SortedSet<String>> causes = target.findingsByCase();
            List<Item> items = new ArrayList<>();
            target.cases().forEach((id, result) -> {
                Change change = changes.remove(id);
                items.add(
                        change != null ? item(change, result.text()) : item(target, result, causes, gate.isPresent()));
            });
            changes.values().forEach(change -> items.add(item(change, "")));
            suites.add(new Suite(target.name(), properties(target), items));
        }
        failing.forEach((target, changes) -> suites.add(new Suite(
                target,
                Map.of(),
                changes.values().stream().map(change -> item(change, "")).toList())));
        if (!results.gaps().isEmpty()) {
            suites.add(new Suite(
                    RUN,
                    Map.of(),
                    List.of(new Item("the run is complete", Status.ERROR, String.join("; ", results.gaps()), ""))));
        }
        return suites;
    }

    private static Map<String, String> properties(RecordedTarget target) {
        Map<String, String> properties = new TreeMap<>(Map.of(
                "library", target.tested().described(),
                "judged-as", target.tested().judgedAs()));
        Coverage.selection(target).ifPresent(selection -> properties.put("selection", selection));
        return properties;
    }

    private static Item item(Change change, String text) {
        return new Item(
                change.subject().isEmpty() ? "the library is run" : change.subject(),
                Status.FAILURE,
                Stream.of(change.kind().phrase(), String.join("; ", change.causes()), change.detail())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(": ")),
                text);
    }

    private static Item item(
            RecordedTarget target, RecordedCase result, Map<String, SortedSet<String>> causes, boolean excused) {
        return switch (result.verdict()) {
            case ERROR -> new Item(result.id(), Status.ERROR, result.reason(), "");
            case UNSUPPORTED -> new Item(result.id(), Status.SKIPPED, "unsupported: " + result.reason(), "");
            case VIOLATION -> {
                String findings = causes.getOrDefault(result.id(), new TreeSet<>()).stream()
                        .map(id -> Objects.requireNonNull(target.findings().get(id))
                                        .summary() + " (" + id + ")")
                        .collect(Collectors.joining("; "));
                String message = findings.isEmpty() ? "violation" : findings;
                yield excused
                        ? new Item(result.id(), Status.SKIPPED, "excused by the baseline: " + message, "")
                        : new Item(result.id(), Status.FAILURE, message, details(result));
            }
            default -> new Item(result.id(), Status.PASSED, "", "");
        };
    }

    private static String details(RecordedCase result) {
        return result.with(Verdict.VIOLATION).stream()
                .map(each -> each.complaint() + " (" + String.join(", ", each.clauses()) + ")\n")
                .collect(Collectors.joining("", result.text() + "\n", ""));
    }

    private void write(List<Suite> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start("testsuites");
        counts(RUN, suites.stream().flatMap(suite -> suite.items.stream()).toList());
        for (Suite suite : suites) {
            start("testsuite");
            counts(suite.name, suite.items);
            // The schema of Jenkins's xUnit plugin has this count for a suite alone.
            attribute("skipped", count(suite.items, Status.SKIPPED));
            start("properties");
            for (Map.Entry<String, String> property : suite.properties.entrySet()) {
                property(property.getKey(), property.getValue());
            }
            property("expected-answers", Provenance.LINE);
            xml.writeEndElement();
            for (Item item : suite.items) {
                write(suite.name, item);
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void property(String name, String value) throws XMLStreamException {
        xml.writeEmptyElement("property");
        attribute("name", name);
        attribute("value", value);
    }

    private void write(String suite, Item item) throws XMLStreamException {
        start("testcase");
        // Jenkins takes all before the last dot for a package.
        attribute("classname", suite.replace('.', '_'));
        attribute("name", item.name);
        if (item.status != Status.PASSED) {
            xml.writeStartElement(item.status.name().toLowerCase(Locale.ROOT));
            attribute("message", item.message);
            // GitLab shows the element's text, and not its message.
            xml.writeCharacters(legal(item.status == Status.SKIPPED ? "" : item.message + "\n" + item.body));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void counts(String name, List<Item> items) throws XMLStreamException {
        attribute("name", name);
        attribute("tests", Integer.toString(items.size()));
        attribute("failures", count(items, Status.FAILURE));
        attribute("errors", count(items, Status.ERROR));
    }

    private static String count(List<Item> items, Status status) {
        return Long.toString(
                items.stream().filter(item -> item.status == status).count());
    }

    private void start(String element) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, legal(value));
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll("?");
    }
}
