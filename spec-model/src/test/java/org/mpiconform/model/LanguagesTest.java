package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.address;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.dup;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.perRank;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.sendrecv;
import static org.mpiconform.model.Term.struct;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** Calls through Fortran and Java, and platforms that lack something. */
class LanguagesTest {
    private static final Platform USUAL = ReferencePlatform.X86_64;

    private static Platform platform(String withoutFortran, Set<String> absent, Map<String, Long> constants) {
        return new Platform(USUAL.layouts(), USUAL.kinds(), withoutFortran, true, absent, constants);
    }

    private static Run inElements(Call query, Object type) {
        return Run.of(call(query, type).in(Binding.JAVA)).under(Reading.BASE_ELEMENTS);
    }

    @Test
    void aJavaBindingCountsBytesOrBaseElements() {
        Term three = contiguous(3, "INT");
        assertThat(Run.of(call(Call.TYPE_SIZE, three).in(Binding.JAVA)).under(Reading.BYTES))
                .gives(12);
        assertThat(inElements(Call.TYPE_SIZE, three)).gives(3);
        assertThat(inElements(Call.TYPE_GET_EXTENT, resized("INT", 4, 6)))
                .givesFor("lb", 1)
                .admits("extent", "UNDEFINED")
                .refuses("extent", 1, 6);
        assertThat(inElements(Call.TYPE_SIZE, "DOUBLE_INT")).gives(ANY);
        assertThat(Run.of(call(Call.TYPE_SIZE, struct(array(2), array(0), "INT"))
                                .in(Binding.JAVA))
                        .traces())
                .hasSize(1);
    }

    @Test
    void onAJavaBindingEveryCallGoesThroughIt() {
        Platform java = platform("", Set.of(), Map.of("JAVA_BINDING", 1L, "UNDEFINED", -32766L));
        assertThat(Run.of(contiguous(3, "INT")).on(java).under(Reading.BASE_ELEMENTS))
                .givesFor("size", 3);
        assertThat(Run.of(contiguous(1 << 30, "INT")).on(java).under(Reading.BYTES))
                .givesFor("size", "UNDEFINED");
    }

    @Test
    void theProbeMakesSomePlainCallsInFortran() {
        assertThatLastOf(call(Call.TYPE_SIZE, "INT").in(Binding.F08)).gives(4);
        assertThatLastOf(call(Call.TYPE_SIZE, "INT").large().in(Binding.F08)).isUnsupported("type_size_c in Fortran");
        assertThatLastOf(call(Call.PACK, 1, "INT").in(Binding.MPIF)).isUnsupported("in Fortran");
    }

    @Test
    void sentinelsMustBeRecognised() {
        assertThat(Run.onRanks(2, call(Call.ALLREDUCE_IN_PLACE, perRank(Integer.MAX_VALUE - 1, -1))))
                .gives(Integer.MAX_VALUE - 2);
        assertThat(Run.onRanks(2, call(Call.ALLREDUCE_IN_PLACE, perRank(Integer.MAX_VALUE, -1))))
                .isUnspecified();
        assertThatLastOf(call(Call.SENDRECV_STATUS_IGNORE).in(Binding.MPI)).gives("UNCHANGED");
        assertThatLastOf(call(Call.SENDRECV_STATUS_IGNORE)).gives(ANY);
        Term absolute = hindexed(array(1), List.of(address(0)), "INT");
        assertThatLastOf(sendrecv(1, absolute, 1, "INT").in(Binding.MPI)).failsBy(Clause.FORTRAN_BOTTOM);
        assertThatLastOf(sendrecv(1, "INT", 1, absolute).in(Binding.MPI)).cites("data", Clause.FORTRAN_BOTTOM);
        assertThatLastOf(sendrecv(1, "INT", 1, "INT").in(Binding.MPI)).failsBy();
    }

    @Test
    void anAttributeCrossesLanguagesButItsCallbacksAreNotJudged() {
        Term type = contiguous(2, "INT");
        Term key = call(Call.TYPE_CREATE_KEYVAL, "TYPE_DUP_FN", "RECORD_FN");
        Term set = call(Call.TYPE_SET_ATTR, type, key, 5);
        Term get = call(Call.TYPE_GET_ATTR, type, key);
        assertThatLastOf(set, get).cites("value", Clause.ATTRIBUTE);
        assertThatLastOf(set, get.in(Binding.F08)).gives(5).cites("value", Clause.ATTRIBUTE_LANGUAGES);
        assertThatLastOf(set.in(Binding.F08), get).gives(5).cites("value", Clause.ATTRIBUTE_LANGUAGES);
        assertThatLastOf(set.in(Binding.F08), dup(type)).isUnspecified();
    }

    @Test
    void theBaseOfNoMemoryIsConstantWithinC() {
        Term window = call(Call.WIN_ALLOCATE, 0, 1);
        Term inC = call(Call.WIN_GET_ATTR, window, "WIN_BASE");
        Term inFortran = inC.in(Binding.F08);
        assertThat(Run.of(inC, call(Call.WIN_GET_ATTR, window, "WIN_BASE")).where(inC, "NULL"))
                .gives("NULL");
        assertThat(Run.of(inC, inFortran).where(inC, "NULL")).gives(ANY).failsBy(Clause.ATTRIBUTE_LANGUAGES);
        assertThat(Run.of(inFortran, inC).where(inFortran, "NULL")).gives(ANY).failsBy(Clause.WINDOW_ATTRIBUTE_TYPES);
    }

    @Test
    void withoutAFortranCompilerItsTypesAreUnsupported() {
        Platform plain = platform("no compiler", Set.of(), USUAL.constants());
        for (Term call : List.of(
                call(Call.TYPE_SIZE, "INTEGER"),
                call(Call.TYPE_SIZE, "REAL8"),
                call(Call.MATCH_SIZE, "REAL", 3),
                call(Call.F90_INTEGER, 4))) {
            assertThat(Run.of(call).on(plain)).isUnsupported("no compiler");
        }
        assertThat(Run.of(call(Call.TYPE_SIZE, "INT")).on(plain)).gives(4);
    }

    @Test
    void aLibraryMayLackOptionalTypes() {
        Platform lacking = platform("", Set.of("REAL16", "2REAL"), USUAL.constants());
        assertThat(Run.of(call(Call.TYPE_SIZE, "REAL16")).on(lacking)).isUnsupported("MPI_REAL16");
        assertThat(Run.of(call(Call.TYPE_SIZE, "2REAL")).on(lacking)).isUnsupported("MPI_2REAL");
    }
}
