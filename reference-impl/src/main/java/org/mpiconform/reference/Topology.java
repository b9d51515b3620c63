package org.mpiconform.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One rank's neighbors, in the order of the parts of its buffers (§8.6). Any of them can be {@link Mpi#PROC_NULL}. */
record Topology(List<Integer> sources, List<Integer> destinations, boolean cartesian) {
    /** Returns how many ranks a grid has, which must not be more than are available. */
    static int gridSize(int[] dims, int[] periods, int available) {
        if (periods.length < dims.length) {
            throw new MpiException(
                    ErrorClass.ERR_ARG, "the array of periods has no entry for dimension " + periods.length);
        }
        int size = 1;
        for (int length : dims) {
            if (length < 1 || length > available / size) {
                throw new MpiException(
                        ErrorClass.ERR_DIMS, available + " ranks cannot fill a grid of " + Arrays.toString(dims));
            }
            size *= length;
        }
        return size;
    }

    /** Ranks are in row-major order; each dimension has its lower neighbor and then its upper. */
    static Topology grid(int[] dims, int[] periods, Endpoint place) {
        List<Integer> neighbors = new ArrayList<>();
        int stride = place.size();
        for (int d = 0; d < dims.length; d++) {
            stride /= dims[d];
            int coordinate = place.rank() / stride % dims[d];
            for (int next : new int[] {coordinate - 1, coordinate + 1}) {
                int wrapped = Math.floorMod(next, dims[d]);
                neighbors.add(
                        wrapped == next || periods[d] != 0
                                ? place.rank() + (wrapped - coordinate) * stride
                                : Mpi.PROC_NULL);
            }
        }
        return new Topology(neighbors, neighbors, true);
    }

    static Topology graph(int[] sources, int[] destinations, int size) {
        return new Topology(ranks(sources, size), ranks(destinations, size), false);
    }

    Exchange allgather(Endpoint endpoint, Parts send, Parts receive) {
        Exchange exchange = new Exchange(endpoint);
        List<Integer> present =
                destinations.stream().filter(rank -> rank != Mpi.PROC_NULL).toList();
        if (!present.isEmpty()) {
            exchange.addSend(send.of(0), present);
        }
        addReceives(exchange, receive);
        return exchange;
    }

    Exchange alltoall(Endpoint endpoint, Parts send, Parts receive) {
        Exchange exchange = new Exchange(endpoint);
        for (int part = 0; part < destinations.size(); part++) {
            if (destinations.get(part) != Mpi.PROC_NULL) {
                exchange.addSend(send.of(part), List.of(destinations.get(part)));
            }
        }
        addReceives(exchange, receive);
        return exchange;
    }

    /**
     * In a periodic dimension of size 1 or 2, both neighbors are one rank. What it sends first goes downwards and so
     * arrives from above, which is why a grid receives from the upper neighbor first (§8.6.2).
     */
    private void addReceives(Exchange exchange, Parts receive) {
        for (int turn = 0; turn < sources.size(); turn++) {
            int part = cartesian ? turn ^ 1 : turn;
            if (sources.get(part) != Mpi.PROC_NULL) {
                exchange.addReceive(receive.of(part), sources.get(part));
            }
        }
    }

    private static List<Integer> ranks(int[] neighbors, int size) {
        for (int rank : neighbors) {
            if (rank != Mpi.PROC_NULL && (rank < 0 || rank >= size)) {
                throw new MpiException(ErrorClass.ERR_RANK, "rank " + rank + " is not in a communicator of " + size);
            }
        }
        return Arrays.stream(neighbors).boxed().toList();
    }
}
