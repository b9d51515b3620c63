package org.mpiconform.adapters.jvm;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Values;

/** The procedures that a program needs and MPI does not have, as routines.c and decoding.c have them. */
final class Routines {
    /** What a type is made of. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Contents(Object combiner, int[] integers, long[] addresses, List<Object> datatypes) {}

    private final Calls calls;
    private final Library library;

    Routines(Calls calls) {
        this.calls = calls;
        this.library = calls.library;
    }

    private static long number(@Nullable Object value) {
        return (Long) Objects.requireNonNull(value);
    }

    private static List<Long> numbers(@Nullable Object list) {
        return ((List<?>) Objects.requireNonNull(list))
                .stream().map(Routines::number).toList();
    }

    private @Nullable Object constant(String name) {
        return library.constant(name, value -> {});
    }

    /** Takes and returns the arguments as {@link Calls#call} does. */
    @Nullable
    Object[] call(String name, @Nullable Object[] a) {
        switch (name) {
            case "envelope_of" -> {
                return calls.call("MPI_Type_get_envelope_c", a[0]);
            }
            case "member_of" -> a[2] = member(a[0], number(a[1]));
            case "release" -> release(a[0]);
            case "pack_basic", "unpack_basic" -> {
                Address values = ((Address) Objects.requireNonNull(a[0])).plus(number(a[1]));
                Object world = constant("COMM_WORLD");
                a[7] = name.equals("pack_basic")
                        ? calls.call("MPI_Pack", values, a[2], a[3], a[5], a[6], a[7], world)[5]
                        : calls.call("MPI_Unpack", a[5], a[6], a[7], values, a[2], a[3], world)[2];
                a[1] = number(a[1]) + number(a[2]) * number(a[4]);
            }
            case "operate_on" ->
                library.operateOn(a[0], new Values.Operands(number(a[1]), numbers(a[3]), numbers(a[4])));
            case "address_at" -> a[2] = addressAt((Address) Objects.requireNonNull(a[0]), number(a[1]));
            // Whether ranks share memory is not asked: the one library here that has shared windows is one process.
            default -> {}
        }
        return a;
    }

    Object newTypes(int length) {
        return Array.newInstance(library.type("Datatype", Form.PLAIN), length);
    }

    Contents contents(@Nullable Object type) {
        @Nullable Object[] e = calls.call("MPI_Type_get_envelope_c", type);
        int[] integers = new int[(int) number(e[1])];
        long[] addresses = new long[(int) number(e[2])];
        long[] counts = new long[(int) number(e[3])];
        Object[] types = (Object[]) newTypes((int) number(e[4]));
        calls.call("MPI_Type_get_contents_c", type, e[1], e[2], e[3], e[4], integers, addresses, counts, types);
        return new Contents(Objects.requireNonNull(e[5]), integers, addresses, Arrays.asList(types));
    }

    void release(@Nullable Object type) {
        if (type != null && library.isDerived(type)) {
            calls.call("MPI_Type_free", type);
        }
    }

    private Object member(@Nullable Object type, long index) {
        List<Object> members = contents(type).datatypes;
        for (int i = 0; i < members.size(); i++) {
            release(i == index ? null : members.get(i));
        }
        if (index < 0 || index >= members.size()) {
            throw new Library.Skip("the envelope counts no type at that index");
        }
        return members.get((int) index);
    }

    private long addressAt(Address base, long target) {
        Address own = library.allocate(Long.BYTES, false);
        Address all = library.allocate((long) Long.BYTES * library.size(), false);
        own.store(ByteBuffer.allocate(Long.BYTES).putLong(base.number()).array());
        Object bytes = constant("BYTE");
        calls.call(
                "MPI_Allgather", own, (long) Long.BYTES, bytes, all, (long) Long.BYTES, bytes, constant("COMM_WORLD"));
        return target < 0
                ? 0
                : ByteBuffer.wrap(all.plus(Long.BYTES * target).load(Long.BYTES))
                        .getLong();
    }
}
