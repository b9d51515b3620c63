package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The puts that one rank has started on a window since its last fence. The next fence delivers them (§12.5.1). */
final class Epoch {
    private static final int ASSERTIONS = Mpi.MODE_NOSTORE | Mpi.MODE_NOPUT | Mpi.MODE_NOPRECEDE | Mpi.MODE_NOSUCCEED;

    private final Collective group;
    private List<Put> puts = new ArrayList<>();
    private boolean open;

    Epoch(Collective group) {
        this.group = group;
    }

    void put(TypedBuffer origin, int targetRank, TypedBuffer target) {
        target.requireWritable();
        BigInteger size = origin.size(Representation.NATIVE);
        BigInteger room = target.size(Representation.NATIVE);
        if (size.compareTo(room) > 0) {
            throw new MpiException(ErrorClass.ERR_TRUNCATE, size + " bytes do not fit a target buffer of " + room);
        }
        byte[] data = origin.gather(Representation.NATIVE);
        if (!target.wholeElementsIn(Representation.NATIVE, data.length).bytes().equals(size)) {
            throw new MpiException(ErrorClass.ERR_TYPE, "the data ends inside an element; the types do not match");
        }
        puts.add(new Put(targetRank, () -> target.scatter(Representation.NATIVE, data, 0, data.length)));
    }

    void fence(int assertions) {
        group.agree("fence", "MODE_NOPRECEDE or MODE_NOSUCCEED", () -> {
            if ((assertions & ~ASSERTIONS) != 0) {
                throw new MpiException(
                        ErrorClass.ERR_ASSERT, assertions + " has a bit that is no assertion of a fence");
            }
            if ((assertions & Mpi.MODE_NOPRECEDE) != 0) {
                requireNoPuts();
            }
            return assertions & (Mpi.MODE_NOPRECEDE | Mpi.MODE_NOSUCCEED);
        });
        List<List<Put>> started = group.gather("fence", () -> puts);
        puts = new ArrayList<>();
        open = (assertions & Mpi.MODE_NOSUCCEED) == 0;
        // Each target writes its own memory, because only its thread can resolve its addresses.
        group.each(
                "fence",
                () -> started.stream()
                        .flatMap(List::stream)
                        .filter(put -> put.targetRank() == group.rank())
                        .forEach(put -> put.delivery().run()));
    }

    void requireOpen() {
        if (!open) {
            throw new MpiException(ErrorClass.ERR_RMA_SYNC, "no fence has opened an epoch for the put");
        }
    }

    void requireNoPuts() {
        if (!puts.isEmpty()) {
            throw new MpiException(ErrorClass.ERR_RMA_SYNC, "a fence has to complete the puts first: " + puts.size());
        }
    }

    private record Put(int targetRank, Runnable delivery) {}
}
