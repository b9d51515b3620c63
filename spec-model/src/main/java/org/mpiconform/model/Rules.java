package org.mpiconform.model;

import org.mpiconform.model.caching.Attributes;
import org.mpiconform.model.caching.Names;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Decoding;
import org.mpiconform.model.datatype.Measures;
import org.mpiconform.model.datatype.Predefined;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.status.Counting;
import org.mpiconform.model.transfer.CanonicalPacking;
import org.mpiconform.model.transfer.Messages;
import org.mpiconform.model.transfer.Packing;

/** The rule for each call. */
final class Rules {
    private Rules() {}

    static Answer apply(Invocation in) {
        in.require(
                in.call().since(in.form()).orElseThrow(),
                in.call().cName() + in.form().suffix());
        return switch (in.call()) {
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
                    RESIZED -> Constructors.construct(in);
            case DUP -> duplicate(in);
            case F90_INTEGER, F90_REAL, F90_COMPLEX -> Predefined.f90(in);
            case MATCH_SIZE -> Predefined.matchSize(in);
            case VALUE_INDEX -> Predefined.valueIndex(in);
            case GET_ADDRESS -> Addresses.getAddress(in);
            case AINT_ADD -> Addresses.add(in);
            case AINT_DIFF -> Addresses.diff(in);
            case TYPE_SIZE -> Measures.size(in);
            case TYPE_GET_EXTENT -> Measures.extent(in);
            case TYPE_GET_TRUE_EXTENT -> Measures.trueExtent(in);
            case TYPE_GET_ENVELOPE -> Decoding.envelope(in);
            case TYPE_GET_CONTENTS -> Decoding.contents(in);
            case TYPE_COMMIT -> commit(in);
            case TYPE_FREE -> Attributes.freeType(in);
            case TYPE_GET_NAME -> Names.get(in);
            case TYPE_SET_NAME -> Names.set(in);
            case TYPE_CREATE_KEYVAL -> Attributes.createKeyval(in);
            case TYPE_FREE_KEYVAL -> Attributes.freeKeyval(in);
            case TYPE_SET_ATTR -> Attributes.set(in);
            case TYPE_GET_ATTR -> Attributes.get(in);
            case TYPE_DELETE_ATTR -> Attributes.delete(in);
            case PACK_SIZE -> Packing.size(in);
            case PACK -> Packing.pack(in);
            case UNPACK -> Packing.unpack(in);
            case PACK_EXTERNAL_SIZE -> CanonicalPacking.size(in);
            case PACK_EXTERNAL -> CanonicalPacking.pack(in);
            case UNPACK_EXTERNAL -> CanonicalPacking.unpack(in);
            case SENDRECV, SENDRECV_FREED, SEND_PACKED, RECV_PACKED -> Messages.exchange(in);
            case PROBE -> Messages.probe(in);
            case STATUS_SET_ELEMENTS -> Counting.setElements(in);
            case GET_COUNT -> Counting.count(in);
            case GET_ELEMENTS -> Counting.elements(in);
            case STATUS_FIELDS -> Counting.fields(in);
            case END -> Answer.of();
        };
    }

    private static Answer duplicate(Invocation in) {
        Answer answer = Constructors.construct(in);
        Attributes.copyToDuplicate(in);
        return answer;
    }

    /** Probes commit a type before its first use, so all that is left to say is that the call succeeds. */
    private static Answer commit(Invocation in) {
        Datatype.of(in, "datatype");
        return Answer.of();
    }
}
