package org.mpiconform.reference;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The name (§7.8) and the attributes (§7.7) that one rank has given one datatype. */
final class Annotations {
    private final Map<Keyval<?>, Object> attributes = new LinkedHashMap<>();
    private String name;

    Annotations(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void setName(String newName) {
        int length = Math.min(newName.length(), Mpi.MAX_OBJECT_NAME - 1);
        while (length > 0 && newName.charAt(length - 1) == ' ') {
            length--;
        }
        name = newName.substring(0, length);
    }

    <T> Optional<T> get(Keyval<T> key) {
        key.requireLive();
        return find(key);
    }

    <T> void set(Datatype owner, Keyval<T> key, T value) {
        delete(owner, key);
        put(key, value);
    }

    void delete(Datatype owner, Keyval<?> key) {
        key.requireLive();
        remove(owner, key);
    }

    void deleteAll(Datatype owner) {
        keys().forEach(key -> remove(owner, key));
    }

    void copyAll(Datatype owner, Annotations target) {
        keys().forEach(key -> copy(owner, key, target));
    }

    /** A snapshot, because a callback may change the attributes. */
    private List<Keyval<?>> keys() {
        return List.copyOf(attributes.keySet());
    }

    private <T> void copy(Datatype owner, Keyval<T> key, Annotations target) {
        find(key).flatMap(value -> key.onCopy(owner, value)).ifPresent(value -> target.put(key, value));
    }

    private <T> void remove(Datatype owner, Keyval<T> key) {
        find(key).ifPresent(value -> key.onDelete(owner, value));
        if (attributes.remove(key) != null) {
            key.detached();
        }
    }

    private <T> void put(Keyval<T> key, T value) {
        if (attributes.put(key, value) == null) {
            key.attached();
        }
    }

    @SuppressWarnings("unchecked") // put stores only a T under a Keyval<T>.
    private <T> Optional<T> find(Keyval<T> key) {
        return Optional.ofNullable((T) attributes.get(key));
    }
}
