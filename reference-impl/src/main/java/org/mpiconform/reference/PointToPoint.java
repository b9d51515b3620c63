package org.mpiconform.reference;

/** Checks the envelopes of messages between two ranks of a communicator, and makes their operations (§3, §4). */
record PointToPoint(Endpoint endpoint) {
    Operation send(TypedBuffer data, int destination, int tag) {
        return sending(destination, tag, () -> {
            endpoint.post(Traffic.USER, destination, tag, data.read());
            return Request.done();
        });
    }

    Operation synchronousSend(TypedBuffer data, int destination, int tag) {
        return sending(destination, tag, () -> endpoint.postSynchronously(destination, tag, data.read()));
    }

    Operation bufferedSend(TypedBuffer data, int destination, int tag) {
        return sending(destination, tag, () -> {
            RankState.current().sendBuffer().requireRoomFor(data.length());
            return send(data, destination, tag).start();
        });
    }

    Operation receive(TypedBuffer target, int source, int tag) {
        requireReceivable(target, source, tag);
        if (source == Mpi.PROC_NULL) {
            return () -> new Request(Status::fromNobody);
        }
        return () -> {
            Mailbox.Slot slot = endpoint.expect(Traffic.USER, source, tag);
            return new Request(() -> {
                Message message = endpoint.await(slot);
                message.storeIn(target);
                return message.status();
            });
        };
    }

    /** Posts nothing, so that a wait that fails leaves no receive behind. */
    Status receiveNow(TypedBuffer target, int source, int tag) {
        requireReceivable(target, source, tag);
        return matchingProbe(source, tag).receiveInto(target).await();
    }

    Request sendThenReceive(
            TypedBuffer data, int destination, int sendTag, TypedBuffer target, int source, int receiveTag) {
        Operation receive = receive(target, source, receiveTag);
        send(data, destination, sendTag).run();
        return receive.start();
    }

    Operation partitionedSend(Partitions data, int destination, int tag) {
        requireEnvelope(destination, tag);
        return new PartitionedSend(endpoint, data, destination, tag);
    }

    Operation partitionedReceive(Partitions target, int source, int tag) {
        requireEnvelope(source, tag);
        return new PartitionedReceive(endpoint, target, source, tag);
    }

    Status probe(int source, int tag) {
        requirePattern(source, tag);
        return source == Mpi.PROC_NULL
                ? Status.fromNobody()
                : endpoint.peek(Traffic.USER, source, tag).status();
    }

    MatchedMessage matchingProbe(int source, int tag) {
        requirePattern(source, tag);
        return new MatchedMessage(
                endpoint.network(), source == Mpi.PROC_NULL ? null : endpoint.take(Traffic.USER, source, tag));
    }

    private Operation sending(int destination, int tag, Operation send) {
        requireEnvelope(destination, tag);
        return destination == Mpi.PROC_NULL ? Request::done : send;
    }

    private void requireReceivable(TypedBuffer target, int source, int tag) {
        requirePattern(source, tag);
        if (source != Mpi.PROC_NULL) {
            target.requireWritable();
        }
    }

    private void requirePattern(int source, int tag) {
        requireEnvelope(source == Mpi.ANY_SOURCE ? 0 : source, tag == Mpi.ANY_TAG ? 0 : tag);
    }

    private void requireEnvelope(int peer, int tag) {
        if (peer != Mpi.PROC_NULL && (peer < 0 || peer >= endpoint.peerCount())) {
            throw new MpiException(
                    ErrorClass.ERR_RANK, "rank " + peer + " is not in a communicator of " + endpoint.peerCount());
        }
        requireTag(tag);
    }

    static void requireTag(int tag) {
        if (tag < 0) {
            throw new MpiException(ErrorClass.ERR_TAG, "the tag is " + tag + "; it must not be negative");
        }
    }
}
