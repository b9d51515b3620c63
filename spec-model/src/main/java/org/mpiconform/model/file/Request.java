package org.mpiconform.model.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mpiconform.model.call.Access;
import org.mpiconform.model.call.Arena;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.datatype.Constructors;
import org.mpiconform.model.datatype.Datatype;
import org.mpiconform.model.datatype.Signatures;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.digest.Pattern;
import org.mpiconform.model.digest.Watch;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.status.Status;
import org.mpiconform.model.transfer.Buffer;
import org.mpiconform.model.transfer.Image;
import org.mpiconform.model.transfer.Plans;
import org.mpiconform.model.transfer.Scalar;

/** What one rank asks of a file in one data access: a buffer, and so many etypes of its view. */
final class Request {
    /** Sets the samples of one step and rank apart from those of the others. */
    private static final int SAMPLES_APART = 17;

    final Invocation in;
    private final Access access;
    private final Buffer buffer;
    private final List<Scalar> scalars;
    private final Plan given;

    /** Whether the buffer is too large for the model to hold its values, so that there are no scalars. */
    private final boolean large;

    private final Pattern pattern;

    /** By their offsets. */
    private final Map<Long, LargeRead> largeReads = new HashMap<>();

    /** Plans the memory, which must happen on each rank in turn and before anything is found erroneous. */
    Request(Invocation in) {
        this.in = in;
        this.access = in.call().access().orElseThrow();
        this.buffer = Buffer.of(in, "count", "datatype");
        this.large = !Scalar.canHold(in, buffer);
        this.scalars = large ? List.of() : Scalar.allIn(in, buffer);
        int step = ((Value.Ref) in.reference()).step();
        this.pattern = new Pattern(1 + in.rank() + (long) in.ranks() * step, Plans.hasLogicals(buffer));
        in.need(plan(SAMPLES_APART * (in.rank() + 5 * step)));
        this.given = in.givenPlan();
    }

    private Plan plan(int firstSample) {
        Arena source = access.writes() ? buffer.arena() : Arena.NONE;
        Arena destination = access.writes() ? Arena.NONE : buffer.arena();
        if (large) {
            return Plans.generating(source, destination, buffer.bytes(), Watch.NOTHING.image(pattern, 0, 0));
        }
        return Plans.converting(
                source, destination, 0, access.writes() ? Scalar.filled(buffer, scalars, firstSample) : new byte[0]);
    }

    boolean isLarge() {
        return large;
    }

    boolean hasPadding() {
        return buffer.hasPadding();
    }

    /** Has the probe generate the source, and digest these bytes. */
    void watch(Watch watch, long fileSize, long room) {
        requirePlanned(in.needImage(watch.image(pattern, fileSize, room)));
    }

    /** For a call whose bytes are reported one by one. */
    void requireValues() {
        requirePlanned(given.image() instanceof Value.Bytes);
    }

    private static void requirePlanned(boolean planned) {
        if (!planned) {
            throw Stop.unsupported("the bytes that a large access reaches must be known before the run; here they"
                    + " depend on an open question, on a race, or on an earlier answer of the library");
        }
    }

    /** Where the data lies in a native view from an offset on; empty if there is none. */
    Optional<Route> route(View view, long offset) {
        return buffer.entries() == 0
                ? Optional.empty()
                : Optional.of(new Route(in.rank(), buffer, pattern, view, offset));
    }

    /** The size that a file needs for a write at an offset of a native view. */
    long endAt(View view, long offset) {
        return buffer.entries() == 0
                ? 0
                : Math.min(view.positionOf(offset, buffer.bytes() - 1), Long.MAX_VALUE - 1) + 1;
    }

    /** The signature must be that of whole etypes, unless the etype is {@code MPI_BYTE} (14.4.1, 14.6.6). */
    void check(View view, TypeMap etype) {
        if (large && view.representation != Representation.NATIVE) {
            throw Scalar.tooLarge();
        }
        Constructors.count(in, "count");
        if (!access.writes()) {
            buffer.checkWritable();
        }
        TypeMap type = Datatype.of(in, "datatype").map();
        if (view.isWildcard()) {
            if (view.representation != Representation.NATIVE
                    && type.census().any(basic -> basic.family() != Family.BYTE)) {
                throw Stop.unspecified(
                        Clause.FILE_MATCHING, "through an etype of MPI_BYTE, data may or may not be converted");
            }
        } else if (!isWholeEtypes(type, etype)) {
            throw isWholeEtypes(buffer.map(), etype)
                    ? Stop.unspecified(
                            Clause.FILE_MATCHING, "the buffer is whole etypes, but one copy of its datatype is not")
                    : Stop.erroneous(Clause.FILE_MATCHING, "the signature of the datatype is not that of whole etypes");
        }
    }

    private static boolean isWholeEtypes(TypeMap map, TypeMap etype) {
        return map.census().entries().isMultipleOf(etype.census().entries()) && Signatures.copiesStartWith(etype, map);
    }

    long etypes(View view) {
        return view.isWildcard() ? buffer.bytes() : buffer.entries() / entriesPerEtype(view);
    }

    private static int entriesPerEtype(View view) {
        return view.etype.map().census().entries().intValue();
    }

    /** For each scalar, the position in the file of each of its bytes. */
    private List<long[]> positions(View view, long offset) {
        List<long[]> all = new ArrayList<>();
        boolean external = view.representation == Representation.EXTERNAL32;
        long index = 0;
        for (Scalar scalar : scalars) {
            long[] positions = new long[scalar.size(external)];
            for (int i = 0; i < positions.length; i++) {
                positions[i] = i == 0 || view.isWildcard() ? view.positionOf(offset, index + i) : positions[0] + i;
            }
            index += positions.length;
            all.add(positions);
        }
        return all;
    }

    /** Adds what this request writes at an offset to an image of the file, and returns the bytes that it covers. */
    BitSet write(View view, long offset, Image image) {
        BitSet covered = new BitSet();
        byte[] source = given.imageBytes();
        boolean external = view.representation == Representation.EXTERNAL32;
        List<long[]> positions = positions(view, offset);
        String from = in.ranks() > 1 ? "rank " + in.rank() + "'s buffer byte" : "buffer byte";
        if (!external) {
            image.recognise(Image.locator(source, given.imageAt(), from));
        }
        for (int i = 0; i < scalars.size(); i++) {
            Scalar scalar = scalars.get(i);
            int[] at = Arrays.stream(positions.get(i))
                    .mapToInt(position -> Contents.bounded(position + 1) - 1)
                    .toArray();
            image.put(
                    at,
                    scalar.in(source, given.imageAt(), external),
                    scalar.type(),
                    !external,
                    new Image.Origin(from, in.rank(), index -> (long) scalar.offset() + index));
            Arrays.stream(at).forEach(covered::set);
        }
        return covered;
    }

    void keepStatusOfWrite() {
        in.keep(status(buffer.entries(), buffer.entries()));
    }

    /**
     * What a read finds.
     *
     * @param moved by how many etypes it moves a pointer that goes by the amount accessed
     */
    record Found(Allowed data, Pointer moved, boolean whole, Status status) {}

    /**
     * Whole etypes before the end of the file must arrive. One that the end cuts may arrive whole, in part or not at all,
     * and the rest of the buffer may hold anything.
     */
    Found read(View view, long offset, Stored contents, List<Clause> clauses) {
        if (large) {
            return readLarge(view, offset, contents, clauses);
        }
        requireValues();
        List<long[]> positions = positions(view, offset);
        int unit = view.isWildcard() ? 1 : entriesPerEtype(view);
        int cut = IntStream.range(0, scalars.size())
                .filter(i -> positions.get(i)[positions.get(i).length - 1] >= contents.size())
                .findFirst()
                .orElse(scalars.size());
        int least = cut == scalars.size()
                ? (int) buffer.entries()
                : scalars.get(cut).entry() / unit * unit;
        int firstMissing =
                (int) scalars.stream().filter(scalar -> scalar.entry() < least).count();
        int most = firstMissing < scalars.size() && positions.get(firstMissing)[0] < contents.size()
                ? least + unit
                : least;
        boolean whole = least == buffer.entries();
        if (contents.isOpaque() && !whole) {
            throw Stop.unspecified(Clause.FILE_INTERNAL, "where data in \"internal\" ends is up to the library");
        }
        Image image = new Image();
        image.recognise(contents.locator());
        for (int i = 0; i < scalars.size(); i++) {
            Scalar scalar = scalars.get(i);
            Optional<byte[]> value =
                    i < firstMissing ? valueAt(view, contents, scalar, positions.get(i)) : Optional.empty();
            if (value.isPresent()) {
                long[] from = positions.get(i);
                image.put(
                        scalar.offset(),
                        value.get(),
                        scalar.type(),
                        true,
                        new Image.Origin("file byte", 0, index -> from[Math.min(index, from.length - 1)]));
            } else {
                image.leave(scalar.offset(), scalar.size(false));
            }
        }
        return new Found(
                image.allowed(whole ? clauses : withShortRead(clauses)),
                new Pointer(etypesIn(view, least), etypesIn(view, most), Clause.FILE_SHORT_READ),
                whole,
                status(least, most));
    }

    private Found readLarge(View view, long offset, Stored contents, List<Clause> clauses) {
        LargeRead read = largeReads.get(offset);
        if (read == null) {
            read = new LargeRead(contents.history(), route(view, offset).orElseThrow(), view.etypeSize());
            Watch watch = read.watched.watch;
            requirePlanned(largeReads.values().stream().allMatch(other -> other.watched.watch.equals(watch)));
            watch(watch, 0, 0);
            largeReads.put(offset, read);
        }
        long least = read.sure.entries();
        long most = least + (!read.cut ? 0 : view.isWildcard() ? 1 : entriesPerEtype(view));
        boolean whole = least == buffer.entries();
        return new Found(
                read.allowed(whole ? clauses : withShortRead(clauses)),
                new Pointer(
                        read.bytesOf(least) / view.etypeSize(),
                        read.bytesOf(most) / view.etypeSize(),
                        Clause.FILE_SHORT_READ),
                whole,
                status(least, most));
    }

    private static List<Clause> withShortRead(List<Clause> clauses) {
        return Stream.concat(clauses.stream(), Stream.of(Clause.FILE_SHORT_READ))
                .toList();
    }

    private static Optional<byte[]> valueAt(View view, Stored contents, Scalar scalar, long[] positions) {
        return view.representation == Representation.EXTERNAL32
                ? contents.at(positions, i -> true).flatMap(scalar::fromExternal)
                : contents.at(positions, scalar.type()::holdsValueAt);
    }

    private long etypesIn(View view, int entries) {
        return view.isWildcard()
                ? scalars.stream()
                        .filter(scalar -> scalar.entry() < entries)
                        .mapToLong(scalar -> scalar.size(false))
                        .sum()
                : entries / entriesPerEtype(view);
    }

    private Status status(long least, long most) {
        return new Status(
                least == buffer.entries() ? Status.Origin.FILE : Status.Origin.END_OF_FILE,
                Datatype.of(in, "datatype").map(),
                Whole.of(least),
                0,
                (int) (most - least));
    }
}
