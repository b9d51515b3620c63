package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.perRank;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.standard.Clause;

/** Names (7.8) and attributes (7.7.2, 7.7.4, 5.1.10). */
class CachingTest {
    private static final Term TYPE = contiguous(2, "INT");
    private static final Term KEY = key("TYPE_DUP_FN", "RECORD_FN");

    private static Term key(String copy, String delete) {
        return call(Call.TYPE_CREATE_KEYVAL, copy, delete);
    }

    private static Term set(Object type, Term key, long value) {
        return call(Call.TYPE_SET_ATTR, type, key, value);
    }

    private static Term get(Object type, Term key) {
        return call(Call.TYPE_GET_ATTR, type, key);
    }

    private static Term setName(Object type, String name) {
        return call(Call.TYPE_SET_NAME, type, text(name));
    }

    private static Term name(Object type) {
        return call(Call.TYPE_GET_NAME, type);
    }

    private static Value text(String text) {
        return new Value.Text(text);
    }

    @Test
    void aNamedTypeStartsWithItsOwnName() {
        assertThatLastOf(name("WCHAR")).gives(text("MPI_WCHAR"), 9);
        assertThatLastOf(name("2INT")).gives(text("MPI_2INT"), 8);
        assertThatLastOf(name("DATATYPE_NULL")).gives(text("MPI_DATATYPE_NULL"), 17);
    }

    @Test
    void aTypeWithASynonymMayHaveEitherName() {
        assertThatLastOf(name("LONG_LONG"))
                .admits("type_name", text("MPI_LONG_LONG"), text("MPI_LONG_LONG_INT"))
                .refuses("type_name", text("MPI_LONG"), text(""));
    }

    @Test
    void aDerivedTypeStartsWithoutAName() {
        assertThatLastOf(name(TYPE)).gives(text(""), 0);
    }

    @Test
    void noLibraryMayChooseANameUnderAnyReading() {
        Run run = Run.of(name(dup("INT")));
        assertThat(run.traces()).hasSize(1);
        assertThat(run)
                .refuses("type_name", text("a copy of MPI_INT"), text("MPI_INT"))
                .cites("type_name", Clause.NAME_EMPTY);
    }

    @Test
    void anUnnamedPredefinedTypeAndATypeFromAViewStartWithoutAName() {
        assertThatLastOf(name(call(Call.F90_INTEGER, 4))).gives(text(""), 0);
        Term f = FileTerms.open("RDWR", 0);
        assertThatLastOf(
                        setName(TYPE, "mine"),
                        FileTerms.view(f, 0, TYPE, TYPE),
                        name(call(Call.VIEW_FILETYPE, call(Call.FILE_GET_VIEW, f))))
                .gives(text(""), 0);
    }

    @Test
    void equalF90TypesMayShareWhatIsStoredOnThem() {
        Term one = call(Call.F90_INTEGER, 4);
        assertThatLastOf(setName(one, "mine"), name(one)).gives(text("mine"), 4);
        assertThatLastOf(set(one, KEY, 5), call(Call.TYPE_GET_ATTR, call(Call.F90_INTEGER, 4), KEY))
                .isUnspecified();
    }

    @Test
    void theLastNameSetIsKeptWithItsLeadingSpaces() {
        assertThatLastOf(setName(TYPE, "first"), setName(TYPE, "  two"), name(TYPE))
                .gives(text("  two"), 5);
    }

    @Test
    void aNamedTypeCanBeRenamed() {
        assertThatLastOf(setName("INT", "mine"), name("INT")).gives(text("mine"), 4);
    }

    @Test
    void aDuplicateDoesNotInheritAName() {
        assertThatLastOf(setName(TYPE, "mine"), name(dup(TYPE))).gives(text(""), 0);
        assertThatLastOf(name(dup("INT"))).gives(text(""), 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {127, 128, 300})
    void aNameIsCutToOneLessThanMaxObjectName(int length) {
        assertThatLastOf(setName(TYPE, "n".repeat(length)), name(TYPE)).gives(text("n".repeat(127)), 127);
    }

    @Test
    void aNameIsLocalToItsRank() {
        Run run = Run.onRanks(2, setName(perRank("INT", "FLOAT"), "mine"), name("INT"));
        assertThat(run.atRank(0)).gives(text("mine"), 4);
        assertThat(run.atRank(1)).gives(text("MPI_INT"), 7);
    }

    @Test
    void anAttributeBelongsToOneTypeAndOneKey() {
        assertThatLastOf(set(TYPE, KEY, 5), get(TYPE, KEY)).gives(5);
        assertThatLastOf(set(TYPE, KEY, 5), get(contiguous(2, "INT"), KEY)).gives("ABSENT");
        assertThatLastOf(set(TYPE, KEY, 5), get(TYPE, key("TYPE_DUP_FN", "RECORD_FN")))
                .gives("ABSENT");
    }

    @Test
    void aNamedTypeTakesAttributes() {
        assertThatLastOf(set("INT", KEY, 5), get("INT", KEY)).gives(5);
    }

    @Test
    void replacingAnAttributeDeletesTheOldValue() {
        assertThatLastOf(set(TYPE, KEY, 5)).gives(array());
        assertThatLastOf(set(TYPE, KEY, 5), set(TYPE, KEY, 6)).gives(array(5));
        assertThatLastOf(set(TYPE, KEY, 5), set(TYPE, KEY, 6), get(TYPE, KEY)).gives(6);
    }

    @Test
    void deletingAnAttributeRunsItsCallbackAndRemovesIt() {
        Term delete = call(Call.TYPE_DELETE_ATTR, TYPE, KEY);
        assertThatLastOf(set(TYPE, KEY, 5), delete).gives(array(5));
        assertThatLastOf(set(TYPE, KEY, 5), delete, get(TYPE, KEY)).gives("ABSENT");
    }

    @ParameterizedTest
    @CsvSource({"TYPE_DUP_FN, 5", "ADD_ONE_FN, 6"})
    void theCopyCallbackChoosesTheValueOfADuplicate(String callback, long copied) {
        Term key = key(callback, "TYPE_NULL_DELETE_FN");
        assertThatLastOf(set(TYPE, key, 5), get(dup(TYPE), key)).gives(copied);
        assertThatLastOf(set(TYPE, key, 5), dup(TYPE), get(TYPE, key)).gives(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TYPE_NULL_COPY_FN", "DECLINE_FN"})
    void theCopyCallbackMayWithholdTheAttribute(String callback) {
        Term key = key(callback, "TYPE_NULL_DELETE_FN");
        assertThatLastOf(set(TYPE, key, 5), get(dup(TYPE), key)).gives("ABSENT");
    }

    @Test
    void onlyDuplicatingCopiesAttributesAndOnlyThoseSetBefore() {
        Term copy = dup(TYPE);
        assertThatLastOf(set(TYPE, KEY, 5), get(contiguous(1, TYPE), KEY)).gives("ABSENT");
        assertThatLastOf(copy, set(TYPE, KEY, 5), get(copy, KEY)).gives("ABSENT");
    }

    @Test
    void freeingATypeRunsEveryDeleteCallback() {
        assertThatLastOf(
                        set(TYPE, KEY, 7),
                        set(TYPE, key("DECLINE_FN", "RECORD_FN"), 3),
                        set(TYPE, key("TYPE_DUP_FN", "TYPE_NULL_DELETE_FN"), 4),
                        call(Call.TYPE_FREE, TYPE))
                .gives("DATATYPE_NULL", array(3, 7));
    }

    @Test
    void theCallbacksOfAFreedMemberMayRunLater() {
        assertThatLastOf(set(TYPE, KEY, 7), contiguous(2, TYPE), call(Call.TYPE_FREE, TYPE))
                .gives("DATATYPE_NULL", ANY);
    }

    @Test
    void attributesOutliveTheirKey() {
        Term free = call(Call.TYPE_FREE_KEYVAL, KEY);
        assertThatLastOf(set(TYPE, KEY, 7), free).gives("KEYVAL_INVALID");
        assertThatLastOf(set(TYPE, KEY, 7), free, call(Call.TYPE_FREE, TYPE)).gives("DATATYPE_NULL", array(7));
    }
}
