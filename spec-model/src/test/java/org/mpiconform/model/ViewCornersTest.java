package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.bytes;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.position;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.RunAssert.ANY;
import static org.mpiconform.model.RunAssert.assertThatLastOf;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.contiguous;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.hindexedBlock;
import static org.mpiconform.model.Term.hvector;
import static org.mpiconform.model.Term.indexedBlock;
import static org.mpiconform.model.Term.resized;
import static org.mpiconform.model.Term.struct;
import static org.mpiconform.model.Term.vector;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.file.View;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/** Views whose etypes have several entries or start with a gap, and views outside "native" (14.3, 14.5). */
class ViewCornersTest {
    private final Term f = open("RDWR", 64);
    /** An integer at byte 8, between bounds at 4 and 16. */
    private final Term gapped = resized(hindexed(array(1), array(8), "INT"), 4, 12);

    private final Term mixed = resized(struct(array(1, 1), array(4, 8), "INT", "DOUBLE"), 0, 16);

    private Term offset(long etypes) {
        return call(Call.FILE_GET_BYTE_OFFSET, f, etypes);
    }

    private static View of(Term view) {
        return Run.of(view).trace().views().get(0);
    }

    @Test
    void anEtypeWithAGapBeginsAtItsEntryItsBoundOrItsOrigin() {
        Term view = view(f, 100, gapped, gapped);
        assertThatLastOf(view, offset(1))
                .admits("disp", 112, 116, 120)
                .refuses("disp", 108, 124)
                .citesOnly("disp", Clause.FILE_OFFSET, Clause.FILE_TILING);
        assertThat(List.of(of(view).displacement(), of(view).etypeExtent(), of(view).lowerBoundOf(1)))
                .isEqualTo(array(100, 12, 116));
        assertThatLastOf(view(f, 0, gapped, gapped), call(Call.FILE_SEEK, f, 0, "SEEK_END"), position(f))
                .admits("offset", 5, 6)
                .refuses("offset", 4, 7);
    }

    @Test
    void holesBetweenEtypesOfSeveralEntriesAreWholeEtypes() {
        assertThatLastOf(view(f, 0, mixed, indexedBlock(1, array(1, 3, 6), mixed)), offset(2))
                .admits("disp", 96, 100);
        assertThatLastOf(view(f, 0, mixed, resized(hindexedBlock(1, array(0, 32, 56), mixed), 0, 80)))
                .isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, mixed, resized(hindexedBlock(1, array(8), mixed), 0, 32)))
                .isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, mixed, resized(struct(array(1, 1), array(4, 24), "INT", "DOUBLE"), 0, 32)))
                .isErroneous(Clause.FILE_FILETYPE);
        assertThatLastOf(view(f, 0, "INT", resized(hindexedBlock(1, array(0, 12, 20), "INT"), 0, 24)))
                .succeeds();
        assertThatLastOf(view(f, 0, "INT", resized(hindexedBlock(1, array(0, 12, 22), "INT"), 0, 28)))
                .isErroneous(Clause.FILE_FILETYPE);
    }

    @Test
    void bytesOfAValueFollowTheTilesOfAStruct() {
        assertThatLastOf(view(f, 0, mixed, mixed), call(Call.FILE_READ_AT, f, 1, 1, mixed))
                .admits("data", bytes(4, "94959697 98999a9b9c9d9e9f"));
    }

    @Test
    void anEtypeMustEncloseItsEntriesAndSinceFiveRepeatNone() {
        Term reader = open("RDONLY", 8);
        Term twice = resized(indexedBlock(1, array(0, 0), "INT"), 0, 4);
        assertThatLastOf(view(reader, 0, twice, twice)).isErroneous(Clause.FILE_ETYPE);
        assertThat(Run.of(view(reader, 0, twice, twice)).judgedAs(Edition.MPI_4_1))
                .failsBy(Clause.FILE_OVERLAP);
        assertThatLastOf(view(f, 0, resized("INT", 0, 2), "INT")).isUnspecified();
        assertThatLastOf(view(f, 0, resized("INT", 0, 0), "INT")).isUnspecified();
    }

    @Test
    void aViewIsCitedByWhatIsSpecialAboutIt() {
        assertThatLastOf(view(f, 0, "INT", contiguous(2, "INT"))).failsBy(Clause.FILE_SET_VIEW);
        assertThatLastOf(view(f, 0, "INT", "INT", "external32")).failsBy(Clause.FILE_REPRESENTATIONS);
        assertThatLastOf(call(Call.FILE_GET_VIEW, f)).cites("disp", Clause.FILE_DEFAULT_VIEW);
        assertThat(of(view(f, 0, "INT", contiguous(2, "INT"))).hasHoles()).isFalse();
    }

    @Test
    void internalMayGoByTheNameOfWhatImplementsIt() {
        Value external = new Value.Text("external32");
        assertThatLastOf(view(f, 0, "INT", "INT", "internal"), call(Call.FILE_GET_VIEW, f))
                .admits("datarep", external, new Value.Text("internal"));
        assertThatLastOf(call(Call.FILE_GET_VIEW, f)).refuses("datarep", external);
        assertThatLastOf(view(f, 0, "INT", "INT", "internal"), call(Call.FILE_SEEK, f, 0, "SEEK_END"))
                .isUnspecified();
    }

    @Test
    void dataInInternalMakesTheRestOfTheFileUnknown() {
        assertThatLastOf(
                        view(f, 0, "INT", "INT", "internal"),
                        call(Call.FILE_WRITE, f, 1, "INT"),
                        call(Call.FILE_READ, f, 1, "INT"))
                .admits("data", bytes(0, "12345678"));
    }

    @Test
    void aTypeThatIsNotPortableScalesOnlyIfItsDisplacementsStay() {
        Term external = view(f, 0, "BYTE", "BYTE", "external32");
        Term spaced = resized(struct(array(1, 1), array(0, 16), "LONG", "INT"), 0, 32);
        Term adjacent = resized(struct(array(2, 1), array(0, 16), "LONG", "INT"), 0, 32);
        assertThatLastOf(external, call(Call.FILE_GET_TYPE_EXTENT, f, spaced))
                .gives(32)
                .citesOnly("extent", Clause.FILE_TYPE_EXTENT, Clause.FILE_SCALING);
        assertThatLastOf(external, call(Call.FILE_GET_TYPE_EXTENT, f, adjacent)).gives(ANY);
        assertThatLastOf(external, call(Call.FILE_GET_TYPE_EXTENT, f, resized(contiguous(2, "LONG"), 0, 32)))
                .gives(ANY);
        assertThatLastOf(external, call(Call.FILE_GET_TYPE_EXTENT, f, "LONG_INT"))
                .gives(ANY);
        assertThatLastOf(external, call(Call.FILE_GET_TYPE_EXTENT, f, "2INT"))
                .gives(8)
                .citesOnly("extent", Clause.FILE_TYPE_EXTENT, Clause.FILE_EXTERNAL32);
    }

    @Test
    void anExtentThatOverflowsIsUndefinedOnceTheStandardSaysSo() {
        Term vast = call(Call.FILE_GET_TYPE_EXTENT, f, contiguous(4, resized("INT", 0, 1L << 61)));
        assertThat(Run.of(vast).judgedAs(Edition.MPI_3_1)).gives(ANY);
        assertThatLastOf(vast).gives("UNDEFINED");
    }

    @Test
    void aTypeFromAViewIsMadeOfPortableTypesIfTheOriginalWas() {
        Term returned = call(Call.VIEW_FILETYPE, call(Call.FILE_GET_VIEW, f));
        List<Object> bytewise = List.of(List.of("HVECTOR", 8, 0, 12, List.of(), List.of()));
        assertThatLastOf(view(f, 0, "INT", vector(2, 1, 2, "INT")), call(Call.TYPE_GET_CONTENTS, returned))
                .admits("datatypes", List.of("INT"), List.of(List.of("VECTOR", 8, 0, 12, List.of(), List.of())))
                .refuses("datatypes", bytewise, 3);
        assertThatLastOf(view(f, 0, "INT", hvector(2, 1, 8, "INT")), call(Call.TYPE_GET_CONTENTS, returned))
                .givesFor("datatypes", ANY)
                .succeeds();
        assertThatLastOf(view(f, 0, "INT", vector(2, 1, 2, "INT").large()), call(Call.TYPE_GET_ENVELOPE, returned))
                .mayRaise("ERR_TYPE")
                .describes("combiner", "the combiner of a new, portable type")
                .citesOnly("combiner", Clause.FILE_VIEW_TYPES, Clause.FILE_VIEW_PORTABLE);
        assertThatLastOf(view(f, 0, "INT", vector(2, 1, 2, "INT")), call(Call.TYPE_MEMBER, returned, 0))
                .isUnspecified();
    }
}
