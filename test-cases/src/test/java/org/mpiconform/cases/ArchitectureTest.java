package org.mpiconform.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mpiconform.cases.catalogue.Catalogue;
import org.mpiconform.cases.random.Area;
import org.mpiconform.cases.random.RandomCases;
import org.mpiconform.cases.shrink.Simplifications;
import org.mpiconform.cases.shrink.Sketch;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Edition;

/** What the model and the generators do on a 32-bit processor. */
class ArchitectureTest {
    private static final Platform I386 = narrowed(Named.AINT, Named.LONG, Named.UNSIGNED_LONG);

    private static Platform narrowed(Named... integers) {
        Platform usual = ReferencePlatform.X86_64;
        Map<Named, Layout> layouts = new EnumMap<>(usual.layouts());
        Stream.of(integers).forEach(type -> layouts.put(type, Layout.of(4, 4, 0)));
        layouts.put(Named.LONG_DOUBLE, Layout.of(12, 4, 64));
        return new Platform(layouts, usual.kinds(), "", true, Set.of(), usual.constants());
    }

    private static Optional<Stop> stop(Platform platform, String statements) {
        return new Model(platform, Edition.LATEST)
                .expect(Texts.parseBody(statements).program())
                .get(0)
                .stop();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "win_create(4294967304, 1)",
                "win_create_c(2147483648, 1)",
                "hvector(2, 1, -2147483649, INT)",
                "struct([1,1], [0,2147483648], [INT, INT])",
                "type_set_attr(INT, type_create_keyval(TYPE_NULL_COPY_FN, RECORD_FN), 2147483648)",
                "w = win_create_dynamic(); win_attach(w, 2147483640, 64)",
                "pack(1, vector(2, 1, 600000000, INT))"
            })
    void whatDoesNotFitAnAddressIsUnsupported(String statements) {
        assertThat(stop(ReferencePlatform.X86_64, statements)).isEmpty();
        assertThat(stop(I386, statements).map(Stop::why)).contains(Stop.Why.UNSUPPORTED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hvector(2, 1, -2147483648, CHAR)",
                "hvector_c(2, 1, 4294967304, INT)",
                "file_get_byte_offset(file_open(RDWR, 0), 4294967304)",
                "pack_external(2, LONG_DOUBLE)"
            })
    void whatFitsItsOwnTypeIsJudged(String statements) {
        assertThat(stop(I386, statements)).isEmpty();
    }

    @Test
    void aPositionBeyondANarrowOffsetIsUnsupported() {
        String view = "f = file_open(RDWR, 0); file_set_view(f, 0, INT, INT, \"native\"); ";
        Platform narrow = narrowed(Named.AINT, Named.OFFSET);

        assertThat(stop(narrow, view + "file_get_byte_offset(f, 536870911)")).isEmpty();
        assertThat(stop(narrow, view + "file_get_byte_offset(f, 536870912)").map(Stop::why))
                .contains(Stop.Why.UNSUPPORTED);
    }

    @Test
    void theSweepsGoByTheSizesOfTheProcessor() {
        Function<Architecture, String> text = architecture -> Catalogue.all(architecture).stream()
                .filter(each -> each.id().equals("datatype/sweep/describe/hvector.plain/long-double"))
                .findFirst()
                .orElseThrow()
                .text();

        assertThat(text.apply(Architecture.REFERENCE)).contains("hvector(3, 2, 48, LONG_DOUBLE)");
        assertThat(text.apply(Architecture.like(I386))).contains("hvector(3, 2, 36, LONG_DOUBLE)");
    }

    @Test
    void soDoesTheGenerator() {
        Function<Architecture, List<String>> texts =
                architecture -> Stream.generate(new RandomCases(1, Set.of(Area.DATATYPE), architecture))
                        .limit(2000)
                        .map(Case::text)
                        .toList();

        assertThat(texts.apply(Architecture.like(I386))).isNotEqualTo(texts.apply(Architecture.REFERENCE));
    }

    @Test
    void theShrinkerOffersATypeThatIsStoredAlikeThere() {
        Sketch sketch = Sketch.of(Texts.parseBody("pack_external(1, AINT)")).orElseThrow();
        Function<Architecture, List<String>> steps = architecture -> Simplifications.inPlace(sketch, architecture)
                .map(step -> step.statements().get(0).toString())
                .toList();

        assertThat(steps.apply(Architecture.REFERENCE)).contains("pack_external(1, INT64_T)");
        assertThat(steps.apply(Architecture.like(I386))).doesNotContain("pack_external(1, INT64_T)");
    }
}
