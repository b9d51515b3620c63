package org.mpiconform.cases.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Flow;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Parameter;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Sort;

/**
 * A collective that moves data, from which the text of a correct case is written. Blocks are counted in units of one
 * signature. Those of the calls with arrays differ in length, include empty ones, and lie in falling order with gaps.
 *
 * @param units in a block of usual length
 * @param root a rank of each communicator; a negative one counts from the last
 */
record Exchange(Call call, Form form, boolean inPlace, Group group, int root, long units, Side send, Side receive) {
    /** The type that each rank of the world has on one side, and how many copies of it make a unit. */
    record Side(IntFunction<String> type, IntToLongFunction copies) {
        static Side of(String type) {
            return new Side(rank -> type, rank -> 1);
        }
    }

    /**
     * The communicators.
     *
     * @param statement makes {@code c}; blank for the world
     * @param rank for each rank of the world, that in its communicator
     */
    record Group(int ranks, String statement, int size, IntUnaryOperator rank) {
        static Group world(int ranks) {
            return new Group(ranks, "", ranks, rank -> rank);
        }
    }

    /** One side for both, a block of one unit, and the first rank for a root. */
    static Exchange plain(Call call, Form form, boolean inPlace, int ranks, Side both) {
        return new Exchange(call, form, inPlace, Group.world(ranks), 0, 1, both, both);
    }

    Exchange on(Group other, int otherRoot) {
        return new Exchange(call, form, inPlace, other, otherRoot, units, send, receive);
    }

    Exchange of(long otherUnits) {
        return new Exchange(call, form, inPlace, group, root, otherUnits, send, receive);
    }

    Exchange from(Side other) {
        return new Exchange(call, form, inPlace, group, root, units, other, receive);
    }

    /** Such as {@code igatherv-c/in-place}. */
    String name() {
        return Sweep.slug(form.word(call.word())) + (inPlace ? "/in-place" : "");
    }

    /** With {@code sparing}, a rank gives nothing for the arguments that count only at the root. */
    String[] lines(Sweep sweep, boolean sparing) {
        Procedure procedure = call.procedure().orElseThrow();
        Flow flow = call.flow().orElseThrow();
        List<String> lines = new ArrayList<>(List.of("ranks " + group.ranks, group.statement));
        List<String> arguments = new ArrayList<>();
        for (Formal buffer : Stream.of(procedure.source(), procedure.destination())
                .distinct()
                .toList()) {
            boolean sends = buffer.equals(procedure.source());
            if (inPlace && buffer.layout().equals(call.inPlaceOf())) {
                arguments.add("IN_PLACE");
            } else {
                boolean ofTheRoot = sparing && flow.hasRoot() && (sends ? flow.sendsToEach() : flow.receivesFromEach());
                arguments.addAll(side(sweep, procedure, buffer, sends, ofTheRoot, lines));
            }
        }
        if (flow.hasRoot()) {
            arguments.add(Integer.toString(Math.floorMod(root, group.size)));
        }
        if (!group.statement.isEmpty()) {
            arguments.add("c");
        }
        lines.add(form.word(call.word()) + "(" + String.join(", ", arguments) + ")");
        return lines.toArray(String[]::new);
    }

    private List<String> side(
            Sweep sweep, Procedure procedure, Formal buffer, boolean sends, boolean ofTheRoot, List<String> lines) {
        Side side = sends ? send : receive;
        IntFunction<String> type = rank -> name(side.type.apply(rank), lines);
        List<String> arguments = new ArrayList<>();
        for (String parameter : buffer.layout()) {
            Formal formal = procedure.formal(parameter);
            arguments.add(Sweep.perRank(group.ranks, rank -> {
                if (ofTheRoot && group.rank.applyAsInt(rank) != Math.floorMod(root, group.size)) {
                    return formal.array() ? "[]" : formal.sort() == Sort.TYPE ? "DATATYPE_NULL" : "0";
                }
                IntToLongFunction count = peer -> side.copies.applyAsLong(rank)
                        * (sends
                                ? between(group.rank.applyAsInt(rank), peer)
                                : between(peer, group.rank.applyAsInt(rank)));
                IntToLongFunction start = peer -> IntStream.range(peer + 1, group.size)
                        .mapToLong(later -> count.applyAsLong(later) + 1)
                        .sum();
                IntFunction<Object> item = switch (formal.sort()) {
                    case TYPE -> peer -> type.apply(rank);
                    case COUNT -> count::applyAsLong;
                    case BYTE_DISPL -> peer -> start.applyAsLong(peer) * sweep.extentOf(side.type.apply(rank));
                    default -> start::applyAsLong;
                };
                return formal.array()
                        ? IntStream.range(0, group.size).mapToObj(item).toList()
                        : item.apply(0);
            }));
        }
        return arguments;
    }

    /** A derived type gets a statement of its own, once. */
    private static String name(String type, List<String> lines) {
        if (!type.contains("(")) {
            return type;
        }
        String name = lines.stream()
                .filter(line -> line.endsWith(" = " + type))
                .findFirst()
                .orElse("t" + (lines.size() - 1) + " = " + type);
        if (!lines.contains(name)) {
            lines.add(name);
        }
        return name.substring(0, name.indexOf(' '));
    }

    /** The units that one rank of a communicator sends to another. */
    private long between(int from, int to) {
        if (call.parameters().stream().noneMatch(Parameter::array)) {
            return units;
        }
        Flow flow = call.flow().orElseThrow();
        return units * (((flow.receivesFromEach() ? from : 0) + (flow.sendsToEach() ? to : 0) + 1) % 3);
    }
}
