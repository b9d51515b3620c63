package org.mpiconform.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mpiconform.cases.Texts.parseBody;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private static final List<Case> CASES = Stream.of(
                    "status/pair", "status/pairs/two", "datatype/pair", "a.b+c", "aXbbc")
            .map(id -> parseBody("dup(INT)").withId(id))
            .toList();

    private static List<String> selected(String... globs) {
        return new Selection(List.of(globs)).of(CASES).stream().map(Case::id).toList();
    }

    @Test
    void noGlobSelectsEveryCase() {
        assertThat(selected()).hasSameSizeAs(CASES);
    }

    @Test
    void aGlobMustMatchAWholeId() {
        assertThat(selected("status/pair")).containsExactly("status/pair");
        assertThat(selected("*/pair")).containsExactly("status/pair", "datatype/pair");
    }

    @Test
    void aStarStandsForAnyTextAlsoSlashesOrNothing() {
        assertThat(selected("status/pair*")).containsExactly("status/pair", "status/pairs/two");
        assertThat(selected("*a*a*r")).containsExactly("status/pair", "datatype/pair");
    }

    @Test
    void aQuestionMarkStandsForExactlyOneCharacter() {
        assertThat(selected("status/pair?*")).containsExactly("status/pairs/two");
        assertThat(selected("a?b?c")).containsExactly("a.b+c", "aXbbc");
    }

    @Test
    void dotsAndPlusSignsStandForThemselves() {
        assertThat(selected("a.b+c")).containsExactly("a.b+c");
    }

    @Test
    void severalGlobsSelectEachCaseOnceInItsOwnOrder() {
        assertThat(selected("*/pair", "status/*")).containsExactly("status/pair", "status/pairs/two", "datatype/pair");
    }

    @Test
    void aGlobThatMatchesNothingIsRefusedEvenBesideOneThatDoes() {
        assertThatThrownBy(() -> selected("*", "window/*"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("window/* matches no case", "list cases");
    }

    @Test
    void aMistypedIdIsGivenTheNearestOne() {
        assertThatThrownBy(() -> selected("status/piar"))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("did you mean status/pair?");
    }
}
