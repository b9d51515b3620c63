package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Pointer.BOTTOM;
import static org.mpiconform.reference.Pointer.IN_PLACE;
import static org.mpiconform.reference.Predefined.INT;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CollectiveTest {
    private static final Datatype BACKWARDS = Types.resized(INT, 0, -4).commit();

    @Test
    void aBroadcastMatchesSignaturesAndNotTypeMaps() {
        World.run(2, comm -> {
            if (comm.rank() == 1) {
                comm.bcast(ints(1, 2, 3).start(), 1, Types.vector(2, 1, 2, INT).commit(), 1);
            } else {
                Block got = ints(0, 0);
                comm.bcast(got.at(4), 2, BACKWARDS, 1);
                assertThat(intsOf(got)).containsExactly(3, 1);
            }
        });
    }

    @Test
    void aGatherWithANegativeExtentFillsDownwardsAndIgnoresWhatItShould() {
        World.run(3, comm -> {
            if (comm.rank() == 1) {
                Block all = ints(0, 11, 0);
                comm.gather(IN_PLACE, -1, null, all.at(8), 1, BACKWARDS, 1);
                assertThat(intsOf(all)).containsExactly(12, 11, 10);
            } else {
                comm.gather(ints(10 + comm.rank()).start(), 1, INT, null, -1, null, 1);
            }
        });
    }

    @Test
    void scattervAndGathervTakeNegativeDisplacementsAndZeroCounts() {
        World.run(3, comm -> {
            long[] counts = {2, 0, 1};
            Block mine = ints(0, 0);
            Block back = ints(0, 0, 0);
            long count = counts[comm.rank()];
            comm.scatterv(ints(1, 2, 3, 4).at(8), counts, new long[] {0, 99, -2}, INT, mine.start(), count, INT, 0);
            comm.gatherv(mine.start(), count, INT, back.at(4), counts, new long[] {-1, 99, 1}, INT, 2);
            assertThat(intsOf(back)).isEqualTo(comm.rank() == 2 ? new int[] {3, 4, 1} : new int[3]);
        });
    }

    @Test
    void aScatterInPlaceSkipsTheRootsPart() {
        World.run(2, comm -> {
            if (comm.rank() == 0) {
                comm.scatter(ints(5, 6).start(), 1, INT, IN_PLACE, -1, null, 0);
            } else {
                Block mine = ints(0);
                comm.scatter(IN_PLACE, -1, null, mine.start(), 1, INT, 0);
                assertThat(intsOf(mine)).containsExactly(6);
            }
        });
    }

    @Test
    void anAllgathervInPlaceSendsTheCallersOwnPart() {
        World.run(2, comm -> {
            Block all = comm.rank() == 0 ? ints(0, 0, 7) : ints(8, 9, 0);
            comm.allgatherv(IN_PLACE, -1, null, all.start(), new long[] {1, 2}, new long[] {2, 0}, INT);
            assertThat(intsOf(all)).containsExactly(8, 9, 7);
        });
    }

    @Test
    void anAlltoallInPlaceTransposesSixtyFourRanks() {
        World.run(64, comm -> {
            Block row =
                    ints(IntStream.range(0, 64).map(j -> 100 * comm.rank() + j).toArray());
            comm.alltoall(IN_PLACE, -1, null, row.start(), 1, INT);
            assertThat(intsOf(row))
                    .isEqualTo(IntStream.range(0, 64)
                            .map(i -> 100 * i + comm.rank())
                            .toArray());
        });
    }

    @Test
    void alltoallwCountsBytesAlsoFromBottom() {
        World.run(2, comm -> {
            try (Block got = ints(0, 0)) {
                Block mine = ints(10 * comm.rank(), 10 * comm.rank() + 1);
                long[] ones = {1, 1};
                Datatype second =
                        Types.hindexed(new int[] {1}, new long[] {4}, INT).commit();
                long[] addresses = {got.address() + 4, got.address()};
                comm.alltoallw(
                        mine.start(),
                        ones,
                        new long[2],
                        new Datatype[] {INT, second},
                        BOTTOM,
                        ones,
                        addresses,
                        new Datatype[] {INT, INT});
                assertThat(intsOf(got)).containsExactly(10 + comm.rank(), comm.rank());
            }
        });
    }

    @Test
    void anEmptyTypeMatchesAZeroCount() {
        World.run(2, comm -> comm.allgather(BOTTOM, 5, Types.contiguous(0, INT).commit(), BOTTOM, 0, INT));
    }

    @Test
    void requestsCompleteInAnyOrderAndNeverMatchAMessage() {
        World.run(2, comm -> {
            Block first = ints(comm.rank() == 0 ? 1 : 0);
            Block second = ints(comm.rank() == 0 ? 2 : 0);
            Request one = comm.ibcast(first.start(), 1, INT, 0);
            Request two = comm.ibcast(second.start(), 1, INT, 0);
            Block got = ints(0);
            comm.sendrecv(
                    ints(3).start(), 1, INT, 1 - comm.rank(), 0, got.start(), 1, INT, Mpi.ANY_SOURCE, Mpi.ANY_TAG);
            two.await();
            one.await();
            assertThat(new int[] {intsOf(first)[0], intsOf(second)[0], intsOf(got)[0]})
                    .containsExactly(1, 2, 3);
        });
    }

    @Test
    void persistentRequestsStartInAnyOrderAndReadTheBuffersAnew() {
        World.run(2, comm -> {
            Block mine = ints(0, 0);
            Block all = ints(0, 0, 0, 0);
            Datatype type = INT.dup();
            PersistentRequest[] requests = {
                comm.allgatherInit(mine.at(0), 1, type, all.at(0), 1, type),
                comm.allgatherInit(mine.at(4), 1, type, all.at(8), 1, type)
            };
            type.free();
            for (int round = 0; round < 2; round++) {
                mine.view().putInt(round + comm.rank()).putInt(10 + round + comm.rank());
                requests[comm.rank()].start();
                requests[1 - comm.rank()].start();
                assertRaises(ErrorClass.ERR_REQUEST, requests[0]::start);
                assertRaises(ErrorClass.ERR_REQUEST, requests[0]::free);
                requests[0].await();
                requests[1].await();
                assertThat(intsOf(all)).containsExactly(round, round + 1, round + 10, round + 11);
            }
            requests[0].free();
            assertRaises(ErrorClass.ERR_REQUEST, requests[0]::start);
        });
    }

    @Test
    void wrongArgumentsAreRefused() {
        World.run(1, comm -> {
            Pointer two = ints(1, 2).start();
            assertRaises(ErrorClass.ERR_BUFFER, () -> comm.bcast(IN_PLACE, 0, INT, 0));
            assertRaises(ErrorClass.ERR_BUFFER, () -> comm.alltoall(IN_PLACE, 0, INT, IN_PLACE, 0, INT));
            assertRaises(ErrorClass.ERR_BUFFER, () -> comm.send(IN_PLACE, 0, INT, 0, 0));
            assertRaises(ErrorClass.ERR_ROOT, () -> comm.bcast(two, 1, INT, 1));
            assertRaises(ErrorClass.ERR_ARG, () -> comm.gatherv(two, 1, INT, two, null, null, INT, 0));
            assertRaises(ErrorClass.ERR_TRUNCATE, () -> comm.allgather(two, 2, INT, ints(0).start(), 1, INT));
            assertRaises(ErrorClass.ERR_NOT_SAME, () -> comm.allgather(ints(0).start(), 1, INT, two, 2, INT));
        });
    }
}
