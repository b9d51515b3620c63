package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.Model;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.SettledQuestion;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Tested;

/**
 * A library, and how it was run and judged. It comes before the other lines that name the library, except a failure.
 *
 * @param mpi the version that the library claims
 * @param ranAs null stands for {@code edition}
 * @param rulings the id of a reading for each question that was taken as settled
 */
@JsonTypeName("target")
public record TargetLine(
        String target,
        String library,
        String mpi,
        String edition,
        @JsonSetter(nulls = Nulls.SET) @Nullable String ranAs,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> rulings,
        List<Scope> scopes,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> setup,
        RecordedPlatform platform)
        implements Line {
    public static TargetLine of(Tested tested, List<Scope> scopes) {
        Map<String, String> rulings = new LinkedHashMap<>();
        tested.model().rulings().stream()
                .sorted()
                .forEach(each -> rulings.put(each.question().id(), each.id()));
        return new TargetLine(
                tested.name(),
                tested.library(),
                tested.claimed(),
                tested.edition().number(),
                tested.ranAs().number(),
                rulings,
                scopes,
                tested.setup(),
                RecordedPlatform.of(tested.platform()));
    }

    /** Throws {@link BadInput} if this version has no model that judges so. */
    public Tested tested() {
        Set<Reading> ruled = EnumSet.noneOf(Reading.class);
        rulings.forEach((question, id) -> {
            if (SettledQuestion.withId(question).isEmpty()) {
                ruled.add(Question.withId(question).stream()
                        .flatMap(known -> known.readings().stream())
                        .filter(reading -> reading.id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> unknown("the reading " + question + "=" + id)));
            }
        });
        Model model = new Model(platform.known(), numbered(edition), ruled);
        return new Tested(target, library, mpi, model, numbered(ranAs == null ? edition : ranAs), setup);
    }

    private static Edition numbered(String number) {
        return Edition.numbered(number).orElseThrow(() -> unknown("the edition " + number));
    }

    private static BadInput unknown(String what) {
        return new BadInput("this mpi-conform does not know " + what + "; use a newer one");
    }
}
