package org.mpiconform.reports.junit;

import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.junit.Suite.Item;
import org.mpiconform.reports.junit.Suite.Status;
import org.mpiconform.reports.report.Provenance;
import org.mpiconform.results.recorded.Results;

/** Writes the suites of a run as JUnit XML. */
public final class JUnitXml {
    /** What XML 1.0 cannot hold, even escaped. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;

    private JUnitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(Results results, Optional<Gate> gate) {
        Writer text = new StringWriter();
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
                    .write(Suite.of(results, gate));
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void write(List<Suite> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start("testsuites");
        counts(
                Suite.RUN,
                suites.stream().flatMap(suite -> suite.items().stream()).toList());
        for (Suite suite : suites) {
            start("testsuite");
            counts(suite.name(), suite.items());
            // The schema of Jenkins's xUnit plugin has this count for a suite alone.
            attribute("skipped", count(suite.items(), Status.SKIPPED));
            start("properties");
            for (Map.Entry<String, String> property : suite.properties().entrySet()) {
                property(property.getKey(), property.getValue());
            }
            property("expected-answers", Provenance.LINE);
            xml.writeEndElement();
            for (Item item : suite.items()) {
                write(suite.name(), item);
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
        attribute("name", item.name());
        if (item.status() != Status.PASSED) {
            xml.writeStartElement(item.status().name().toLowerCase(Locale.ROOT));
            attribute("message", item.message());
            // GitLab shows the element's text, and not its message.
            xml.writeCharacters(legal(item.status() == Status.SKIPPED ? "" : item.message() + "\n" + item.body()));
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
                items.stream().filter(item -> item.status() == status).count());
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
