package org.mpiconform.cases.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.cases.Texts.parseBody;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mpiconform.model.Model;
import org.mpiconform.model.call.Program;

class FeaturesTest {
    private static List<Feature> of(String... lines) {
        Program program = parseBody(lines).program();
        return Features.withValues(program, Model.REFERENCE.expect(program));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            pack(1, vector(2, 1, -1, INT)); NEGATIVE_STRIDE; NEGATIVE_EXTENT
            pack(2, resized(INT, 0, -4)); NEGATIVE_EXTENT; NEGATIVE_DISPLACEMENT
            pack(1, hvector(2, 1, 12, C_COMPLEX)); UNEVEN; MISALIGNED
            pack(1, hvector(2, 1, 16, C_COMPLEX)); GAPS; UNEVEN
            struct([1,1,1], [4,8,0], [INT, DOUBLE, INT]); OUT_OF_ORDER; GAPS
            pack(1, DOUBLE_INT); GAPS; BASIC
            pack_size(2, contiguous(1073741824, CHAR)); LARGE; HUGE
            """)
    void aCaseHasOneTraitAndNotItsNeighbour(String statement, Trait present, Trait absent) {
        assertThat(of(statement)).extracting(Feature::trait).contains(present).doesNotContain(absent);
    }

    @Test
    void aStrideIsMeasuredInBytes() {
        Feature oneByteBack = Feature.of(Trait.EXACT, "stride=-1");

        assertThat(of("vector(2, 1, -1, CHAR)")).contains(oneByteBack);
        assertThat(of("vector(2, 1, -1, resized(INT, 0, 1))")).contains(oneByteBack);
        assertThat(of("hvector(2, 1, -1, INT)")).contains(oneByteBack);
        assertThat(of("vector(2, 1, -1, INT)")).doesNotContain(oneByteBack);
        assertThat(oneByteBack.phrase()).isEqualTo("a stride of -1 byte");
    }

    @Test
    void aBasicTypeIsPartOfATriggerUnlessSomethingRarerIs() {
        Feature complex = Feature.of(Trait.BASIC, "MPI_C_COMPLEX");
        List<Feature> unevenInts = of("pack(1, hvector(2, 1, 6, INT))");

        assertThat(new Trigger(List.of(complex, Feature.of(Trait.UNEVEN))).isMetBy(unevenInts))
                .isTrue();
        assertThat(new Trigger(List.of(complex, Feature.of(Trait.GAPS))).isMetBy(unevenInts))
                .isFalse();
    }
}
