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
            "A value/index pair type behaves as if built from its two members, laid out like the matching struct or array. The text spells this out for some pairs, and the others are taken to follow."),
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

    NAME("datatype.name", Section.NAMING, "A type's name is the last one set."),
    NAME_DEFAULT("datatype.name.default", Section.NAMING, "A named predefined type starts with its own name."),
    NAME_EMPTY(
            "datatype.name.empty",
            Section.NAMING,
            "A type that is not a named one has the empty name until one is set, however it was made. A duplicate inherits none."),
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
            "In external32 each basic type has a fixed size and no alignment; integers are big-endian two's complement, and reals are big-endian IEEE, a long double being binary128. A wide character is two bytes of Unicode, a logical is true unless zero, and a complex value is two reals."),
    EXTERNAL_F90(
            "external32.f90",
            Section.FORTRAN_TYPES,
            "The external32 size of an f90 type follows from the precision and range asked for."),

    STATUS_FIELDS(
            "status.fields",
            Section.RETURN_STATUS,
            "A status holds the source and tag of its message. A blocking receive or a probe leaves its error field alone."),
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
            Section.RETURN_STATUS,
            "By the rationale, the status of a probe can be decoded with any type that could receive the message."),
    SET_ELEMENTS(
            "status.set-elements",
            Section.STATUS_SET,
            "After MPI_Status_set_elements, MPI_Get_elements gives the number that was set, and MPI_Get_count agrees with it."),
    SET_CANCELLED(
            "status.set-cancelled",
            Section.STATUS_SET,
            "MPI_Test_cancelled gives the flag that MPI_Status_set_cancelled set last."),
    SET_FIELDS(
            "status.set-fields",
            Section.STATUS_SET,
            Edition.MPI_4_1,
            "The source, the tag and the error that a procedure sets in a status are what its fields hold, and what the procedures that query them give."),

    FILE_OPEN("file.open", Section.FILE_OPENING, "All ranks open one file together, with the same access mode."),
    FILE_MODE(
            "file.open.mode",
            Section.FILE_OPENING,
            "A mode allows reading, writing or both, as in POSIX. Creating does not go with read-only, nor sequential with read-write, and an exclusive create refuses a file that exists."),
    FILE_APPEND(
            "file.open.append",
            Section.FILE_OPENING,
            "In append mode every file pointer starts at the end of the file."),
    FILE_CLOSE("file.close", Section.FILE_CLOSING, "Closing syncs the file and nulls its handle."),
    FILE_SIZE(
            "file.size",
            Section.FILE_SIZE,
            "A file ends behind the highest byte written, or where it ended when it was opened or resized, whichever is further."),
    FILE_SET_SIZE(
            "file.size.set",
            Section.FILE_RESIZING,
            "Resizing cuts the file or extends it with undefined bytes. The rest of the data and the file pointers stay as they are."),
    FILE_DEFAULT_VIEW(
            "file.view.default",
            Section.FILE_DEFINITIONS,
            "Until a view is set, a rank sees the file from its start as a stream of native bytes."),
    FILE_SET_VIEW(
            "file.view.set",
            Section.FILE_VIEWS,
            "All ranks set their views together. Displacements and filetypes may differ; the representation and the etype's extent may not."),
    FILE_VIEW_RESET(
            "file.view.reset",
            Section.FILE_VIEWS,
            "Setting a view puts the individual pointers and the shared pointer at offset zero."),
    FILE_CURRENT(
            "file.view.current",
            Section.FILE_VIEWS,
            "The view of a sequential file, and of no other, is set with MPI_DISPLACEMENT_CURRENT, and starts where the shared pointer stands."),
    FILE_ETYPE(
            "file.view.etype",
            Section.FILE_VIEWS,
            "The displacements of an etype are relative, not negative, and never fall. From MPI-5.0 on they rise."),
    FILE_FILETYPE(
            "file.view.filetype",
            Section.FILE_VIEWS,
            "A filetype is etypes at relative displacements that are not negative and never fall, with holes of whole etype extents."),
    FILE_OVERLAP(
            "file.view.overlap",
            Section.FILE_VIEWS,
            "Entries of an etype or filetype may overlap only if the file is not open for writing."),
    FILE_TILING(
            "file.view.tiling",
            Section.FILE_DEFINITIONS,
            "From the displacement on, the filetype repeats as in a contiguous type. A rank sees its entries and not its holes."),
    FILE_OUTSIDE_BOUNDS(
            "file.view.outside-bounds",
            Section.FILE_DEFINITIONS,
            "The bounds of a filetype decide only how far apart its copies lie. An entry stays at its displacement, even below the lower bound or above the upper one."),
    FILE_EMPTY(
            "file.view.empty",
            Section.FILE_VIEWS,
            "Ranks may have different filetypes, and that of a rank with no share of the data is empty. It sees no etype, and takes part in collective calls with nothing to move."),
    FILE_FREED_TYPES(
            "file.view.freed-types",
            Section.FILE_CLARIFICATIONS,
            "A view stays as it is when the types that set it are freed."),
    FILE_GET_VIEW(
            "file.view.get",
            Section.FILE_VIEWS,
            "MPI_File_get_view gives the displacement and the representation of the current view."),
    FILE_VIEW_TYPES(
            "file.view.get.types",
            Section.FILE_VIEWS,
            "The etype and filetype from MPI_File_get_view are committed types with the type maps of those in the view. The caller frees derived ones."),
    FILE_VIEW_PORTABLE(
            "file.view.get.portable", Section.FILE_VIEWS, "A portable type of a view comes back as a portable type."),
    FILE_OFFSET(
            "file.offset",
            Section.INDIVIDUAL_POINTERS,
            "An offset counts the visible etypes of the view from zero. MPI_File_get_byte_offset gives the position of that etype in the file."),
    FILE_END(
            "file.offset.end",
            Section.FILE_DEFINITIONS,
            "Seen through a view, a file ends at the first visible etype that begins beyond its data."),
    FILE_SEEK(
            "file.seek",
            Section.INDIVIDUAL_POINTERS,
            "A seek puts the individual pointer at an offset from the start, from where it stands or from the end of the file, and never below zero."),
    FILE_SEEK_SHARED(
            "file.seek.shared",
            Section.SHARED_POINTERS,
            "All ranks seek the shared pointer together, with the same arguments, and never below zero."),
    FILE_POINTER(
            "file.pointer",
            Section.DATA_ACCESS,
            "An access through the individual pointer moves it, in etypes, past the data. No other access moves it."),
    FILE_SHARED_POINTER(
            "file.pointer.shared",
            Section.SHARED_POINTERS,
            "Ranks that have one view share one pointer. Accesses through it take turns in some order, and each moves it past its data. No other access moves it."),
    FILE_ORDERED(
            "file.pointer.ordered",
            Section.SHARED_POINTERS,
            "An ordered access serves the ranks in their order, and leaves the shared pointer behind the last etype asked for."),
    FILE_READ(
            "file.read",
            Section.DATA_ACCESS,
            "A read fills the entries of the buffer, in order, from the visible bytes of the view, starting at its offset."),
    FILE_WRITE(
            "file.write",
            Section.DATA_ACCESS,
            "A write stores the entries of the buffer, in order, in the visible bytes of the view, starting at its offset, and changes no others."),
    FILE_NONBLOCKING(
            "file.access.nonblocking",
            Section.DATA_ACCESS,
            "A nonblocking access and its wait together do what the blocking one does."),
    FILE_PENDING(
            "file.pointer.nonblocking",
            Section.DATA_ACCESS,
            "A nonblocking access moves the pointer in the call that starts it, so a second one begins behind the first."),
    FILE_STATUS_IGNORE(
            "file.status.ignore", Section.DATA_ACCESS, "A data access takes MPI_STATUS_IGNORE in place of a status."),
    FILE_SPLIT(
            "file.access.split",
            Section.SPLIT_COLLECTIVES,
            "The begin and the end of a split collective access together do what the blocking one does."),
    FILE_MATCHING(
            "file.access.matching",
            Section.FILE_MATCHING,
            "The datatype of an access has the signature of whole etypes, unless the etype is MPI_BYTE."),
    FILE_STATUS(
            "file.status",
            Section.DATA_ACCESS,
            "The status of an access counts the data that the rank accessed, which is all that it asked for unless the file ends first."),
    FILE_SHORT_READ(
            "file.status.short-read",
            Section.DATA_ACCESS,
            "A read that meets the end of the file completes, and its status counts only what it read."),
    FILE_SYNC(
            "file.sync",
            Section.FILE_CONSISTENCY,
            "A sync takes a rank's writes to the storage, and lets it see those of others that are there."),
    FILE_CONSISTENCY(
            "file.consistency",
            Section.FILE_CONSISTENCY,
            "Outside atomic mode, ranks that access the same byte, one of them writing, must keep their accesses apart with syncs, or the data is up to the library."),
    FILE_SEQUENTIAL(
            "file.sequential",
            Section.SEQUENTIAL_FILES,
            "A sequential file is accessed only through the shared pointer, without holes and without seeking. A write may cut off what follows it."),
    FILE_REPRESENTATIONS(
            "file.representation",
            Section.INTEROPERABILITY,
            "Every library has the representations native, internal and external32."),
    FILE_NATIVE("file.representation.native", Section.INTEROPERABILITY, "In native, a file holds the bytes of memory."),
    FILE_INTERNAL(
            "file.representation.internal",
            Section.INTEROPERABILITY,
            "In internal the library chooses the format. Each predefined type keeps one extent in a file, and what was written can be read back."),
    FILE_EXTERNAL32(
            "file.representation.external32",
            Section.INTEROPERABILITY,
            "In external32, writes convert values to the canonical format and reads convert them back."),
    FILE_TYPE_EXTENT(
            "file.type-extent",
            Section.FILE_DATATYPES,
            "MPI_File_get_type_extent gives the extent that a type has in the representation of the current view."),
    FILE_SCALING(
            "file.type-extent.scaling",
            Section.FILE_DATATYPES,
            "The displacements of a portable type scale to the sizes in the file. Displacements in bytes do not, and a layout that then depends on the architecture is up to the library."),
    FILE_EXTENT_OVERFLOW(
            "file.type-extent.overflow",
            Section.FILE_DATATYPES,
            Edition.MPI_4_0,
            "An extent in a file that the output cannot hold is reported as MPI_UNDEFINED."),

    WINDOW_CREATE(
            "window.create",
            Section.WINDOW_CREATION,
            "Each rank exposes memory of its own choice: any size from zero up, with any positive displacement unit."),
    WINDOW_ALLOCATE(
            "window.allocate",
            Section.WINDOW_ALLOCATION,
            "The library gives each rank at least the bytes that it asks for, and makes a window of them."),
    WINDOW_ALLOCATE_SHARED(
            "window.shared",
            Section.SHARED_WINDOWS,
            "The library gives each rank at least the bytes that it asks for, in memory that all ranks of the window can reach."),
    WINDOW_CONTIGUOUS(
            "window.shared.contiguous",
            Section.SHARED_WINDOWS,
            "Unless a hint allows otherwise, each rank's segment begins where that of the rank before it ends."),
    WINDOW_SHARED_QUERY(
            "window.shared.query",
            Section.SHARED_WINDOWS,
            "MPI_Win_shared_query gives the size, the displacement unit and a local pointer to the segment of a rank."),
    WINDOW_PROC_NULL(
            "window.shared.query.proc-null",
            Section.SHARED_WINDOWS,
            "For MPI_PROC_NULL the query answers for the lowest rank that has memory among those that share memory with the caller, or with size zero if there is none."),
    WINDOW_QUERY_FLAVORS(
            "window.shared.query.flavors",
            Section.SHARED_WINDOWS,
            Edition.MPI_4_1,
            "A created or allocated window can be queried too. A segment that cannot be reached directly has size zero."),
    WINDOW_DYNAMIC(
            "window.dynamic",
            Section.DYNAMIC_WINDOWS,
            "A dynamic window starts without memory. Its base is MPI_BOTTOM and its displacement unit is one."),
    WINDOW_ATTACH(
            "window.dynamic.attach",
            Section.DYNAMIC_WINDOWS,
            "Regions that do not overlap can be attached to a dynamic window, and detached again by their base."),
    WINDOW_FREE(
            "window.free",
            Section.WINDOW_DESTRUCTION,
            "All ranks free a window together, which nulls its handle. A dynamic window's memory is detached."),
    WINDOW_BASE(
            "window.attribute.base",
            Section.WINDOW_ATTRIBUTES,
            "MPI_WIN_BASE is the address at which the window's memory starts, or MPI_BOTTOM for a dynamic window."),
    WINDOW_SIZE(
            "window.attribute.size",
            Section.WINDOW_ATTRIBUTES,
            "MPI_WIN_SIZE is the size of the window in bytes, or zero for a dynamic window."),
    WINDOW_DISP_UNIT(
            "window.attribute.disp-unit",
            Section.WINDOW_ATTRIBUTES,
            "MPI_WIN_DISP_UNIT is the displacement unit that the rank gave."),
    WINDOW_FLAVOR(
            "window.attribute.flavor",
            Section.WINDOW_ATTRIBUTES,
            "MPI_WIN_CREATE_FLAVOR names the call that made the window."),
    WINDOW_MODEL("window.attribute.model", Section.WINDOW_ATTRIBUTES, "MPI_WIN_MODEL is one of the two memory models."),
    WINDOW_ATTRIBUTE_TYPES(
            "window.attribute.c-types",
            Section.WINDOW_ATTRIBUTES,
            "In C the base comes as the pointer itself, the size through a pointer to MPI_Aint, and the other three through pointers to int."),
    WINDOW_CONSTANT(
            "window.attribute.constant",
            Section.WINDOW_ATTRIBUTES,
            "A predefined attribute keeps its value as long as the window lives."),
    WINDOW_CACHING(
            "window.attribute.user",
            Section.WINDOW_CACHING,
            "A window holds at most one value for each key of the program: the last one set, until it is deleted."),
    WINDOW_GROUP(
            "window.group",
            Section.WINDOW_ATTRIBUTES,
            "The group of a window is that of the communicator that made it."),
    WINDOW_PUT(
            "window.put",
            Section.PUT,
            "A put stores its data as a receive would, in a buffer that starts the displacement times the target's unit above the target's base."),
    ATTRIBUTE_LANGUAGES(
            "language.attributes",
            Section.LANGUAGE_ATTRIBUTES,
            "An attribute can be read in another language than the one that set it. Fortran gets values; C gets a pointer to a value that Fortran set."),
    FORTRAN_BOTTOM(
            "language.sentinel.bottom",
            Section.NAMED_CONSTANTS,
            "The library must recognise Fortran's MPI_BOTTOM when it is passed as a buffer."),
    IN_PLACE(
            "language.sentinel.in-place",
            Section.NAMED_CONSTANTS,
            "MPI_IN_PLACE is a special address, which the library must recognise in every language."),
    STATUS_IGNORE(
            "language.sentinel.status-ignore",
            Section.STATUS_IGNORE,
            "The library must recognise MPI_STATUS_IGNORE, and then fill in no status."),
    JAVA_UNIT(
            "language.java.unit",
            Section.ADDRESS_AND_SIZE,
            "The standard has no Java binding, and counts sizes and bounds in bytes. This project compares a binding with the call that it binds."),

    COMM_SPLIT(
            "communicator.split",
            Section.COMMUNICATOR_CONSTRUCTORS,
            "The processes that give one color form a communicator, ordered by key and then by old rank. The color MPI_UNDEFINED gives MPI_COMM_NULL."),
    COLLECTIVE_MATCHING(
            "collective.matching",
            Section.COLLECTIVES,
            "In a collective, what one process sends to another must have the very signature that the other expects. The layouts may differ."),
    COLLECTIVE_AGREEMENT(
            "collective.agreement",
            Section.COLLECTIVE_CORRECTNESS,
            "Every process of a communicator makes the same collective call, and with the same root if it has one."),
    COLLECTIVE_SOURCE(
            "collective.send-buffer",
            Section.COLLECTIVES,
            "As in a send, the send buffer of a collective is only read."),
    COLLECTIVE_IN_PLACE(
            "collective.in-place",
            Section.IN_PLACE,
            "With MPI_IN_PLACE one buffer holds both what a process sends and what it receives, and the arguments that describe the other are ignored."),
    COLLECTIVE_NONBLOCKING(
            "collective.nonblocking",
            Section.NONBLOCKING_COLLECTIVES,
            "Once it has completed, a nonblocking collective has had the effect of the blocking one."),
    COLLECTIVE_PERSISTENT(
            "collective.persistent",
            Section.PERSISTENT_COLLECTIVES,
            Edition.MPI_4_0,
            "Each start of a persistent collective performs the operation anew, on what the buffers hold at that time."),
    BROADCAST(
            "collective.broadcast",
            Section.BROADCAST,
            "A broadcast copies the entries of the root's buffer to those of every other process."),
    GATHER(
            "collective.gather",
            Section.GATHER,
            "The root receives the block of each process at the place for its rank: one after the other, or at the given displacements. No place may be written twice."),
    SCATTER(
            "collective.scatter",
            Section.SCATTER,
            "Each process receives the block that the root holds for its rank: one after the other, or at the given displacements. No place may be read twice."),
    ALLGATHER("collective.allgather", Section.ALLGATHER, "Every process receives what the root of a gather would."),
    ALLTOALL(
            "collective.alltoall",
            Section.ALLTOALL,
            "Block j of process i arrives as block i of process j. The displacements of MPI_Alltoallw count bytes."),
    INTER_COMMUNICATOR(
            "communicator.inter",
            Section.INTER_COMMUNICATORS,
            "An inter-communicator joins two groups, and each process has its rank in its own."),
    INTER_COLLECTIVE(
            "collective.inter",
            Section.INTER_COLLECTIVES,
            "On an inter-communicator data goes from one group to the other. The root passes MPI_ROOT and the rest of its group MPI_PROC_NULL. Nothing is done in place."),
    CARTESIAN(
            "communicator.cartesian",
            Section.CARTESIAN,
            "A Cartesian communicator arranges the processes in a grid, in row-major order. Without reordering, each keeps its rank."),
    GRAPH(
            "communicator.graph",
            Section.DISTRIBUTED_GRAPH,
            "Each process names the sources and destinations of its edges, and both ends must name each edge. Without reordering, each keeps its rank."),
    NEIGHBOR_GATHER(
            "collective.neighbor-gather",
            Section.NEIGHBOR_GATHER,
            "Block i of the receive buffer gets what neighbor i sends. The block of a neighbor that is MPI_PROC_NULL stays as it was."),
    NEIGHBOR_ALLTOALL(
            "collective.neighbor-alltoall",
            Section.NEIGHBOR_ALLTOALL,
            "Each neighbor gets a block of its own. In a grid, what is sent in one direction arrives from the other, also in a periodic dimension of one or two processes."),
    SEND_MODES(
            "message.modes",
            Section.MODES,
            "A send delivers the same message in every mode. A ready send needs a receive that is already posted."),
    SEND_BUFFERED(
            "message.buffered",
            Section.MODES,
            "A buffered send completes without a receive, and its send buffer may then be changed."),
    SEND_REPLACE(
            "message.replace",
            Section.SEND_RECEIVE,
            "With one buffer for both, the message that is received replaces the one that is sent."),
    MATCHED_RECEIVE(
            "message.matched",
            Section.MATCHED_RECEIVES,
            "A matched receive gets the message that a matching probe has found."),
    MESSAGE_NONBLOCKING(
            "message.nonblocking",
            Section.COMPLETION,
            "When a wait completes a receive, the buffer holds the message and the status describes it."),
    MESSAGE_ORDER(
            "message.order",
            Section.NONBLOCKING_ORDER,
            "Sends and receives that could match each other do so in the order in which they were started."),
    COLLECTIVE_OUTSTANDING(
            "collective.outstanding",
            Section.NONBLOCKING_COLLECTIVES,
            "Several collectives may be under way on one communicator. They match in the order of their starts."),
    WINDOW_NAME(
            "window.name",
            Section.NAMING,
            "A window's name is the last one set, cut to MPI_MAX_OBJECT_NAME - 1 characters. Until then it is empty."),
    MESSAGE_PERSISTENT(
            "message.persistent",
            Section.PERSISTENT_REQUESTS,
            "Each start of a persistent request sends or receives anew, with what the buffer holds at that time."),
    NULL_PROCESS(
            "message.null-process",
            Section.NULL_PROCESSES,
            "A message to or from MPI_PROC_NULL has no effect. The status has the source MPI_PROC_NULL, the tag MPI_ANY_TAG and a count of zero."),
    PARTITIONED(
            "message.partitioned",
            Section.PARTITIONS,
            Edition.MPI_4_0,
            "A partitioned message arrives whole once every partition is ready. The two sides may be cut differently, but must have the same length."),
    OPERATION(
            "reduction.operation",
            Section.OPERATIONS,
            "Each predefined operation has its usual meaning, on each of the predefined types that are listed for it."),
    LOCATION_OPERATION(
            "reduction.location",
            Section.MINLOC,
            "MPI_MAXLOC and MPI_MINLOC give the extreme value of some pairs with its index. Of equal values, the least index is taken."),
    USER_OPERATION(
            "reduction.user-operation",
            Section.USER_OPERATIONS,
            "A user's function is applied to whole copies of the datatype, and is given the handle that the call was. Unless it commutes, its operands stay in the order of the ranks."),
    REDUCE(
            "reduction.reduce",
            Section.REDUCE,
            "The root receives the combination of all send buffers, element by element. All processes give the same count, datatype and operation."),
    ALLREDUCE("reduction.allreduce", Section.ALLREDUCE, "Every process receives what the root of a reduce would."),
    REDUCE_LOCAL(
            "reduction.local",
            Section.LOCAL_REDUCTION,
            "Each element of the second buffer is replaced by the operation on that of the first and itself."),
    REDUCE_SCATTER(
            "reduction.scatter",
            Section.REDUCE_SCATTER,
            "The result of a reduce is cut into consecutive blocks, and process i receives block i."),
    SCAN("reduction.scan", Section.SCAN, "Process i receives the combination of the send buffers of processes 0 to i."),
    EXSCAN(
            "reduction.exscan",
            Section.EXSCAN,
            "Process i receives the combination of the send buffers before its own. On process 0 the result is undefined, and in place its buffer stays as it was."),
    WINDOW_GET(
            "window.get", Section.GET, "A get copies the entries of the target buffer to those of the origin buffer."),
    ACCUMULATE(
            "window.accumulate",
            Section.ACCUMULATE,
            "An accumulate combines each element of the origin into the target, atomically. Both are built from one predefined type. MPI_REPLACE overwrites, and MPI_NO_OP changes nothing."),
    FETCH(
            "window.fetch",
            Section.ACCUMULATE,
            "A get-accumulate or a fetch-and-op returns what the target held, and then accumulates."),
    COMPARE_AND_SWAP(
            "window.compare-and-swap",
            Section.ACCUMULATE,
            "A compare-and-swap returns the element of the target, and replaces it only if it equals the one to compare."),
    ONE_SIDED_REQUEST(
            "window.request",
            Section.RMA_REQUESTS,
            "Once the request of a one-sided call has completed, its origin buffer may be changed and what it fetches has arrived."),
    WINDOW_POST(
            "window.post",
            Section.ACTIVE_TARGET,
            "When MPI_Win_complete and MPI_Win_wait have returned, the accesses of the epoch are complete at the origin and at the target."),
    WINDOW_LOCK(
            "window.lock",
            Section.LOCK,
            "When an unlock returns, the accesses of the epoch are complete at the origin and at the target."),
    WINDOW_FLUSH(
            "window.flush",
            Section.FLUSH,
            "A flush completes the accesses to a target at both ends, and the epoch goes on."),
    FINALIZE(
            "process.finalize",
            Section.FINALIZING,
            "MPI_Finalize returns once every process has called it, if the program has completed all its operations."),
    COMM_SPLIT_TYPE(
            "communicator.split-type",
            Section.COMMUNICATOR_CONSTRUCTORS,
            "Splitting by MPI_COMM_TYPE_SHARED divides a group into parts that can each share memory. Processes with equal keys keep their order."),
    ABI_VALUES(
            "abi.values",
            Section.ABI_VALUES,
            Edition.MPI_5_0,
            "In the standard ABI, each predefined handle and constant has the number that the annex lists."),
    ABI_HANDLE_CODES(
            "abi.handle-codes",
            Section.ABI_HANDLES,
            Edition.MPI_5_0,
            "The number of a predefined handle is put together from bits for its category and bits for its place in that category."),
    ABI_FILE_HANDLER(
            "abi.file-handler",
            Section.FILE_ERRORS,
            "Until a program changes it, the error handler of MPI_FILE_NULL is MPI_ERRORS_RETURN."),
    ABI_SERIALIZATION(
            "abi.serialization",
            Section.ABI_SERIALIZATION,
            Edition.MPI_5_0,
            "As an int, a predefined handle is its listed number, and any other handle lies outside the numbers that are reserved for those.");

    private final String id;
    private final Section section;
    private final Edition firstEdition;
    private final String paraphrase;

    Clause(String id, Section section, String paraphrase) {
        this(id, section, Edition.MPI_3_1, paraphrase);
    }

    Clause(String id, Section section, Edition firstEdition, String paraphrase) {
        this.id = id;
        this.section = section;
        this.firstEdition = firstEdition;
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
    public Edition firstEdition() {
        return firstEdition;
    }

    /** The revision of the suite that first judged by this clause. A baseline of an earlier one knows nothing of it. */
    public int since() {
        return switch (this) {
            case NAME_EMPTY, FILE_OUTSIDE_BOUNDS, FILE_EMPTY -> 2;
            // Later clauses are added at the end of the table.
            default -> compareTo(COMM_SPLIT) >= 0 ? 2 : 1;
        };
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
            case FINALIZE -> Optional.of("no case makes the call, which is judged when a process that ran cases ends");
            default -> Optional.empty();
        };
    }
}
