package org.mpiconform.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.model.FileTerms.open;
import static org.mpiconform.model.FileTerms.view;
import static org.mpiconform.model.Term.array;
import static org.mpiconform.model.Term.call;
import static org.mpiconform.model.Term.hindexed;
import static org.mpiconform.model.Term.resized;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.platform.ReferencePlatform;

/** Platforms on which an address or a file offset has 32 bits. */
class WidthsTest {
    private static final long LARGEST = Integer.MAX_VALUE;

    private static Run withNarrow(Named integer, Term... statements) {
        Platform usual = ReferencePlatform.X86_64;
        Map<Named, Layout> layouts = new HashMap<>(usual.layouts());
        layouts.put(integer, Layout.of(4, 4, 0));
        return Run.of(statements).on(new Platform(layouts, usual.kinds(), "", true, usual.absent(), usual.constants()));
    }

    @Test
    void anAddressThatWouldBeCutShortIsNotPassed() {
        assertThat(withNarrow(Named.AINT, call(Call.WIN_CREATE, (1L << 32) + 8, 1)))
                .isUnsupported("MPI_Aint of 32 bits");
        assertThat(withNarrow(Named.AINT, resized("BYTE", 0, LARGEST))).givesFor("extent", LARGEST);
        assertThat(withNarrow(Named.AINT, resized("BYTE", 0, LARGEST + 1))).isUnsupported("an argument");
        assertThat(withNarrow(Named.AINT, resized("BYTE", -LARGEST - 1, 1))).givesFor("lb", -LARGEST - 1);
        assertThat(withNarrow(Named.AINT, resized("BYTE", -LARGEST - 2, 1))).isUnsupported("an argument");
    }

    @Test
    void norIsOneInAnArray() {
        assertThat(withNarrow(Named.AINT, hindexed(array(1, 1), array(0, 1L << 32), "BYTE")))
                .isUnsupported("an argument");
        assertThat(withNarrow(Named.AINT, hindexed(array(1, 1), array(0, 8), "BYTE")))
                .givesFor("extent", 9);
    }

    @Test
    void aBufferSpansLessThanAnAddressCounts() {
        Term apart = resized("BYTE", 0, 1 << 30);
        assertThat(withNarrow(Named.AINT, call(Call.PACK, 3, apart))).isUnsupported("memory spans");
        assertThat(withNarrow(Named.AINT, call(Call.PACK, 2, apart))).succeeds();
    }

    @Test
    void aFileOffsetHasItsOwnWidth() {
        Term file = open("RDWR", 8);
        Term far = call(Call.FILE_SEEK, file, LARGEST + 1, "SEEK_SET");
        assertThat(withNarrow(Named.AINT, far, FileTerms.position(file))).gives(LARGEST + 1);
        assertThat(withNarrow(Named.OFFSET, far)).isUnsupported("MPI_Offset of 32 bits");
        Term ints = view(file, 0, "INT", "INT");
        assertThat(withNarrow(Named.OFFSET, ints, call(Call.FILE_GET_BYTE_OFFSET, file, 1 << 29)))
                .isUnsupported("reaches beyond");
        assertThat(withNarrow(Named.OFFSET, ints, call(Call.FILE_GET_BYTE_OFFSET, file, (1 << 29) - 1)))
                .gives(LARGEST - 3);
    }
}
