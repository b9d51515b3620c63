package org.mpiconform.model.datatype;

import java.util.List;
import java.util.Objects;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.Readings;

/**
 * The lower and upper bound of a type map (5.1.6).
 *
 * @param unpadded the same without any epsilon, its members' included
 * @param rule the clause that decides them
 */
public record Bounds(Range range, Range unpadded, boolean marked, Clause rule) {
    static Bounds markers(Range range, Clause rule) {
        return new Bounds(range, range, true, rule);
    }

    /** Whether the standard fixes these bounds. If not, they are a stand-in until the library has spoken. */
    public boolean specified() {
        return rule != Clause.EMPTY_BOUNDS && rule != Clause.FORTRAN_ALIGNMENT;
    }

    /** The bounds of a type map made of these members. */
    static Bounds of(List<Copies> members, Census census, boolean struct, Readings readings) {
        Range markers = null;
        for (Copies member : members) {
            Bounds old = member.old().bounds();
            markers = old.marked ? old.range.spreadOver(member.origins()).with(markers) : markers;
        }
        if (markers != null) {
            return markers(markers, Clause.MARKERS);
        }
        if (census.isEmpty()) {
            return new Bounds(Range.ZERO, Range.ZERO, false, Clause.EMPTY_BOUNDS);
        }
        Bounds hull = hull(members, false);
        if (members.size() > 1) {
            Bounds counted = hull(members, true);
            hull = !counted.unpadded.equals(hull.unpadded) && readings.follow(Reading.COUNTED) ? counted : hull;
        }
        Range bare = hull.unpadded;
        Range range = pad(bare, hull.range, census.alignment(), struct, readings);
        Clause rule = bare.paddedTo(census.alignment()).equals(bare) && hull.range.equals(bare)
                ? Clause.BOUNDS
                : Clause.ALIGNMENT;
        return new Bounds(
                range,
                bare,
                false,
                census.any(type -> type.layout().alignmentVaries()) ? Clause.FORTRAN_ALIGNMENT : rule);
    }

    /** {@code bare} spans the members without their padding, {@code whole} with it. */
    private static Range pad(Range bare, Range whole, int alignment, boolean struct, Readings readings) {
        Range dropped = bare.paddedTo(alignment);
        Range inherited = whole.paddedTo(alignment);
        if (!struct && !(whole.equals(dropped) && whole.equals(inherited)) && readings.follow(Reading.STRUCT_ONLY)) {
            return whole;
        }
        return !dropped.equals(inherited) && readings.follow(Reading.INHERITED) ? inherited : dropped;
    }

    /** What spans the members that have entries, of which there is one at least, and perhaps the empty ones. */
    private static Bounds hull(List<Copies> members, boolean withEmpty) {
        Range whole = null;
        Range bare = null;
        for (Copies member : members) {
            if (withEmpty || !member.old().census().isEmpty()) {
                Bounds old = member.old().bounds();
                Range spread = old.range.spreadOver(member.origins());
                whole = spread.with(whole);
                bare = (old.unpadded.equals(old.range) ? spread : old.unpadded.spreadOver(member.origins())).with(bare);
            }
        }
        return new Bounds(Objects.requireNonNull(whole), Objects.requireNonNull(bare), false, Clause.BOUNDS);
    }

    /** The bounds that a library reported in place of these. */
    Bounds asReported(Range reported) {
        return reported.equals(range) ? this : new Bounds(reported, reported, marked, rule);
    }
}
