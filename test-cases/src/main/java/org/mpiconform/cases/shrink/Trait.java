package org.mpiconform.cases.shrink;

/** Something about a case that can bring out a fault. */
public enum Trait {
    VECTOR("a vector", Role.NAMES),
    INDEXED("an indexed type", Role.NAMES),
    STRUCT("a struct", Role.NAMES),
    SUBARRAY("a subarray", Role.NAMES),
    DARRAY("a darray", Role.NAMES),
    DUPLICATE("a duplicate", Role.NAMES),
    PAIR("a pair type", Role.NAMES),
    MIXED("mixed basic types", Role.BOTH),
    RESIZED("a resized type", Role.NAMES),
    MARKERS("markers", Role.CORNER),
    EMPTY("an empty type", Role.BOTH),
    ZERO_COUNT("a count of zero", Role.BOTH),
    NEGATIVE("a negative stride, displacement or extent", Role.BOTH),
    LARGE("more than 2 GiB", Role.BOTH),
    ABSOLUTE("absolute addresses", Role.BOTH),
    SPARE("arrays longer than needed", Role.BOTH),
    POSITION("a nonzero position", Role.BOTH),
    PROBE("the status of a probe", Role.NAMES),
    SET_STATUS("a status from MPI_Status_set_elements", Role.NAMES),
    CANCELLED("a status from MPI_Status_set_cancelled", Role.NAMES),
    WIDE_FORM("MPI_Count arguments", Role.NAMES),
    RANKS("several ranks", Role.NAMES),
    NONBLOCKING_CALL("the nonblocking form", Role.NAMES),
    PERSISTENT("the persistent form", Role.NAMES),
    IN_PLACE("MPI_IN_PLACE", Role.BOTH),
    SUBCOMMUNICATOR("a communicator from MPI_Comm_split", Role.BOTH),
    INTER("an inter-communicator", Role.BOTH),
    GRID("a Cartesian grid", Role.NAMES),
    GRAPH("a graph", Role.NAMES),
    USER_OPERATION("a user's operation", Role.NAMES),
    NOT_COMMUTATIVE("an operation that does not commute", Role.BOTH),
    NULL_PEER("MPI_PROC_NULL as the peer", Role.BOTH),

    COLLECTIVE("a collective access", Role.NAMES),
    NONBLOCKING("a nonblocking access", Role.NAMES),
    SPLIT("a split access", Role.NAMES),
    SHARED("the shared pointer", Role.NAMES),
    EXPLICIT("an explicit offset", Role.NAMES),
    HOLES("holes in the view", Role.BOTH),
    DISPLACED("a displaced view", Role.BOTH),
    LOWER_BOUND("a filetype with a lower bound", Role.BOTH),
    OUTSIDE_BOUNDS("a filetype with data outside its bounds", Role.BOTH),
    EMPTY_VIEW("an empty filetype", Role.BOTH),
    VIEW_OVERLAP("a filetype that overlaps itself", Role.BOTH),
    EXTERNAL32("external32", Role.BOTH),
    INTERNAL("the internal representation", Role.BOTH),
    SEQUENTIAL("a sequential file", Role.BOTH),
    APPEND("append mode", Role.BOTH),
    FROM_END("a seek from the end", Role.BOTH),
    SHORT_READ("a read that meets the end of the file", Role.BOTH),
    RETURNED("a type from MPI_File_get_view", Role.NAMES),
    DECODED("a type from MPI_Type_get_contents", Role.NAMES),
    ALLOCATED("an allocated window", Role.NAMES),
    SHARED_WINDOW("a shared window", Role.NAMES),
    DYNAMIC("a dynamic window", Role.NAMES),
    NO_MEMORY("a window of size zero", Role.BOTH),
    UNALIGNED_BASE("memory that does not start a page", Role.BOTH),
    ZERO_EXTENT("an extent of zero", Role.CORNER),
    OVERLAP("overlapping entries", Role.CORNER),
    MISALIGNED("misaligned entries", Role.CORNER),
    DISPUTABLE("bounds that depend on a reading", Role.CORNER);

    /** Whether a trait tells findings apart, is a corner that shrinking may not bring in, or both. */
    enum Role {
        NAMES,
        CORNER,
        BOTH
    }

    final String phrase;
    final Role role;

    Trait(String phrase, Role role) {
        this.phrase = phrase;
        this.role = role;
    }
}
