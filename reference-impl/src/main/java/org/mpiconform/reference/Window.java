package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One rank's handle to a window (MPI-5.0 §12.2). Sizes and displacement units may differ between ranks. Every use
 * after {@link #free} raises {@code ERR_WIN}.
 */
public final class Window implements WindowTransfers, WindowSynchronization {
    private final Collective group;
    private final Flavor flavor;
    private final List<Exposure> exposures;
    /** The memory that the library allocated, as this rank maps it; for a shared window, that of all ranks. */
    private final Block allocation;

    private final Epochs epochs;
    private final Attributes<Window> predefinedAttributes = new Attributes<>();
    private final Attributes<Window> attributes = new Attributes<>();
    private String name = "";
    private boolean freed;

    private Window(Collective group, Flavor flavor, List<Exposure> exposures, Block allocation) {
        this.group = group;
        this.flavor = flavor;
        this.exposures = exposures;
        this.allocation = allocation;
        this.epochs = new Epochs(group);
        Segment own = segmentOf(group.rank());
        predefinedAttributes.set(this, WindowKeyval.BASE.key(), own.base());
        predefinedAttributes.set(this, WindowKeyval.SIZE.key(), own.size());
        predefinedAttributes.set(this, WindowKeyval.DISP_UNIT.key(), own.dispUnit());
        predefinedAttributes.set(this, WindowKeyval.CREATE_FLAVOR.key(), flavor);
        predefinedAttributes.set(this, WindowKeyval.MODEL.key(), MemoryModel.UNIFIED);
    }

    /** Exposes memory that the caller has; with a size of zero, the base can be any pointer (§12.2.1). Collective. */
    public static Window create(Communicator communicator, Pointer base, long size, int dispUnit) {
        Collective group = new Collective(communicator);
        List<Exposure> exposures = group.gather("create", () -> new Exposure.Fixed(Segment.over(base, size, dispUnit)));
        return new Window(group, Flavor.CREATE, exposures, Block.allocate(0));
    }

    /** Exposes new zeros, which start at {@link #base} (§12.2.2). Collective. */
    public static Window allocate(Communicator communicator, long size, int dispUnit) {
        Collective group = new Collective(communicator);
        List<Block> blocks = group.gather("allocate", () -> {
            Segment.check(size, dispUnit);
            return Block.allocateSparse(size);
        });
        Block own = blocks.get(group.rank());
        List<Exposure> exposures =
                group.gather("allocate", () -> new Exposure.Fixed(new Segment(own.start(), size, dispUnit)));
        return new Window(group, Flavor.ALLOCATE, exposures, own);
    }

    /** Exposes new zeros that every rank can reach, with the segments adjacent in rank order (§12.2.3). Collective. */
    public static Window allocateShared(Communicator communicator, long size, int dispUnit) {
        Collective group = new Collective(communicator);
        List<Long> sizes = group.gather("allocateShared", () -> {
            Segment.check(size, dispUnit);
            return size;
        });
        Storage storage = group.fromRoot("allocateShared", () -> new Storage.Sparse(total(sizes)));
        Block all = group.gather("allocateShared", () -> Block.map(storage)).get(group.rank());
        Segment own = new Segment(all.at(total(sizes.subList(0, group.rank()))), size, dispUnit);
        List<Exposure> exposures = group.gather("allocateShared", () -> new Exposure.Fixed(own));
        return new Window(group, Flavor.SHARED, exposures, all);
    }

    /** Returns a window that exposes nothing until memory is attached (§12.2.4). Collective. */
    public static Window createDynamic(Communicator communicator) {
        Collective group = new Collective(communicator);
        List<Exposure> exposures = group.gather("createDynamic", Exposure.Attached::new);
        return new Window(group, Flavor.DYNAMIC, exposures, Block.allocate(0));
    }

    /** Exposes memory through a dynamic window; accesses reach it by its address (§12.2.4). */
    public void attach(Pointer base, long size) {
        attached().attach(base, size);
    }

    /** Stops exposing the memory that was attached at that base (§12.2.4). */
    public void detach(Pointer base) {
        attached().detach(base);
    }

    /** Deletes the attributes, and releases the memory if the library allocated it (§12.2.5). Collective. */
    public void free() {
        requireLive();
        group.each("free", epochs::requireClosed);
        group.each("free", () -> attributes.deleteAll(this));
        freed = true;
        allocation.close();
    }

    /** Returns where the caller's segment starts, which is also the attribute {@link WindowKeyval#BASE}. */
    public Pointer base() {
        return segmentOf(groupRank()).base();
    }

    /** Returns the number of ranks in the window's group (§12.2.6). */
    public int groupSize() {
        requireLive();
        return group.size();
    }

    /** Returns the world's rank of each member of the window's group, in the group's order (§12.2.6). */
    public int[] groupInWorld() {
        requireLive();
        return group.worldRanks();
    }

    /** Returns the caller's rank in the window's group (§12.2.6). */
    public int groupRank() {
        requireLive();
        return group.rank();
    }

    /**
     * Returns a rank's segment in the caller's addresses; {@link Mpi#PROC_NULL} stands for the lowest rank whose size
     * is not zero (§12.2.3). Unless the window is shared, another rank's segment is out of reach and has size zero.
     */
    public Segment sharedQuery(int rank) {
        requireLive();
        if (flavor == Flavor.DYNAMIC) {
            throw new MpiException(ErrorClass.ERR_RMA_FLAVOR, "a dynamic window has no segments to query");
        }
        int owner = rank == Mpi.PROC_NULL ? lowestRankWithMemory() : rank;
        Segment segment = segmentOf(owner);
        if (flavor == Flavor.SHARED) {
            long offset = IntStream.range(0, owner)
                    .mapToLong(lower -> segmentOf(lower).size())
                    .sum();
            return new Segment(allocation.at(offset), segment.size(), segment.dispUnit());
        }
        return owner == group.rank() ? segment : new Segment(Block.allocate(0).start(), 0, segment.dispUnit());
    }

    /** Returns the name that this rank last set, or an empty one (§7.8). */
    public String name() {
        requireLive();
        return name;
    }

    /** Sets the name, cut to {@code MAX_OBJECT_NAME - 1} characters and without trailing spaces (§7.8). */
    public void setName(String name) {
        requireLive();
        this.name = Annotations.stored(name);
    }

    /** Returns the value cached under the key, if there is one; a predefined key always has one (§7.7.3). */
    public <T> Optional<T> attribute(WindowKeyval<T> key) {
        requireLive();
        return (key.isPredefined() ? predefinedAttributes : attributes).get(key.key());
    }

    /** Caches a value under the key, after deleting any earlier one (§7.7.3). */
    public <T> void setAttribute(WindowKeyval<T> key, T value) {
        requireLive();
        attributes.set(this, key.userKey(), value);
    }

    /** Calls the key's delete callback and removes the value; does nothing if there is none (§7.7.3). */
    public void deleteAttribute(WindowKeyval<?> key) {
        requireLive();
        attributes.delete(this, key.userKey());
    }

    Epochs epochs() {
        requireLive();
        return epochs;
    }

    private static long total(List<Long> sizes) {
        return Counts.saturated(sizes.stream().map(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add));
    }

    private int lowestRankWithMemory() {
        return IntStream.range(0, group.size())
                .filter(rank -> segmentOf(rank).size() > 0)
                .findFirst()
                .orElse(0);
    }

    private Segment segmentOf(int rank) {
        return exposureOf(rank).segment();
    }

    Exposure exposureOf(int rank) {
        if (rank < 0 || rank >= group.size()) {
            throw new MpiException(ErrorClass.ERR_RANK, "rank " + rank + " is not in a group of " + group.size());
        }
        return exposures.get(rank);
    }

    private Exposure.Attached attached() {
        if (exposureOf(groupRank()) instanceof Exposure.Attached own) {
            return own;
        }
        throw new MpiException(
                ErrorClass.ERR_RMA_FLAVOR, "only a dynamic window has attached memory, not one of flavor " + flavor);
    }

    private void requireLive() {
        if (freed) {
            throw new MpiException(ErrorClass.ERR_WIN, "the window is used after it was freed");
        }
    }
}
