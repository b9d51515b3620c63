package org.mpiconform.adapters.builtin;

import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.jvm.Address;
import org.mpiconform.adapters.jvm.Library;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;
import org.mpiconform.model.call.Values;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Combiner;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.MpiException;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.Predefined;

/** One rank of the built-in implementation. */
final class BuiltInLibrary implements Library {
    private static final long LONGEST_DENSE = 1 << 26;

    private record Place(Pointer pointer) implements Address {
        @Override
        public Address plus(long bytes) {
            return new Place(pointer.plus(bytes));
        }

        @Override
        public void store(byte[] bytes) {
            pointer.store(bytes);
        }

        @Override
        public byte[] load(int length) {
            return pointer.load(length).array();
        }

        @Override
        public long number() {
            return Mpi.getAddress(pointer);
        }

        @Override
        public Object argument() {
            return pointer;
        }
    }

    private final Communicator world;
    private final Communicator control;
    private final UserFunctions functions = new UserFunctions();

    BuiltInLibrary(Communicator world) {
        this.world = world;
        this.control = world.dup();
    }

    @Override
    public List<String> greeting() {
        return JavaGreeting.lines(world.size());
    }

    @Override
    public int rank() {
        return world.rank();
    }

    @Override
    public int size() {
        return world.size();
    }

    @Override
    public boolean all(boolean yes) {
        return world.size() > 1 ? control.allreduceMin(yes ? 1 : 0) == 1 : yes;
    }

    @Override
    public Skip lacks(String what) {
        return new Skip("the built-in implementation has no " + what);
    }

    @Override
    public Optional<String> spelling(Procedure procedure, Form form) {
        return Optional.of(Spellings.of(procedure, form));
    }

    @Override
    public Class<?> type(String name, Form form) {
        return Spellings.type(name, form);
    }

    @Override
    public @Nullable Object constant(String name, LongConsumer deleted) {
        return switch (name) {
            case "COMM_WORLD" -> world;
            case "add_entries" -> functions.add();
            case "compose_entries" -> functions.compose();
            default -> Constants.named(name, deleted);
        };
    }

    @Override
    public void operateOn(@Nullable Object datatype, Values.Operands entries) {
        functions.operateOn(datatype, entries);
    }

    @Override
    public Address allocate(long size, boolean packed) {
        return new Place((size <= LONGEST_DENSE ? Block.allocate((int) size) : Block.allocateSparse(size)).start());
    }

    @Override
    public Object adopt(Object result) {
        return result instanceof Pointer pointer ? new Place(pointer) : result;
    }

    @Override
    public RuntimeException raised(Throwable cause) {
        if (cause instanceof MpiException error) {
            return new Raised(error.errorClass().name());
        }
        return cause instanceof RuntimeException other ? other : new IllegalStateException(cause);
    }

    /** By the handle, since a name can be changed. */
    @Override
    public Optional<String> nameOf(Object type) {
        return ((Datatype) type).envelopeLarge().combiner() != Combiner.NAMED
                ? Optional.empty()
                : Predefined.names().stream()
                        .filter(name -> Predefined.byName(name).equals(Optional.of(type)))
                        .findFirst()
                        .map(JavaGreeting::symbol);
    }

    @Override
    public boolean isDerived(Object type) {
        return !((Datatype) type).isPredefined();
    }
}
