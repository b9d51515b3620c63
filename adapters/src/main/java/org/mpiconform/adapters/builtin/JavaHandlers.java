package org.mpiconform.adapters.builtin;

import java.util.List;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Extent;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.Packing;
import org.mpiconform.reference.Status;

/** The handler of each call; those of one line are written out here. */
final class JavaHandlers {
    private JavaHandlers() {}

    static List<Value> make(Arguments a) {
        CaseState state = a.state();
        if (a.call().procedure().isPresent()) {
            return new Instructions(a).run();
        }
        if (a.call().usesFile()) {
            return FileHandlers.make(a);
        }
        if (a.call().usesWindow()) {
            return WindowHandlers.make(a);
        }
        return switch (a.call()) {
            case CONTIGUOUS,
                    VECTOR,
                    HVECTOR,
                    INDEXED,
                    HINDEXED,
                    INDEXED_BLOCK,
                    HINDEXED_BLOCK,
                    STRUCT,
                    SUBARRAY,
                    DARRAY,
                    RESIZED,
                    DUP,
                    F90_INTEGER,
                    F90_REAL,
                    F90_COMPLEX -> TypeHandlers.construct(a);
            case MATCH_SIZE, VALUE_INDEX -> TypeHandlers.lookUp(a);
            case GET_ADDRESS -> address(state, Mpi.getAddress(state.anchored().at(Value.Address.REACH + a.number(0))));
            case AINT_ADD -> address(state, Mpi.aintAdd(a.number(0), a.number(1)));
            case AINT_DIFF -> address(state, Mpi.aintDiff(a.number(0), a.number(1)));
            case TYPE_SIZE -> count(a.plain() ? a.type(0).size() : a.type(0).sizeLarge());
            case TYPE_GET_EXTENT ->
                bounds(state, a.plain() ? a.type(0).extent() : a.type(0).extentLarge());
            case TYPE_GET_TRUE_EXTENT ->
                bounds(state, a.plain() ? a.type(0).trueExtent() : a.type(0).trueExtentLarge());
            case TYPE_GET_ENVELOPE -> TypeHandlers.envelope(a);
            case TYPE_GET_CONTENTS -> TypeHandlers.contents(a);
            case TYPE_MEMBER -> TypeHandlers.member(a);
            case TYPE_COMMIT -> nothing(() -> a.type(0).commit());
            case TYPE_FREE -> CachingHandlers.free(a);
            case TYPE_GET_NAME -> CachingHandlers.getName(a);
            case TYPE_SET_NAME -> nothing(() -> CachingHandlers.setName(a));
            case TYPE_CREATE_KEYVAL -> CachingHandlers.createKeyval(a);
            case TYPE_FREE_KEYVAL -> CachingHandlers.freeKeyval(a);
            case TYPE_SET_ATTR -> CachingHandlers.setAttribute(a);
            case TYPE_GET_ATTR -> CachingHandlers.getAttribute(a);
            case TYPE_DELETE_ATTR -> CachingHandlers.deleteAttribute(a);
            case PACK_SIZE ->
                count(
                        a.plain()
                                ? Packing.packSize(a.integer(0), a.committed(1))
                                : Packing.packSizeLarge(a.number(0), a.committed(1)));
            case PACK_EXTERNAL_SIZE -> count(Packing.packExternalSize(a.number(0), a.committed(1)));
            case PACK -> new DataHandlers(a).pack();
            case UNPACK -> new DataHandlers(a).unpack();
            case PACK_EXTERNAL -> new DataHandlers(a).packExternal();
            case UNPACK_EXTERNAL -> new DataHandlers(a).unpackExternal();
            case SENDRECV, SENDRECV_FREED, SEND_PACKED, RECV_PACKED -> new DataHandlers(a).exchange();
            case PROBE -> nothing(() -> new DataHandlers(a).probe());
            case STATUS_SET_ELEMENTS -> nothing(() -> setElements(a));
            case GET_COUNT ->
                count(a.plain() ? status(a).count(a.committed(1)) : status(a).countLarge(a.committed(1)));
            case GET_ELEMENTS ->
                count(a.plain() ? status(a).elements(a.committed(1)) : status(a).elementsLarge(a.committed(1)));
            // Errors are exceptions here, so a status has no error field to change.
            case STATUS_FIELDS ->
                List.of(Value.of(status(a).source()), Value.of(status(a).tag()), new Value.Sym("UNCHANGED"));
            case STATUS_SET_CANCELLED -> {
                status(a).setCancelled(a.integer(1) != 0);
                yield List.of(Value.of(status(a).isCancelled() ? 1 : 0));
            }
            case STATUS_SET_FIELDS -> setFields(a);
            case ALLREDUCE_IN_PLACE, SENDRECV_STATUS_IGNORE ->
                throw new Interpreter.Skip("the built-in implementation has no such special constants");
            case END -> nothing(() -> state.cleanup.forEach(Runnable::run));
            default -> throw new IllegalStateException("no handler for " + a.call());
        };
    }

    static List<Value> nothing(Runnable call) {
        call.run();
        return List.of();
    }

    private static List<Value> count(long count) {
        return List.of(CaseState.count(count));
    }

    static List<Value> bounds(CaseState state, Extent extent) {
        return List.of(state.bound(extent.lowerBound()), CaseState.count(extent.extent()));
    }

    private static List<Value> address(CaseState state, long address) {
        state.keep(address);
        return List.of(state.aint(address));
    }

    private static Status status(Arguments a) {
        return a.resolve(a.values().get(0), Status.class);
    }

    private static void setElements(Arguments a) {
        Status status = new Status();
        status.setElements(a.committed(0), a.number(1));
        a.state().keep(status);
    }

    /** A status has no public fields, so its getters stand for them too. */
    private static List<Value> setFields(Arguments a) {
        Status status = new Status();
        status.setSource(a.integer(0));
        status.setTag(a.integer(1));
        status.setError(a.integer(2));
        return Value.numbers(
                        status.source(), status.tag(), status.error(), status.source(), status.tag(), status.error())
                .items();
    }
}
