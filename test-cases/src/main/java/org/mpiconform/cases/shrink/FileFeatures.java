package org.mpiconform.cases.shrink;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Program;
import org.mpiconform.model.call.Step;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.file.View;
import org.mpiconform.model.standard.Clause;

/** What is special about the way in which a case uses files. */
final class FileFeatures {
    private FileFeatures() {}

    static Set<Trait> of(Program program, Trace trace) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        BiConsumer<Boolean, Trait> note = (present, trait) -> {
            if (present) {
                traits.add(trait);
            }
        };
        for (Step step :
                program.steps().stream().filter(each -> each.call().usesFile()).toList()) {
            traits.addAll(ofCall(step.call()));
            step.arguments().stream()
                    .flatMap(List::stream)
                    .flatMap(value -> value instanceof Value.Items list ? list.items().stream() : Stream.of(value))
                    .forEach(value -> {
                        note.accept(value.equals(new Value.Text("external32")), Trait.EXTERNAL32);
                        note.accept(value.equals(new Value.Text("internal")), Trait.INTERNAL);
                        note.accept(value.equals(new Value.Sym("SEQUENTIAL")), Trait.SEQUENTIAL);
                        note.accept(value.equals(new Value.Sym("APPEND")), Trait.APPEND);
                        note.accept(value.equals(new Value.Sym("SEEK_END")), Trait.FROM_END);
                        note.accept(
                                value instanceof Value.Num n && n.value() > Integer.MAX_VALUE / Long.BYTES,
                                Trait.LARGE);
                    });
        }
        List<Call> calls = program.steps().stream().map(Step::call).toList();
        note.accept(Collections.frequency(calls, Call.FILE_SET_VIEW) > 1, Trait.SECOND_VIEW);
        note.accept(calls.contains(Call.FILE_SET_SIZE), Trait.NEW_SIZE);
        note.accept(calls.contains(Call.FILE_SEEK) || calls.contains(Call.FILE_SEEK_SHARED), Trait.SEEK);
        long size = program.steps().stream()
                .filter(step -> step.call() == Call.FILE_OPEN)
                .mapToLong(step -> step.arguments().get(0).get(1) instanceof Value.Num bytes ? bytes.value() : 0)
                .findFirst()
                .orElse(0);
        for (View view : trace.views()) {
            note.accept(view.hasHoles(), Trait.HOLES);
            note.accept(view.overlaps(), Trait.VIEW_OVERLAP);
            note.accept(view.displacement() != 0, Trait.DISPLACED);
            note.accept(view.filetype().bounds().range().low().signum() != 0, Trait.LOWER_BOUND);
            note.accept(view.hasEntriesOutsideBounds(), Trait.OUTSIDE_BOUNDS);
            note.accept(view.isEmpty(), Trait.EMPTY_VIEW);
            note.accept(
                    size > view.displacement()
                            && view.etypeSize() > 0
                            && (size - view.displacement()) % view.etypeSize() != 0,
                    Trait.ENDS_INSIDE);
        }
        note.accept(
                trace.answers().stream()
                        .flatMap(List::stream)
                        .anyMatch(answer -> answer.grounds().contains(Clause.FILE_SHORT_READ)),
                Trait.SHORT_READ);
        return traits;
    }

    static Set<Trait> ofCall(Call call) {
        Map<Trait, Boolean> has = new EnumMap<>(Map.of(
                Trait.SHARED,
                call.usesSharedPointer(),
                Trait.RETURNED,
                !call.field().isEmpty()));
        call.access()
                .ifPresent(access -> has.putAll(Map.of(
                        Trait.COLLECTIVE, access.collective(),
                        Trait.NONBLOCKING, access.timing() == Access.Timing.NONBLOCKING,
                        Trait.SPLIT, access.timing() == Access.Timing.SPLIT,
                        Trait.EXPLICIT, access.positioning() == Access.Positioning.EXPLICIT)));
        has.values().removeIf(present -> !present);
        return has.keySet();
    }
}
