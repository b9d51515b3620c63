package org.mpiconform.reports.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.results.Sample;
import org.xml.sax.InputSource;

class JUnitXmlTest {
    @TempDir
    Path folder;

    private static String at(String xml, String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(new InputSource(new StringReader(xml))));
    }

    @Test
    void itHasATestForEachCaseAndKeepsALibrarysWords() throws Exception {
        Sample sample = new Sample();
        sample.all("target", "ompi").forEach(target -> target.put("library", "<a b=\"]]>&\u0001"));
        String xml = JUnitXml.of(Sample.read(sample.write(folder.resolve("r"))), Optional.empty());

        assertThat(at(xml, "count(//testcase)"))
                .isEqualTo(at(xml, "/testsuites/@tests"))
                .isEqualTo("24");
        assertThat(at(xml, "count(//testsuite[@name='ompi']//failure)")).isEqualTo("3");
        assertThat(at(xml, "//testcase[@name='size/packed-overflow']/failure")).contains("expected UNDEFINED");
        assertThat(at(xml, "//testcase[@name='size/large-count']/skipped/@message"))
                .contains("needs MPI-4.0");
        assertThat(at(xml, "//property[@name='library']/@value")).isEqualTo("<a b=\"]]>&?");
    }

    @Test
    void aVersionInTheNameOfATargetMakesNoPackageInJenkins() throws Exception {
        Path file = Path.of(new Sample().write(folder.resolve("r")));
        Files.writeString(file, Files.readString(file).replace("\"target\":\"ompi\"", "\"target\":\"ompi@4.1.4\""));
        String xml = JUnitXml.of(Sample.read(file.toString()), Optional.empty());

        assertThat(at(xml, "//testsuite[@name='ompi@4.1.4']/testcase/@classname"))
                .isEqualTo("ompi@4_1_4");
    }
}
