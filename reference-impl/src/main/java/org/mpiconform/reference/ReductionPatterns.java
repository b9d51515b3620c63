package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Whose data each rank combines in each reduction (§6.9 to §6.11). */
record ReductionPatterns(
        Endpoint endpoint,
        @Nullable Pointer sendbuf,
        @Nullable Pointer recvbuf,
        @Nullable Datatype datatype,
        @Nullable Op op) {
    Exchange reduce(long count, int root) {
        Exchange exchange = Exchange.rootedAt(endpoint, root);
        boolean atRoot = endpoint.isRoot(root);
        if (root >= 0) {
            exchange.addSend(input(count, atRoot), List.of(root));
        }
        if (atRoot) {
            receiveWhole(exchange, count, endpoint.peerRanks());
        }
        return exchange;
    }

    Exchange allreduce(long count) {
        Exchange exchange = new Exchange(endpoint);
        exchange.addSend(input(count, true), endpoint.peerRanks());
        if (Op.present(op).isPredefined()) {
            exchange.addCommonReduction(buffer(recvbuf, count), endpoint.peerRanks(), fold(count));
        } else {
            // Ranks may differ in their functions (§6.9.1), so each applies its own.
            receiveWhole(exchange, count, endpoint.peerRanks());
        }
        return exchange;
    }

    Exchange reduceScatterBlock(long recvcount) {
        return reduceScatter(
                LongStream.generate(() -> recvcount).limit(endpoint.size()).toArray());
    }

    /**
     * All receivers share one copy of a sender's vector, and each reads only its own block. A sender could not cut the
     * blocks for a remote group, whose counts it does not know.
     */
    Exchange reduceScatter(long @Nullable [] recvcounts) {
        Exchange exchange = new Exchange(endpoint);
        long own = Parts.entry(recvcounts, endpoint.rank(), "counts");
        TypedBuffer vector = input(sum(recvcounts, endpoint.size()), true);
        exchange.addSend(vector, endpoint.peerRanks());
        TypedBuffer block = buffer(own == 0 && recvbuf == null ? Pointer.BOTTOM : recvbuf, own);
        int offset = buffer(Pointer.BOTTOM, sum(recvcounts, endpoint.rank())).length();
        exchange.addReduction(block, endpoint.peerRanks(), vector.length(), offset, fold(own));
        return exchange;
    }

    Exchange scan(long count) {
        return prefix(count, 0);
    }

    Exchange exscan(long count) {
        return prefix(count, 1);
    }

    /** A rank's data counts for the ranks that are at least {@code distance} above it. */
    private Exchange prefix(long count, int distance) {
        endpoint.requireIntra("a scan");
        Exchange exchange = new Exchange(endpoint);
        exchange.addSend(input(count, true), ranks(endpoint.rank() + distance, endpoint.size()));
        if (endpoint.rank() >= distance) {
            receiveWhole(exchange, count, ranks(0, endpoint.rank() - distance + 1));
        }
        return exchange;
    }

    private void receiveWhole(Exchange exchange, long count, List<Integer> sources) {
        TypedBuffer result = buffer(recvbuf, count);
        exchange.addReduction(result, sources, result.length(), 0, fold(count));
    }

    /** Checks the operation too, so that a rank that only sends refuses what the receivers refuse. */
    private TypedBuffer input(long count, boolean mayBeInPlace) {
        boolean inPlace = mayBeInPlace && !endpoint.isInter() && Pointer.IN_PLACE.equals(sendbuf);
        TypedBuffer input = buffer(inPlace ? recvbuf : sendbuf, count);
        fold(count);
        return input;
    }

    private TypedBuffer buffer(@Nullable Pointer start, long count) {
        return Parts.whole(start, count, datatype).of(0);
    }

    private Fold fold(long count) {
        return Op.present(op).fold(count, Parts.present(datatype));
    }

    private static List<Integer> ranks(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    private static long sum(long @Nullable [] counts, int ranks) {
        BigInteger sum = BigInteger.ZERO;
        for (int rank = 0; rank < ranks; rank++) {
            sum = sum.add(BigInteger.valueOf(Counts.checked(Parts.entry(counts, rank, "counts"), "a count")));
        }
        return Counts.saturated(sum);
    }
}
