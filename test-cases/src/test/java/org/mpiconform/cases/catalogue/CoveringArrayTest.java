package org.mpiconform.cases.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Selection;
import org.mpiconform.model.call.Step;

class CoveringArrayTest {
    private static final List<Case> ALL = Catalogue.all();
    private static final List<Case> USUAL = CoveringArray.of(ALL);

    private static Set<List<Object>> pairs(List<Case> cases, BiFunction<Step, String, List<Object>> pair) {
        return cases.stream()
                .filter(each -> each.id().matches("(collective|reduction)/sweep/.*") && each.ranks() <= 4)
                .map(each -> {
                    List<Step> steps = each.program().steps();
                    return pair.apply(steps.get(steps.size() - 2), each.id().split("/", 4)[3]);
                })
                .collect(Collectors.toSet());
    }

    private static Set<List<Object>> lost(BiFunction<Step, String, List<Object>> pair) {
        Set<List<Object>> lost = new HashSet<>(pairs(ALL, pair));
        lost.removeAll(pairs(USUAL, pair));
        return lost;
    }

    @Test
    void eachCallMeetsEachCornerAndEachVariant() {
        BiFunction<Step, String, List<Object>> corner =
                (step, rest) -> List.of(step.call(), rest.replace("in-place/", ""));
        BiFunction<Step, String, List<Object>> variant =
                (step, rest) -> List.of(step.word(), rest.startsWith("in-place"));

        assertThat(lost(corner)).isEmpty();
        assertThat(lost(variant)).isEmpty();
        assertThat(USUAL).hasSizeLessThan(ALL.size() - 800);
    }

    @Test
    void eachCornerMeetsEachTimingAndWorkingInPlace() {
        BiFunction<Step, String, List<Object>> timing =
                (step, rest) -> List.of(step.form().timing(), rest.replace("in-place/", ""));
        BiFunction<Step, String, List<Object>> place = (step, rest) -> List.of(rest);

        assertThat(lost(timing)).isEmpty();
        assertThat(lost(place)).isEmpty();
    }

    @Test
    void noReleasedCaseIsLeftOut() {
        assertThat(ALL.stream().map(Case::id).filter(CoveringArray::mayLeaveOut))
                .allMatch(id -> Revisions.of(id) > Revisions.FIRST);
    }

    @Test
    void aCaseThatIsLeftOutCanBeNamedButNotMatched() {
        Set<String> usual = USUAL.stream().map(Case::id).collect(Collectors.toSet());
        String id = ALL.stream()
                .map(Case::id)
                .filter(each -> !usual.contains(each))
                .findFirst()
                .orElseThrow();

        assertThat(new Selection(List.of(id)).ofDefault(ALL))
                .extracting(Case::id)
                .containsExactly(id);
        assertThatThrownBy(() -> new Selection(List.of("?" + id.substring(1))).ofDefault(ALL))
                .hasMessageContaining("--thorough");
    }
}
