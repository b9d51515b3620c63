package org.mpiconform.cases.shrink;

import java.util.EnumSet;
import java.util.Set;

/**
 * Something about a case that can bring out a fault. The names of these constants go into the ids of findings; their
 * phrases do not. A {@code %s} stands for the names of a {@link Feature}.
 */
public enum Trait {
    CALL(Kind.MANNER, "%s"),
    BINDING(Kind.MANNER, "%s"),
    WIDE_FORM(Kind.MANNER, "MPI_Count arguments"),
    NONBLOCKING_CALL(Kind.MANNER, "the nonblocking form"),
    PERSISTENT(Kind.MANNER, "the persistent form"),
    /** Any type that is more than one basic type, so a pair type too. */
    DERIVED(Kind.MANNER, "a derived type"),
    OPERATION(Kind.COMMON, "%s"),
    BASIC(Kind.COMMON, "%s"),
    BY_KIND(Kind.SPECIAL, "a type chosen by Fortran kind"),
    VECTOR(Kind.SHAPE, "a vector"),
    INDEXED(Kind.SHAPE, "an indexed type"),
    STRUCT(Kind.SHAPE, "a struct"),
    SUBARRAY(Kind.SHAPE, "a subarray"),
    DARRAY(Kind.SHAPE, "a darray"),
    DUPLICATE(Kind.SHAPE, "a duplicate"),
    MARKERS(Kind.COMMON, "a resized type"),
    PAIR(Kind.SPECIAL, "a pair type"),
    MIXED(Kind.COMMON, "mixed basic types"),
    GAPS(Kind.SHAPE, "gaps in the type"),
    THREE_BLOCKS(Kind.SHAPE, "three or more blocks"),
    OUT_OF_ORDER(Kind.SHAPE, "blocks that are not in the order of their addresses"),
    UNEVEN(Kind.SPECIAL, "a stride that is no multiple of the element's size"),
    NEGATIVE_STRIDE(Kind.SPECIAL, "a negative stride"),
    NEGATIVE_DISPLACEMENT(Kind.SPECIAL, "a negative displacement"),
    NEGATIVE_EXTENT(Kind.CORNER, "a negative extent"),
    ZERO_EXTENT(Kind.CORNER, "an extent of zero"),
    OVERLAP(Kind.CORNER, "entries that overlap"),
    MISALIGNED(Kind.CORNER, "misaligned entries"),
    EMPTY(Kind.CORNER, "an empty type"),
    LARGE(Kind.SPECIAL, "more than 2 GiB"),
    HUGE(Kind.CORNER, "more than 2^62 bytes"),
    HUGE_BLOCKS(Kind.CORNER, "blocks of many millions of elements"),
    ABSOLUTE(Kind.SPECIAL, "absolute addresses"),
    ZERO_COUNT(Kind.SPECIAL, "a count of zero"),
    COPIES(Kind.SHAPE, "a count above one"),
    LONG(Kind.SHAPE, "long data"),
    LATE_START(Kind.SHAPE, "no block at displacement zero"),
    SPARE(Kind.CORNER, "arrays longer than needed"),
    POSITION(Kind.COMMON, "a nonzero position"),
    PROBE(Kind.MANNER, "the status of a probe"),
    SET_STATUS(Kind.MANNER, "a status from MPI_Status_set_elements"),
    CANCELLED(Kind.MANNER, "a status from MPI_Status_set_cancelled"),
    RANKS(Kind.MANNER, "several ranks"),
    THREE_RANKS(Kind.SHAPE, "three or more ranks"),
    UNLIKE_RANKS(Kind.SHAPE, "types that differ between ranks"),
    IN_PLACE(Kind.COMMON, "MPI_IN_PLACE"),
    SUBCOMMUNICATOR(Kind.COMMON, "a communicator from MPI_Comm_split"),
    INTER(Kind.COMMON, "an inter-communicator"),
    GRID(Kind.MANNER, "a Cartesian grid"),
    GRAPH(Kind.MANNER, "a graph"),
    USER_OPERATION(Kind.MANNER, "a user's operation"),
    NOT_COMMUTATIVE(Kind.COMMON, "an operation that does not commute"),
    NULL_PEER(Kind.SPECIAL, "MPI_PROC_NULL as the peer"),
    EPOCH(Kind.COMMON, "%s"),
    FREED(Kind.COMMON, "a type that is freed in flight"),
    SECOND_CALL(Kind.COMMON, "a second call under way"),
    COLLECTIVE(Kind.MANNER, "a collective access"),
    NONBLOCKING(Kind.MANNER, "a nonblocking access"),
    SPLIT(Kind.MANNER, "a split access"),
    SHARED(Kind.MANNER, "the shared pointer"),
    EXPLICIT(Kind.MANNER, "an explicit offset"),
    HOLES(Kind.COMMON, "holes in the view"),
    DISPLACED(Kind.COMMON, "a displaced view"),
    LOWER_BOUND(Kind.COMMON, "a filetype with a lower bound"),
    OUTSIDE_BOUNDS(Kind.CORNER, "a filetype with data outside its bounds"),
    EMPTY_VIEW(Kind.SPECIAL, "an empty filetype"),
    VIEW_OVERLAP(Kind.CORNER, "a filetype that overlaps itself"),
    EXTERNAL32(Kind.COMMON, "external32"),
    INTERNAL(Kind.SPECIAL, "the internal representation"),
    SEQUENTIAL(Kind.COMMON, "a sequential file"),
    APPEND(Kind.COMMON, "append mode"),
    SECOND_VIEW(Kind.SHAPE, "a second view"),
    NEW_SIZE(Kind.SHAPE, "a size from MPI_File_set_size"),
    SEEK(Kind.SHAPE, "a seek"),
    FROM_END(Kind.COMMON, "a seek from the end"),
    ENDS_INSIDE(Kind.SHAPE, "a file that ends inside an etype"),
    SHORT_READ(Kind.COMMON, "a read that meets the end of the file"),
    RETURNED(Kind.MANNER, "a type from MPI_File_get_view"),
    DECODED(Kind.MANNER, "a type from MPI_Type_get_contents"),
    ALLOCATED(Kind.MANNER, "an allocated window"),
    SHARED_WINDOW(Kind.MANNER, "a shared window"),
    DYNAMIC(Kind.MANNER, "a dynamic window"),
    NO_MEMORY(Kind.SPECIAL, "a window of size zero"),
    UNALIGNED_BASE(Kind.COMMON, "memory that does not start a page"),
    DISPUTABLE(Kind.COMMON, "bounds that depend on a reading"),
    /** One value of one argument, while those around it do no harm. */
    EXACT(Kind.SPECIAL, "%s");

    /** How much a trait says about a cause, from little to much. */
    public enum Kind {
        /** Which call is made, and in which form. */
        MANNER,
        /** What shrinking may trade for another of this kind. */
        SHAPE,
        /** What many programs have. From here on, shrinking may not bring it in. */
        COMMON,
        /** What few have, so that two faults of one call are unlikely both to need it. */
        SPECIAL,
        /** The same, and ordinary types do not have it. */
        CORNER
    }

    private final Kind kind;
    final String phrase;

    Trait(Kind kind, String phrase) {
        this.kind = kind;
        this.phrase = phrase;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether a step of shrinking that brings it in could slip to another fault. */
    boolean isGuarded() {
        return kind.compareTo(Kind.COMMON) >= 0 && !phrase.equals("%s");
    }

    /** Whether it cannot be had with basic types alone. */
    boolean takesDerivedType() {
        return EnumSet.range(VECTOR, EMPTY).contains(this)
                || EnumSet.of(HUGE, HOLES, LOWER_BOUND, UNLIKE_RANKS, FREED, DECODED, EXACT)
                        .contains(this);
    }

    /** The traits that go without saying beside this one. */
    Set<Trait> implied() {
        return switch (this) {
            case SUBARRAY, DARRAY -> EnumSet.of(MARKERS, GAPS);
            case NEGATIVE_EXTENT, ZERO_EXTENT -> EnumSet.of(MARKERS, OVERLAP);
            case VECTOR, UNEVEN, HOLES, ABSOLUTE, NEGATIVE_STRIDE -> EnumSet.of(GAPS);
            case MISALIGNED -> EnumSet.of(GAPS, UNEVEN);
            case HUGE -> EnumSet.of(LARGE, GAPS, OVERLAP);
            case PAIR -> EnumSet.of(MIXED);
            case LARGE, LONG -> EnumSet.of(COPIES);
            case THREE_RANKS, UNLIKE_RANKS -> EnumSet.of(RANKS);
            case INTER -> EnumSet.of(RANKS, SUBCOMMUNICATOR);
            case NOT_COMMUTATIVE -> EnumSet.of(USER_OPERATION);
            case FROM_END -> EnumSet.of(SEEK);
            case EMPTY_VIEW -> EnumSet.of(EMPTY);
            case VIEW_OVERLAP -> EnumSet.of(OVERLAP, HOLES, OUTSIDE_BOUNDS, MARKERS, UNEVEN);
            default -> EnumSet.noneOf(Trait.class);
        };
    }
}
