package org.mpiconform.model;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.definition.Entry;
import org.mpiconform.model.definition.PlainTypeMap;

/** For each byte of a destination that a transfer writes, the byte of the source that it gets (5.1.11). */
record PlainTransfer(SortedMap<Long, Long> sourceOf) {
    static PlainTransfer between(PlainTypeMap source, PlainTypeMap destination) {
        List<Long> from = source.bytes();
        List<Long> to = destination.bytes();
        SortedMap<Long, Long> sourceOf = new TreeMap<>();
        for (int i = 0; i < from.size(); i++) {
            sourceOf.put(to.get(i), from.get(i));
        }
        return new PlainTransfer(sourceOf);
    }

    /** The same entries with no gaps, as on the plain side of a pack or an unpack. */
    static PlainTypeMap gapless(PlainTypeMap map) {
        List<Entry> entries = new ArrayList<>();
        long next = 0;
        for (Entry entry : map.entries()) {
            entries.add(PlainTypes.entry(entry.type(), next));
            next += entry.size();
        }
        return new PlainTypeMap(entries);
    }

    PlainTransfer with(long to, long from) {
        SortedMap<Long, Long> changed = new TreeMap<>(sourceOf);
        changed.put(to, from);
        return new PlainTransfer(changed);
    }

    PlainTransfer without(long to) {
        SortedMap<Long, Long> changed = new TreeMap<>(sourceOf);
        changed.remove(to);
        return new PlainTransfer(changed);
    }

    /** As a probe reports it: runs {@code [to, length, from]} in rising order. */
    Value observed() {
        List<long[]> runs = new ArrayList<>();
        sourceOf.forEach((to, from) -> {
            long[] last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last[0] + last[1] == to && last[2] + last[1] == from) {
                last[1]++;
            } else {
                runs.add(new long[] {to, 1, from});
            }
        });
        return new Value.Items(runs.stream().<Value>map(Value::numbers).toList());
    }
}
