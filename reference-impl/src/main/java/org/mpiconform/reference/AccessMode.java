package org.mpiconform.reference;

import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.Set;

/** A valid amode (§14.2.1), and the calls that it allows. */
record AccessMode(int bits) {
    private static final int DIRECTIONS = Mpi.MODE_RDONLY | Mpi.MODE_RDWR | Mpi.MODE_WRONLY;
    private static final int CREATION = Mpi.MODE_CREATE | Mpi.MODE_EXCL;
    private static final int OTHERS =
            Mpi.MODE_DELETE_ON_CLOSE | Mpi.MODE_UNIQUE_OPEN | Mpi.MODE_SEQUENTIAL | Mpi.MODE_APPEND;

    AccessMode {
        if ((bits & ~(DIRECTIONS | CREATION | OTHERS)) != 0) {
            throw invalid(bits, "has a bit that is no access mode");
        }
        if (Integer.bitCount(bits & DIRECTIONS) != 1) {
            throw invalid(bits, "needs exactly one of MODE_RDONLY, MODE_RDWR and MODE_WRONLY");
        }
        if ((bits & Mpi.MODE_RDONLY) != 0 && (bits & CREATION) != 0) {
            throw invalid(bits, "combines MODE_RDONLY with MODE_CREATE or MODE_EXCL");
        }
        if ((bits & Mpi.MODE_RDWR) != 0 && (bits & Mpi.MODE_SEQUENTIAL) != 0) {
            throw invalid(bits, "combines MODE_RDWR with MODE_SEQUENTIAL");
        }
    }

    boolean has(int mode) {
        return (bits & mode) != 0;
    }

    boolean isWritable() {
        return !has(Mpi.MODE_RDONLY);
    }

    boolean isSequential() {
        return has(Mpi.MODE_SEQUENTIAL);
    }

    Set<StandardOpenOption> openOptions() {
        Set<StandardOpenOption> options = EnumSet.noneOf(StandardOpenOption.class);
        if (!has(Mpi.MODE_WRONLY)) {
            options.add(StandardOpenOption.READ);
        }
        if (isWritable()) {
            options.add(StandardOpenOption.WRITE);
        }
        if (has(Mpi.MODE_CREATE)) {
            options.add(has(Mpi.MODE_EXCL) ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        }
        return options;
    }

    void requireReadable() {
        if (has(Mpi.MODE_WRONLY)) {
            throw new MpiException(ErrorClass.ERR_ACCESS, "the file is open only for writing");
        }
    }

    void requireWritable() {
        if (!isWritable()) {
            throw new MpiException(ErrorClass.ERR_READ_ONLY, "the file is open only for reading");
        }
    }

    void requireRandomAccess() {
        if (isSequential()) {
            throw new MpiException(
                    ErrorClass.ERR_UNSUPPORTED_OPERATION,
                    "the file is sequential; read or write it through the shared pointer");
        }
    }

    private static MpiException invalid(int bits, String problem) {
        return new MpiException(ErrorClass.ERR_AMODE, "the access mode " + bits + " " + problem);
    }
}
