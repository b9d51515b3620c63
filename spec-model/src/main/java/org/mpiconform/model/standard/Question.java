package org.mpiconform.model.standard;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A place that has more than one {@link Reading}: the text supports several, or libraries have an established practice. */
public enum Question {
    PAIR_ELEMENTS(
            "pair-elements",
            "How many elements is a value/index pair that is passed by itself?",
            Clause.PAIR,
            Clause.ELEMENTS),
    ALIGNMENT_PADDING(
            "alignment-padding",
            "Which constructors pad the extent to the alignment of the entries?",
            Clause.ALIGNMENT,
            Clause.BOUNDS),
    NESTED_PADDING(
            "nested-padding",
            "Does the padding of a member count in the type that encloses it?",
            Clause.ALIGNMENT,
            Clause.STRUCT),
    EMPTY_MEMBER_BOUNDS(
            "empty-member-bounds",
            "Does the displacement of an empty member count in the bounds of a struct?",
            Clause.BOUNDS,
            Clause.COUNTS),
    EXTERNAL32_SIZE("external32-size", "Is MPI_Pack_external_size exact?", Clause.EXTERNAL_SIZE, Clause.EXTERNAL_PACK),
    VIEW_PREDEFINED_TYPES(
            "view-predefined-types",
            "What does MPI_File_get_view return for a predefined etype or filetype?",
            Clause.FILE_VIEW_TYPES,
            Clause.FILE_DEFAULT_VIEW),
    VIEW_TYPE_ATTRIBUTES(
            "view-type-attributes",
            "Do the types from MPI_File_get_view have the attributes of those that set the view?",
            Clause.FILE_VIEW_TYPES,
            Clause.ATTRIBUTE_COPY),
    POINTER_AFTER_SHORT_READ(
            "pointer-after-short-read",
            "How far does the individual file pointer move when a read meets the end of the file?",
            Clause.FILE_POINTER,
            Clause.FILE_SHORT_READ),
    SHARED_POINTER_AFTER_SHORT_READ(
            "shared-pointer-after-short-read",
            "How far does the shared file pointer move when a read meets the end of the file?",
            Clause.FILE_SHARED_POINTER,
            Clause.FILE_SHORT_READ),
    TYPE_FREED_BEFORE_START(
            "type-freed-before-start",
            "May a persistent request be started after its type has been freed?",
            Clause.FREE_IN_USE,
            Clause.MESSAGE_PERSISTENT),
    JAVA_BINDING_UNIT(
            "java-binding-unit",
            "What do the size and the bounds of a type count in a Java binding?",
            Clause.SIZE,
            Clause.JAVA_UNIT),
    ABI_ERROR_HANDLERS(
            "abi-error-handlers",
            "Which numbers do MPI_ERRORS_RETURN and MPI_ERRORS_ABORT have in the standard ABI?",
            Clause.ABI_VALUES,
            Clause.ABI_HANDLE_CODES),
    ABI_COMPLEX_TYPES(
            "abi-complex-types",
            "Which numbers do the float and double complex types of C and C++ have in the standard ABI?",
            Clause.ABI_VALUES,
            Clause.ABI_HANDLE_CODES);

    private final String id;
    private final String text;
    private final Clause subject;
    private final Clause context;

    Question(String id, String text, Clause subject, Clause context) {
        this.id = id;
        this.text = text;
        this.subject = subject;
        this.context = context;
    }

    public static Optional<Question> withId(String id) {
        return Arrays.stream(values()).filter(q -> q.id.equals(id)).findFirst();
    }

    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    public List<Clause> clauses() {
        return List.of(subject, context);
    }

    /** The readings, the literal one first. */
    public List<Reading> readings() {
        return Reading.of(this);
    }
}
