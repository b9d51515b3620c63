package org.mpiconform.model.standard;

import java.util.Arrays;
import java.util.Optional;

/** One normative statement of the standard, paraphrased, under an id that outlives the renumbering of sections. */
public enum Clause {
    PREDEFINED(
            "datatype.predefined",
            Section.MESSAGE_DATA,
            "A basic datatype stands for one value of the matching C, C++ or Fortran type, at displacement zero."),
    PAIR(
            "datatype.predefined.pair",
            Section.MINLOC,
            "A value/index pair type behaves as if built from its two members, laid out like the matching struct or array."),
    VALUE_INDEX(
            "datatype.predefined.value-index",
            Section.MINLOC,
            Edition.MPI_4_1,
            "MPI_Type_get_value_index gives the predefined pair of a value type and an index type, or the null handle if the library has none."),
    F90(
            "datatype.predefined.f90",
            Section.FORTRAN_TYPES,
            "For every precision and range that the Fortran compiler supports there is a predefined type that matches the kind it selects."),
    MATCH_SIZE(
            "datatype.predefined.match-size",
            Section.FORTRAN_TYPES,
            "MPI_Type_match_size gives a named type of the class and size asked for, which the compiler must support."),

    COUNTS(
            "datatype.constructor.counts",
            Section.DERIVED_DATATYPES,
            "Counts and block lengths may not be negative. A zero adds nothing to the type map and leaves the bounds alone."),
    CONTIGUOUS(
            "datatype.constructor.contiguous",
            Section.CONSTRUCTORS,
            "A contiguous type is a row of copies of the old type, one extent apart."),
    VECTOR(
            "datatype.constructor.vector",
            Section.CONSTRUCTORS,
            "A vector is equal blocks of copies, whose starts lie a stride apart, counted in extents of the old type."),
    HVECTOR("datatype.constructor.hvector", Section.CONSTRUCTORS, "An hvector is a vector whose stride is in bytes."),
    INDEXED(
            "datatype.constructor.indexed",
            Section.CONSTRUCTORS,
            "An indexed type is blocks of given lengths at displacements counted in extents of the old type, in the order given."),
    HINDEXED(
            "datatype.constructor.hindexed",
            Section.CONSTRUCTORS,
            "An hindexed type is an indexed type whose displacements are in bytes."),
    INDEXED_BLOCK(
            "datatype.constructor.indexed-block",
            Section.CONSTRUCTORS,
            "An indexed_block type is an indexed type whose blocks have one length."),
    HINDEXED_BLOCK(
            "datatype.constructor.hindexed-block",
            Section.CONSTRUCTORS,
            "An hindexed_block type is an indexed_block type whose displacements are in bytes."),
    STRUCT(
            "datatype.constructor.struct",
            Section.CONSTRUCTORS,
            "A struct is blocks, each of its own type and length, at displacements in bytes, in the order given."),
    SUBARRAY(
            "datatype.constructor.subarray",
            Section.SUBARRAY,
            "A subarray selects a box of an array in C or Fortran order. Its markers lie at zero and at the array's length in extents of the old type."),
    SUBARRAY_ARGUMENTS(
            "datatype.constructor.subarray-arguments",
            Section.SUBARRAY,
            "A subarray has at least one dimension, is not empty in any, and lies inside its array."),
    DARRAY(
            "datatype.constructor.darray",
            Section.DARRAY,
            "A darray selects the elements that block and cyclic distributions deal to one process of a row-major grid. Its markers lie at zero and at the array's length in extents of the old type."),
    DARRAY_ARGUMENTS(
            "datatype.constructor.darray-arguments",
            Section.DARRAY,
            "The sizes of a darray are positive, its grid has as many places as there are processes, and a block distribution covers its whole dimension."),
    RESIZED(
            "datatype.constructor.resized",
            Section.EXTENT,
            "Resizing keeps the entries, removes the old markers, and sets new ones at the lower bound given and one extent above it."),
    DUP(
            "datatype.constructor.dup",
            Section.DUPLICATING,
            "A duplicate has the type map, the bounds and the committed state of the original."),
    LARGE_ADDRESSES(
            "datatype.constructor.large-addresses",
            Section.EXPLICIT_ADDRESSES,
            Edition.MPI_4_0,
            "The large-count forms of hindexed, hindexed_block and struct may not be given absolute addresses."),

    SIZE(
            "datatype.size",
            Section.ADDRESS_AND_SIZE,
            "The size of a type is the sum of the sizes of its entries, each counted as often as it occurs."),
    SIZE_OVERFLOW(
            "datatype.size.overflow",
            Section.ADDRESS_AND_SIZE,
            "A size that the output cannot hold is reported as MPI_UNDEFINED."),
    BOUNDS(
            "datatype.bounds",
            Section.MARKERS,
            "Without markers, the lower bound is the least displacement of an entry and the upper bound is the greatest end of one, plus padding. The extent is their difference."),
    ALIGNMENT(
            "datatype.bounds.alignment",
            Section.MARKERS,
            "Without markers, the padding is the least that makes the extent a multiple of the strictest alignment among the entries."),
    MARKERS(
            "datatype.bounds.markers",
            Section.MARKERS,
            "Constructors copy markers like entries. Where a type map has markers, the lowest lower and the highest upper one are its bounds, whatever the entries, with no padding."),
    EMPTY_BOUNDS(
            "datatype.bounds.empty",
            Section.MARKERS,
            "The formulas take minima and maxima over the type map, so they give no bounds where it has nothing."),
    FORTRAN_ALIGNMENT(
            "datatype.bounds.fortran-alignment",
            Section.MARKERS,
            "Where the Fortran compiler aligns a type differently in different kinds of structure, the library chooses which alignment pads an extent."),
    BOUNDS_OVERFLOW(
            "datatype.bounds.overflow",
            Section.EXTENT,
            "A lower bound or extent that the output cannot hold is reported as MPI_UNDEFINED."),
    TRUE_BOUNDS(
            "datatype.true-bounds",
            Section.TRUE_EXTENT,
            "The true lower bound and true extent span the entries alone, without markers and without padding."),
    TRUE_BOUNDS_OVERFLOW(
            "datatype.true-bounds.overflow",
            Section.TRUE_EXTENT,
            "A true lower bound or true extent that the output cannot hold is reported as MPI_UNDEFINED."),

    ADDRESS(
            "datatype.address",
            Section.ADDRESS_AND_SIZE,
            "MPI_Get_address gives the byte address of a location; MPI_Aint_add and MPI_Aint_diff compute with such addresses as with byte pointers."),
    BOTTOM(
            "datatype.address.bottom",
            Section.ADDRESS_AND_SIZE,
            "Displacements that are absolute addresses locate the entries when the buffer is MPI_BOTTOM."),
    VALID_ADDRESSES(
            "datatype.address.valid",
            Section.ADDRESSES,
            "Every entry lies at a valid address: one that was taken from a variable, plus an offset inside the same storage."),
    SEPARATE_STORAGE(
            "datatype.address.separate-storage",
            Section.ADDRESSES,
            "Entries in separate variables can be combined only through MPI_BOTTOM, with a count of one."),
    COMMIT(
            "datatype.commit",
            Section.COMMIT_AND_FREE,
            "A derived type is committed before it describes a buffer. Constructors accept it either way, and a second commit does nothing."),
    FREE(
            "datatype.free",
            Section.COMMIT_AND_FREE,
            "Freeing a derived type nulls its handle and leaves the types built from it intact. A predefined type cannot be freed."),
    FREE_IN_USE(
            "datatype.free.in-use",
            Section.COMMIT_AND_FREE,
            "A communication that is under way completes although its type is freed."),

    ENVELOPE(
            "datatype.decode.envelope",
            Section.DECODING,
            "The envelope names the constructor that made a type and how many arguments of each kind it took."),
    CONTENTS(
            "datatype.decode.contents",
            Section.DECODING,
            "The contents of a type that is not named are its constructor's arguments, in a fixed order. The arrays for them may be longer than needed."),
    CONTENTS_TYPES(
            "datatype.decode.types",
            Section.DECODING,
            "A predefined type among the contents comes back as the same handle; a derived one as an equivalent type that the caller frees."),
    DECODE_LARGE(
            "datatype.decode.large-counts",
            Section.DECODING,
            Edition.MPI_4_0,
            "A type whose description needs large counts is decoded with the large-count calls; the others raise MPI_ERR_TYPE."),

    NAME(
            "datatype.name",
            Section.NAMING,
            "A type's name is the last one set, or empty if it has none. A duplicate does not inherit it."),
    NAME_DEFAULT("datatype.name.default", Section.NAMING, "A named predefined type starts with its own name."),
    NAME_LENGTH("datatype.name.length", Section.NAMING, "In C a name is cut to MPI_MAX_OBJECT_NAME - 1 characters."),
    NAME_NULL(
            "datatype.name.null",
            Section.NAMING,
            Edition.MPI_4_1,
            "The null datatype can be asked for its name, which is MPI_DATATYPE_NULL."),
    KEYVAL(
            "datatype.attribute.keyval",
            Section.CACHING,
            "A new key is never MPI_KEYVAL_INVALID. Freeing it makes the variable invalid, while its attributes live on."),
    ATTRIBUTE(
            "datatype.attribute",
            Section.TYPE_CACHING,
            "A type holds at most one value for each key: the last one set, until it is deleted."),
    ATTRIBUTE_COPY(
            "datatype.attribute.copy",
            Section.DUPLICATING,
            "Each key's copy callback decides whether a duplicate gets the attribute, and with what value."),
    ATTRIBUTE_DELETE(
            "datatype.attribute.delete",
            Section.CACHING,
            "The delete callback runs with the old value when an attribute is replaced or deleted, or its object is freed."),

    PLACEMENT(
            "transfer.placement",
            Section.COMMUNICATION,
            "A message is the entries of the send buffer in type map order, copy after copy at steps of the extent. They fill the receive buffer in the same order."),
    UNTOUCHED(
            "transfer.untouched",
            Section.BLOCKING_RECEIVE,
            "A receive changes only the locations that the message fills."),
    MATCHING(
            "transfer.matching",
            Section.COMMUNICATION,
            "The signature of a message must be the start of the receive buffer's signature."),
    OVERLAP(
            "transfer.overlap",
            Section.COMMUNICATION,
            "The entries of a buffer that is written may not overlap, even if the message is too short to reach them. Those of a buffer that is read may."),
    PACK(
            "pack.pack",
            Section.PACK,
            "MPI_Pack appends to a packing unit the values that a send of the buffer would carry."),
    UNPACK(
            "pack.unpack",
            Section.PACK,
            "MPI_Unpack takes the next values of a packing unit and stores them as a receive would."),
    PACK_POSITION(
            "pack.position",
            Section.PACK,
            "Packing and unpacking move the position to just behind the bytes of the message."),
    PACKED_MESSAGE(
            "pack.message",
            Section.PACK,
            "A packing unit sent as MPI_PACKED can be received with types, and any message can be received as MPI_PACKED and unpacked."),
    PACK_SIZE(
            "pack.size",
            Section.PACK,
            "MPI_Pack_size gives at least the number of bytes by which packing moves the position."),
    PACK_SIZE_OVERFLOW(
            "pack.size.overflow",
            Section.PACK,
            "A packed size that the output cannot hold is reported as MPI_UNDEFINED."),
    EXTERNAL_PACK(
            "external32.pack",
            Section.CANONICAL_PACK,
            "MPI_Pack_external writes the values in external32 one after the other, with no header, and moves the position behind them."),
    EXTERNAL_UNPACK(
            "external32.unpack",
            Section.CANONICAL_PACK,
            "MPI_Unpack_external reads values in external32 into the buffer's entries, and moves the position behind them."),
    EXTERNAL_SIZE(
            "external32.size",
            Section.CANONICAL_PACK,
            "MPI_Pack_external_size gives the room that packing in external32 needs."),
    EXTERNAL_FORMAT(
            "external32.format",
            Section.EXTERNAL32,
            "In external32 each basic type has a fixed size and no alignment; integers are big-endian two's complement, and reals are big-endian IEEE, a long double being binary128."),
    EXTERNAL_F90(
            "external32.f90",
            Section.FORTRAN_TYPES,
            "The external32 size of an f90 type follows from the precision and range asked for."),

    STATUS_FIELDS(
            "status.fields",
            Section.RETURN_STATUS,
            "A status holds the source and tag of its message. A call that returns one status leaves its error field alone."),
    STATUS_TYPE(
            "status.datatype",
            Section.COMMUNICATION,
            "A status is decoded with a type of the same signature as the one that set it."),
    COUNT(
            "status.count",
            Section.RETURN_STATUS,
            "MPI_Get_count gives the number of whole copies of the type that arrived."),
    COUNT_PARTIAL(
            "status.count.partial",
            Section.COMMUNICATION,
            "If the message ends inside a copy of the type, the count is MPI_UNDEFINED."),
    COUNT_EMPTY_TYPE(
            "status.count.empty-type",
            Section.RETURN_STATUS,
            "With a type of size zero, the count of an empty message is zero and that of any other is MPI_UNDEFINED."),
    COUNT_OVERFLOW(
            "status.count.overflow",
            Section.RETURN_STATUS,
            "A count that the output cannot hold is reported as MPI_UNDEFINED."),
    ELEMENTS(
            "status.elements",
            Section.COMMUNICATION,
            "MPI_Get_elements gives the number of basic elements that arrived, whether or not they fill whole copies. For a basic type it equals the count."),
    ELEMENTS_OVERFLOW(
            "status.elements.overflow",
            Section.COMMUNICATION,
            "A number of elements that the output cannot hold is reported as MPI_UNDEFINED."),
    PROBE(
            "status.probe",
            Section.COMMUNICATION,
            "The status of a probe can be decoded with any type that could receive the message."),
    SET_ELEMENTS(
            "status.set-elements",
            Section.STATUS_SET,
            "After MPI_Status_set_elements, MPI_Get_elements gives the number that was set, and MPI_Get_count agrees with it.");

    private final String id;
    private final Section section;
    private final Edition since;
    private final String paraphrase;

    Clause(String id, Section section, String paraphrase) {
        this(id, section, Edition.MPI_3_1, paraphrase);
    }

    Clause(String id, Section section, Edition since, String paraphrase) {
        this.id = id;
        this.section = section;
        this.since = since;
        this.paraphrase = paraphrase;
    }

    public static Optional<Clause> withId(String id) {
        return Arrays.stream(values()).filter(c -> c.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    public Section section() {
        return section;
    }

    /** The first edition that has this statement. */
    public Edition since() {
        return since;
    }

    public String paraphrase() {
        return paraphrase;
    }

    /** Why no case can show whether a library keeps this clause, if none can. */
    public Optional<String> whyUnobservable() {
        return switch (this) {
            case SEPARATE_STORAGE ->
                Optional.of("it restricts programs only, and each buffer of a case lies in one block of memory");
            case FORTRAN_ALIGNMENT -> Optional.of("it grants a freedom that no type has with gfortran on x86-64");
            default -> Optional.empty();
        };
    }
}
