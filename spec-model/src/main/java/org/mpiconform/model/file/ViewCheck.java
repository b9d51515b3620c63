package org.mpiconform.model.file;

import java.util.stream.LongStream;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Addresses;
import org.mpiconform.model.datatype.Bounds;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.Signatures;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/** What makes an etype or a filetype erroneous (14.3). Where the text is unclear about a view, it is not judged. */
final class ViewCheck {
    private static final int MOST_ENTRIES = 1 << 18;
    private static final int MOST_BITS = 60;

    private final Invocation in;
    private final OpenFile file;

    private ViewCheck(Invocation in, OpenFile file) {
        this.in = in;
        this.file = file;
    }

    static View checked(Invocation in, OpenFile file, long displacement, Representation representation) {
        ViewCheck check = new ViewCheck(in, file);
        Tiling etype = check.tiling("etype", representation, Clause.FILE_ETYPE);
        if (etype.isEmpty()) {
            throw Stop.unspecified(Clause.FILE_ETYPE, "the etype is empty");
        }
        Tiling filetype = check.tiling("filetype", representation, Clause.FILE_FILETYPE);
        if (etype.tile().leastStep() == 0 && in.edition().includes(Edition.MPI_5_0)) {
            throw Stop.erroneous(Clause.FILE_ETYPE, "two entries of the etype have the same displacement");
        }
        if (filetype.isEmpty()) {
            check.bounds(etype, "etype", Clause.FILE_ETYPE);
            onlyHole(etype, filetype);
        } else {
            check.holes(etype, filetype);
            check.bounds(etype, "etype", Clause.FILE_ETYPE);
            check.bounds(filetype, "filetype", Clause.FILE_FILETYPE);
        }
        View view = new View(displacement, representation, etype, filetype);
        if (file.isSequential()) {
            sequential(view);
        }
        return view;
    }

    private static void sequential(View view) {
        if (view.isEmpty() || view.hasEntriesOutsideBounds()) {
            throw Stop.unspecified(
                    Clause.FILE_SEQUENTIAL,
                    "a type that is empty or has entries outside its bounds may or may not count as having holes");
        }
        if (view.etype.hasHoles() || view.hasHoles()) {
            throw Stop.erroneous(Clause.FILE_SEQUENTIAL, "the view of a sequential file has holes");
        }
    }

    private Tiling tiling(String role, Representation representation, Clause rule) {
        Datatype type = Datatype.of(in, role);
        Range entries = type.trustedMap().trueBounds();
        if (entries == null) {
            return new Tiling(layout(role, type, representation));
        }
        if (Addresses.isAbsolute(entries.low())) {
            throw Stop.erroneous(rule, "the " + role + " is made with absolute addresses");
        }
        if (entries.low().signum() < 0) {
            throw Stop.erroneous(rule, "the " + role + " has a negative displacement");
        }
        if (!type.map().fits(MOST_BITS)) {
            throw Stop.unsupported("the " + role + " of a view may span 2^" + (MOST_BITS - 1) + " bytes at most");
        }
        Tiling tiling = new Tiling(layout(role, type, representation));
        if (tiling.tile().leastStep() < 0) {
            throw Stop.erroneous(rule, "the displacements of the " + role + " decrease");
        }
        if (tiling.tile().leastGap() < 0 && file.isWritable()) {
            throw Stop.erroneous(
                    Clause.FILE_OVERLAP, "entries of the " + role + " overlap, and the file is open for writing");
        }
        return tiling;
    }

    private static TypeMap layout(String role, Datatype type, Representation representation) {
        return representation
                .layoutOf(type)
                .orElseThrow(() -> Stop.unspecified(
                        Clause.FILE_SCALING,
                        "the layout of the " + role + " in \"" + representation.word()
                                + "\" depends on the architecture"));
    }

    /**
     * Copies lie one extent apart wherever the bounds are (14.1.1). The rules for displacements are stated for the
     * entries of one copy, and may or may not be meant for a marker, and from one copy to the next.
     */
    private void bounds(Tiling tiling, String role, Clause rule) {
        if (!tiling.map().bounds().specified()) {
            throw Stop.unspecified(rule, "the bounds of the " + role + " are up to the library");
        }
        if (tiling.lowerBound() < 0 || tiling.extent() <= 0) {
            throw Stop.unspecified(rule, "the " + role + " has a negative lower bound, or no positive extent");
        }
        if (tiling.twoTiles().leastStep() < 0) {
            throw Stop.unspecified(rule, "copies of the " + role + " interleave");
        }
        if (tiling.twoTiles().leastGap() < 0 && file.isWritable()) {
            throw Stop.unspecified(rule, "copies of the " + role + " overlap, and the file is open for writing");
        }
    }

    /** What lies between the markers of an empty filetype may count as a hole. */
    private static void onlyHole(Tiling etype, Tiling filetype) {
        Bounds bounds = filetype.map().bounds();
        Whole extent = bounds.range().extent();
        if (bounds.specified()
                && (bounds.range().low().signum() < 0
                        || extent.signum() < 0
                        || !extent.isMultipleOf(etype.map().extent()))) {
            throw Stop.unspecified(
                    Clause.FILE_FILETYPE,
                    "the bounds of an empty filetype are negative, or no whole number of etypes apart");
        }
    }

    private void holes(Tiling etype, Tiling filetype) {
        long extent = etype.extent();
        long unit = stepBetweenEtypes(etype, filetype);
        if (extent <= 0 || (unit % extent != 0 && filetype.tile().leastGap() < 0)) {
            throw Stop.unspecified(Clause.FILE_FILETYPE, "etypes overlap in part");
        }
        long origin = filetype.tile().first() - etype.tile().first();
        if (unit % extent != 0
                || filetype.extent() % extent != 0
                || (origin + etype.lowerBound() - filetype.lowerBound()) % extent != 0) {
            throw Stop.erroneous(
                    Clause.FILE_FILETYPE, "a hole in the filetype is no multiple of the etype's extent, " + extent);
        }
        if (origin % extent != 0) {
            throw Stop.unspecified(
                    Clause.FILE_FILETYPE,
                    "the bytes below the filetype's lower bound are no multiple of the etype's extent");
        }
    }

    /** The greatest common divisor of the distances between the etypes of which the filetype must be made. */
    private static long stepBetweenEtypes(Tiling etype, Tiling filetype) {
        if (View.isByte(etype.map())
                && filetype.map().census().any(type -> !type.id().equals(Named.BYTE.name()))) {
            throw Stop.unspecified(
                    Clause.FILE_FILETYPE, "MPI_BYTE is said to match any type of a buffer, but not of a filetype");
        }
        if (filetype.tile().bytes() % etype.tile().bytes() != 0
                || !Signatures.copiesStartWith(etype.map(), filetype.map())) {
            throw notMadeOfEtypes();
        }
        if (etype.map().census().entries().equals(Whole.ONE)) {
            return filetype.tile().unit();
        }
        if (filetype.map().census().entries().compareTo(Whole.of(MOST_ENTRIES)) > 0) {
            throw Stop.unsupported(
                    "a filetype whose etype has several entries may have " + MOST_ENTRIES + " entries at most");
        }
        long[] pattern = displacements(etype);
        long[] all = displacements(filetype);
        long unit = 0;
        for (int i = 0; i < all.length; i++) {
            int start = i - i % pattern.length;
            if (all[i] - all[start] != pattern[i - start] - pattern[0]) {
                throw notMadeOfEtypes();
            }
            unit = Tiling.gcd(unit, all[start] - all[0]);
        }
        return unit;
    }

    private static long[] displacements(Tiling tiling) {
        LongStream.Builder all = LongStream.builder();
        tiling.map().shape().walk(0, (type, displacement) -> {
            all.add(displacement);
            return true;
        });
        return all.build().toArray();
    }

    private static Stop.Signal notMadeOfEtypes() {
        return Stop.erroneous(Clause.FILE_FILETYPE, "the filetype is not made of whole etypes");
    }
}
