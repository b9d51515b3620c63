package org.mpiconform.model.program;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** The calls that make a communicator. Its size and this rank's place in it are observed. */
final class CommunicatorSteps {
    private CommunicatorSteps() {}

    static boolean givesNull(Emitter e) {
        return e.call() == Call.COMM_SPLIT && e.value("color").equals(Value.UNDEFINED);
    }

    static void create(Emitter e) {
        if (e.call() == Call.INTERCOMM_CREATE) {
            e.choose("remote_leader", Operand.of(remoteLeader(e)));
        }
        Lowering.unobserved(e);
        Formal made = e.procedure().formal("newcomm");
        e.observe(made);
        for (Procedure query : List.of(Auxiliary.COMM_SIZE, Auxiliary.COMM_RANK)) {
            String output = query.formals(Form.PLAIN).get(1).name();
            if (givesNull(e)) {
                e.observe(output, Notation.LITERAL, new Operand.Constant(Value.UNDEFINED));
            } else {
                Operand answer = e.local("new_" + output, Sort.INT);
                e.only(() -> e.invoke(query, e.operand(made), answer), output);
                e.observe(output, Notation.COUNT, answer);
            }
        }
        if (e.call() == Call.COMM_SPLIT_TYPE) {
            Operand.Pointee leader = MessageSteps.integer(e, "leader", Operand.of(e.rank));
            e.invoke(Call.BCAST, leader.pointer(), Operand.of(1), Operand.named("INT"), Operand.ZERO, e.operand(made));
            e.observe("leader", Notation.NUMBER, leader);
        }
    }

    /** The first rank of the other part of the split, in the world. */
    private static int remoteLeader(Emitter e) {
        int split = ((Value.Ref) e.value("comm")).step();
        return IntStream.range(0, e.ranks())
                .boxed()
                .filter(rank -> !e.value(split, rank, "color").equals(e.value(split, e.rank, "color")))
                .min(Comparator.comparingLong(rank -> e.number(split, rank, "key")))
                .orElseThrow();
    }
}
