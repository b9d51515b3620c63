package org.mpiconform.model;

import org.mpiconform.model.abi.Abi;
import org.mpiconform.model.caching.Attributes;
import org.mpiconform.model.caching.Names;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.collective.Collectives;
import org.mpiconform.model.collective.Communicator;
import org.mpiconform.model.collective.Nodes;
import org.mpiconform.model.collective.Topologies;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Basic;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Decoding;
import org.mpiconform.model.datatype.Measures;
import org.mpiconform.model.datatype.Predefined;
import org.mpiconform.model.file.Accesses;
import org.mpiconform.model.file.Manipulation;
import org.mpiconform.model.file.Positions;
import org.mpiconform.model.file.Views;
import org.mpiconform.model.language.Sentinels;
import org.mpiconform.model.reduction.Operator;
import org.mpiconform.model.reduction.Reductions;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.rule.Widths;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.status.Counting;
import org.mpiconform.model.status.Fields;
import org.mpiconform.model.transfer.CanonicalPacking;
import org.mpiconform.model.transfer.Meanwhile;
import org.mpiconform.model.transfer.Messages;
import org.mpiconform.model.transfer.Packing;
import org.mpiconform.model.window.Accumulates;
import org.mpiconform.model.window.Copies;
import org.mpiconform.model.window.Lifetime;
import org.mpiconform.model.window.SharedQuery;
import org.mpiconform.model.window.Window;
import org.mpiconform.model.window.WindowAttributes;

/** The rule for each call. */
final class Rules {
    private Rules() {}

    static Answer apply(Invocation in) {
        in.require(
                in.call().since(in.form()).orElseThrow(),
                () -> in.form().cName(in.call().cName()));
        if (in.binding().isFortran()
                && (!in.call().isInFortran() || in.call().since(in.form()).orElseThrow() != Edition.MPI_3_1)) {
            throw Stop.unsupported(
                    "the probe does not make " + in.form().word(in.call().word()) + " in Fortran");
        }
        Widths.requireArgumentsFit(in);
        if (!in.call().movesData()) {
            return byFamily(in);
        }
        Meanwhile.requireSuitable(in);
        Answer answer = byFamily(in);
        Meanwhile.check(in);
        return answer;
    }

    private static Answer byFamily(Invocation in) {
        if (in.call().isConstructor()) {
            return in.call() == Call.DUP ? duplicate(in) : Constructors.construct(in);
        }
        if (in.call().usesFile()) {
            return Widths.requireOffsetsFit(
                    in, in.call().access().isPresent() ? in.together(Accesses::access) : onFile(in));
        }
        if (in.call().flow().isPresent()) {
            return in.together(Collectives::move);
        }
        return switch (in.call().transfer()) {
            case SEND, BUFFERED_SEND, RECEIVE, MATCHED_RECEIVE, PARTITIONED -> Messages.exchange(in);
            case REPLACE -> Messages.replace(in);
            case PUT -> in.together(Copies::put);
            case GET -> in.together(Copies::get);
            case ACCUMULATE, FETCH, COMPARE_AND_SWAP -> in.together(Accumulates::accumulate);
            case REDUCE_LOCAL -> Reductions.local(in);
            case REDUCE, ALLREDUCE, REDUCE_SCATTER, SCAN, EXSCAN -> in.together(Reductions::reduce);
            case NONE -> ofItsOwn(in);
        };
    }

    private static Answer ofItsOwn(Invocation in) {
        return switch (in.call()) {
            case COMM_SPLIT -> in.together(Communicator::split);
            case COMM_SPLIT_TYPE -> in.together(Nodes::split);
            case INTERCOMM_CREATE -> in.together(Topologies::join);
            case CART_CREATE -> in.together(Topologies::grid);
            case DIST_GRAPH_CREATE_ADJACENT -> in.together(Topologies::graph);
            case OP_CREATE -> Operator.create(in);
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
            case TYPE_MEMBER -> member(in);
            case TYPE_COMMIT -> commit(in);
            case TYPE_FREE -> Attributes.freeType(in);
            case TYPE_GET_NAME -> Names.get(in);
            case TYPE_SET_NAME -> Names.set(in);
            case TYPE_CREATE_KEYVAL, WIN_CREATE_KEYVAL -> Attributes.createKeyval(in);
            case TYPE_FREE_KEYVAL -> Attributes.freeKeyval(in);
            case TYPE_SET_ATTR -> Attributes.set(in, Datatype.of(in, "datatype").unlessTwin());
            case TYPE_GET_ATTR -> Attributes.get(in, Datatype.of(in, "datatype").unlessTwin());
            case TYPE_DELETE_ATTR ->
                Attributes.delete(in, Datatype.of(in, "datatype").unlessTwin());
            case PACK_SIZE -> Packing.size(in);
            case PACK -> Packing.pack(in);
            case UNPACK -> Packing.unpack(in);
            case PACK_EXTERNAL_SIZE -> unlessOptional(in, CanonicalPacking.size(in));
            case PACK_EXTERNAL -> unlessOptional(in, CanonicalPacking.pack(in));
            case UNPACK_EXTERNAL -> unlessOptional(in, CanonicalPacking.unpack(in));
            case SENDRECV, SENDRECV_FREED, SEND_PACKED, RECV_PACKED -> Messages.exchange(in);
            case PROBE -> Messages.probe(in);
            case STATUS_SET_ELEMENTS -> Counting.setElements(in);
            case GET_COUNT -> Counting.count(in);
            case GET_ELEMENTS -> Counting.elements(in);
            case STATUS_FIELDS -> Fields.get(in);
            case STATUS_SET_CANCELLED -> Fields.setCancelled(in);
            case STATUS_SET_FIELDS -> Fields.set(in);
            case WIN_CREATE, WIN_ALLOCATE, WIN_ALLOCATE_SHARED, WIN_CREATE_DYNAMIC -> in.together(Lifetime::create);
            case WIN_ATTACH -> Lifetime.attach(in);
            case WIN_DETACH -> Lifetime.detach(in);
            case WIN_FREE -> in.together(Lifetime::free);
            case WIN_FREE_KEYVAL -> WindowAttributes.freeKeyval(in);
            case WIN_SET_ATTR -> WindowAttributes.set(in);
            case WIN_GET_ATTR -> WindowAttributes.get(in);
            case WIN_DELETE_ATTR -> WindowAttributes.delete(in);
            case WIN_GET_NAME -> Names.get(in, Window.of(in));
            case WIN_SET_NAME -> Names.set(in, Window.of(in));
            case MEANWHILE -> Meanwhile.choose(in);
            case WIN_GET_GROUP -> WindowAttributes.group(in);
            case WIN_SHARED_QUERY -> in.together(SharedQuery::query);
            case ALLREDUCE_IN_PLACE -> in.together(Sentinels::inPlace);
            case SENDRECV_STATUS_IGNORE -> Sentinels.statusIgnore(in);
            case ABI_CONSTANT -> Abi.constant(in);
            case ABI_FILE_ERRHANDLER -> Abi.fileHandler(in);
            case TYPE_TOINT -> Abi.typeToInt(in);
            case END -> Answer.of();
            default -> throw new IllegalStateException("no rule for " + in.call());
        };
    }

    private static Answer onFile(Invocation in) {
        return switch (in.call()) {
            case FILE_OPEN -> in.together(Manipulation::open);
            case FILE_CLOSE -> in.together(Manipulation::close);
            case FILE_SYNC -> in.together(Manipulation::sync);
            case FILE_GET_SIZE -> Manipulation.size(in);
            case FILE_SET_SIZE -> in.together(Manipulation::setSize);
            case FILE_SET_VIEW -> in.together(Views::set);
            case FILE_GET_VIEW -> Views.get(in);
            case VIEW_ETYPE, VIEW_FILETYPE -> Views.type(in);
            case FILE_GET_TYPE_EXTENT -> Views.typeExtent(in);
            case FILE_GET_BYTE_OFFSET -> Positions.byteOffset(in);
            case FILE_SEEK -> Positions.seek(in);
            case FILE_SEEK_SHARED -> in.together(Positions::seekShared);
            case FILE_GET_POSITION -> Positions.position(in);
            case FILE_POSITION_PENDING -> Positions.afterReads(in, 2);
            case FILE_READ_STATUS_IGNORE -> Positions.afterReads(in, 1);
            case FILE_GET_POSITION_SHARED -> in.together(Positions::sharedPosition);
            default -> throw new IllegalStateException("no rule for " + in.call());
        };
    }

    /** The call has been planned by now, so it is still made and recorded. */
    private static Answer unlessOptional(Invocation in, Answer answer) {
        if (Datatype.of(in, "datatype").map().census().any(Basic::isOptional)) {
            throw Stop.unspecified(Clause.EXTERNAL_FORMAT, "a library need not convert optional types");
        }
        return answer;
    }

    private static Answer duplicate(Invocation in) {
        Answer answer = Constructors.construct(in);
        Attributes.copyToDuplicate(in);
        return answer;
    }

    private static Answer member(Invocation in) {
        Datatype original = Decoding.member(in);
        if (!original.isPredefined() && Attributes.mayHaveAny(in, original)) {
            throw Stop.unspecified(Clause.CONTENTS_TYPES, "the attributes of a decoded type are undefined");
        }
        Datatype decoded = original.decoded();
        in.keep(decoded);
        return Measures.ofReturnedType(in, decoded);
    }

    /** Probes commit a type before its first use, so all that is left to say is that the call succeeds. */
    private static Answer commit(Invocation in) {
        Datatype.of(in, "datatype");
        return Answer.of();
    }
}
