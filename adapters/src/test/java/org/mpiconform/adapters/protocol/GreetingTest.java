package org.mpiconform.adapters.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Edition;

class GreetingTest {
    private static String hello(String version, String library) {
        return Wire.line("hello " + Wire.VERSION + " 1 " + version, new Value.Text(library));
    }

    private static String nameOf(String library) {
        return Greeting.parse(List.of(hello("4 0", library))).library();
    }

    private static Platform platform(String... facts) {
        return Greeting.parse(Stream.concat(Stream.of(hello("4 0", "A library")), Stream.of(facts))
                        .toList())
                .platform();
    }

    @Test
    void theNameLeavesOutTheDetailsOfTheBuild() {
        assertThat(nameOf("MPICH Version:\t4.0.2\nMPICH Release date:\tThu Apr  7"))
                .isEqualTo("MPICH 4.0.2");
        assertThat(nameOf("Open MPI v4.1.4, package: Debian OpenMPI, ident: 4.1.4"))
                .isEqualTo("Open MPI v4.1.4");
    }

    @Test
    void aDescendantGoesByItsOwnName() {
        assertThat(nameOf("Open MPI v10.3.1.03rtm0, package: IBM Spectrum MPI, ident: 10.3.1.03rtm0"))
                .isEqualTo("IBM Spectrum MPI v10.3.1.03rtm0");
        assertThat(nameOf("MPI VERSION    : CRAY MPICH version 8.1.28.2 (ANL base 3.4a2)\nMPI BUILD INFO : Wed"))
                .isEqualTo("CRAY MPICH 8.1.28.2 (ANL base 3.4a2)");
    }

    @Test
    void theNameIsShortAndHasNoControlCharacter() {
        assertThat(nameOf("red\033[31m" + "x".repeat(500)))
                .startsWith("red [31m")
                .hasSize(100);
    }

    @ParameterizedTest
    @CsvSource({"3 0, MPI_3_1", "3 1, MPI_3_1", "4 0, MPI_4_0", "4 1, MPI_4_1", "5 0, MPI_5_0", "6 0, MPI_5_0"})
    void aLibraryIsJudgedByTheEditionNearestToItsClaim(String version, Edition edition) {
        assertThat(Greeting.parse(List.of(hello(version, "A library"))).claimedEdition())
                .isEqualTo(edition);
    }

    @Test
    void thePlatformIsWhatTheProbeMeasured() {
        Platform platform = platform("layout LONG 4 2 0", "endian big", "constant UNDEFINED -3", "provides INT 2INT");

        assertThat(platform.layout(Named.LONG)).hasValue(Layout.of(4, 2, 0));
        assertThat(platform.littleEndian()).isFalse();
        assertThat(platform.constant("UNDEFINED")).isEqualTo(-3);
        assertThat(platform.absent()).contains("REAL16").doesNotContain("INT", "2INT");
    }

    @Test
    void aDefaultFortranTypeIsTheKindWithItsSizeAndDigits() {
        Platform platform = platform(
                "default DOUBLE_PRECISION REAL 16 113",
                "kind REAL 16 16 16 64 18 4931",
                "kind REAL 16 8 8 113 33 4931");

        assertThat(platform.layout(Named.DOUBLE_PRECISION)).hasValue(Layout.of(16, 8, 113));
    }

    @Test
    void anAlignmentThatDiffersInASequenceTypeIsNoted() {
        assertThat(platform("kind REAL 8 8 4 53 15 307").layout(Named.REAL8)).hasValue(new Layout(8, 8, 53, true));
    }

    @Test
    void withoutFortranItsTypesHaveNoLayout() {
        Platform platform = platform(Wire.line("no-fortran", new Value.Text("install one")));

        assertThat(platform.withoutFortran()).isEqualTo("install one");
        assertThat(platform.layout(Named.INTEGER)).isEmpty();
        assertThat(platform.layout(Named.REAL8)).isEmpty();
    }

    @Test
    void anotherVersionOfTheProtocolIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Greeting.parse(List.of("hello " + (Wire.VERSION + 1) + " 1 4 0 \"41")))
                .withMessageContaining("version " + Wire.VERSION + " of the protocol");
    }

    @ParameterizedTest
    @ValueSource(strings = {"weather fine", "layout NOTHING 4 4 0", "layout INT 4", "constant C x"})
    void aGarbledFactIsRefused(String fact) {
        assertThatIllegalArgumentException().isThrownBy(() -> platform(fact));
    }
}
