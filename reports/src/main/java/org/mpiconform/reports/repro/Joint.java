package org.mpiconform.reports.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.mpiconform.model.program.Instruction;

/** Instructions of different ranks that are alike, and so are written as one statement. */
final class Joint {
    private final NavigableMap<Integer, Instruction> byRank = new TreeMap<>();
    private final int ranks;

    private Joint(int ranks) {
        this.ranks = ranks;
    }

    /** Lines up the programs of all ranks, and keeps the order of each. */
    static List<Joint> of(List<List<Instruction>> programs) {
        List<Joint> joints = new ArrayList<>();
        for (int rank = 0; rank < programs.size(); rank++) {
            List<Object> keys = programs.get(rank).stream().map(Joint::key).toList();
            int next = 0;
            for (int i = 0; i < keys.size(); i++) {
                int match = find(joints, next, keys.subList(i, keys.size()));
                if (match < 0) {
                    match = next;
                    joints.add(match, new Joint(programs.size()));
                }
                joints.get(match).byRank.put(rank, programs.get(rank).get(i));
                next = match + 1;
            }
        }
        return joints;
    }

    /** The first that is like the first of the keys, unless that would pass over one which a later key needs. */
    private static int find(List<Joint> joints, int start, List<Object> keys) {
        for (int i = start; i < joints.size(); i++) {
            Object key = key(joints.get(i).first());
            if (key.equals(keys.get(0))) {
                return i;
            } else if (keys.contains(key)) {
                break;
            }
        }
        return -1;
    }

    private static Object key(Instruction instruction) {
        if (instruction instanceof Instruction.Invoke invoke) {
            return List.of(invoke.cName(), invoke.own());
        } else if (instruction instanceof Instruction.Observe observe) {
            return observe.output();
        } else if (instruction instanceof Instruction.Only only) {
            return only.outputs();
        } else if (instruction instanceof Instruction.Reserve reserve) {
            return reserve.buffer();
        } else if (instruction instanceof Instruction.Fill fill) {
            return List.of(fill.buffer(), "fill");
        } else if (instruction instanceof Instruction.Collect collect) {
            return List.of(collect.buffer(), "collect");
        } else if (instruction instanceof Instruction.Assign assign) {
            return List.of(assign.variable().name(), "=");
        } else if (instruction instanceof Instruction.Allocate allocate) {
            return List.of(allocate.variable().name(), "[]");
        } else if (instruction instanceof Instruction.Cleanup cleanup) {
            return cleanup.body();
        }
        return instruction.getClass();
    }

    Instruction first() {
        return byRank.firstEntry().getValue();
    }

    boolean has(int rank) {
        return byRank.containsKey(rank);
    }

    boolean isOnAll() {
        return byRank.size() == ranks;
    }

    /** For a rank that has none it is that of the last which has, so that no choice is written for it. */
    <T extends Instruction> T on(int rank, Class<T> kind) {
        return kind.cast(
                Objects.requireNonNullElse(byRank.get(rank), byRank.lastEntry().getValue()));
    }

    <T extends Instruction> List<T> all(Class<T> kind) {
        return byRank.values().stream().map(kind::cast).toList();
    }

    List<Joint> body() {
        return of(IntStream.range(0, ranks)
                .mapToObj(rank -> has(rank) ? on(rank, Instruction.class).body() : List.<Instruction>of())
                .toList());
    }
}
