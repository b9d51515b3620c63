package org.mpiconform.reference;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The values that one rank has cached on one object (§7.7).
 *
 * @param <O> the type of that object
 */
final class Attributes<O> {
    private final Map<AttributeKey<O, ?>, Object> attributes = new LinkedHashMap<>();

    <T> Optional<T> get(AttributeKey<O, T> key) {
        key.requireLive();
        return find(key);
    }

    <T> void set(O owner, AttributeKey<O, T> key, T value) {
        delete(owner, key);
        put(key, value);
    }

    void delete(O owner, AttributeKey<O, ?> key) {
        key.requireLive();
        remove(owner, key);
    }

    void deleteAll(O owner) {
        keys().forEach(key -> remove(owner, key));
    }

    void copyAll(O owner, Attributes<O> target) {
        keys().forEach(key -> copy(owner, key, target));
    }

    /** A snapshot, because a callback may change the attributes. */
    private List<AttributeKey<O, ?>> keys() {
        return List.copyOf(attributes.keySet());
    }

    private <T> void copy(O owner, AttributeKey<O, T> key, Attributes<O> target) {
        find(key).flatMap(value -> key.onCopy(owner, value)).ifPresent(value -> target.put(key, value));
    }

    private <T> void remove(O owner, AttributeKey<O, T> key) {
        find(key).ifPresent(value -> key.onDelete(owner, value));
        if (attributes.remove(key) != null) {
            key.detached();
        }
    }

    private <T> void put(AttributeKey<O, T> key, T value) {
        if (attributes.put(key, value) == null) {
            key.attached();
        }
    }

    @SuppressWarnings("unchecked") // put stores only a T under a key for T.
    private <T> Optional<T> find(AttributeKey<O, T> key) {
        return Optional.ofNullable((T) attributes.get(key));
    }
}
