package org.mpiconform.runner.check;

import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;

/**
 * The sending or the receiving side of a recorded call.
 *
 * @param from the sender in the world; -1 for any
 * @param tag blank for any, or for many
 * @param scope the id of the communicator; blank if it is not known
 * @param order how many went before it on its channel when it was first made; -1 if that is not known
 */
record Half(Op op, boolean sends, int from, int to, String tag, String scope, long order) {
    /** None for a peer of {@code MPI_PROC_NULL}. */
    static Optional<Half> of(Op op, boolean sends) {
        String peer = sends ? "dest" : "source";
        if (!op.has(peer) || op.is(peer, "PROC_NULL")) {
            return Optional.empty();
        }
        List<Integer> peers = op.group().peers();
        long rank = op.number(peer, -1);
        if (rank >= peers.size() || (rank < 0 && (sends || !op.is(peer, "ANY_SOURCE")))) {
            throw new NotJudged("the communicator has no rank " + op.get(peer));
        }
        int other = rank < 0 ? -1 : peers.get((int) rank);
        String tag =
                op.find(sends ? "sendtag" : "recvtag").or(() -> op.find("tag")).orElse("");
        return Optional.of(new Half(
                op,
                sends,
                sends ? op.rank.number : other,
                sends ? other : op.rank.number,
                tag.replace("ANY_TAG", ""),
                op.find("scope").filter(id -> !id.equals("0")).orElse(""),
                op.form.timing() == Form.Timing.PERSISTENT ? -1 : op.number(sends ? "sent" : "received", -1)));
    }

    /** Whether this send could meet that receive. */
    boolean mayMeet(Half receive) {
        return to == receive.to
                && (receive.from < 0 || from == receive.from)
                && (tag.isEmpty() || receive.tag.isEmpty() || tag.equals(receive.tag))
                && (scope.isEmpty() || receive.scope.isEmpty() || scope.equals(receive.scope))
                && (op.call == Call.PSEND_INIT) == (receive.op.call == Call.PSEND_INIT)
                && op.group().all().equals(receive.op.group().all());
    }

    /** Whether it is known to stand for messages of one channel alone. */
    boolean isSpecific() {
        return from >= 0 && !tag.isEmpty() && !scope.isEmpty();
    }

    /** The name of its count or type. */
    String parameter(String what) {
        String own = (sends ? "send" : "recv") + what;
        return op.has(own) ? own : what.equals("type") ? "datatype" : what;
    }
}
