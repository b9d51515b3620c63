package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.intsOf;

import org.junit.jupiter.api.Test;

/** The example in docs/java-api.md. */
class ManualExampleTest {
    @Test
    void aColumnArrivesAsARow() {
        World.run(2, comm -> {
            if (comm.rank() == 0) {
                Block matrix = Block.allocate(9 * 4);
                matrix.view().asIntBuffer().put(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9});
                Datatype column = Types.vector(3, 1, 3, Predefined.INT).commit();
                comm.send(matrix.at(4), 1, column, 1, 0);
                column.free();
            } else {
                Block row = Block.allocate(3 * 4);
                Status status = comm.recv(row.start(), 3, Predefined.INT, 0, Mpi.ANY_TAG);
                assertThat(status.count(Predefined.INT)).isEqualTo(3);
                assertThat(intsOf(row)).containsExactly(2, 5, 8);
            }
        });
    }
}
