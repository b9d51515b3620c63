package org.mpiconform.model.standard;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One answer to a {@link Question}, with its argument from the text. The rules of the model execute it. */
public enum Reading {
    TWO(
            Question.PAIR_ELEMENTS,
            "two",
            Ground.TEXT,
            Clause.PAIR,
            "A pair is two elements.",
            "The pair types are defined as if a constructor had built them from two basic types, and MPI_Get_elements counts the basic elements of a type map."),
    ONE(
            Question.PAIR_ELEMENTS,
            "one",
            Ground.PRACTICE,
            Clause.ELEMENTS,
            "A pair passed by itself is one element; inside a derived type it is two.",
            "Libraries treat every named type as one element. MPI_Get_elements and MPI_Get_count are said to agree only for basic types, which pairs are not, but the text never speaks of counting a pair."),
    EVERY_CONSTRUCTOR(
            Question.ALIGNMENT_PADDING,
            "every-constructor",
            Ground.TEXT,
            Clause.ALIGNMENT,
            "Every constructor pads.",
            "The formula for the upper bound is stated for any type map, and a type map does not remember its constructor."),
    STRUCT_ONLY(
            Question.ALIGNMENT_PADDING,
            "struct-only",
            Ground.PRACTICE,
            Clause.ALIGNMENT,
            "Only a struct pads; any other type spans its copies, each with its whole extent.",
            "Libraries pad where a compiler would. The formula makes no such exception, but its rationale and its examples are about structures, and the text never speaks of padding another type."),
    DROPPED(
            Question.NESTED_PADDING,
            "dropped",
            Ground.TEXT,
            Clause.ALIGNMENT,
            "The padding is computed anew from the entries.",
            "Padding is not an entry, and the bounds of the enclosing type depend on its entries and markers alone."),
    INHERITED(
            Question.NESTED_PADDING,
            "inherited",
            Ground.PRACTICE,
            Clause.STRUCT,
            "A member takes up its whole extent, padding included.",
            "Libraries compute bounds from the bounds of the members, as a C compiler gives a nested structure its full size. The text never speaks of the padding of a member."),
    IGNORED(
            Question.EMPTY_MEMBER_BOUNDS,
            "ignored",
            Ground.TEXT,
            Clause.COUNTS,
            "An empty member has no effect.",
            "It adds nothing to the type map, and the bounds depend on the type map alone."),
    COUNTED(
            Question.EMPTY_MEMBER_BOUNDS,
            "counted",
            Ground.PRACTICE,
            Clause.BOUNDS,
            "The struct reaches to the displacement of an empty member, and its true bounds may too.",
            "Libraries give an empty type bounds of its own, and compute the bounds of a struct from those of all members that have a block length. The text speaks of a block length of zero, but never of a member that is empty."),
    EXACT(
            Question.EXTERNAL32_SIZE,
            "exact",
            Ground.TEXT,
            Clause.EXTERNAL_PACK,
            "It is the number of bytes that packing writes.",
            "The format is fixed and has no header, and unlike MPI_Pack_size the result is not called an upper bound."),
    UPPER_BOUND(
            Question.EXTERNAL32_SIZE,
            "upper-bound",
            Ground.TEXT,
            Clause.EXTERNAL_SIZE,
            "It may be more than packing writes.",
            "The result is described only as the size that packing needs, and so is that of MPI_Pack_size, which is an upper bound."),

    NEW_TYPE(
            Question.VIEW_PREDEFINED_TYPES,
            "new-type",
            Ground.TEXT,
            Clause.FILE_VIEW_TYPES,
            "A new type with the same type map, which the caller frees.",
            "The returned types are called new datatypes, and that sentence makes no exception for predefined ones."),
    SAME_HANDLE(
            Question.VIEW_PREDEFINED_TYPES,
            "same-handle",
            Ground.TEXT,
            Clause.FILE_VIEW_TYPES,
            "The predefined type itself.",
            "The caller is told to free the returned types only if they are derived, so they may be predefined."),
    NOT_COPIED(
            Question.VIEW_TYPE_ATTRIBUTES,
            "not-copied",
            Ground.TEXT,
            Clause.FILE_VIEW_TYPES,
            "They have no attributes.",
            "They are new types that are promised an equal type map and nothing more, and only MPI_Type_dup is said to run copy callbacks."),
    COPIED(
            Question.VIEW_TYPE_ATTRIBUTES,
            "copied",
            Ground.PRACTICE,
            Clause.ATTRIBUTE_COPY,
            "The copy callbacks run, as for a duplicate.",
            "Libraries make the new types by duplicating. Only MPI_Type_dup is said to copy attributes, but the text never speaks of those of a view."),
    REQUESTED(
            Question.POINTER_AFTER_SHORT_READ,
            "requested",
            Ground.TEXT,
            Clause.FILE_POINTER,
            "By what was requested.",
            "The formula for the new offset has the count of the call in it, and a nonblocking call moves the pointer before the amount read is known."),
    ACCESSED(
            Question.POINTER_AFTER_SHORT_READ,
            "accessed",
            Ground.TEXT,
            Clause.FILE_SHORT_READ,
            "By what was read; a nonblocking or split read may go by the request.",
            "The prose puts the pointer behind the last item accessed, and the section on file size says that pointers move by the amount accessed."),
    SHARED_REQUESTED(
            Question.SHARED_POINTER_AFTER_SHORT_READ,
            "requested",
            Ground.TEXT,
            Clause.FILE_POINTER,
            "By what was requested.",
            "The formula for the new offset holds for both kinds of pointer, and ordered accesses are said to go by the request."),
    SHARED_ACCESSED(
            Question.SHARED_POINTER_AFTER_SHORT_READ,
            "accessed",
            Ground.TEXT,
            Clause.FILE_SHARED_POINTER,
            "By what was read; a nonblocking or split read may go by the request.",
            "The shared pointer is said to move behind the last etype that will be accessed, which a short read puts at the end of the file."),

    KEPT_BY_REQUEST(
            Question.TYPE_FREED_BEFORE_START,
            "kept",
            Ground.TEXT,
            Clause.MESSAGE_PERSISTENT,
            "Yes: the request keeps the type.",
            "The arguments are bound to the request when it is made, so it is using the type from then on, and a free only marks a type that is in use."),
    ONLY_WHILE_ACTIVE(
            Question.TYPE_FREED_BEFORE_START,
            "erroneous",
            Ground.TEXT,
            Clause.FREE_IN_USE,
            "No: only a request that has been started keeps the type.",
            "A freed object is promised to last for the operations that are pending, and since MPI-4.1 that word means started and not yet complete."),

    BYTES(
            Question.JAVA_BINDING_UNIT,
            "bytes",
            Ground.TEXT,
            Clause.SIZE,
            "Bytes.",
            "The calls that it binds count bytes, and so do its own constructors."),
    BASE_ELEMENTS(
            Question.JAVA_BINDING_UNIT,
            "base-elements",
            Ground.PRACTICE,
            Clause.JAVA_UNIT,
            "Elements of the predefined type from which the type descends; for a struct, bytes.",
            "Bindings count as Java indexes its arrays, by element. The calls that they bind count bytes, but the text never speaks of Java."),
    HANDLERS_OF_ANNEX(
            Question.ABI_ERROR_HANDLERS,
            "annex",
            Ground.TEXT,
            Clause.ABI_VALUES,
            "MPI_ERRORS_ABORT is 322, and MPI_ERRORS_RETURN is 323.",
            "Annex A lists these numbers, and chapter 20 sends the reader there for all constants and for the int of a handle."),
    HANDLERS_OF_CHAPTER(
            Question.ABI_ERROR_HANDLERS,
            "chapter",
            Ground.TEXT,
            Clause.ABI_HANDLE_CODES,
            "MPI_ERRORS_RETURN is 322, and MPI_ERRORS_ABORT is 323.",
            "Chapter 20 names its own tables as the definition of handles, and table 40 ends MPI_ERRORS_RETURN in the bits 010 and MPI_ERRORS_ABORT in 011."),
    COMPLEX_OF_ANNEX(
            Question.ABI_COMPLEX_TYPES,
            "annex",
            Ground.TEXT,
            Clause.ABI_VALUES,
            "The float types of C and C++ are 530 and 531, and the double ones 534 and 535.",
            "Annex A lists these numbers, and chapter 20 sends the reader there for all constants and for the int of a handle."),
    COMPLEX_OF_CHAPTER(
            Question.ABI_COMPLEX_TYPES,
            "chapter",
            Ground.TEXT,
            Clause.ABI_HANDLE_CODES,
            "The float types of C and C++ are 529 and 530, and the double ones 533 and 534.",
            "Chapter 20 names its own tables as the definition of handles, and table 32 ends these types in the bits 001, 010, 101 and 110.");

    /** What a reading rests on. */
    public enum Ground {
        /** A passage of the standard says it. */
        TEXT,
        /**
         * A general definition gives another answer, but no passage speaks of the very case, and a current library
         * follows this rule wherever it applies.
         */
        PRACTICE
    }

    private static final Map<Question, List<Reading>> BY_QUESTION =
            Arrays.stream(values()).collect(Collectors.groupingBy(Reading::question, Collectors.toUnmodifiableList()));

    private final Question question;
    private final String id;
    private final Ground ground;
    private final Clause clause;
    private final String statement;
    private final String argument;

    Reading(Question question, String id, Ground ground, Clause clause, String statement, String argument) {
        this.question = question;
        this.id = id;
        this.ground = ground;
        this.clause = clause;
        this.statement = statement;
        this.argument = argument;
    }

    static List<Reading> of(Question question) {
        return Objects.requireNonNull(BY_QUESTION.get(question));
    }

    public Question question() {
        return question;
    }

    public String id() {
        return id;
    }

    public Ground ground() {
        return ground;
    }

    /** The clause on which the argument leans. */
    public Clause clause() {
        return clause;
    }

    public String statement() {
        return statement;
    }

    public String argument() {
        return argument;
    }

    /** Whether this reading permits all that the literal one does, so that no answer can rule it out in the other's favour. */
    public boolean relaxesLiteral() {
        return this == UPPER_BOUND || this == ONLY_WHILE_ACTIVE;
    }
}
