package org.mpiconform.cases.shrink;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.mpiconform.model.Trace;
import org.mpiconform.model.call.Access;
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
            step.call().access().ifPresent(access -> {
                note.accept(access.collective(), Trait.COLLECTIVE);
                note.accept(access.timing() == Access.Timing.NONBLOCKING, Trait.NONBLOCKING);
                note.accept(access.timing() == Access.Timing.SPLIT, Trait.SPLIT);
                note.accept(access.positioning() == Access.Positioning.EXPLICIT, Trait.EXPLICIT);
            });
            note.accept(step.call().usesSharedPointer(), Trait.SHARED);
            note.accept(!step.call().field().isEmpty(), Trait.RETURNED);
            step.arguments().stream()
                    .flatMap(List::stream)
                    .flatMap(value -> value instanceof Value.Items list ? list.items().stream() : Stream.of(value))
                    .forEach(value -> {
                        note.accept(value.equals(new Value.Text("external32")), Trait.EXTERNAL32);
                        note.accept(value.equals(new Value.Text("internal")), Trait.INTERNAL);
                        note.accept(value.equals(new Value.Sym("SEQUENTIAL")), Trait.SEQUENTIAL);
                        note.accept(value.equals(new Value.Sym("APPEND")), Trait.APPEND);
                        note.accept(
                                value instanceof Value.Num n && n.value() > Integer.MAX_VALUE / Long.BYTES,
                                Trait.LARGE);
                    });
        }
        for (View view : trace.views()) {
            note.accept(view.hasHoles(), Trait.HOLES);
            note.accept(view.overlaps(), Trait.VIEW_OVERLAP);
            note.accept(view.displacement() != 0, Trait.DISPLACED);
            note.accept(view.filetype().bounds().range().low().signum() != 0, Trait.LOWER_BOUND);
        }
        note.accept(
                trace.answers().stream()
                        .flatMap(List::stream)
                        .anyMatch(answer -> answer.grounds().contains(Clause.FILE_SHORT_READ)),
                Trait.SHORT_READ);
        return traits;
    }
}
