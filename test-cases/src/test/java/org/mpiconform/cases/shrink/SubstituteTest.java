package org.mpiconform.cases.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cases.Texts.parseBody;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.model.Model;
import org.mpiconform.model.datatype.TypeMap;

class SubstituteTest {
    private static List<Substitute> of(String... lines) {
        return Substitute.of(Sketch.of(parseBody(lines)).orElseThrow(), Model.REFERENCE);
    }

    private static List<Object> mapOf(Sketch query) {
        TypeMap map =
                Model.REFERENCE.typeMaps(query.toCase("t").program()).get(0).getValue();
        List<Object> facts = new ArrayList<>(List.of(map.bounds().range()));
        map.shape().walk(0, (type, at) -> facts.add(type.id() + "@" + at));
        return facts;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vector(3, 2, -4, INT)",
                "subarray([4,4], [2,2], [1,1], FORTRAN, INT)",
                "darray(2, 1, [5], [CYCLIC], [2], [2], C, INT)",
                "struct([1,1], [0,8], [contiguous(0, INT), resized(DOUBLE_INT, -8, 40)])"
            })
    void aTypeThatIsAdvisedHasTheSameEntriesAndBounds(String type) {
        String query = "type_size(" + type + ")";
        List<Object> own = mapOf(Sketch.of(parseBody(query)).orElseThrow());

        assertThat(of(query))
                .filteredOn(each -> each.advice().startsWith("build the same type"))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(mapOf(each.sketch())).isEqualTo(own));
    }

    @Test
    void adviceNeverChangesWhatAProgramMeans() {
        assertThat(of(
                        "f = file_open(RDWR, 8)",
                        "file_set_view(f, 0, LONG, LONG, \"external32\")",
                        "file_iread(f, 1, LONG)"))
                .extracting(Substitute::advice)
                .containsOnly("", "call MPI_File_read instead");
        assertThat(of("reduce_local(1, OFFSET, MAX)"))
                .extracting(Substitute::advice)
                .containsOnly("", "use MPI_INT64_T in place of MPI_OFFSET");
    }

    @Test
    void misalignedBlocksBecomeTheMembersOfAStructInTheSameOrder() {
        assertThat(of("hindexed([1,1,1], [24,17,0], INT)"))
                .extracting(each -> each.sketch().statements().get(0).toString())
                .contains("struct([1,1,1], [8,4,0], [DOUBLE, INT, INT])");
    }
}
