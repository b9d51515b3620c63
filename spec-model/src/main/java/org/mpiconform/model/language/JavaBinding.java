package org.mpiconform.model.language;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How the Java binding that libraries offer, the package {@code mpi}, spells each procedure that it has. The probe for
 * it and the reproducers in Java both go by this.
 */
public final class JavaBinding {
    /**
     * Each line has a procedure, and then statements with the names of its parameters. A handle that is assigned
     * {@code unknown} cannot be looked at afterwards.
     */
    private static final Map<String, String> SPELLINGS =
            table("""
            MPI_Type_contiguous newtype = Datatype.createContiguous(count, oldtype)
            MPI_Type_vector newtype = Datatype.createVector(count, blocklength, stride, oldtype)
            MPI_Type_create_hvector newtype = Datatype.createHVector(count, blocklength, stride, oldtype)
            MPI_Type_indexed newtype = Datatype.createIndexed(blocklengths, displacements, oldtype)
            MPI_Type_create_hindexed newtype = Datatype.createHIndexed(blocklengths, displacements, oldtype)
            MPI_Type_create_struct newtype = Datatype.createStruct(blocklengths, displacements, types)
            MPI_Type_create_resized newtype = Datatype.createResized(oldtype, lb, extent)
            MPI_Type_dup newtype = oldtype.dup()
            MPI_Type_size size = datatype.getSize()
            MPI_Type_get_extent lb = datatype.getLb(); extent = datatype.getExtent()
            MPI_Type_get_true_extent true_lb = datatype.getTrueLb(); true_extent = datatype.getTrueExtent()
            MPI_Type_commit datatype.commit()
            MPI_Type_free datatype.free()
            MPI_Type_get_name type_name = datatype.getName(); resultlen = type_name.length()
            MPI_Type_set_name datatype.setName(type_name)
            MPI_Type_create_keyval keyval = Datatype.createKeyval()
            MPI_Type_free_keyval Datatype.freeKeyval(keyval); keyval = unknown
            MPI_Type_set_attr datatype.setAttr(keyval, value)
            MPI_Type_get_attr value = datatype.getAttr(keyval); flag = Objects.nonNull(value)
            MPI_Type_delete_attr datatype.deleteAttr(keyval)
            MPI_Pack_size size = comm.packSize(incount, datatype)
            MPI_Pack position = comm.pack(inbuf, incount, datatype, outbuf, position)
            MPI_Unpack position = comm.unpack(inbuf, position, outbuf, outcount, datatype)
            MPI_Sendrecv status = comm.sendRecv(sendbuf, sendcount, sendtype, dest, sendtag, \
            recvbuf, recvcount, recvtype, source, recvtag)
            MPI_Isend request = comm.iSend(buf, count, datatype, dest, tag)
            MPI_Recv status = comm.recv(buf, count, datatype, source, tag)
            MPI_Probe status = comm.probe(source, tag)
            MPI_Wait status = request.waitStatus()
            MPI_Get_count count = status.getCount(datatype)
            MPI_Get_elements count = status.getElements(datatype)
            MPI_Get_elements_x count = status.getElementsX(datatype).getCount()
            MPI_File_open fh = new File(comm, filename, amode)
            MPI_File_close fh.close(); fh = unknown
            MPI_File_sync fh.sync()
            MPI_File_get_size size = fh.getSize()
            MPI_File_set_size fh.setSize(size)
            MPI_File_set_view fh.setView(disp, etype, filetype, datarep)
            MPI_File_get_view view = fh.getView(); disp = view.getDisp(); datarep = view.getDataRep(); \
            etype = view.getEType(); filetype = view.getFileType()
            MPI_File_get_type_extent extent = fh.getTypeExtent(datatype)
            MPI_File_get_byte_offset disp = fh.getByteOffset(offset)
            MPI_File_seek fh.seek(offset, whence)
            MPI_File_seek_shared fh.seekShared(offset, whence)
            MPI_File_get_position offset = fh.getPosition()
            MPI_File_get_position_shared offset = fh.getPositionShared()
            MPI_Win_create win = new Win(base, size, disp_unit, info, comm)
            MPI_Win_set_errhandler win.setErrhandler(errhandler)
            MPI_Win_free win.free(); win = unknown
            MPI_Win_create_keyval keyval = Win.createKeyval()
            MPI_Win_free_keyval Win.freeKeyval(keyval); keyval = unknown
            MPI_Win_set_attr win.setAttr(keyval, value)
            MPI_Win_get_attr value = win.getAttr(keyval); flag = Objects.nonNull(value)
            MPI_Win_delete_attr win.deleteAttr(keyval)
            MPI_Win_fence win.fence(assert)
            MPI_Put win.put(origin_addr, origin_count, origin_datatype, target_rank, target_disp, \
            target_count, target_datatype)
            """ + accesses("read", "Read") + accesses("write", "Write"));

    /** The binding's types are those of Java, so each stands for the C types of its size. */
    private static final Map<String, String> TYPES = table("""
            BYTE BYTE
            PACKED PACKED
            SHORT SHORT
            INT16_T SHORT
            UINT16_T CHAR
            INT INT
            INT32_T INT
            LONG_LONG_INT LONG
            INT64_T LONG
            FLOAT FLOAT
            DOUBLE DOUBLE
            C_COMPLEX FLOAT_COMPLEX
            C_DOUBLE_COMPLEX DOUBLE_COMPLEX
            2INT INT2
            SHORT_INT SHORT_INT
            LONG_INT LONG_INT
            FLOAT_INT FLOAT_INT
            DOUBLE_INT DOUBLE_INT
            """);

    private JavaBinding() {}

    private static String accesses(String verb, String capitalized) {
        return """
                MPI_File_%1$s status = fh.%1$s(buf, count, datatype)
                MPI_File_%1$s_at status = fh.%1$sAt(offset, buf, count, datatype)
                MPI_File_%1$s_all status = fh.%1$sAll(buf, count, datatype)
                MPI_File_%1$s_at_all status = fh.%1$sAtAll(offset, buf, count, datatype)
                MPI_File_%1$s_shared status = fh.%1$sShared(buf, count, datatype)
                MPI_File_%1$s_ordered status = fh.%1$sOrdered(buf, count, datatype)
                MPI_File_i%1$s request = fh.i%2$s(buf, count, datatype)
                MPI_File_i%1$s_at request = fh.i%2$sAt(offset, buf, count, datatype)
                MPI_File_i%1$s_all request = fh.i%2$sAll(buf, count, datatype)
                MPI_File_i%1$s_at_all request = fh.i%2$sAtAll(offset, buf, count, datatype)
                MPI_File_i%1$s_shared request = fh.i%2$sShared(buf, count, datatype)
                MPI_File_%1$s_all_begin fh.%1$sAllBegin(buf, count, datatype)
                MPI_File_%1$s_at_all_begin fh.%1$sAtAllBegin(offset, buf, count, datatype)
                MPI_File_%1$s_ordered_begin fh.%1$sOrderedBegin(buf, count, datatype)
                MPI_File_%1$s_all_end status = fh.%1$sAllEnd(buf)
                MPI_File_%1$s_at_all_end status = fh.%1$sAtAllEnd(buf)
                MPI_File_%1$s_ordered_end status = fh.%1$sOrderedEnd(buf)
                """.formatted(verb, capitalized);
    }

    /** The rest of each line, by its first word. */
    public static Map<String, String> table(String lines) {
        Map<String, String> table = new HashMap<>();
        lines.lines().forEach(line -> table.put(line.replaceFirst(" .*", ""), line.replaceFirst("\\S+ ", "")));
        return table;
    }

    /** By the name in C, with the suffix of its form. */
    public static Optional<String> spelling(String procedure) {
        return Optional.ofNullable(SPELLINGS.get(procedure));
    }

    /** The field of {@code mpi.MPI} for a named type. */
    public static Optional<String> type(String symbol) {
        return Optional.ofNullable(TYPES.get(symbol));
    }
}
