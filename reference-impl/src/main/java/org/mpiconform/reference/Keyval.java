package org.mpiconform.reference;

import java.util.Optional;

/**
 * A key under which datatypes cache values (MPI-5.0 §7.7.4). A callback fails by throwing, which fails the call that
 * ran it.
 *
 * @param <T> the type of the values
 */
public final class Keyval<T> {
    private final AttributeKey<Datatype, T> key;

    private Keyval(CopyCallback<T> copy, DeleteCallback<T> delete) {
        key = new AttributeKey<>(
                (original, value) -> copy.copy(original, this, value),
                (datatype, value) -> delete.delete(datatype, this, value));
    }

    /** Creates a key. */
    public static <T> Keyval<T> create(CopyCallback<T> copy, DeleteCallback<T> delete) {
        return new Keyval<>(copy, delete);
    }

    /** Returns the callback that leaves the attribute off a duplicate. */
    public static <T> CopyCallback<T> nullCopy() {
        return (original, key, value) -> Optional.empty();
    }

    /** Returns the callback that gives a duplicate the same value. */
    public static <T> CopyCallback<T> dupCopy() {
        return (original, key, value) -> Optional.of(value);
    }

    /** Returns the delete callback that does nothing. */
    public static <T> DeleteCallback<T> nullDelete() {
        return (datatype, key, value) -> {};
    }

    /** Frees the key, which keeps working until its last attribute is deleted (§7.7.2). */
    public void free() {
        key.free();
    }

    AttributeKey<Datatype, T> key() {
        return key;
    }

    /** Runs for each attribute when a datatype is duplicated. */
    @FunctionalInterface
    public interface CopyCallback<T> {
        /** Returns the duplicate's value, or nothing to leave the attribute off it. */
        Optional<T> copy(Datatype original, Keyval<T> key, T value);
    }

    /** Runs when an attribute is deleted or replaced, or its datatype is freed. */
    @FunctionalInterface
    public interface DeleteCallback<T> {
        /** Releases the value; the datatype is still valid. */
        void delete(Datatype datatype, Keyval<T> key, T value);
    }
}
