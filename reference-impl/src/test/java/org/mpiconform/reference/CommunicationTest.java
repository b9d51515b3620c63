package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.UNDEFINED;
import static org.mpiconform.reference.Predefined.DOUBLE;
import static org.mpiconform.reference.Predefined.INT;
import static org.mpiconform.reference.Predefined.PACKED;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class CommunicationTest {
    @Test
    void aShortMessageFillsOnlyTheFirstEntries() {
        World.run(1, comm -> {
            Datatype two = Types.vector(2, 1, 2, INT).commit();
            Block in = ints(9, 9, 9, 9, 9);
            Status status = comm.sendrecv(ints(1, 2, 3).start(), 12, PACKED, 0, 5, in.start(), 1L << 62, two, 0, 5);
            assertThat(intsOf(in)).containsExactly(1, 9, 2, 3, 9);
            assertThat(status.count(two)).isEqualTo(UNDEFINED);
            assertThat(status.elements(two)).isEqualTo(3);
        });
    }

    @Test
    void wildcardsMatchTheOldestMessageOfTheSameCommunicator() {
        World.run(2, comm -> {
            Communicator other = comm.dup();
            if (comm.rank() == 1) {
                other.send(ints(1).start(), 1, INT, 0, 1);
                comm.send(ints(2).start(), 1, INT, 0, 2);
                comm.send(ints(3).start(), 1, INT, 0, 3);
                return;
            }
            Block in = ints(0);
            assertThat(comm.probe(Mpi.ANY_SOURCE, Mpi.ANY_TAG).tag()).isEqualTo(2);
            assertThat(comm.recv(in.start(), 1, INT, Mpi.ANY_SOURCE, Mpi.ANY_TAG)
                            .source())
                    .isEqualTo(1);
            assertThat(intsOf(in)).containsExactly(2);
        });
    }

    @Test
    void procNullMovesNothing() {
        World.run(1, comm -> {
            comm.send(Pointer.BOTTOM, 1, INT, Mpi.PROC_NULL, 0);
            Status status = comm.recv(Pointer.BOTTOM, 1, INT, Mpi.PROC_NULL, 0);
            assertThat(List.of(status.source(), status.tag(), status.count(INT)))
                    .containsExactly(Mpi.PROC_NULL, Mpi.ANY_TAG, 0);
        });
    }

    @Test
    void wrongMessagesAreRefused() {
        World.run(1, comm -> {
            Pointer out = ints(1, 2).start();
            Pointer in = ints(0, 0).start();
            assertRaises(ErrorClass.ERR_TRUNCATE, () -> comm.sendrecv(out, 2, INT, 0, 0, in, 1, INT, 0, 0));
            assertRaises(ErrorClass.ERR_TYPE, () -> comm.sendrecv(out, 1, INT, 0, 0, in, 1, DOUBLE, 0, 0));
            assertRaises(ErrorClass.ERR_RANK, () -> comm.send(out, 1, INT, 1, 0));
            assertRaises(ErrorClass.ERR_TAG, () -> comm.send(out, 1, INT, 0, Mpi.ANY_TAG));
        });
    }

    @Test
    void everyRankGetsTheMinimum() {
        World.run(4, comm -> {
            for (int round = 0; round < 500; round++) {
                assertThat(comm.allreduceMin(round - comm.rank())).isEqualTo(round - 3);
            }
        });
    }

    @Test
    void aFailingRankReleasesTheOthers() {
        assertThatThrownBy(() -> World.run(3, comm -> {
                    if (comm.rank() == 1) {
                        throw new IllegalStateException("first");
                    }
                    comm.barrier();
                }))
                .hasMessage("first");
    }

    @Test
    void anInterruptedRankReleasesTheOthers() {
        assertRaises(
                ErrorClass.ERR_OTHER,
                () -> World.run(2, comm -> {
                    if (comm.rank() == 0) {
                        Thread.currentThread().interrupt();
                        comm.probe(1, 0);
                    }
                    Thread.sleep(60_000);
                }));
    }

    @Test
    void waitingForAFinishedRankIsADeadlock() {
        assertRaises(
                ErrorClass.ERR_OTHER,
                () -> World.run(2, comm -> {
                    if (comm.rank() == 0) {
                        comm.probe(1, 0);
                    }
                }));
    }
}
