package org.mpiconform.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;

/**
 * A call whose arguments are numbers, names of constants, values, lists or other terms. One instance is one call, however
 * often it is used, so a Java variable works like a variable of a case.
 */
record Term(Call call, Form form, List<Object> arguments, Binding binding) {
    /** One argument for each rank. */
    record PerRank(List<?> values) {}

    static Term call(Call call, Object... arguments) {
        return new Term(call, Form.PLAIN, List.of(arguments), Binding.C);
    }

    static List<Long> array(long... numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }

    static PerRank perRank(Object... values) {
        return new PerRank(List.of(values));
    }

    static Term contiguous(long count, Object old) {
        return call(Call.CONTIGUOUS, count, old);
    }

    static Term vector(long count, long length, long stride, Object old) {
        return call(Call.VECTOR, count, length, stride, old);
    }

    static Term hvector(long count, long length, long stride, Object old) {
        return call(Call.HVECTOR, count, length, stride, old);
    }

    static Term indexed(List<Long> lengths, List<Long> displacements, Object old) {
        return call(Call.INDEXED, lengths, displacements, old);
    }

    static Term hindexed(List<Long> lengths, List<?> displacements, Object old) {
        return call(Call.HINDEXED, lengths, displacements, old);
    }

    static Term indexedBlock(long length, List<Long> displacements, Object old) {
        return call(Call.INDEXED_BLOCK, length, displacements, old);
    }

    static Term hindexedBlock(long length, List<?> displacements, Object old) {
        return call(Call.HINDEXED_BLOCK, length, displacements, old);
    }

    static Term struct(List<Long> lengths, List<?> displacements, Object... types) {
        return call(Call.STRUCT, lengths, displacements, List.of(types));
    }

    static Term subarray(List<Long> sizes, List<Long> subsizes, List<Long> starts, String order, Object old) {
        return call(Call.SUBARRAY, sizes, subsizes, starts, order, old);
    }

    static Term darray(
            long size,
            long rank,
            List<Long> gsizes,
            List<String> distribs,
            List<?> dargs,
            List<Long> psizes,
            String order,
            Object old) {
        return call(Call.DARRAY, size, rank, gsizes, distribs, dargs, psizes, order, old);
    }

    static Term resized(Object old, long lb, long extent) {
        return call(Call.RESIZED, old, lb, extent);
    }

    static Term dup(Object old) {
        return call(Call.DUP, old);
    }

    static Term address(long offset) {
        return call(Call.GET_ADDRESS, offset);
    }

    static Term sendrecv(long sendCount, Object sendType, long receiveCount, Object receiveType) {
        return call(Call.SENDRECV, sendCount, sendType, receiveCount, receiveType);
    }

    Term in(Form other) {
        return new Term(call, other, arguments, binding);
    }

    Term in(Binding other) {
        return new Term(call, form, arguments, other);
    }

    /** The {@code _c} form of the call. */
    Term large() {
        return in(Form.C);
    }

    /** As in the case language, so that a failure can be pasted into a case. */
    @Override
    public String toString() {
        return arguments.stream()
                .map(Object::toString)
                .collect(Collectors.joining(", ", form.word(call.word()) + "(", ")"));
    }
}
