package org.mpiconform.adapters.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.protocol.Wire;
import org.mpiconform.model.call.Formal;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Span;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.program.Notation;

/** Runs the program of one rank for one case, as instructions.c does. */
final class Interpreter {
    private final Calls calls;
    private final Library library;
    private final Agreement agreement;
    private final Supplier<String> filePrefix;
    private final Variables variables;
    private final Routines routines;
    private final Observations observations;
    private final Map<Value, ScratchFile> files = new HashMap<>();
    private final Map<Value, Region> buffers = new LinkedHashMap<>();
    private final Map<Value, ValueRegion> computed = new HashMap<>();
    private List<Value> outputs = new ArrayList<>();
    private @Nullable Numbering numbering;
    private int begun;
    private int succeeded;

    Interpreter(Calls calls, Agreement agreement, Supplier<String> filePrefix) {
        this.calls = calls;
        this.library = calls.library;
        this.agreement = agreement;
        this.filePrefix = filePrefix;
        this.variables = new Variables(calls);
        this.routines = new Routines(calls);
        this.observations = new Observations(calls, routines, variables);
    }

    List<Value> step(List<Value> instructions) {
        begun++;
        buffers.clear();
        computed.clear();
        variables.deleted.clear();
        outputs = new ArrayList<>();
        // Before any rank waits for another.
        requireProcedures(instructions);
        runAll(instructions, 0);
        succeeded++;
        return outputs;
    }

    List<Value> end(List<Value> instructions) {
        try {
            runAll(instructions, 0);
            return List.of();
        } finally {
            files.values().forEach(ScratchFile::discard);
        }
    }

    private void requireProcedures(List<Value> instructions) {
        for (Value instruction : instructions) {
            if (instruction instanceof Value.Items list) {
                switch (Wire.text(list.items(), 0)) {
                    case "own" -> calls.require(Wire.text(list.items(), 1));
                    case "passes", "repeat" -> requireProcedures(list.items());
                    default -> {}
                }
            }
        }
    }

    private void runAll(List<Value> items, int first) {
        for (Value instruction : items.subList(first, items.size())) {
            List<Value> words = ((Value.Items) instruction).items();
            run(Wire.text(words, 0), words.subList(1, words.size()));
        }
    }

    private void run(String word, List<Value> a) {
        switch (word) {
            case "call", "own" -> call(Wire.text(a, 0), a.subList(1, a.size()));
            case "measure" -> outputs.addAll(observations.measures(variables.get(a.get(0))));
            case "observe" -> observe(a);
            case "found" -> {
                if (variables.number(a.get(0)) == 0) {
                    outputs.add(new Value.Sym("ABSENT"));
                } else {
                    observe(a.subList(1, a.size()));
                }
            }
            case "assign" -> variables.set(a.get(0), variables.get(a.get(1)));
            case "store" -> store(Wire.text(a, 0), variables.address(a.get(1)), variables.number(a.get(2)));
            case "allocate" -> variables.set(a.get(0), allocate(Wire.text(a, 1), variables.number(a.get(2))));
            case "reserve" -> reserve(a);
            case "load" -> Images.load(buffer(a.get(0)), a.get(1), Wire.number(a, 2));
            case "fill" -> values(a.get(0)).fill(a.subList(1, a.size()));
            case "collect" -> values(a.get(0)).collect(a.subList(1, a.size()));
            case "read" -> Objects.requireNonNull(numbering).readPass(List.copyOf(buffers.values()));
            case "overwrite" -> buffer(a.get(0)).clear();
            case "at_most" -> {
                if (variables.number(a.get(0)) > variables.number(a.get(1))) {
                    throw new Library.Skip(Wire.text(a, 2));
                }
            }
            case "file" -> {
                ScratchFile file = new ScratchFile(
                        filePrefix.get() + "-" + begun, Wire.number(a, 1), Wire.number(a, 2) != 0, library.rank());
                files.put(a.get(0), file);
                variables.set(a.get(0), file.path().toString());
            }
            case "agree" -> agreement.toGoOn();
            case "passes" -> passes(a);
            case "repeat" -> {
                for (long i = 0; i < Wire.number(a, 0); i++) {
                    runAll(a, 1);
                }
            }
            case "when" -> runAll(a, variables.number(a.get(0)) != 0 ? 1 : a.size());
            case "cleanup" -> runAll(a, Wire.number(a, 0) < succeeded && Wire.number(a, 1) >= begun ? 2 : a.size());
            // A library in Java raises an error where an entry lies outside its memory.
            case "within" -> {}
            default -> throw new IllegalStateException("unknown instruction " + word);
        }
    }

    private void call(String name, List<Value> operands) {
        Calls.Variant variant = Calls.named(name);
        List<Formal> formals = variant.formals();
        @Nullable Object[] arguments = new Object[formals.size()];
        for (int i = 0; i < arguments.length; i++) {
            Formal formal = formals.get(i);
            if (formal.array()) {
                arguments[i] = variables.array(operands.get(i));
            } else if (formal.isRead() || !formal.isAssigned()) {
                arguments[i] = variables.get(operands.get(i));
            }
        }
        @Nullable
        Object[] results = variant.procedure().is(Procedure.Trait.ROUTINE)
                ? routines.call(name, arguments)
                : calls.call(name, arguments);
        for (int i = 0; i < arguments.length; i++) {
            if (formals.get(i).isAssigned() || formals.get(i).passed().isReturnedText()) {
                variables.set(operands.get(i), results[i]);
            }
        }
    }

    private static void store(String sort, Address place, long number) {
        place.store(
                sort.equals("BYTE")
                        ? new byte[] {(byte) number}
                        : Variables.nativeOrder(new byte[Integer.BYTES])
                                .putInt((int) number)
                                .array());
    }

    private Object allocate(String sort, long length) {
        return switch (sort) {
            case "BYTE" -> library.allocate(Math.max(0, length), false);
            case "INT" -> new int[(int) length];
            case "TYPE" -> routines.newTypes((int) length);
            default -> new long[(int) length];
        };
    }

    private Region buffer(Value variable) {
        return Objects.requireNonNull(buffers.get(variable));
    }

    private ValueRegion values(Value variable) {
        return computed.computeIfAbsent(variable, key -> new ValueRegion(buffer(key)));
    }

    private void reserve(List<Value> a) {
        List<Value> arena = ((Value.Items) a.get(1)).items();
        boolean numbered = Wire.number(a, 2) != 0;
        boolean observed = Wire.number(a, 3) != 0;
        long low = Wire.number(arena, 0);
        Address origin = a.size() > 4
                ? variables.address(a.get(4))
                : Wire.number(arena, 2) != 0
                        ? variables.anchor()
                        : library.allocate(Wire.number(arena, 1) - low, !numbered && !observed)
                                .plus(-low);
        variables.set(a.get(0), origin);
        if (numbered || observed) {
            Region region = new Region(origin, arena, numbered, observed);
            region.clear();
            buffers.put(a.get(0), region);
        }
    }

    private void passes(List<Value> a) {
        Span sources = new Span(Wire.number(a, 0), Wire.number(a, 1));
        int senders = (int) Wire.number(a, 3);
        List<Region> all = List.copyOf(buffers.values());
        if (senders > 1) {
            all.forEach(buffer -> buffer.numberAs(library.rank(), sources));
        }
        numbering = new Numbering(sources, senders, Wire.number(a, 2), Wire.number(a, 4) != 0, (int) Wire.number(a, 5));
        while (numbering.beginPass(all)) {
            runAll(a, 6);
        }
    }

    private void observe(List<Value> a) {
        Notation notation = Notation.valueOf(Wire.text(a, 0));
        switch (notation) {
            case ORIGINS -> outputs.add(buffer(a.get(1)).origins(Objects.requireNonNull(numbering)));
            case VALUES -> outputs.add(values(a.get(1)).reports());
            case IMAGE -> outputs.add(Images.observe(buffer(a.get(1))));
            case FILE ->
                outputs.addAll(Objects.requireNonNull(files.get(a.get(1))).changes());
            default -> outputs.add(observations.of(notation, a.subList(1, a.size())));
        }
    }
}
