package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.function.LongFunction;

/**
 * A read or a write whose arguments are checked, and which lacks only its offset (§14.4.1).
 *
 * @param etypes how far it moves a file pointer, however much of it the file can supply
 * @param action carries it out at an offset
 */
record FileTransfer(long etypes, LongFunction<Status> action) {
    static FileTransfer read(DiskFile disk, Tiling tiling, Pointer buffer, long count, Datatype datatype) {
        TypedBuffer target = new TypedBuffer(buffer, count, datatype);
        target.requireWritable();
        if (Instalments.areNeeded(tiling, target)) {
            Instalments instalments = new Instalments(disk, tiling, buffer, target);
            return new FileTransfer(etypes(tiling, count, datatype), offset -> status(instalments.read(offset)));
        }
        return new FileTransfer(etypes(tiling, count, datatype), offset -> load(disk, tiling, offset, target));
    }

    static FileTransfer write(DiskFile disk, Tiling tiling, Pointer buffer, long count, Datatype datatype) {
        TypedBuffer source = new TypedBuffer(buffer, count, datatype);
        long etypes = etypes(tiling, count, datatype);
        if (etypes > 0 && tiling.isEmpty()) {
            throw new MpiException(ErrorClass.ERR_TYPE, "the filetype is empty, so the view has no room for data");
        }
        if (Instalments.areNeeded(tiling, source)) {
            source.requireInsideBlock();
            Instalments instalments = new Instalments(disk, tiling, buffer, source);
            return new FileTransfer(etypes, offset -> status(instalments.write(offset)));
        }
        byte[] stream = source.gather(tiling.representation());
        return new FileTransfer(etypes, offset -> {
            store(disk, tiling, offset, stream);
            return status(source.size(Representation.NATIVE));
        });
    }

    Status at(long offset) {
        Tiling.requireOffset(offset);
        return action.apply(offset);
    }

    private static long etypes(Tiling tiling, long count, Datatype datatype) {
        return ViewRules.etypesIn(datatype.typeMap(tiling.representation()).contiguous(count), tiling.etype());
    }

    /** Measures first, so that a huge count on a short file needs no huge array. */
    private static Status load(DiskFile disk, Tiling tiling, long offset, TypedBuffer target) {
        Representation representation = tiling.representation();
        long wanted = target.size(representation).longValue();
        long fileSize = disk.size();
        if (wanted > Streams.MAX_BYTES && tiling.liesBefore(offset, Streams.MAX_BYTES, fileSize)) {
            Streams.checkedSize(wanted);
        }
        long present = tiling.visit(
                offset,
                Math.min(wanted, Streams.MAX_BYTES + 1L),
                (position, length) -> Math.max(0, Math.min(length, fileSize - position)));
        byte[] stream = Streams.allocate(present);
        int read = Sieve.read(disk, tiling, offset, stream);
        Tally whole = target.wholeElementsIn(representation, read);
        target.scatter(representation, stream, 0, representation.size(whole).intValue());
        return status(whole.bytes());
    }

    static void store(DiskFile disk, Tiling tiling, long offset, byte[] stream) {
        if (Sieve.write(disk, tiling, offset, stream) < stream.length) {
            throw new MpiException(ErrorClass.ERR_ARG, "the data at offset " + offset + " ends beyond any file");
        }
    }

    private static Status status(BigInteger bytesInMemory) {
        return new Status(Mpi.ANY_SOURCE, Mpi.ANY_TAG, bytesInMemory.longValue());
    }
}
