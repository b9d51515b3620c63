package org.mpiconform.reference;

import java.math.BigInteger;

/** The envelope and the length of a message or a file access (MPI-5.0 §3.2.5), kept in bytes of memory. */
public final class Status {
    private int source;
    private int tag;
    private int error;
    private boolean cancelled;
    private BigInteger bytes;

    /** Creates an empty status: any source, any tag and no data. */
    public Status() {
        this(Mpi.ANY_SOURCE, Mpi.ANY_TAG, 0);
    }

    Status(int source, int tag, long bytes) {
        this.source = source;
        this.tag = tag;
        this.bytes = BigInteger.valueOf(bytes);
    }

    /** §3.10. */
    static Status fromNobody() {
        return new Status(Mpi.PROC_NULL, Mpi.ANY_TAG, 0);
    }

    /** Returns the sender's rank. */
    public int source() {
        return source;
    }

    /** Returns the message's tag. */
    public int tag() {
        return tag;
    }

    /** Returns {@link #countLarge}, or {@link Mpi#UNDEFINED} beyond an {@code int}. */
    public int count(Datatype datatype) {
        return Counts.intOrUndefined(countLarge(datatype));
    }

    /** Returns how many copies of the datatype arrived, or {@link Mpi#UNDEFINED} if not a whole number that fits. */
    public long countLarge(Datatype datatype) {
        BigInteger size = datatype.typeMap().tally().bytes();
        if (size.signum() == 0) {
            return bytes.signum() == 0 ? 0 : Mpi.UNDEFINED;
        }
        return bytes.mod(size).signum() == 0 ? Counts.longOrUndefined(bytes.divide(size)) : Mpi.UNDEFINED;
    }

    /** Returns {@link #elementsLarge}, or {@link Mpi#UNDEFINED} beyond an {@code int}. */
    public int elements(Datatype datatype) {
        return Counts.intOrUndefined(elementsLarge(datatype));
    }

    /** Returns how many basic elements arrived, or {@link Mpi#UNDEFINED} if not a whole number that fits (§5.1.11). */
    public long elementsLarge(Datatype datatype) {
        Tally whole = datatype.typeMap().program().prefix(Tally::bytes, bytes);
        return whole.bytes().equals(bytes) ? Counts.longOrUndefined(whole.elements()) : Mpi.UNDEFINED;
    }

    /** Sets the length to that many basic elements of the datatype's signature (§13.3). */
    public void setElements(Datatype datatype, long count) {
        BigInteger wanted = BigInteger.valueOf(Counts.checked(count, "the count"));
        Tally whole = datatype.typeMap().program().prefix(Tally::elements, wanted);
        if (!whole.elements().equals(wanted)) {
            throw new MpiException(ErrorClass.ERR_COUNT, datatype + " is empty and cannot hold " + count + " elements");
        }
        bytes = whole.bytes();
    }

    /** Sets what {@link #source} returns (§13.3). */
    public void setSource(int source) {
        this.source = source;
    }

    /** Sets what {@link #tag} returns (§13.3). */
    public void setTag(int tag) {
        this.tag = tag;
    }

    /** Returns the code last given to {@link #setError}, or zero. The library's own errors are exceptions. */
    public int error() {
        return error;
    }

    /** Sets what {@link #error} returns (§13.3). */
    public void setError(int error) {
        this.error = error;
    }

    /** Returns the flag last given to {@link #setCancelled}. The library itself cancels nothing. */
    public boolean isCancelled() {
        return cancelled;
    }

    /** Sets what {@link #isCancelled} returns (§13.3). */
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }
}
