package org.mpiconform.runner.triage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.runner.MadeUp.CRASH;
import static org.mpiconform.runner.MadeUp.WRONG;
import static org.mpiconform.runner.MadeUp.finding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.Finding;

class CausesTest {
    private static final Outcome UNDEFINED = new Outcome.Returned(List.of(Value.UNDEFINED));
    private static final Outcome DIVISION = new Outcome.Failed(Outcome.How.CRASH, "SIGFPE", "MPI_Something");
    private static final String FILE = "f = file_open(RDWR, 64)";
    private static final String EXTERNAL = "file_set_view(f, 0, INT, INT, \"external32\")";

    private static Finding counting(String id, Outcome seen, String type) {
        return finding(id, seen, "t = " + type, "s = sendrecv(1, t, 1, t)", "get_elements(s, t)");
    }

    private static List<List<String>> joined(Finding... findings) {
        List<Finding> reversed = new ArrayList<>(List.of(findings));
        Collections.reverse(reversed);
        List<Finding> causes = Causes.of(List.of(findings), Model.REFERENCE);
        assertThat(Causes.of(reversed, Model.REFERENCE)).isEqualTo(causes);
        return causes.stream().map(Finding::cases).toList();
    }

    @Test
    void otherMembersOfAMixedStructAreTheSameCause() {
        assertThat(joined(
                        counting("plain", CRASH, "struct([1,1], [0,4], [INT, FLOAT])"),
                        counting("complex", CRASH, "struct([1,1], [0,8], [C_COMPLEX, DOUBLE])"),
                        counting("pair", CRASH, "struct([1,1], [0,8], [2INT, DOUBLE])")))
                .containsExactly(List.of("plain", "complex", "pair"));
    }

    @Test
    void anotherCornerOrAnotherKindOfFailureIsAnotherCause() {
        assertThat(joined(
                        counting("plain", WRONG, "vector(2, 1, 2, INT)"),
                        counting("negative", WRONG, "vector(2, 1, -2, INT)"),
                        counting("undefined", UNDEFINED, "dup(vector(2, 1, 2, INT))"),
                        counting("crash", CRASH, "dup(vector(2, 1, 2, INT))"),
                        counting("indexed", WRONG, "indexed([1], [1], INT)")))
                .hasSize(5);
    }

    @Test
    void aPairInAStructCountsAsAnotherBasicType() {
        assertThat(joined(
                        counting("mixed", CRASH, "struct([1,1], [0,4], [INT, FLOAT])"),
                        counting("beside", CRASH, "struct([1,1], [0,4], [INT, 2INT])")))
                .containsExactly(List.of("mixed", "beside"));
    }

    @Test
    void aNegativeExtentIsOneCauseInAnyShapeButANegativeStrideIsNot() {
        assertThat(joined(
                        finding("pair", WRONG, "pack(2, resized(2INT, 0, -8))"),
                        finding("array", WRONG, "pack(2, subarray([2], [2], [0], C, resized(INT, 0, -4)))"),
                        finding("stride", WRONG, "pack(2, vector(2, 1, -1, resized(INT, 0, 8)))"),
                        finding("crash", DIVISION, "pack(2, resized(indexed([1], [1], INT), 0, -8))")))
                .map(Set::copyOf)
                .containsExactlyInAnyOrder(Set.of("pair", "array"), Set.of("stride"), Set.of("crash"));
    }

    @Test
    void markersInAStructAreOneCauseWhateverSetThem() {
        String empty = "subarray([1], [1], [0], C, contiguous(0, INT))";
        assertThat(joined(
                        finding("resized", WRONG, "struct([1,1], [0,4], [resized(INT, 0, 4), INT])"),
                        finding("array", WRONG, "struct([1,1], [0,0], [" + empty + ", INT])"),
                        finding("wide", WRONG, "struct([1,1], [0,0], [resized(INT, 0, -8), COMPLEX32])"),
                        finding("unmarked", WRONG, "struct([1,1], [0,0], [vector(1, 0, 0, INT), INT])")))
                .containsExactlyInAnyOrder(List.of("resized", "array", "wide"), List.of("unmarked"));
    }

    @Test
    void aBadAccessBelongsToTheCopyThatGoesAstrayButADivisionByZeroDoesNot() {
        String far = "pack(3, struct([3,1], [0,0], [DOUBLE, resized(contiguous(0, INT), 0, 1)]))";
        assertThat(joined(
                        finding("astray", WRONG, "pack(2, struct([1,1], [0,8], [INT, contiguous(0, INT)]))"),
                        finding("far", CRASH, far),
                        finding("division", DIVISION, far.replace("DOUBLE", "REAL16")),
                        finding("shape", WRONG, "pack(1, vector(2, 1, 2, INT))"),
                        finding("nested", CRASH, "pack(1, dup(vector(2, 1, 2, INT)))")))
                .containsExactlyInAnyOrder(
                        List.of("astray", "far"), List.of("division"), List.of("shape"), List.of("nested"));
    }

    @Test
    void aDarrayThatIsCountedWronglyIsOneCauseWhateverIsBuiltOnIt() {
        String darray = "darray(2, 0, [1], [CYCLIC], [2], [2], C, INT)";
        assertThat(joined(
                        counting("darray", UNDEFINED, darray),
                        counting("member", WRONG, "struct([1,1], [0,8], [DOUBLE, " + darray + "])"),
                        counting("crash", CRASH, "dup(" + darray + ")"),
                        finding("pack", WRONG, "pack(1, dup(" + darray + "))")))
                .containsExactlyInAnyOrder(List.of("darray", "member"), List.of("crash"), List.of("pack"));
    }

    @Test
    void aPairIsOneCauseInAnyShape() {
        assertThat(joined(
                        finding("vector", WRONG, "sendrecv(1, INT, 1, vector(2, 1, 2, 2INT))"),
                        finding("struct", WRONG, "sendrecv(2, INT, 1, struct([1,1], [8,0], [INT, 2INT]))"),
                        finding("none", WRONG, "sendrecv(1, INT, 1, indexed([1], [1], INT))")))
                .containsExactlyInAnyOrder(List.of("vector", "struct"), List.of("none"));
    }

    @Test
    void boundsOfThreeBlocksOutOfOrderAreOneCauseWhateverTheBlocksHold() {
        assertThat(joined(
                        finding("plain", WRONG, "struct([1,1,1], [8,16,0], [INT, INT, INT])"),
                        finding("empty", WRONG, "struct([1,1,1], [16,8,0], [contiguous(0, INT), DOUBLE, INT])"),
                        finding("unusual", WRONG, "struct([1,1,1], [16,32,0], [REAL16, INT, INT])"),
                        finding("two", WRONG, "struct([1,1], [16,0], [LONG_DOUBLE, INT])"),
                        finding("rising", WRONG, "struct([1,1,1], [0,8,16], [WCHAR, INT, INT])")))
                .map(Set::copyOf)
                .containsExactlyInAnyOrder(Set.of("plain", "empty", "unusual"), Set.of("two"), Set.of("rising"));
    }

    @Test
    void anUnusualBasicTypeIsOneCauseInAnyShape() {
        assertThat(joined(
                        finding("vector", WRONG, "pack(1, vector(2, 1, 2, REAL16))"),
                        finding("indexed", WRONG, "pack(1, indexed([1,1], [0,2], REAL16))"),
                        finding("member", WRONG, "pack(1, struct([1,2], [0,16], [SHORT, REAL16]), 2)"),
                        finding("other", WRONG, "pack(1, vector(2, 1, 2, LONG_DOUBLE))")))
                .map(Set::copyOf)
                .containsExactlyInAnyOrder(Set.of("vector", "indexed", "member"), Set.of("other"));
    }

    @Test
    void aTypeThatCannotBeConvertedCannotBeMeasuredForIt() {
        String mixed = "struct([1,1], [0,8], [INT, DOUBLE])";
        assertThat(joined(
                        finding("pack", CRASH, "pack_external(1, " + mixed + ")"),
                        finding("size", CRASH, "pack_external_size(1, " + mixed + ")"),
                        finding("empty", CRASH, "pack_external_size(1, contiguous(0, INT))")))
                .containsExactlyInAnyOrder(List.of("pack", "size"), List.of("empty"));
    }

    @Test
    void aCrashAfterAFaultyAccessBelongsToThatAccess() {
        assertThat(joined(
                        finding("read", WRONG, FILE, EXTERNAL, "file_iread(f, 1, INT)"),
                        finding("later", CRASH, FILE, EXTERNAL, "file_iread(f, 1, INT)", "indexed([1], [1], INT)"),
                        finding("more", WRONG, FILE, EXTERNAL, "file_iread_all(f, 1, INT)"),
                        finding("native", CRASH, FILE, "file_iread(f, 1, INT)", "indexed([1], [1], INT)")))
                .containsExactlyInAnyOrder(List.of("read", "more", "later"), List.of("native"));
    }

    @Test
    void aLateCrashBelongsToAnAccessThatCrashesInAnotherShape() {
        String read = "file_read(f, 1, vector(2, 1, 2, INT))";
        Finding write = finding("write", CRASH, FILE, EXTERNAL, "file_write(f, 1, indexed([1], [1], INT))");
        assertThat(joined(
                        write,
                        finding("later", CRASH, FILE, EXTERNAL, read, "contiguous(1, INT)"),
                        finding("native", CRASH, FILE, read, "contiguous(1, INT)")))
                .containsExactlyInAnyOrder(List.of("write", "later"), List.of("native"));
        assertThat(joined(write, finding("at once", CRASH, FILE, EXTERNAL, read)))
                .hasSize(2);
    }

    @Test
    void convertingCopiesWithSpaceBehindThemIsOneCauseHoweverItFails() {
        String array = "subarray([5], [1], [2], C, INT)";
        assertThat(joined(
                        finding("read", CRASH, FILE, EXTERNAL, "file_read_shared(f, 3, " + array + ")"),
                        finding("write", WRONG, FILE, EXTERNAL, "file_write(f, 3, resized(INT, 0, 8))"),
                        finding("one copy", WRONG, FILE, EXTERNAL, "file_write(f, 1, " + array + ")"),
                        finding("no space", CRASH, FILE, EXTERNAL, "file_read(f, 2, vector(2, 1, -1, INT))"),
                        finding("native", CRASH, FILE, "file_read(f, 3, resized(INT, 0, 8))")))
                .map(Set::copyOf)
                .containsExactlyInAnyOrder(
                        Set.of("read", "write"), Set.of("one copy"), Set.of("no space"), Set.of("native"));
    }

    @Test
    void oneBasicTypeInExternal32IsOneCauseForAllData() {
        assertThat(joined(
                        finding("pack", WRONG, "pack_external(1, WCHAR)"),
                        finding("read", WRONG, FILE, EXTERNAL.replace("INT", "WCHAR"), "file_read(f, 1, WCHAR)"),
                        finding("long", WRONG, FILE, EXTERNAL.replace("INT", "LONG"), "file_read(f, 1, LONG)")))
                .containsExactlyInAnyOrder(List.of("pack", "read"), List.of("long"));
    }
}
