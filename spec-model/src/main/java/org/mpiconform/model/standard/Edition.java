package org.mpiconform.model.standard;

import java.util.Arrays;
import java.util.Optional;

/** An edition of the MPI standard, oldest first. */
public enum Edition {
    MPI_3_1("3.1"),
    MPI_4_0("4.0"),
    MPI_4_1("4.1"),
    MPI_5_0("5.0");

    public static final Edition LATEST = MPI_5_0;

    private final String number;

    Edition(String number) {
        this.number = number;
    }

    public String number() {
        return number;
    }

    public static Optional<Edition> numbered(String number) {
        return Arrays.stream(values()).filter(e -> e.number.equals(number)).findFirst();
    }

    /** The edition that judges a library which claims this version: the newest one not after it, or the oldest known. */
    public static Edition claimedBy(int version, int subversion) {
        if (version >= 5) {
            return MPI_5_0;
        }
        if (version == 4) {
            return subversion >= 1 ? MPI_4_1 : MPI_4_0;
        }
        return MPI_3_1;
    }

    public boolean includes(Edition earlier) {
        return compareTo(earlier) >= 0;
    }

    @Override
    public String toString() {
        return "MPI-" + number;
    }
}
