package org.mpiconform.reference;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Who sends which part to whom in each collective that moves data (§6.4 to §6.8). A negative root marks the root's own
 * group of an inter-communicator, which neither sends to the root nor receives from it.
 */
final class Patterns {
    private final Endpoint endpoint;

    Patterns(Endpoint endpoint) {
        this.endpoint = endpoint;
    }

    Exchange bcast(Parts buffer, int root) {
        Exchange exchange = Exchange.rootedAt(endpoint, root);
        if (endpoint.isRoot(root)) {
            exchange.addSend(buffer.of(root), peers(!endpoint.isInter()));
        } else if (root >= 0) {
            exchange.addReceive(buffer.of(root), root);
        }
        return exchange;
    }

    Exchange gather(Parts send, Parts receive, int root) {
        Exchange exchange = Exchange.rootedAt(endpoint, root);
        boolean inPlace = endpoint.isRoot(root) && isInPlace(send);
        if (!inPlace && root >= 0) {
            exchange.addSend(send.of(root), List.of(root));
        }
        if (endpoint.isRoot(root)) {
            receiveFromAll(exchange, receive, inPlace);
        }
        return exchange;
    }

    Exchange scatter(Parts send, Parts receive, int root) {
        Exchange exchange = Exchange.rootedAt(endpoint, root);
        boolean inPlace = endpoint.isRoot(root) && isInPlace(receive);
        if (endpoint.isRoot(root)) {
            sendToAll(exchange, send, inPlace);
        }
        if (!inPlace && root >= 0) {
            exchange.addReceive(receive.of(root), root);
        }
        return exchange;
    }

    Exchange allgather(Parts send, Parts receive) {
        Exchange exchange = new Exchange(endpoint);
        boolean inPlace = isInPlace(send);
        exchange.addSend((inPlace ? receive : send).of(endpoint.rank()), peers(inPlace));
        receiveFromAll(exchange, receive, inPlace);
        return exchange;
    }

    Exchange alltoall(Parts send, Parts receive) {
        Exchange exchange = new Exchange(endpoint);
        boolean inPlace = isInPlace(send);
        sendToAll(exchange, inPlace ? receive : send, inPlace);
        receiveFromAll(exchange, receive, inPlace);
        return exchange;
    }

    private void sendToAll(Exchange exchange, Parts parts, boolean inPlace) {
        checkUnmoved(parts, inPlace);
        peers(inPlace).forEach(peer -> exchange.addSend(parts.of(peer), List.of(peer)));
    }

    private void receiveFromAll(Exchange exchange, Parts parts, boolean inPlace) {
        checkUnmoved(parts, inPlace);
        peers(inPlace).forEach(peer -> exchange.addReceive(parts.of(peer), peer));
    }

    /** The caller's own part stays where it is, but the arguments that describe it still have to be valid. */
    private void checkUnmoved(Parts parts, boolean inPlace) {
        if (inPlace) {
            parts.of(endpoint.rank());
        }
    }

    private List<Integer> peers(boolean withoutCaller) {
        return IntStream.range(0, endpoint.peerCount())
                .filter(peer -> !withoutCaller || peer != endpoint.rank())
                .boxed()
                .toList();
    }

    /** On an inter-communicator, {@link Pointer#IN_PLACE} is taken for a buffer and so refused. */
    private boolean isInPlace(Parts parts) {
        return parts.isInPlace() && !endpoint.isInter();
    }
}
