package org.mpiconform.adapters.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Places;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;

/** The buffer of a call that computes, as values.c describes. */
final class ValueRegion {
    private final Region region;
    private final long low;
    private final List<Value> reports = new ArrayList<>();
    private int fills;

    ValueRegion(Region region) {
        this.region = region;
        this.low = region.span().low();
    }

    private static long[] numbers(Value list) {
        List<Value> items = ((Value.Items) list).items();
        return IntStream.range(0, items.size())
                .mapToLong(i -> Wire.number(items, i))
                .toArray();
    }

    private static Places places(Value list) {
        List<Value> a = ((Value.Items) list).items();
        return new Places(
                Wire.number(a, 0),
                Wire.number(a, 1),
                Wire.number(a, 2),
                Arrays.stream(numbers(a.get(3))).boxed().toList());
    }

    private static int sizeOf(long[] spans) {
        return IntStream.range(0, spans.length / 2)
                .map(k -> (int) spans[2 * k + 1])
                .sum();
    }

    private byte[] poisoned() {
        byte[] memory = new byte[(int) region.span().length()];
        Arrays.fill(memory, Plan.POISON);
        return memory;
    }

    void fill(List<Value> a) {
        Places places = places(a.get(0));
        long[] fields = numbers(a.get(1));
        byte[] cycle = ((Value.Bytes) a.get(2)).toArray();
        long phase = fills++ * Wire.number(a, 3);
        byte[] memory = poisoned();
        for (long i = 0; i < places.count(); i++) {
            int from = (int) ((i + phase) % Values.PERIOD) * (cycle.length / Values.PERIOD);
            for (int k = 0; k < fields.length; from += (int) fields[k + 1], k += 2) {
                System.arraycopy(cycle, from, memory, (int) (places.at(i) + fields[k] - low), (int) fields[k + 1]);
            }
        }
        if (memory.length > 0) {
            region.store(low, memory);
        }
    }

    void collect(List<Value> a) {
        Places places = places(a.get(0));
        long[] fields = numbers(a.get(1));
        int size = sizeOf(fields);
        byte[] memory = region.load(region.span());
        byte[] head = new byte[(int) Math.min(Values.PERIOD, places.count()) * size];
        Value odd = Value.list();
        for (long i = 0; i < places.count() && odd.equals(Value.list()); i++) {
            byte[] element = read(memory, places.at(i), fields, size, (int) Wire.number(a, 2));
            int slot = (int) (i % Values.PERIOD) * size;
            if (i < Values.PERIOD) {
                System.arraycopy(element, 0, head, slot, size);
            } else if (!Arrays.equals(element, 0, size, head, slot, slot + size)) {
                odd = Value.list(Value.of(i), Value.Bytes.of(element));
            }
        }
        long[] storage = numbers(a.get(4));
        for (Places some : List.of(places, places(a.get(3)))) {
            for (long i = 0; i < some.count(); i++) {
                for (int k = 0; k < storage.length; k += 2) {
                    int start = (int) (some.at(i) + storage[k] - low);
                    Arrays.fill(memory, start, start + (int) storage[k + 1], Plan.POISON);
                }
            }
        }
        int stray = Arrays.mismatch(memory, poisoned());
        reports.add(Value.list(Value.Bytes.of(head), odd, stray < 0 ? Value.list() : Value.numbers(low + stray)));
    }

    private byte[] read(byte[] memory, long at, long[] fields, int size, int one) {
        byte[] element = new byte[size];
        for (int k = 0, to = 0; k < fields.length; to += (int) fields[k + 1], k += 2) {
            System.arraycopy(memory, (int) (at + fields[k] - low), element, to, (int) fields[k + 1]);
        }
        if (one >= 0 && !isAll(element, 0) && !isAll(element, Plan.POISON)) {
            Arrays.fill(element, (byte) 0);
            element[one] = 1;
        }
        return element;
    }

    private static boolean isAll(byte[] bytes, int value) {
        return IntStream.range(0, bytes.length).allMatch(i -> bytes[i] == value);
    }

    Value reports() {
        return new Value.Items(reports);
    }
}
