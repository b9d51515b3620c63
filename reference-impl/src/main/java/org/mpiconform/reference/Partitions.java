package org.mpiconform.reference;

import java.math.BigInteger;

/** A buffer of equal partitions that follow one another (§4.2.1). It keeps working after its datatype is freed. */
record Partitions(Pointer start, int count, TypeMap each, long stride) {
    static Partitions of(Pointer start, int partitions, long count, Datatype datatype) {
        if (partitions < 1) {
            throw new MpiException(ErrorClass.ERR_ARG, "a buffer cannot have " + partitions + " partitions");
        }
        TypedBuffer first = new TypedBuffer(start, count, datatype);
        first.requireTransferable();
        return new Partitions(
                start,
                partitions,
                first.entries(),
                count * datatype.typeMap().extent().longValue());
    }

    TypedBuffer get(int partition) {
        requirePartition(partition);
        return new TypedBuffer(start.plus(partition * stride), each);
    }

    TypedBuffer whole() {
        return new TypedBuffer(
                start,
                new TypeMap.Builder()
                        .repeat(each, BigInteger.ZERO, count, BigInteger.valueOf(stride))
                        .build());
    }

    /** The data in one partition. */
    int bytes() {
        return each.tally().bytes().intValue();
    }

    void requirePartition(int partition) {
        if (partition < 0 || partition >= count) {
            throw new MpiException(ErrorClass.ERR_ARG, "there is no partition " + partition + " among " + count);
        }
    }
}
