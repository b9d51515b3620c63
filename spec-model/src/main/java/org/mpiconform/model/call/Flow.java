package org.mpiconform.model.call;

import java.util.Optional;

/** Which ranks of a communicator send to which. */
public enum Flow {
    /** The root sends one block to every other rank. */
    BROADCAST,
    /** Each rank sends one block to the root, which has a place for each. */
    GATHER,
    /** The root has a block for each rank. */
    SCATTER,
    /** Each rank sends one block to all. */
    ALLGATHER,
    /** Each rank has a block for each, and a place for each. */
    ALLTOALL;

    public boolean hasRoot() {
        return this == BROADCAST || this == GATHER || this == SCATTER;
    }

    /** Whether a rank sends to another, or to itself. */
    public boolean links(int from, int to, int root) {
        return switch (this) {
            case BROADCAST -> from == root && to != root;
            case GATHER -> to == root;
            case SCATTER -> from == root;
            case ALLGATHER, ALLTOALL -> true;
        };
    }

    /** Whether the send buffer has a block for each rank. */
    public boolean sendsToEach() {
        return this == SCATTER || this == ALLTOALL;
    }

    /** Whether the receive buffer has a block for each rank. */
    public boolean receivesFromEach() {
        return this == GATHER || this == ALLGATHER || this == ALLTOALL;
    }

    /** The buffer that {@code MPI_IN_PLACE} stands for, if it may be given. */
    public Optional<Formal> inPlaceOf(Procedure procedure) {
        return procedure.source().equals(procedure.destination())
                ? Optional.empty()
                : Optional.of(this == SCATTER ? procedure.destination() : procedure.source());
    }
}
