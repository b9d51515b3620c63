package org.mpiconform.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.catalogue.Catalogue;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.mpiconform");

    /** With no letter before it, since "compiler" holds "ompi". */
    /** In a class file, a zero and an O are the length of a string of 79 characters. */
    private static final Pattern VENDOR =
            Pattern.compile("(?i)mpich|mvapich|open[ _-]?mpi|romio|(?<![a-z\\x00])(?:ompi|intel|cray)");

    private static String module(String name) {
        return "org.mpiconform." + name + "..";
    }

    @ParameterizedTest(name = "{0} may use {1}")
    @CsvSource({
        "model, model",
        "reference, reference",
        "cases, cases model",
        "adapters, adapters model reference",
        "containers, containers adapters",
        "results, results model cases",
        "gate, gate results model cases",
        "reports, reports gate results model cases",
        "runner, runner model cases adapters results"
    })
    void aModuleUsesOnlyThoseBelowIt(String name, String allowed) {
        String[] packages =
                Arrays.stream(allowed.split(" ")).map(ArchitectureTest::module).toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage(module(name))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("org.mpiconform..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages)))
                .check(PRODUCT);
    }

    @Test
    void onlyTheJavaProbeUsesTheJavaLibrary() {
        classes()
                .that()
                .resideInAPackage(module("reference"))
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage(
                        module("reference"),
                        module("adapters.builtin"),
                        module("adapters.jvm"),
                        module("adapters.binding"))
                .check(PRODUCT);
    }

    @Test
    void theModelUsesNoFileClockThreadOrChance() {
        classes()
                .that()
                .resideInAPackage(module("model"))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        module("model"),
                        "java.lang",
                        "java.lang.annotation",
                        "java.lang.invoke",
                        "java.lang.runtime",
                        "java.math",
                        "java.nio",
                        "java.nio.charset",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream",
                        "org.jspecify.annotations")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage(module("model"))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.(Thread|Runtime|Process.*)|java\\.util\\.(.*Random|Date)")
                .orShould()
                .accessTargetWhere(DescribedPredicate.describe(
                        "it is System, other than to copy an array",
                        access -> access.getTargetOwner().isEquivalentTo(System.class)
                                && !access.getName().equals("arraycopy")))
                .check(PRODUCT);
    }

    @Test
    void neitherTheModelNorTheJudgeNamesAVendor() {
        assertThat(PRODUCT.that(JavaClass.Predicates.resideInAnyPackage(module("model"), module("runner.judge"))))
                .isNotEmpty()
                .filteredOn(each -> VENDOR.matcher(bytes(each)).find())
                .isEmpty();
    }

    private static String bytes(JavaClass compiled) {
        try (InputStream in =
                compiled.getSource().orElseThrow().getUri().toURL().openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Comments and sources may; they say where a case comes from. */
    @Test
    void noCaseNamesAVendorInItsIdOrItsStatements() {
        assertThat(Catalogue.all())
                .isNotEmpty()
                .extracting(each -> each.id() + " "
                        + each.statements().stream().map(Statement::code).toList())
                .filteredOn(code -> VENDOR.matcher(code).find())
                .isEmpty();
    }
}
