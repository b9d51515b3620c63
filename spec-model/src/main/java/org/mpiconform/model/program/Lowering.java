package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Script;
import org.mpiconform.model.call.Sort;

/** Turns a case into the program of one rank. Most calls need no more than their description. */
public final class Lowering {
    private final Emitter e;
    private final CachingSteps caching;
    private final FileSteps files;

    private Lowering(Script script, int rank) {
        this.e = new Emitter(script, rank);
        this.caching = new CachingSteps(e);
        this.files = new FileSteps(e);
    }

    /** The instructions of each step that the script runs, and last those that clean up. */
    public static List<List<Instruction>> of(Script script, int rank) {
        Lowering lowering = new Lowering(script, rank);
        List<List<Instruction>> steps = new ArrayList<>(script.length() + 1);
        for (int index = 0; index < script.length(); index++) {
            steps.add(lowering.e.step(index, lowering::step));
        }
        steps.add(lowering.e.handles.cleanup(script.length()));
        return steps;
    }

    private void step() {
        switch (e.call()) {
            case GET_ADDRESS -> {
                e.choose("location", Operand.ANCHOR.plus(e.argument("offset")));
                described(e);
            }
            case TYPE_COMMIT -> {
                e.handles.commit(e.argument("datatype"));
                described(e);
            }
            case TYPE_GET_CONTENTS -> QuerySteps.contents(e);
            case TYPE_MEMBER -> QuerySteps.member(e);
            case STATUS_FIELDS -> QuerySteps.statusFields(e);
            case STATUS_SET_CANCELLED -> QuerySteps.setCancelled(e);
            case STATUS_SET_FIELDS -> QuerySteps.setFields(e);
            case TYPE_SET_NAME -> caching.setName();
            case TYPE_SET_ATTR, WIN_SET_ATTR -> caching.setAttribute();
            case TYPE_GET_ATTR, WIN_GET_ATTR -> caching.getAttribute();
            case PACK -> new PackingSteps(e).pack();
            case UNPACK -> new PackingSteps(e).unpack();
            case PACK_EXTERNAL, UNPACK_EXTERNAL -> PackingSteps.external(e);
            case SENDRECV, SENDRECV_FREED, SEND_PACKED, RECV_PACKED -> MessageSteps.exchange(e);
            case PROBE -> MessageSteps.probe(e);
            case ABI_CONSTANT -> e.observe("value", Notation.ABI_VALUE, e.argument("name"));
            case ABI_FILE_ERRHANDLER -> QuerySteps.fileHandler(e);
            case TYPE_TOINT -> QuerySteps.typeToInt(e);
            case MEANWHILE -> {}
            case ALLREDUCE_IN_PLACE -> MessageSteps.sumInPlace(e);
            case SENDRECV_STATUS_IGNORE -> MessageSteps.ignoreStatus(e);
            default -> byArea();
        }
    }

    private void byArea() {
        if (e.call().isCollective()) {
            new CollectiveSteps(e).move();
        } else if (e.call().transfer().isReduction()) {
            e.commit(e.argument("datatype"));
            new Rounds(e, Optional.empty()).run(e::ownCall);
        } else if (e.call().transfer().isMessage()) {
            new SendSteps(e).step();
        } else if (e.call().result() == Sort.COMM) {
            CommunicatorSteps.create(e);
        } else if (e.call().usesFile()) {
            files.step();
        } else if (e.call().usesWindow()) {
            WindowSteps.step(e);
        } else {
            described(e);
        }
    }

    /** Makes the step's call as its description says, and observes its outputs. */
    static void described(Emitter e) {
        unobserved(e);
        if (e.call().isMeasured()) {
            e.add(new Instruction.Measure(e.operand(e.procedure().formal("newtype"))));
            return;
        }
        for (String output : e.step().outputs()) {
            if (output.equals("deleted")) {
                e.observe(output, Notation.DELETIONS);
            } else {
                e.observe(e.procedure().formal(output));
            }
        }
    }

    /** Commits what the call needs, makes it, and notes the handles that it makes and frees. */
    static void unobserved(Emitter e) {
        List<Formal> formals = e.procedure().formals(e.step().form());
        for (Formal formal : formals) {
            if (formal.needsCommit()) {
                e.commit(e.argument(formal.name()));
            }
        }
        if (e.call().waitsForAll()) {
            e.agree();
        }
        e.ownCall();
        for (Formal formal : formals) {
            if (formal.direction() == Formal.Direction.FREED) {
                e.handles.freed(e.index(), e.operand(formal));
            } else if (formal.isMade()) {
                own(e, formal.sort(), e.operand(formal));
            }
        }
    }

    private static void own(Emitter e, Sort sort, Operand handle) {
        Optional<Procedure> free = switch (sort) {
            case TYPE -> e.call().isConstructor() ? Call.TYPE_FREE.procedure() : Optional.empty();
            case KEYVAL -> Call.TYPE_FREE_KEYVAL.procedure();
            case WIN_KEYVAL -> Call.WIN_FREE_KEYVAL.procedure();
            case FILE -> Call.FILE_CLOSE.procedure();
            case WINDOW -> Call.WIN_FREE.procedure();
            case COMM -> CommunicatorSteps.givesNull(e) ? Optional.empty() : Optional.of(Auxiliary.COMM_FREE);
            case OP -> Optional.of(Auxiliary.OP_FREE);
            default -> Optional.empty();
        };
        free.ifPresent(procedure -> e.handles.own(e.index(), handle, procedure));
        if (e.call().isConstructor()) {
            e.handles.constructed(handle);
            // A duplicate of a committed type is not committed again, since it must not need it.
            if (e.call() != Call.DUP || !e.handles.isCommitted(e.argument("oldtype"))) {
                e.handles.needsCommit(handle);
            }
        }
    }
}
