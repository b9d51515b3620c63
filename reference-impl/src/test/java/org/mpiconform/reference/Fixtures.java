package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mpiconform.reference.Predefined.CHAR;
import static org.mpiconform.reference.Predefined.DOUBLE;

import java.util.ArrayList;
import java.util.List;

/** Buffers, types and assertions that several tests share. */
final class Fixtures {
    private Fixtures() {}

    /** The old type of the examples in §5.1.2. */
    static Datatype doubleThenChar() {
        return Types.struct(new int[] {1, 1}, new long[] {0, 8}, DOUBLE, CHAR);
    }

    static Block ints(int... values) {
        Block block = Block.allocate(4 * values.length);
        block.view().asIntBuffer().put(values);
        return block;
    }

    static int[] intsOf(Block block) {
        int[] values = new int[block.size() / 4];
        block.view().asIntBuffer().get(values);
        return values;
    }

    static List<Long> displacements(Datatype datatype) {
        List<Long> all = new ArrayList<>();
        Cursor cursor = new Cursor(datatype.typeMap().program());
        for (Step.Run run = cursor.next(); run != null; run = cursor.next()) {
            for (long i = 0; i < run.count(); i++) {
                all.add(cursor.displacement() + i * run.element().size());
            }
        }
        return all;
    }

    static void assertRaises(ErrorClass expected, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        MpiException.class,
                        error -> assertThat(error.errorClass()).isEqualTo(expected));
    }
}
