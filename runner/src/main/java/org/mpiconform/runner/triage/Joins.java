package org.mpiconform.runner.triage;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.cases.shrink.Phrases;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.runner.bench.Symptom;

/** The ways in which a general finding can explain a special one. */
record Joins(Suspect general, Suspect special) {
    private static final String ACCESS = "access";
    private static final String COPY = "copy";
    private static final String COUNT = "count";
    private static final String CONVERT = "convert";
    private static final Set<String> ON_DATA = Set.of(ACCESS, CONVERT, COUNT);
    private static final Set<String> ON_POSITIONS = Set.of("file_get_byte_offset", "file_get_position", "file_seek");

    /** For some families, the others whose calls rest on the same work. */
    private static final Map<String, Set<String>> SERVES =
            Map.of(COPY, Set.of(CONVERT, "put", ACCESS), CONVERT, Set.of(ACCESS, Call.PACK_EXTERNAL_SIZE.word()));

    static boolean explains(Suspect general, Suspect special) {
        return general.finding().blames() == special.finding().blames()
                && (general.isConfirmed() || !special.isConfirmed())
                && new Joins(general, special).anyHolds();
    }

    private boolean anyHolds() {
        return differOnlyInShape()
                || shareAnOddity()
                || needTheSameConstruction()
                || needOnlyADarray()
                || strayOutOfTheBuffer()
                || copyTheSameBasicType()
                || convertTheSameBasicType()
                || convertSpreadOutCopies()
                || needTheSameBrokenAccess()
                || followTheSameDamage();
    }

    /** What the general finding needs, however its types are built. */
    private List<String> needed() {
        return Phrases.withoutShape(general.features());
    }

    private boolean specialHasAll(List<String> features) {
        return special.features().containsAll(features);
    }

    private boolean areOfOneKind() {
        return general.symptom().kind().equals(special.symptom().kind());
    }

    private boolean differOnlyInShape() {
        boolean served = SERVES.getOrDefault(general.family(), Set.of()).contains(special.family())
                && (!special.family().equals(ACCESS)
                        || general.family().equals(CONVERT) == Phrases.areExternal(special.features()));
        // A type is counted in the same way whatever set the status.
        boolean counted = general.symptom().clause().equals(Clause.ELEMENTS.id())
                && special.finding().shown().step().call() == Call.GET_ELEMENTS;
        if (served || counted) {
            return areOfOneKind()
                    && general.isUndefined() == special.isUndefined()
                    && Phrases.differOnlyInShape(general.features(), Phrases.withoutManner(special.features()));
        }
        return general.failsLike(special) && Phrases.differOnlyInShape(general.features(), special.features());
    }

    private boolean shareAnOddity() {
        return general.failsLike(special)
                && !Collections.disjoint(general.oddities(), special.oddities())
                && Phrases.agreeBeyondShape(general.features(), special.features());
    }

    private boolean needTheSameConstruction() {
        return general.failsLike(special)
                && general.construction().isPresent()
                && general.construction().equals(special.construction());
    }

    /** Shrinking replaces a darray wherever it can, so one that stays is at fault, whatever is built on it. */
    private boolean needOnlyADarray() {
        return general.features().size() == 1
                && Phrases.have(general.features(), Trait.DARRAY)
                && Phrases.have(special.features(), Trait.DARRAY)
                && general.family().equals(special.family())
                && areOfOneKind()
                && (general.family().equals(COUNT) || general.symptom().equals(special.symptom()));
    }

    /** A copy that goes to the wrong place is a bad access once that place is far enough from the right one. */
    private boolean strayOutOfTheBuffer() {
        return general.family().equals(COPY)
                && general.symptom().kind().equals(Symptom.WRONG)
                && special.family().equals(COPY)
                && special.finding()
                        .shown()
                        .failure()
                        .filter(failed -> failed.detail().equals("SIGSEGV"))
                        .isPresent()
                && !needed().isEmpty()
                && specialHasAll(general.features());
    }

    /** Each unusual basic type has its own code for copying. Whatever else a case needs only leads it there. */
    private boolean copyTheSameBasicType() {
        return general.family().equals(COPY)
                && general.symptom().equals(special.symptom())
                && Phrases.nameBasicType(general.features())
                && specialHasAll(needed());
    }

    /** A library that mistakes the external form of one basic type does so in every call that needs it. */
    private boolean convertTheSameBasicType() {
        return Phrases.nameBasicType(general.features())
                && (general.family().equals(CONVERT) || Phrases.areExternal(general.features()))
                && specialHasAll(general.features())
                && Stream.of(ON_DATA, ON_POSITIONS)
                        .anyMatch(calls -> calls.contains(general.family()) && calls.contains(special.family()));
    }

    /** Data is converted in a buffer of the library's. If the copies overrun that, chance decides how and where it shows. */
    private boolean convertSpreadOutCopies() {
        return general.oddities().equals(special.oddities())
                && Stream.of(general, special)
                        .allMatch(each -> each.spreadOut()
                                && Phrases.areExternal(each.features())
                                && !each.symptom().isHang());
    }

    private boolean specialMakesSuchAnAccess() {
        return special.movers().contains(ACCESS) && !needed().isEmpty() && specialHasAll(needed());
    }

    /** What is known to break an access is taken to be behind whatever goes wrong in or after another access that needs it. */
    private boolean needTheSameBrokenAccess() {
        return specialMakesSuchAnAccess()
                && general.symptom().isHang() == special.symptom().isHang()
                && Phrases.areExternal(general.features()) == Phrases.areExternal(special.features())
                && (general.aftermath()
                        ? (special.aftermath() && general.movers().contains(ACCESS))
                        : (general.family().equals(ACCESS)
                                && (needed().size() > 1
                                        || !Phrases.withoutManner(needed()).isEmpty())));
    }

    /** An access that always crashes is taken to be behind the crashes that come only after one like it, or only at times. */
    private boolean followTheSameDamage() {
        return specialMakesSuchAnAccess()
                && general.family().equals(ACCESS)
                && general.symptom().isCrash()
                && special.symptom().isCrash()
                && (special.aftermath() || !special.isConfirmed());
    }
}
