package org.mpiconform.reference;

import java.util.Optional;

/**
 * A key under which windows cache values (MPI-5.0 §7.7.3). It has no copy callback, because no call duplicates a
 * window. The predefined keys (§12.2.6) can only be read.
 *
 * @param <T> the type of the values
 */
public final class WindowKeyval<T> {
    /** Where the caller's segment starts; {@link Pointer#BOTTOM} for a dynamic window. */
    public static final WindowKeyval<Pointer> BASE = predefined();

    /** The bytes in the caller's segment; 0 for a dynamic window. */
    public static final WindowKeyval<Long> SIZE = predefined();

    /** The caller's displacement unit; 1 for a dynamic window. */
    public static final WindowKeyval<Integer> DISP_UNIT = predefined();

    /** The call that made the window. */
    public static final WindowKeyval<Flavor> CREATE_FLAVOR = predefined();

    /** The memory model, which is always unified. */
    public static final WindowKeyval<MemoryModel> MODEL = predefined();

    private final AttributeKey<Window, T> key;
    private final boolean predefined;

    private WindowKeyval(DeleteCallback<T> delete, boolean predefined) {
        this.key = new AttributeKey<>(
                (window, value) -> Optional.empty(), (window, value) -> delete.delete(window, this, value));
        this.predefined = predefined;
    }

    /** Creates a key. */
    public static <T> WindowKeyval<T> create(DeleteCallback<T> delete) {
        return new WindowKeyval<>(delete, false);
    }

    /** Returns the delete callback that does nothing. */
    public static <T> DeleteCallback<T> nullDelete() {
        return (window, key, value) -> {};
    }

    /** Frees the key, which keeps working until its last attribute is deleted (§7.7.2). */
    public void free() {
        userKey().free();
    }

    boolean isPredefined() {
        return predefined;
    }

    AttributeKey<Window, T> key() {
        return key;
    }

    AttributeKey<Window, T> userKey() {
        if (predefined) {
            throw new MpiException(ErrorClass.ERR_KEYVAL, "a predefined key can only be read");
        }
        return key;
    }

    private static <T> WindowKeyval<T> predefined() {
        return new WindowKeyval<>(nullDelete(), true);
    }

    /** Runs when an attribute is deleted or replaced, or its window is freed. It fails that call by throwing. */
    @FunctionalInterface
    public interface DeleteCallback<T> {
        /** Releases the value; the window is still valid. */
        void delete(Window window, WindowKeyval<T> key, T value);
    }
}
