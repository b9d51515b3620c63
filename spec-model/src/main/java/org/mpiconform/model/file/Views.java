package org.mpiconform.model.file;

import java.util.List;
import java.util.Optional;
import org.mpiconform.model.caching.Attributes;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Measures;
import org.mpiconform.model.datatype.Scaling;
import org.mpiconform.model.datatype.Shape;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;

/** Setting and getting the view (14.3), and extents in a file (14.5.1). */
public final class Views {
    /** What {@code MPI_File_get_view} returned. */
    private record Returned(Datatype etype, Datatype filetype) {}

    private Views() {}

    public static List<Answer> set(List<Invocation> ranks) {
        OpenFile file = OpenFile.of(ranks);
        String datarep = text(ranks.get(0));
        if (ranks.stream().anyMatch(in -> !text(in).equals(datarep))) {
            throw Stop.erroneous(Clause.FILE_SET_VIEW, "the ranks name different representations");
        }
        Representation representation = Representation.named(datarep);
        List<View> views = ranks.stream()
                .map(in -> ViewCheck.checked(in, file, displacement(in, file), representation))
                .toList();
        if (views.stream().map(view -> view.etype.extent()).distinct().count() > 1) {
            throw Stop.erroneous(Clause.FILE_SET_VIEW, "the etypes of the ranks have different extents");
        }
        file.shared = Pointer.at(0, Clause.FILE_VIEW_RESET);
        for (Invocation in : ranks) {
            OpenFile.Handle handle = file.handle(in);
            handle.view = views.get(in.rank());
            handle.etype = kept(in, Datatype.of(in, "etype"));
            handle.filetype = kept(in, Datatype.of(in, "filetype"));
            handle.pointer = file.shared;
            handle.defaultView = false;
            in.keep(handle.view);
        }
        Clause ground = views.stream().anyMatch(View::overlaps)
                ? Clause.FILE_OVERLAP
                : representation != Representation.NATIVE
                        ? Clause.FILE_REPRESENTATIONS
                        : file.isSequential() ? Clause.FILE_CURRENT : Clause.FILE_SET_VIEW;
        return Answer.onAll(ranks, Answer.of().because(ground));
    }

    private static String text(Invocation in) {
        return ((Value.Text) in.argument("datarep")).text();
    }

    private static Datatype kept(Invocation in, Datatype given) {
        Datatype copy = given.isPredefined() ? given : given.copy();
        Attributes.noteView(in, given, copy);
        return copy;
    }

    private static long displacement(Invocation in, OpenFile file) {
        if (in.is("disp", "DISPLACEMENT_CURRENT") != file.isSequential()) {
            throw Stop.erroneous(
                    Clause.FILE_CURRENT, "DISPLACEMENT_CURRENT is for sequential files, and they take nothing else");
        }
        if (!file.isSequential()) {
            if (in.number("disp") < 0) {
                throw Stop.erroneous(Clause.FILE_SET_VIEW, "the displacement is negative");
            }
            return in.number("disp");
        }
        file.requireOneView();
        View old = file.handle(in).view;
        if (!old.hasKnownLayout()) {
            throw Stop.unspecified(Clause.FILE_INTERNAL, "positions in \"internal\" are up to the library");
        }
        return old.positionOf(file.shared.exact(), 0);
    }

    public static Answer get(Invocation in) {
        OpenFile file = OpenFile.of(in);
        OpenFile.Handle handle = file.handle(in);
        in.keep(new Returned(returned(in, handle.etype), returned(in, handle.filetype)));
        Clause rule = handle.defaultView
                ? Clause.FILE_DEFAULT_VIEW
                : file.isSequential() ? Clause.FILE_CURRENT : Clause.FILE_GET_VIEW;
        return Answer.of(
                Allowed.exactly(handle.view.displacement, rule),
                Allowed.oneOf(
                        handle.view.representation.names().stream()
                                .map(Value.Text::new)
                                .toList(),
                        Clause.FILE_GET_VIEW));
    }

    private static Datatype returned(Invocation in, Datatype kept) {
        if (kept.isPredefined() && in.readings().follow(Reading.SAME_HANDLE)) {
            return kept;
        }
        Datatype copy = kept.copy();
        Attributes.copyToReturned(in, kept, copy);
        return copy;
    }

    /** {@code v.etype} or {@code v.filetype}: the same object however often it is named. */
    public static Answer type(Invocation in) {
        Returned view = in.resolve(in.argument("view"), Returned.class);
        Datatype type = (in.call() == Call.VIEW_ETYPE ? view.etype : view.filetype).unlessFreed();
        in.keep(type);
        return Measures.ofReturnedType(in, type);
    }

    public static Answer typeExtent(Invocation in) {
        OpenFile file = OpenFile.of(in);
        Representation representation = file.handle(in).view.representation;
        Datatype type = Datatype.of(in, "datatype");
        if (representation == Representation.INTERNAL) {
            return Answer.of(internalExtent(in, file, type));
        }
        return Answer.of(extent(in, representation.layoutOf(type), type, representation));
    }

    private static Allowed extent(
            Invocation in, Optional<TypeMap> layout, Datatype type, Representation representation) {
        if (layout.isEmpty() || !layout.get().bounds().specified()) {
            return Allowed.unspecified(Clause.FILE_SCALING);
        }
        int bits = in.bits(Named.AINT);
        if (layout.get().extent().bitLength() >= bits
                && !in.edition().includes(Clause.FILE_EXTENT_OVERFLOW.firstEdition())) {
            return Allowed.unspecified(Clause.FILE_TYPE_EXTENT);
        }
        return Measures.length(
                in,
                type,
                layout.get().extent(),
                bits,
                Clause.FILE_EXTENT_OVERFLOW,
                Clause.FILE_TYPE_EXTENT,
                type.isPredefined() || representation == Representation.NATIVE
                        ? representation.clause
                        : Clause.FILE_SCALING);
    }

    /** The library chooses the extent of a basic type, and must keep to it. */
    private static Allowed internalExtent(Invocation in, OpenFile file, Datatype type) {
        if (type.isPredefined()
                && type.map().shape() instanceof Shape.Entry entry
                && !file.internalExtents.containsKey(entry.type().id())) {
            in.saidNumber("extent").stream()
                    .filter(n -> n > 0 && n == (int) n)
                    .forEach(n -> file.internalExtents.put(entry.type().id(), n));
            return Allowed.atLeast(1, Clause.FILE_INTERNAL);
        }
        Optional<TypeMap> layout = Scaling.isPortable(type)
                ? Scaling.of(
                        type,
                        basic -> file.internalExtents
                                .getOrDefault(basic.id(), 0L)
                                .intValue())
                : Optional.empty();
        return extent(in, layout, type, Representation.INTERNAL);
    }
}
