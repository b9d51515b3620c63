package org.mpiconform.adapters.builtin;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Group;
import org.mpiconform.reference.MpiFile;
import org.mpiconform.reference.Window;

/** What a C binding over the built-in implementation would add to it. {@link Spellings} names these methods. */
public final class Shims {
    /** The results of comparing two groups. */
    public enum Comparison {
        IDENT,
        SIMILAR,
        UNEQUAL
    }

    /** A group as its ranks in the world, the place of the caller in it, and for the world the group itself. */
    public record Members(
            List<Integer> inWorld, int rank, @Nullable Group handle) {
        public int size() {
            return inWorld.size();
        }

        public Comparison compare(Members other) {
            if (inWorld.equals(other.inWorld)) {
                return Comparison.IDENT;
            }
            return size() == other.size() && inWorld.containsAll(other.inWorld)
                    ? Comparison.SIMILAR
                    : Comparison.UNEQUAL;
        }
    }

    private Shims() {}

    public static Members groupOf(Window window) {
        return new Members(Arrays.stream(window.groupInWorld()).boxed().toList(), window.groupRank(), null);
    }

    public static Members worldGroup(Communicator world) {
        return new Members(IntStream.range(0, world.size()).boxed().toList(), world.rank(), world.group());
    }

    public static String nameOf(@Nullable Datatype type) {
        return type == null ? "MPI_DATATYPE_NULL" : type.name();
    }

    public static MpiFile open(Communicator communicator, String name, int amode) {
        return MpiFile.open(communicator, Path.of(name), amode);
    }
}
