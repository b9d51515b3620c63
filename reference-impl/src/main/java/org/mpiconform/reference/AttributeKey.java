package org.mpiconform.reference;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * The callbacks and the lifetime of a key (§7.7.2), whatever it is a key for.
 *
 * @param <O> the type of the objects that cache values
 * @param <T> the type of the values
 */
final class AttributeKey<O, T> {
    private final BiFunction<O, T, Optional<T>> copy;
    private final BiConsumer<O, T> delete;
    private final AtomicInteger attributes = new AtomicInteger();
    private volatile boolean freed;

    AttributeKey(BiFunction<O, T, Optional<T>> copy, BiConsumer<O, T> delete) {
        this.copy = copy;
        this.delete = delete;
    }

    void free() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_KEYVAL, "the key is freed twice");
        }
        freed = true;
    }

    void requireLive() {
        if (freed && attributes.get() == 0) {
            throw new MpiException(ErrorClass.ERR_KEYVAL, "the key is used after it was freed");
        }
    }

    void attached() {
        attributes.incrementAndGet();
    }

    void detached() {
        attributes.decrementAndGet();
    }

    Optional<T> onCopy(O original, T value) {
        return copy.apply(original, value);
    }

    void onDelete(O owner, T value) {
        delete.accept(owner, value);
    }
}
