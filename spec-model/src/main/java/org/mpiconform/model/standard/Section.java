package org.mpiconform.model.standard;

/**
 * A section of the standard across editions. MPI-4.1 and 5.0 number these sections alike. The numbers are those of the
 * official documents; the Forum's HTML pages, to which the links lead, count every chapter one higher.
 */
public enum Section {
    NAMED_CONSTANTS("Named Constants", "2.5.4", "2.5.4", 36, 38),
    MESSAGE_DATA("Message Data", "3.2.2", "3.2.2", 57, 59),
    BLOCKING_RECEIVE("Blocking Receive", "3.2.4", "3.2.4", 59, 61),
    RETURN_STATUS("Return Status", "3.2.5", "3.2.5", 60, 62),
    STATUS_IGNORE("Passing MPI_STATUS_IGNORE for Status", "3.2.6", "3.2.6", 61, 63),
    SEND_RECEIVE("Blocking Send-Receive", "3.10", "3.2.7", 62, 64),
    MODES("Communication Modes", "3.4", "3.4", 67, 69),
    COMPLETION("Communication Completion", "3.7.3", "3.7.3", 74, 76),
    NONBLOCKING_ORDER("Semantics of Nonblocking Communication Operations", "3.7.4", "3.7.4", 75, 77),
    MATCHED_RECEIVES("Matched Receives", "3.8.3", "3.8.3", 81, 83),
    PERSISTENT_REQUESTS("Persistent Communication Requests", "3.9", "3.9", 83, 85),
    NULL_PROCESSES("Null MPI Processes", "3.11", "3.10", 84, 86),
    PARTITIONS("Semantics of Partitioned Point-to-Point Communication", "4.2", "4.2", 87, 89),
    DERIVED_DATATYPES("Derived Datatypes", "4.1", "5.1", 96, 98),
    EXPLICIT_ADDRESSES("Type Constructors with Explicit Addresses", "4.1.1", "5.1.1", 97, 99),
    CONSTRUCTORS("Datatype Constructors", "4.1.2", "5.1.2", 98, 100),
    SUBARRAY("Subarray Datatype Constructor", "4.1.3", "5.1.3", 99, 101),
    DARRAY("Distributed Array Datatype Constructor", "4.1.4", "5.1.4", 100, 102),
    ADDRESS_AND_SIZE("Address and Size Procedures", "4.1.5", "5.1.5", 101, 103),
    MARKERS("Lower-Bound and Upper-Bound Markers", "4.1.6", "5.1.6", 102, 104),
    EXTENT("Extent and Bounds of Datatypes", "4.1.7", "5.1.7", 103, 105),
    TRUE_EXTENT("True Extent of Datatypes", "4.1.8", "5.1.8", 104, 106),
    COMMIT_AND_FREE("Commit and Free", "4.1.9", "5.1.9", 105, 107),
    DUPLICATING("Duplicating a Datatype", "4.1.10", "5.1.10", 106, 108),
    COMMUNICATION("Use of General Datatypes in Communication", "4.1.11", "5.1.11", 107, 109),
    ADDRESSES("Correct Use of Addresses", "4.1.12", "5.1.12", 108, 110),
    DECODING("Decoding a Datatype", "4.1.13", "5.1.13", 109, 111),
    PACK("Pack and Unpack", "4.2", "5.2", 111, 113),
    CANONICAL_PACK("Canonical MPI_PACK and MPI_UNPACK", "4.3", "5.3", 112, 114),
    COLLECTIVES("Collective Communication: Introduction and Overview", "5.1", "6.1", 114, 116),
    IN_PLACE("Specifics for Intra-Communicator Collective Operations", "5.2.1", "6.2.1", 116, 118),
    INTER_COMMUNICATORS("Applying Collective Operations to Inter-Communicators", "5.2.2", "6.2.2", 117, 119),
    INTER_COLLECTIVES("Specifics for Inter-Communicator Collective Operations", "5.2.3", "6.2.3", 118, 120),
    BROADCAST("Broadcast", "5.4", "6.4", 120, 122),
    GATHER("Gather", "5.5", "6.5", 122, 124),
    SCATTER("Scatter", "5.6", "6.6", 124, 126),
    ALLGATHER("All-Gather", "5.7", "6.7", 126, 128),
    ALLTOALL("All-to-All Scatter/Gather", "5.8", "6.8", 128, 130),
    REDUCE("Reduce", "5.9.1", "6.9.1", 130, 132),
    OPERATIONS("Predefined Reduction Operations", "5.9.2", "6.9.2", 131, 133),
    MINLOC("MINLOC and MAXLOC", "5.9.4", "6.9.4", 133, 135),
    USER_OPERATIONS("User-Defined Reduction Operations", "5.9.5", "6.9.5", 134, 136),
    ALLREDUCE("All-Reduce", "5.9.6", "6.9.6", 136, 138),
    LOCAL_REDUCTION("MPI Process-Local Reduction", "5.9.7", "6.9.7", 137, 139),
    REDUCE_SCATTER("Reduce-Scatter", "5.10", "6.10", 138, 140),
    SCAN("Inclusive Scan", "5.11.1", "6.11.1", 142, 144),
    EXSCAN("Exclusive Scan", "5.11.2", "6.11.2", 143, 145),
    NONBLOCKING_COLLECTIVES("Nonblocking Collective Operations", "5.12", "6.12", 145, 147),
    PERSISTENT_COLLECTIVES("Persistent Collective Operations", "5.12", "6.13", 159, 161),
    COLLECTIVE_CORRECTNESS("Collective Communication: Correctness", "5.13", "6.14", 172, 174),
    COMMUNICATOR_CONSTRUCTORS("Communicator Constructors", "6.4.2", "7.4.2", 188, 190),
    CACHING("Caching: Communicators", "6.7.2", "7.7.2", 206, 208),
    WINDOW_CACHING("Caching: Windows", "6.7.3", "7.7.3", 207, 209),
    TYPE_CACHING("Caching: Datatypes", "6.7.4", "7.7.4", 208, 210),
    NAMING("Naming Objects", "6.8", "7.8", 211, 213),
    CARTESIAN("Cartesian Constructor", "7.5.1", "8.5.1", 224, 226),
    DISTRIBUTED_GRAPH("Distributed Graph Constructor", "7.5.4", "8.5.4", 227, 229),
    NEIGHBOR_GATHER("Neighborhood Gather", "7.6.1", "8.6.1", 233, 235),
    NEIGHBOR_ALLTOALL("Neighborhood Alltoall", "7.6.2", "8.6.2", 234, 236),
    FINALIZING("Finalizing MPI", "8.7", "11.2.2", 269, 271),
    WINDOW_CREATION("Window Creation", "11.2.1", "12.2.1", 309, 311),
    WINDOW_ALLOCATION("Window That Allocates Memory", "11.2.2", "12.2.2", 310, 312),
    SHARED_WINDOWS("Window That Allocates Shared Memory", "11.2.3", "12.2.3", 311, 313),
    DYNAMIC_WINDOWS("Window of Dynamically Attached Memory", "11.2.4", "12.2.4", 312, 314),
    WINDOW_DESTRUCTION("Window Destruction", "11.2.5", "12.2.5", 313, 315),
    WINDOW_ATTRIBUTES("Window Attributes", "11.2.6", "12.2.6", 314, 316),
    PUT("Put", "11.3.1", "12.3.1", 317, 319),
    GET("Get", "11.3.2", "12.3.2", 318, 320),
    ACCUMULATE("Accumulate Functions", "11.3.4", "12.3.4", 320, 322),
    RMA_REQUESTS("Request-based RMA Communication Operations", "11.3.5", "12.3.5", 325, 327),
    ACTIVE_TARGET("General Active Target Synchronization", "11.5.2", "12.5.2", 329, 331),
    LOCK("Lock", "11.5.3", "12.5.3", 330, 332),
    FLUSH("Flush and Sync", "11.5.4", "12.5.4", 331, 333),
    STATUS_SET("Associating Information with Status", "12.3", "13.3", 347, 349),
    FILE_DEFINITIONS("Definitions", "13.1.1", "14.1.1", 350, 352),
    FILE_OPENING("Opening a File", "13.2.1", "14.2.1", 352, 354),
    FILE_CLOSING("Closing a File", "13.2.2", "14.2.2", 353, 355),
    FILE_RESIZING("Resizing a File", "13.2.4", "14.2.4", 355, 357),
    FILE_VIEWS("File Views", "13.3", "14.3", 361, 363),
    DATA_ACCESS("Data Access Routines", "13.4.1", "14.4.1", 363, 365),
    INDIVIDUAL_POINTERS("Data Access with Individual File Pointers", "13.4.3", "14.4.3", 369, 371),
    SHARED_POINTERS("Data Access with Shared File Pointers", "13.4.4", "14.4.4", 370, 372),
    SPLIT_COLLECTIVES("Split Collective Data Access Routines", "13.4.5", "14.4.5", 374, 376),
    INTEROPERABILITY("File Interoperability", "13.5", "14.5", 375, 377),
    FILE_DATATYPES("Datatypes for File Interoperability", "13.5.1", "14.5.1", 376, 378),
    EXTERNAL32("External Data Representation: \"external32\"", "13.5.2", "14.5.2", 377, 379),
    FILE_CONSISTENCY("File Consistency", "13.6.1", "14.6.1", 383, 385),
    SEQUENTIAL_FILES("Random Access vs. Sequential Files", "13.6.2", "14.6.2", 384, 386),
    FILE_MATCHING("Type Matching", "13.6.6", "14.6.6", 388, 390),
    FILE_CLARIFICATIONS("Miscellaneous Clarifications", "13.6.7", "14.6.7", 389, 391),
    FILE_SIZE("File Size", "13.6.10", "14.6.10", 392, 394),
    FORTRAN_TYPES("Additional Support for Fortran Numeric Intrinsic Types", "17.1.9", "19.1.9", 473, 475),
    LANGUAGE_ATTRIBUTES("Language Interoperability: Attributes", "17.2.7", "19.3.7", 514, 516),
    FILE_ERRORS("I/O Error Handling", "13.7", "14.7", 395, 397),
    ABI_SERIALIZATION("Handle Serialization", "20.4.5", 536),
    ABI_HANDLES("Handle Constants", "20.5", 537),
    ABI_VALUES("Defined Constants", "A.1.1", 540);

    private static final String DOCUMENTS = "https://www.mpi-forum.org/docs/";

    private final String title;
    private final String numberIn31;
    private final String numberSince41;
    private final int pageIn41;
    private final int pageIn50;

    Section(String title, String numberIn31, String numberSince41, int pageIn41, int pageIn50) {
        this.title = title;
        this.numberIn31 = numberIn31;
        this.numberSince41 = numberSince41;
        this.pageIn41 = pageIn41;
        this.pageIn50 = pageIn50;
    }

    /** One that is cited from MPI-5.0, whatever the edition. */
    Section(String title, String number, int page) {
        this(title, number, number, 0, page);
    }

    private Edition citedFrom(Edition edition) {
        return pageIn41 == 0 ? Edition.MPI_5_0 : edition == Edition.MPI_4_0 ? Edition.MPI_4_1 : edition;
    }

    public String title() {
        return title;
    }

    public String number(Edition edition) {
        return edition == Edition.MPI_3_1 ? numberIn31 : numberSince41;
    }

    /** Such as {@code MPI-5.0 §5.1.6}. MPI-4.0 is cited by MPI-4.1, the text against which the model was checked. */
    public String citation(Edition edition) {
        return citedFrom(edition) + " §" + number(edition);
    }

    public String link(Edition edition) {
        return switch (citedFrom(edition)) {
            case MPI_3_1 -> DOCUMENTS + "mpi-3.1/mpi31-report.pdf";
            case MPI_4_0, MPI_4_1 -> DOCUMENTS + "mpi-4.1/mpi41-report/node" + pageIn41 + ".htm";
            case MPI_5_0 -> DOCUMENTS + "mpi-5.0/mpi50-report/node" + pageIn50 + ".htm";
        };
    }
}
