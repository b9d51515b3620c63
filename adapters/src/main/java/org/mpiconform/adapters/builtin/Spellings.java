package org.mpiconform.adapters.builtin;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.language.JavaBinding;
import org.mpiconform.reference.Mpi;

/**
 * How the built-in implementation spells each procedure. As a rule that is a method of the foremost handle among the
 * arguments, which takes the other inputs but hints in MPI's order, and returns the output.
 */
final class Spellings {
    private static final List<Sort> RECEIVERS = List.of(
            Sort.FILE, Sort.WINDOW, Sort.COMM, Sort.REQUEST, Sort.MESSAGE, Sort.GROUP, Sort.OP, Sort.STATUS, Sort.TYPE);

    private static final Map<String, String> EXCEPTIONS = JavaBinding.table("""
            MPI_Type_contiguous newtype = Types.contiguous(count, oldtype)
            MPI_Type_vector newtype = Types.vector(count, blocklength, stride, oldtype)
            MPI_Type_create_hvector newtype = Types.hvector(count, blocklength, stride, oldtype)
            MPI_Type_create_indexed_block newtype = Types.indexedBlock(blocklength, displacements, oldtype)
            MPI_Type_create_hindexed_block newtype = Types.hindexedBlock(blocklength, displacements, oldtype)
            MPI_Type_indexed newtype = Types.indexed(blocklengths, displacements, oldtype)
            MPI_Type_create_hindexed newtype = Types.hindexed(blocklengths, displacements, oldtype)
            MPI_Type_create_struct newtype = Types.struct(blocklengths, displacements, types)
            MPI_Type_create_subarray newtype = Types.subarray(sizes, subsizes, starts, order, oldtype)
            MPI_Type_create_darray newtype = Types.darray(size, rank, gsizes, distribs, dargs, psizes, order, oldtype)
            MPI_Type_create_resized newtype = Types.resized(oldtype, lb, extent)
            MPI_Type_create_f90_integer newtype = FortranTypes.integer(r)
            MPI_Type_create_f90_real newtype = FortranTypes.real(p, r)
            MPI_Type_create_f90_complex newtype = FortranTypes.complex(p, r)
            MPI_Type_match_size datatype = FortranTypes.matchSize(typeclass, size)
            MPI_Type_get_value_index pair_type = Predefined.valueIndex(value_type, index_type)
            MPI_Get_address address = Mpi.getAddress(location)
            MPI_Aint_add address = Mpi.aintAdd(base, disp)
            MPI_Aint_diff difference = Mpi.aintDiff(addr1, addr2)
            MPI_Type_get_extent e = datatype.extent(); lb = e.lowerBound(); extent = e.extent()
            MPI_Type_get_true_extent e = datatype.trueExtent(); true_lb = e.lowerBound(); true_extent = e.extent()
            MPI_Type_get_envelope e = datatype.envelope(); num_integers = e.integers(); num_addresses = e.addresses(); \
            num_large_counts = e.largeCounts(); num_datatypes = e.datatypes(); combiner = e.combiner()
            MPI_Type_get_contents datatype.contents(integers, addresses, datatypes)
            MPI_Type_get_contents_c datatype.contents(integers, addresses, large_counts, datatypes)
            MPI_Type_get_name type_name = Shims.nameOf(datatype); resultlen = type_name.length()
            MPI_Type_create_keyval keyval = Keyval.create(copy_fn, delete_fn)
            MPI_Type_free_keyval keyval.free(); keyval = null
            MPI_Type_set_attr datatype.setAttribute(keyval, value)
            MPI_Type_get_attr value = datatype.attribute(keyval); flag = Objects.nonNull(value)
            MPI_Type_delete_attr datatype.deleteAttribute(keyval)
            MPI_Pack_size size = Packing.packSize(incount, datatype)
            MPI_Pack position = Packing.pack(inbuf, incount, datatype, outbuf, outsize, position)
            MPI_Unpack position = Packing.unpack(inbuf, insize, position, outbuf, outcount, datatype)
            MPI_Pack_external_size size = Packing.packExternalSize(incount, datatype)
            MPI_Pack_external position = Packing.packExternal(inbuf, incount, datatype, outbuf, outsize, position)
            MPI_Unpack_external position = Packing.unpackExternal(inbuf, insize, position, outbuf, outcount, datatype)
            MPI_Wait status = request.await()
            MPI_Get_count count = status.count(datatype)
            MPI_Get_elements count = status.elements(datatype)
            MPI_Status_set_elements status = new Status(); status.setElements(datatype, count)
            MPI_Status_set_source status = new Status(); status.setSource(source)
            MPI_Test_cancelled flag = status.isCancelled()
            MPI_File_open fh = Shims.open(comm, filename, amode)
            MPI_File_get_view v = fh.view(); disp = v.displacement(); etype = v.etype(); filetype = v.filetype(); \
            datarep = v.datarep()
            MPI_File_read_all_end status = fh.readAllEnd()
            MPI_File_read_at_all_end status = fh.readAtAllEnd()
            MPI_File_read_ordered_end status = fh.readOrderedEnd()
            MPI_File_write_all_end status = fh.writeAllEnd()
            MPI_File_write_at_all_end status = fh.writeAtAllEnd()
            MPI_File_write_ordered_end status = fh.writeOrderedEnd()
            MPI_Win_create win = Window.create(comm, base, size, disp_unit)
            MPI_Win_allocate win = Window.allocate(comm, size, disp_unit); baseptr = win.base()
            MPI_Win_allocate_shared win = Window.allocateShared(comm, size, disp_unit); baseptr = win.base()
            MPI_Win_create_dynamic win = Window.createDynamic(comm)
            MPI_Win_set_errhandler errhandler = null
            MPI_Win_create_keyval keyval = WindowKeyval.create(delete_fn)
            MPI_Win_free_keyval keyval.free(); keyval = null
            MPI_Win_set_attr win.setAttribute(keyval, value)
            MPI_Win_get_attr value = win.attribute(keyval); flag = Objects.nonNull(value)
            MPI_Win_delete_attr win.deleteAttribute(keyval)
            MPI_Win_shared_query s = win.sharedQuery(rank); size = s.size(); disp_unit = s.dispUnit(); baseptr = s.base()
            MPI_Win_get_name win_name = win.name(); resultlen = win_name.length()
            MPI_Win_get_group group = Shims.groupOf(win)
            MPI_Comm_group group = Shims.worldGroup(comm)
            MPI_Group_free group = null
            MPI_Dist_graph_create_adjacent newcomm = comm.distGraphCreateAdjacent(sources, destinations)
            MPI_Comm_split_type newcomm = comm.splitShared(key)
            MPI_Mprobe message = comm.mprobe(source, tag)
            MPI_Buffer_attach Mpi.bufferAttach(buffer, size)
            MPI_Buffer_detach Mpi.bufferDetach()
            MPI_Op_create op = Op.create(user_fn, commute)
            MPI_Win_post g = group.handle(); win.post(g, assert)
            MPI_Win_start g = group.handle(); win.start(g, assert)
            MPI_Win_wait win.await()
            """);

    private Spellings() {}

    static String of(Procedure procedure, Form form) {
        String name = form.narrow().cName(procedure.name());
        String exception = EXCEPTIONS.getOrDefault(procedure.name(form), EXCEPTIONS.get(name));
        return exception != null ? exception : byTheRule(name, procedure.formals(form));
    }

    private static String byTheRule(String cName, List<Formal> formals) {
        Formal receiver = RECEIVERS.stream()
                .flatMap(sort -> formals.stream().filter(formal -> formal.sort() == sort && formal.isRead()))
                .findFirst()
                .orElseThrow();
        String method = Pattern.compile("_(.)")
                .matcher(cName.replaceFirst("MPI_((Comm|Request|File|Win|Type|Status|Group|Op)_(get_)?)?", "")
                        .toLowerCase(Locale.ROOT))
                .replaceAll(part -> part.group(1).toUpperCase(Locale.ROOT));
        String inputs = formals.stream()
                .filter(formal -> !formal.equals(receiver) && formal.sort() != Sort.INFO)
                .filter(formal -> formal.isRead() || !formal.isAssigned())
                .filter(formal -> !formal.fixed().startsWith(Formal.LENGTH_OF))
                .map(Formal::name)
                .collect(Collectors.joining(", ", "(", ")"));
        return formals.stream()
                        .filter(formal -> !formal.isRead() && formal.isAssigned())
                        .map(output -> output.name() + " = ")
                        .collect(Collectors.joining())
                + receiver.name() + "." + method + inputs
                + (receiver.direction() == Formal.Direction.FREED ? "; " + receiver.name() + " = null" : "");
    }

    static Class<?> type(String name, Form form) {
        if (name.equals("Shims")) {
            return Shims.class;
        }
        try {
            return Class.forName(
                    Mpi.class.getPackageName() + (form.isWide() && name.equals("Types") ? ".Large" : ".") + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
