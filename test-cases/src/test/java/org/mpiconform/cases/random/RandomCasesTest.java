package org.mpiconform.cases.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.syntax.CaseParser;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Transfer;

class RandomCasesTest {
    private static List<Case> first(int count, long seed, Area... areas) {
        return Stream.generate(new RandomCases(seed, Set.of(areas), Architecture.REFERENCE))
                .limit(count)
                .toList();
    }

    private static List<String> texts(List<Case> cases) {
        return cases.stream().map(each -> each.withId("any").text()).toList();
    }

    @Test
    void theSeedFixesTheStream() {
        assertThat(texts(first(300, 7, Area.values())))
                .isEqualTo(texts(first(300, 7, Area.values())))
                .isNotEqualTo(texts(first(300, 8, Area.values())));
    }

    @Test
    void noCaseComesTwice() {
        assertThat(texts(first(5000, 1, Area.values()))).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(Area.class)
    void mostCasesAreCorrectProgramsAndAllPrintAsTextThatParses(Area area) {
        List<Case> cases = first(500, 3, area);
        assertThat(cases.stream()
                        .filter(each -> Model.REFERENCE
                                .expect(each.program())
                                .get(0)
                                .stop()
                                .isEmpty()))
                .hasSizeGreaterThan(400);
        assertThat(cases)
                .allSatisfy(each -> assertThat(
                                CaseParser.parse("fuzz", each.text()).get(0).text())
                        .isEqualTo(each.text()));
    }

    @ParameterizedTest
    @EnumSource(names = {"COLLECTIVE", "REDUCTION", "ONE_SIDED", "MESSAGE"})
    void programsOfSeveralRanksAreCorrectUnderEveryReading(Area area) {
        assertThat(first(1000, 4, area).stream()
                        .flatMap(each -> Model.REFERENCE.expect(each.program()).stream()
                                .flatMap(trace -> trace.stop().stream())
                                .map(stop -> stop.reason() + "\n" + each.text()))
                        .limit(6))
                .isEmpty();
    }

    @Test
    void theyMakeEveryCallOfTheirAreas() {
        assertThat(first(2000, 6, Area.COLLECTIVE, Area.REDUCTION, Area.ONE_SIDED, Area.MESSAGE).stream()
                        .flatMap(each -> each.program().steps().stream())
                        .map(Step::call)
                        .distinct())
                .containsAll(Arrays.stream(Call.values())
                        .filter(call -> call.flow().isPresent() || call.transfer() != Transfer.NONE)
                        .toList());
    }

    @Test
    void everyConstructorMeetsEveryOtherAndEveryAccessIsMade() {
        List<Expr.Apply> calls = first(8000, 5, Area.values()).stream()
                .flatMap(each -> each.statements().stream())
                .flatMap(statement -> statement.call().all())
                .filter(Expr.Apply.class::isInstance)
                .map(Expr.Apply.class::cast)
                .toList();
        assertThat(calls.stream()
                        .filter(outer -> outer.call().isConstructor())
                        .flatMap(outer -> outer.parts().stream()
                                .flatMap(part -> part instanceof Expr.Array ? part.parts().stream() : Stream.of(part))
                                .filter(part -> part instanceof Expr.Apply inner
                                        && inner.call().isConstructor())
                                .map(inner -> List.of(outer.call(), ((Expr.Apply) inner).call())))
                        .distinct())
                .hasSize(12 * 12);
        assertThat(calls.stream()
                        .map(Expr.Apply::call)
                        .filter(call -> call.access().isPresent())
                        .distinct())
                .hasSize(28);
    }
}
