package org.mpiconform.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mpiconform.reference.ErrorClass.ERR_BUFFER;
import static org.mpiconform.reference.ErrorClass.ERR_OTHER;
import static org.mpiconform.reference.ErrorClass.ERR_REQUEST;
import static org.mpiconform.reference.Fixtures.assertRaises;
import static org.mpiconform.reference.Fixtures.ints;
import static org.mpiconform.reference.Fixtures.intsOf;
import static org.mpiconform.reference.Mpi.ANY_SOURCE;
import static org.mpiconform.reference.Mpi.ANY_TAG;
import static org.mpiconform.reference.Mpi.BSEND_OVERHEAD;
import static org.mpiconform.reference.Mpi.PROC_NULL;
import static org.mpiconform.reference.Predefined.BYTE;
import static org.mpiconform.reference.Predefined.INT;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class MessagesTest {
    @Test
    void receivesMatchInTheOrderInWhichTheyStart() {
        World.run(1, comm -> {
            Block in = ints(0, 0, 0, 0);
            Datatype gapped = Types.vector(2, 1, 3, INT).commit();
            Request first = comm.irecv(in.at(0), 1, gapped, ANY_SOURCE, ANY_TAG);
            Request second = comm.irecv(in.at(4), 1, INT, 0, 7);
            gapped.free();
            comm.ssend(ints(1, 4).start(), 2, INT, 0, 7);
            comm.rsend(ints(2).start(), 1, INT, 0, 7);
            comm.isend(ints(3).start(), 1, INT, 0, 7).await();
            comm.recv(in.at(8), 1, INT, 0, 7);
            second.await();
            assertThat(first.await().count(INT)).isEqualTo(2);
            assertThat(intsOf(in)).containsExactly(1, 2, 3, 4);
        });
    }

    @Test
    void aSynchronousSendWaitsForItsReceiveToStart() {
        World.run(1, comm -> assertRaises(ERR_OTHER, () -> comm.ssend(ints(1).start(), 1, INT, 0, 0)));
        World.run(2, comm -> {
            Block in = ints(0);
            Request receive = comm.irecv(in.start(), 1, INT, 1 - comm.rank(), 0);
            comm.ssend(ints(comm.rank() + 5).start(), 1, INT, 1 - comm.rank(), 0);
            receive.await();
            assertThat(intsOf(in)).containsExactly(6 - comm.rank());
        });
    }

    @Test
    void aMatchedMessageIsHiddenFromOtherReceives() {
        World.run(1, comm -> {
            Request send = comm.issend(ints(1).start(), 1, INT, 0, 3);
            comm.send(ints(2).start(), 1, INT, 0, 4);
            MatchedMessage message = comm.mprobe(0, ANY_TAG);
            Block in = ints(0, 0);
            comm.recv(in.at(4), 1, INT, 0, ANY_TAG);
            assertThat(message.mrecv(in.start(), 1, INT).tag()).isEqualTo(3);
            send.await();
            assertThat(intsOf(in)).containsExactly(1, 2);
            assertRaises(ERR_REQUEST, () -> message.mrecv(in.start(), 1, INT));
            assertThat(comm.mprobe(PROC_NULL, 0)
                            .imrecv(in.start(), 1, INT)
                            .await()
                            .source())
                    .isEqualTo(PROC_NULL);
        });
    }

    @Test
    void aBufferedSendNeedsRoomWhenItStarts() {
        World.run(1, comm -> {
            Block value = ints(1);
            PersistentRequest send = comm.bsendInit(value.start(), 1, INT, 0, 0);
            Block in = ints(0);
            PersistentRequest receive = comm.recvInit(in.start(), 1, INT, 0, 0);
            assertRaises(ERR_BUFFER, send::start);
            AttachedBuffer buffer = new AttachedBuffer(Block.allocate(516).start(), 4 + BSEND_OVERHEAD);
            Mpi.bufferAttach(buffer.base(), buffer.size());
            for (int round = 5; round < 7; round++) {
                value.view().putInt(round);
                send.start();
                send.await();
                receive.start();
                receive.await();
                assertThat(intsOf(in)).containsExactly(round);
            }
            assertRaises(ERR_BUFFER, () -> comm.bsend(Block.allocate(600).start(), 600, BYTE, 0, 0));
            assertThat(Mpi.bufferDetach()).isEqualTo(buffer);
        });
    }

    @Test
    void aReplacingExchangeShiftsValues() {
        World.run(3, comm -> {
            Block value = ints(comm.rank() + 10);
            int next = comm.rank() == 2 ? PROC_NULL : comm.rank() + 1;
            int previous = comm.rank() == 0 ? PROC_NULL : comm.rank() - 1;
            assertThat(comm.sendrecvReplace(value.start(), 1, INT, next, 0, previous, 0)
                            .source())
                    .isEqualTo(previous);
            assertThat(intsOf(value)).containsExactly(new int[] {10, 10, 11}[comm.rank()]);
        });
    }

    @Test
    void aPartitionArrivesOnceAllOfItsDataIsReady() {
        World.run(1, comm -> {
            Block out = ints(1, 2, 3, 4, 5, 6);
            Block in = ints(0, 0, 0, 0, 0, 0);
            PersistentRequest receive = comm.precvInit(in.start(), 2, 3, INT, 0, 0);
            PersistentRequest send = comm.psendInit(out.start(), 3, 2, INT, 0, 0);
            receive.start();
            send.start();
            send.pready(2);
            assertThat(receive.parrived(1)).isFalse();
            send.pready(1);
            assertThat(List.of(receive.parrived(0), receive.parrived(1))).containsExactly(false, true);
            assertThat(intsOf(in)).endsWith(4, 5, 6);
            assertRaises(ERR_REQUEST, send::await);
            send.pready(0);
            send.await();
            send.start();
            out.view().putInt(9);
            send.preadyRange(0, 2);
            assertThat(receive.await().count(INT)).isEqualTo(6);
            assertThat(intsOf(in)).containsExactly(1, 2, 3, 4, 5, 6);
            receive.start();
            receive.await();
            assertThat(intsOf(in)).containsExactly(9, 2, 3, 4, 5, 6);
        });
    }

    @Test
    void partitionedRequestsPairInTheOrderInWhichTheyAreMade() {
        World.run(1, comm -> {
            Block in = ints(0, 0);
            PersistentRequest first = comm.psendInit(ints(1).start(), 1, 1, INT, 0, 0);
            PersistentRequest second = comm.psendInit(ints(2).start(), 1, 1, INT, 0, 0);
            PersistentRequest low = comm.precvInit(in.at(0), 1, 1, INT, 0, 0);
            PersistentRequest high = comm.precvInit(in.at(4), 1, 1, INT, 0, 0);
            List<PersistentRequest> all = List.of(second, first, low, high);
            all.forEach(PersistentRequest::start);
            second.pready(0);
            first.preadyList(new int[] {0});
            all.forEach(PersistentRequest::await);
            assertThat(intsOf(in)).containsExactly(1, 2);
        });
    }
}
