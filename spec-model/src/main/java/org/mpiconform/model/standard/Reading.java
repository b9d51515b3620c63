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
            Ground.TEXT,
            Clause.ELEMENTS,
            "A pair passed by itself is one element; inside a derived type it is two.",
            "The pair types are predefined and named, like the basic types, and for a basic type MPI_Get_elements and MPI_Get_count are said to agree."),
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
            Ground.TEXT,
            Clause.ALIGNMENT,
            "Only a struct pads; any other type spans its copies, each with its whole extent.",
            "The rationale for the padding is about arrays of structures, which a compiler pads. Elsewhere nothing needs it, since x86 can reach a value at any address."),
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
            "A C compiler gives a nested structure its full size, and libraries compute bounds from the bounds of the members."),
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
            "Libraries give an empty type bounds of its own, and compute the bounds of a struct from those of all members that have a block length."),
    EMPTY(
            Question.UNNAMED_TYPE_NAME,
            "empty",
            Ground.TEXT,
            Clause.NAME,
            "It is empty.",
            "The calls for datatypes mirror those for communicators, where a missing name is returned as an empty one."),
    LIBRARY_CHOSEN(
            Question.UNNAMED_TYPE_NAME,
            "library-chosen",
            Ground.TEXT,
            Clause.NAME_DEFAULT,
            "The library chooses it, but may not hand on the name of the old type.",
            "The empty name is promised only for communicators. Of datatypes the text says no more than that names are not inherited, and that named ones have defaults."),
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
            "The result is described only as a buffer size that packing needs, and the call mirrors MPI_Pack_size."),

    NEW_TYPE(
            Question.VIEW_PREDEFINED_TYPES,
            "new-type",
            Ground.TEXT,
            Clause.FILE_VIEW_TYPES,
            "A new type with the same type map, which the caller frees.",
            "The returned types are called new datatypes, with no exception for predefined ones."),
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
            Ground.TEXT,
            Clause.ATTRIBUTE_COPY,
            "The copy callbacks run, as for a duplicate.",
            "The text leaves open how the new types are made, and duplicating is the standard's own way to make an equal type."),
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
            "The prose puts the pointer behind the last item accessed, and the section on file size contrasts that amount with the one requested."),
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
            Ground.TEXT,
            Clause.JAVA_UNIT,
            "Elements of the predefined type from which the type descends; for a struct, bytes.",
            "The standard does not cover Java, whose buffers are arrays that are indexed by element.");

    /** What a reading rests on. */
    public enum Ground {
        TEXT,
        /** Every current library follows the reading, against the letter. */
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
        return this == UPPER_BOUND || this == LIBRARY_CHOSEN;
    }
}
