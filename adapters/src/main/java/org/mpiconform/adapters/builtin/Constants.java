package org.mpiconform.adapters.builtin;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.mpiconform.reference.Distribution;
import org.mpiconform.reference.Flavor;
import org.mpiconform.reference.Keyval;
import org.mpiconform.reference.MemoryModel;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.Op;
import org.mpiconform.reference.Order;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.Predefined;
import org.mpiconform.reference.TypeClass;
import org.mpiconform.reference.Whence;
import org.mpiconform.reference.WindowKeyval;

/** The constants of the built-in implementation, by the standard's names. */
final class Constants {
    private static final Map<String, Object> ALL = new HashMap<>();

    static {
        add("", Mpi.class);
        add("", Pointer.class);
        add("", Op.class);
        add("", Shims.Comparison.class);
        add("ORDER_", Order.class);
        add("DISTRIBUTE_", Distribution.class);
        add("TYPECLASS_", TypeClass.class);
        add("SEEK_", Whence.class);
        add("WIN_", WindowKeyval.class);
        add("WIN_", MemoryModel.class);
        add("WIN_FLAVOR_", Flavor.class);
        Predefined.names()
                .forEach(name -> ALL.put(
                        JavaGreeting.symbol(name), Predefined.byName(name).orElseThrow()));
    }

    private Constants() {}

    private static void add(String prefix, Class<?> owner) {
        for (Field field : owner.getFields()) {
            try {
                Object value = field.get(null);
                ALL.put(prefix + field.getName(), value instanceof Integer number ? (Object) (long) number : value);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Null for a null handle. */
    static @Nullable Object named(String name, LongConsumer deleted) {
        return switch (name) {
            case "TYPE_DUP_FN" -> Keyval.dupCopy();
            case "TYPE_NULL_COPY_FN" -> Keyval.nullCopy();
            case "add_one" -> (Keyval.CopyCallback<Long>) (type, keyval, value) -> Optional.of(value + 1);
            case "decline" -> (Keyval.CopyCallback<Long>) (type, keyval, value) -> Optional.empty();
            case "TYPE_NULL_DELETE_FN" -> Keyval.nullDelete();
            case "record_type" -> (Keyval.DeleteCallback<Long>) (type, keyval, value) -> deleted.accept(value);
            case "WIN_NULL_DELETE_FN" -> WindowKeyval.nullDelete();
            case "record_win" -> (WindowKeyval.DeleteCallback<Long>) (window, keyval, value) -> deleted.accept(value);
            default -> ALL.get(name);
        };
    }
}
