package org.mpiconform.reference;

import java.math.BigInteger;

/** What §14.3 and §14.4.1 require of etypes, filetypes and buffers. All type maps here are those in the file. */
final class ViewRules {
    /** Comparing with the etype takes a step for each run, so it trusts whatever follows this many. */
    private static final int COMPARED_RUNS = 1 << 16;

    private ViewRules() {}

    static void check(FileView view, AccessMode mode) {
        if (view.displacement() < 0) {
            throw new MpiException(
                    ErrorClass.ERR_ARG, "the displacement is " + view.displacement() + "; it must not be negative");
        }
        if (!view.etype().isCommitted() || !view.filetype().isCommitted()) {
            throw invalid("the etype and the filetype must be committed");
        }
        TypeMap etype = view.etype().typeMap(view.representation());
        TypeMap filetype = view.filetype().typeMap(view.representation());
        if (etype.program().isEmpty()) {
            throw invalid("the etype holds no data");
        }
        checkEntries("etype", etype, mode);
        if (etype.program().spacing().leastAdvance() == 0) {
            throw invalid("two entries of the etype have the same displacement");
        }
        if (!filetype.program().isEmpty()) {
            checkEntries("filetype", filetype, mode);
            checkMadeOfEtypes(filetype, etype);
            if (mode.isWritable() && copiesOverlap(filetype)) {
                throw invalid("copies of the filetype overlap, but the file is open for writing");
            }
        }
    }

    /** Returns how many etypes have the signature of a buffer. Untyped bytes on either side match anything. */
    static long etypesIn(TypeMap buffer, TypeMap etype) {
        if (size(buffer).bitLength() >= Long.SIZE) {
            throw new MpiException(ErrorClass.ERR_COUNT, "no file can hold " + size(buffer) + " bytes");
        }
        long etypes = wholeEtypes("buffer", buffer, etype);
        if (etypes == 0) {
            return 0;
        }
        DataCursor actual = new DataCursor(buffer, 0);
        DataCursor wanted = new DataCursor(etype.contiguous(etypes), 0);
        for (int runs = 0; runs < COMPARED_RUNS && !actual.isDone(); runs++) {
            if (!actual.element().equals(Element.UNTYPED) && !matches(actual, wanted)) {
                throw invalid("the buffer's type signature is not a repetition of the etype's");
            }
            advanceBoth(actual, wanted);
        }
        return etypes;
    }

    private static void checkEntries(String role, TypeMap type, AccessMode mode) {
        Span data = type.trueBounds();
        if (data.low().signum() < 0 || type.extent().signum() < 0) {
            throw invalid("the " + role + " has a negative displacement or extent");
        }
        if (data.high().max(type.extent()).max(size(type)).bitLength() >= Long.SIZE) {
            throw invalid("the " + role + " is larger than any file");
        }
        Spacing spacing = type.program().spacing();
        if (spacing.leastAdvance() < 0) {
            throw invalid("the displacements of the " + role + " decrease");
        }
        if (mode.isWritable() && spacing.leastGap() < 0) {
            throw invalid("entries of the " + role + " overlap, but the file is open for writing");
        }
        // §14.6.2.
        if (mode.isSequential() && data.length().max(type.extent()).compareTo(size(type)) > 0) {
            throw invalid("the " + role + " has holes, but the file is sequential");
        }
    }

    private static void checkMadeOfEtypes(TypeMap filetype, TypeMap etype) {
        long etypes = wholeEtypes("filetype", filetype, etype);
        long size = size(etype).longValue();
        long extent = etype.extent().longValue();
        boolean dense = size == extent && new DataCursor(etype, 0).available() == size;
        DataCursor actual = new DataCursor(filetype, 0);
        long first = actual.displacement();
        long start = first;
        int runs = 0;
        while (runs < COMPARED_RUNS && !actual.isDone()) {
            checkHole(actual.displacement() - start, extent);
            if (dense && actual.available() > size) {
                // The last whole etype of a run stands for those before it.
                actual.advance((actual.available() / size - 1) * size);
            }
            start = actual.displacement();
            DataCursor wanted = new DataCursor(etype, 0);
            long shift = start - wanted.displacement();
            for (; runs < COMPARED_RUNS && !wanted.isDone(); runs++) {
                if (!matches(actual, wanted) || actual.displacement() != wanted.displacement() + shift) {
                    throw invalid("the filetype's entry at byte " + actual.displacement() + " is not part of an etype");
                }
                advanceBoth(actual, wanted);
            }
        }
        long last = new DataCursor(filetype, (etypes - 1) * size).displacement();
        checkHole(filetype.extent().longValue() - (last - first), extent);
    }

    /** Takes the distance between the starts of two neighbouring etypes. */
    private static void checkHole(long distance, long extent) {
        if (distance > extent && (extent == 0 || distance % extent != 0)) {
            throw invalid("the filetype has a hole of " + (distance - extent)
                    + " bytes, which is not a multiple of the etype's extent, " + extent);
        }
    }

    /** Copies that interleave are found to overlap only if they hold more bytes than their extent. */
    private static boolean copiesOverlap(TypeMap filetype) {
        Spacing spacing = filetype.program().spacing();
        long extent = filetype.extent().longValue();
        return size(filetype).longValue() > extent
                || (extent >= spacing.last() - spacing.first() && extent < spacing.end() - spacing.first());
    }

    private static long wholeEtypes(String role, TypeMap type, TypeMap etype) {
        BigInteger[] etypesAndRest = size(type).divideAndRemainder(size(etype));
        if (etypesAndRest[1].signum() != 0) {
            throw invalid(
                    "the " + role + " holds " + size(type) + " bytes, which are not whole etypes of " + size(etype));
        }
        return etypesAndRest[0].longValue();
    }

    /** §14.6.6. */
    private static boolean matches(DataCursor actual, DataCursor etype) {
        return etype.element().equals(Element.UNTYPED) || etype.element().equals(actual.element());
    }

    private static void advanceBoth(DataCursor one, DataCursor other) {
        long common = Math.min(one.available(), other.available());
        one.advance(common);
        other.advance(common);
    }

    private static BigInteger size(TypeMap type) {
        return type.tally().bytes();
    }

    private static MpiException invalid(String problem) {
        return new MpiException(ErrorClass.ERR_TYPE, problem);
    }
}
