package org.mpiconform.adapters.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.mpiconform.adapters.jvm.Interpreter;
import org.mpiconform.adapters.jvm.Memory;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Value;
import org.mpiconform.reference.Block;
import org.mpiconform.reference.Communicator;
import org.mpiconform.reference.Datatype;
import org.mpiconform.reference.Mpi;
import org.mpiconform.reference.Pointer;
import org.mpiconform.reference.Predefined;
import org.mpiconform.reference.Segment;
import org.mpiconform.reference.Window;
import org.mpiconform.reference.WindowKeyval;

/** Windows, their attributes and their memory, observed as windows.c describes. */
final class WindowHandlers {
    private static final long POOL = 1L << 34;
    private static final int TAG = 8;

    /** A window, and the pointer from which its memory is counted. */
    private record Made(Window window, Pointer base, long size, boolean dynamic) {}

    /** Keeps the type of a key's values. */
    private record Key(WindowKeyval<Long> keyval) {}

    private WindowHandlers() {}

    static List<Value> make(Arguments a) {
        return switch (a.call()) {
            case WIN_CREATE, WIN_ALLOCATE, WIN_ALLOCATE_SHARED, WIN_CREATE_DYNAMIC ->
                JavaHandlers.nothing(() -> create(a));
            case WIN_CREATE_KEYVAL -> createKeyval(a);
            case WIN_FREE_KEYVAL -> {
                key(a, 0).free();
                a.forget(0);
                yield List.of(new Value.Sym("KEYVAL_INVALID"));
            }
            case PUT -> put(a, a.resolve(a.values().get(6), Made.class));
            default -> onWindow(a, a.resolve(a.values().get(0), Made.class));
        };
    }

    private static List<Value> onWindow(Arguments a, Made made) {
        Window window = made.window;
        return switch (a.call()) {
            case WIN_ATTACH -> JavaHandlers.nothing(() -> window.attach(made.base.plus(a.number(1)), a.number(2)));
            case WIN_DETACH -> JavaHandlers.nothing(() -> window.detach(made.base.plus(a.number(1))));
            case WIN_FREE -> {
                window.free();
                a.forget(0);
                yield List.of(new Value.Sym("WIN_NULL"), CachingHandlers.deletions(a));
            }
            case WIN_SET_ATTR -> {
                window.setAttribute(key(a, 1), a.number(2));
                yield List.of(CachingHandlers.deletions(a));
            }
            case WIN_DELETE_ATTR -> {
                window.deleteAttribute(key(a, 1));
                yield List.of(CachingHandlers.deletions(a));
            }
            case WIN_GET_ATTR -> List.of(attribute(a, made).orElse(new Value.Sym("ABSENT")));
            case WIN_GET_GROUP -> {
                int[] world = IntStream.range(0, a.state().world.size()).toArray();
                int[] group = window.groupInWorld();
                yield List.of(
                        new Value.Sym(
                                Arrays.equals(group, world)
                                        ? "IDENT"
                                        : Arrays.equals(
                                                        Arrays.stream(group)
                                                                .sorted()
                                                                .toArray(),
                                                        world)
                                                ? "SIMILAR"
                                                : "UNEQUAL"),
                        Value.of(window.groupSize()),
                        Value.of(window.groupRank()));
            }
            case WIN_SHARED_QUERY -> query(a, made);
            default -> throw new IllegalStateException("no handler for " + a.call());
        };
    }

    private static void create(Arguments a) {
        Communicator comm = a.values().stream()
                .filter(Value.Ref.class::isInstance)
                .map(given -> a.resolve(given, Object.class))
                .filter(Communicator.class::isInstance)
                .map(Communicator.class::cast)
                .findFirst()
                .orElse(a.state().world);
        boolean dynamic = a.call() == Call.WIN_CREATE_DYNAMIC;
        long size = dynamic ? 0 : a.number(0);
        if (!dynamic && a.number(1) != a.integer(1)) {
            throw new Interpreter.Skip("a displacement unit of the built-in implementation is an int");
        }
        long offset = a.call() == Call.WIN_CREATE ? a.number(2) : 0;
        Pointer own = Block.allocateSparse(dynamic ? POOL : Math.max(0, size) + offset)
                .at(offset);
        a.state().agreeToGoOn();
        Window window = switch (a.call()) {
            case WIN_CREATE -> Window.create(comm, own, size, a.integer(1));
            case WIN_ALLOCATE -> Window.allocate(comm, size, a.integer(1));
            case WIN_ALLOCATE_SHARED -> Window.allocateShared(comm, size, a.integer(1));
            default -> Window.createDynamic(comm);
        };
        Made made = new Made(window, dynamic || a.call() == Call.WIN_CREATE ? own : window.base(), size, dynamic);
        a.state().keep(made);
        a.state().cleanup.push(() -> {
            if (a.state().made.containsValue(made)) {
                window.free();
            }
        });
    }

    private static List<Value> createKeyval(Arguments a) {
        CaseState state = a.state();
        Key key = new Key(WindowKeyval.create(
                a.word(1).equals("RECORD_FN")
                        ? (window, keyval, value) -> state.deleted.add(value)
                        : WindowKeyval.<Long>nullDelete()));
        state.keep(key);
        state.cleanup.addLast(() -> {
            if (state.made.containsValue(key)) {
                key.keyval.free();
            }
        });
        return List.of(new Value.Sym("VALID"));
    }

    private static WindowKeyval<Long> key(Arguments a, int i) {
        return a.resolve(a.values().get(i), Key.class).keyval;
    }

    private static Optional<Value> attribute(Arguments a, Made made) {
        Window window = made.window;
        return switch (a.word(1)) {
            case "WIN_BASE" ->
                window.attribute(WindowKeyval.BASE)
                        .map(base -> base.equals(Pointer.BOTTOM) ? new Value.Sym("BOTTOM") : distance(base, made.base));
            case "WIN_SIZE" -> window.attribute(WindowKeyval.SIZE).map(Value::of);
            case "WIN_DISP_UNIT" -> window.attribute(WindowKeyval.DISP_UNIT).map(unit -> Value.of(unit));
            case "WIN_CREATE_FLAVOR" ->
                window.attribute(WindowKeyval.CREATE_FLAVOR).map(flavor -> new Value.Sym("WIN_FLAVOR_" + flavor));
            case "WIN_MODEL" -> window.attribute(WindowKeyval.MODEL).map(model -> new Value.Sym("WIN_" + model));
            default -> window.attribute(key(a, 1)).map(Value::of);
        };
    }

    private static Value distance(Pointer pointer, Pointer known) {
        return Value.of(Mpi.getAddress(pointer) - Mpi.getAddress(known));
    }

    private static List<Value> query(Arguments a, Made made) {
        Communicator world = a.state().world;
        int first = world.allreduceMin(made.size > 0 ? world.rank() : world.size() - 1);
        if (made.size > 0) {
            made.base.store(new byte[] {(byte) (world.rank() + 1)});
        }
        made.window.fence();
        Segment segment = made.window.sharedQuery(rank(a, 1));
        return List.of(
                Value.of(segment.size()),
                Value.of(segment.dispUnit()),
                distance(segment.base(), made.window.sharedQuery(first).base()),
                Value.of(segment.size() > 0 ? segment.base().load(1).get() - 1 : -1));
    }

    private static int rank(Arguments a, int i) {
        return a.values().get(i) instanceof Value.Sym ? Mpi.PROC_NULL : a.integer(i);
    }

    private static List<Value> put(Arguments a, Made made) {
        Memory memory = new Memory(a.state()::anchored, a.list(7));
        Datatype originType = a.committed(1);
        Datatype targetType = a.committed(5);
        int target = rank(a, 2);
        a.state().agreeToGoOn();
        long displacement = a.number(3) + (made.dynamic ? poolOf(a.state().world, made, target) : 0);
        memory.destination.placeAt(made.base);
        while (memory.nextPass()) {
            made.window.fence();
            made.window.put(
                    memory.source.buffer(), a.number(0), originType, target, displacement, a.number(4), targetType);
            made.window.fence();
        }
        return List.of(memory.moves());
    }

    /** Every rank tells every other where the memory for its regions lies. */
    private static long poolOf(Communicator world, Made made, int target) {
        Block address = Block.allocate(Long.BYTES);
        address.view().putLong(Mpi.getAddress(made.base));
        IntStream.range(0, world.size()).forEach(rank -> world.send(address.start(), 1, Predefined.AINT, rank, TAG));
        long found = 0;
        for (int rank = 0; rank < world.size(); rank++) {
            world.recv(address.start(), 1, Predefined.AINT, rank, TAG);
            found = rank == target ? address.view().getLong(0) : found;
        }
        return found;
    }
}
