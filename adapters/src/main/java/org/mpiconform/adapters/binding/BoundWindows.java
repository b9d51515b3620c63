package org.mpiconform.adapters.binding;

import java.nio.ByteBuffer;
import java.util.List;
import org.mpiconform.model.call.Value;

/** Windows over a buffer of the program's, which is the one flavor whose memory the bindings let a program reach. */
final class BoundWindows {
    private static final int MOST_BYTES = 1 << 24;

    private record Made(Api window, ByteBuffer memory) {}

    private BoundWindows() {}

    static List<Value> make(BoundStep s) {
        return switch (s.call()) {
            case WIN_CREATE -> create(s);
            case WIN_CREATE_KEYVAL, WIN_FREE_KEYVAL, WIN_SET_ATTR, WIN_DELETE_ATTR -> caching(s);
            case WIN_GET_ATTR -> {
                if (s.text(1).equals("WIN_BASE")) {
                    throw BoundStep.inexpressible("the address of a buffer");
                }
                yield caching(s);
            }
            case PUT -> put(s, s.made(s.value(6), Made.class));
            default -> throw s.noSuchCall();
        };
    }

    private static List<Value> caching(BoundStep s) {
        return BoundTypes.caching(s, Api.type("Win"), () -> s.made(s.value(0), Made.class).window);
    }

    private static List<Value> create(BoundStep s) {
        if (s.number(0) > MOST_BYTES) {
            throw BoundStep.inexpressible("a large window on untouched memory");
        }
        ByteBuffer memory = ByteBuffer.allocateDirect(Math.max(1, s.integer(0)) + s.integer(2))
                .position(s.integer(2))
                .slice();
        int unit = s.integer(1);
        s.state().agreement.toGoOn();
        Api window = Api.type("Win").make(memory, s.integer(0), unit, Api.named("INFO_NULL"), s.state().world);
        s.keep(new Made(window, memory));
        s.state().cleanup.push(() -> window.call("free"));
        return BoundTypes.nothing(window.call("setErrhandler", Api.named("ERRORS_RETURN")));
    }

    private static List<Value> put(BoundStep s, Made made) {
        Mirror mirror = s.memory();
        Object[] arguments = {
            mirror.source(), s.integer(0), s.committed(1), s.integer(2), s.integer(3), s.integer(4), s.committed(5)
        };
        byte[] watched = mirror.memory.destination.block().bytes();
        int low = (int) mirror.memory.destination.span().low();
        s.state().agreement.toGoOn();
        while (mirror.memory.nextPass()) {
            made.memory.put(low, watched);
            mirror.around(() -> {
                made.window.call("fence", 0);
                made.window.call("put", arguments);
                made.window.call("fence", 0);
            });
            made.memory.get(low, watched);
        }
        return List.of(mirror.memory.moves());
    }
}
