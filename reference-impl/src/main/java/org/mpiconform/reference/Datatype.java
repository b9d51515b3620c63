package org.mpiconform.reference;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A handle to an MPI datatype; handles are equal only if they are the same object. Get one from {@link Predefined},
 * {@link FortranTypes}, {@link Types} or {@link LargeTypes}. Every use after {@link #free} raises {@code ERR_TYPE}.
 *
 * <p>All ranks share the predefined handles, but each sees its own names and attributes on them. A derived handle
 * belongs to one thread at a time.
 */
public final class Datatype {
    private final Layouts layouts;
    private final Recipe recipe;
    private final String defaultName;
    private final @Nullable Element element;
    private final @Nullable Datatype baseType;
    private final @Nullable Datatype component;
    private final @Nullable Annotations ownAnnotations;
    private boolean committed;
    private boolean freed;

    Datatype(Layouts layouts, Recipe recipe) {
        this(layouts, recipe, "", null, recipe.datatypes());
    }

    /** A basic type. */
    Datatype(Element element, Recipe recipe, String defaultName) {
        this(Layouts.of(element), recipe, defaultName, element, List.of());
    }

    /** A type whose entries come from the given parts, which need not be the types that it decodes to. */
    Datatype(Layouts layouts, Recipe recipe, String defaultName, List<Datatype> parts) {
        this(layouts, recipe, defaultName, null, parts);
    }

    private Datatype(
            Layouts layouts, Recipe recipe, String defaultName, @Nullable Element element, List<Datatype> parts) {
        this.layouts = layouts;
        this.recipe = recipe;
        this.defaultName = defaultName;
        this.element = element;
        this.baseType = element != null ? this : common(parts, part -> part.baseType);
        this.component = recipe.isPredefined() ? this : common(parts, part -> part.component);
        this.ownAnnotations = recipe.isPredefined() ? null : new Annotations(defaultName);
        this.committed = recipe.isPredefined();
    }

    /** Returns the bytes of data in one copy, or {@link Mpi#UNDEFINED} beyond an {@code int} (§5.1.5). */
    public int size() {
        return Counts.intOrUndefined(sizeLarge());
    }

    /** Returns the bytes of data in one copy, or {@link Mpi#UNDEFINED} beyond a {@code long} (§5.1.5). */
    public long sizeLarge() {
        return Counts.longOrUndefined(typeMap().tally().bytes());
    }

    /** Returns the lower bound and the extent in bytes (§5.1.7). */
    public Extent extent() {
        return typeMap().bounds().toExtent();
    }

    /** Returns the same as {@link #extent}, because addresses and large counts are both 64 bits wide. */
    public Extent extentLarge() {
        return extent();
    }

    /** Returns the bounds in bytes of the entries alone, without markers or padding (§5.1.8). */
    public Extent trueExtent() {
        return typeMap().trueBounds().toExtent();
    }

    /** Returns the same as {@link #trueExtent}, because addresses and large counts are both 64 bits wide. */
    public Extent trueExtentLarge() {
        return trueExtent();
    }

    /** Returns the basic type that all entries have, if there is one. A type without entries has that of its parts. */
    public Optional<Datatype> baseType() {
        requireLive();
        return Optional.ofNullable(baseType);
    }

    /** Returns {@link #sizeLarge} counted in elements of the {@link #baseType} instead of bytes, if there is one. */
    public OptionalLong sizeInBaseElements() {
        return baseType().isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(Counts.longOrUndefined(typeMap().tally().elements()));
    }

    /** Returns {@link #extent} counted in elements of the {@link #baseType}, if both bounds are whole elements. */
    public Optional<BaseElementExtent> extentInBaseElements() {
        return baseType().flatMap(base -> typeMap().bounds().inElementsOf(base.size()));
    }

    /** Returns {@link #trueExtent} counted in elements of the {@link #baseType}, if both bounds are whole elements. */
    public Optional<BaseElementExtent> trueExtentInBaseElements() {
        return baseType().flatMap(base -> typeMap().trueBounds().inElementsOf(base.size()));
    }

    /** Returns whether this type is predefined, named or not, and so cannot be freed. */
    public boolean isPredefined() {
        return recipe.isPredefined();
    }

    /** Returns whether this type can be used to move data. */
    public boolean isCommitted() {
        requireLive();
        return committed;
    }

    /** Makes this type usable for moving data, and returns it (§5.1.9). */
    public Datatype commit() {
        requireLive();
        committed = true;
        return this;
    }

    /** Deletes the attributes and invalidates this handle; types built from it are unaffected (§5.1.9). */
    public void free() {
        if (isPredefined()) {
            throw new MpiException(ErrorClass.ERR_TYPE, this + " is predefined and cannot be freed");
        }
        attributes().deleteAll(this);
        freed = true;
    }

    /** Returns an unnamed copy that is committed if this is, with the attributes that their keys copy (§5.1.10). */
    public Datatype dup() {
        Datatype copy = new Datatype(layouts(), Recipe.of(Combiner.DUP).from(this));
        copy.committed = committed;
        try {
            attributes().copyAll(this, copy.attributes());
        } catch (RuntimeException failure) {
            // The caller never gets the handle, so nothing else could release what was already copied.
            copy.free();
            throw failure;
        }
        return copy;
    }

    /** Returns how this type was made; raises {@code ERR_TYPE} if that took large counts (§5.1.13). */
    public Envelope envelope() {
        requireSmallForm();
        return envelopeLarge();
    }

    /** Returns how this type was made, by either form of a constructor (§5.1.13). */
    public Envelope envelopeLarge() {
        requireLive();
        return recipe.envelope();
    }

    /** Does what {@link #contentsLarge} does, but raises {@code ERR_TYPE} for a type made with large counts. */
    public void contents(int[] integers, long[] addresses, Datatype[] datatypes) {
        requireSmallForm();
        contentsLarge(integers, addresses, new long[0], datatypes);
    }

    /**
     * Writes the constructor's arguments to the start of the arrays, which must be at least as long as the envelope
     * says (§5.1.13). A derived argument comes back as a new handle without name, attributes or commitment.
     */
    public void contentsLarge(int[] integers, long[] addresses, long[] largeCounts, Datatype[] datatypes) {
        requireLive();
        recipe.decodeInto(integers, addresses, largeCounts, datatypes);
    }

    /** Returns the name last set; by default a named predefined type has its MPI name and any other none (§7.8). */
    public String name() {
        return annotations().name();
    }

    /** Sets the name, cut to {@code MAX_OBJECT_NAME - 1} characters and without trailing spaces (§7.8). */
    public void setName(String name) {
        annotations().setName(name);
    }

    /** Returns the value cached under the key, if there is one (§7.7.4). */
    public <T> Optional<T> attribute(Keyval<T> key) {
        return attributes().get(key.key());
    }

    /** Caches a value under the key, after deleting any earlier one (§7.7.4). */
    public <T> void setAttribute(Keyval<T> key, T value) {
        attributes().set(this, key.key(), value);
    }

    /** Calls the key's delete callback and removes the value; does nothing if there is none (§7.7.4). */
    public void deleteAttribute(Keyval<?> key) {
        attributes().delete(this, key.key());
    }

    @Override
    public String toString() {
        return defaultName.isEmpty() ? "a " + recipe.envelope().combiner() + " datatype" : defaultName;
    }

    TypeMap typeMap() {
        return layouts().memory();
    }

    TypeMap typeMap(Representation representation) {
        return layouts().in(representation);
    }

    Layouts layouts() {
        requireLive();
        return layouts;
    }

    /** The one element of a basic type; empty for pairs and derived types. */
    Optional<Element> element() {
        requireLive();
        return Optional.ofNullable(element);
    }

    /** Runs a callback of a pending operation, for which this handle stays valid even if it was freed (§5.1.9). */
    void whileRetained(Runnable callback) {
        if (!freed) {
            callback.run();
            return;
        }
        freed = false;
        try {
            callback.run();
        } finally {
            freed = true;
        }
    }

    /** The handle that decoding returns for this type, which may have been freed since it was an argument. */
    Datatype equivalent() {
        return isPredefined() ? this : new Datatype(layouts, recipe, "", List.of(this));
    }

    /** The one predefined type that this is built from (§12.3.4). Unlike the {@link #baseType}, it can be a pair. */
    Optional<Datatype> component() {
        requireLive();
        return Optional.ofNullable(component);
    }

    private static @Nullable Datatype common(List<Datatype> parts, Function<Datatype, @Nullable Datatype> property) {
        Datatype first = parts.isEmpty() ? null : property.apply(parts.get(0));
        return parts.stream().allMatch(part -> Objects.equals(property.apply(part), first)) ? first : null;
    }

    private Attributes<Datatype> attributes() {
        return annotations().attributes();
    }

    private Annotations annotations() {
        requireLive();
        return ownAnnotations != null ? ownAnnotations : RankState.current().annotationsOf(this, defaultName);
    }

    private void requireLive() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_TYPE, this + " is used after it was freed");
        }
    }

    private void requireSmallForm() {
        if (envelopeLarge().largeCounts() > 0) {
            throw new MpiException(ErrorClass.ERR_TYPE, this + " was made with large counts; use the large form");
        }
    }
}
