package org.mpiconform.adapters.binding;

import java.nio.ByteBuffer;
import org.mpiconform.adapters.jvm.Memory;
import org.mpiconform.adapters.jvm.Region;
import org.mpiconform.model.call.Value;

/** The memory of a call in direct buffers, the only kind whose addresses the bindings pass on as they are. */
final class Mirror {
    /** Room for a library that strays, since a JVM has no guard pages to offer. */
    private static final int MARGIN = 1 << 12;

    final Memory memory;
    private final ByteBuffer source;
    private final ByteBuffer destination;

    Mirror(Memory memory) {
        if (!Region.isDense(Math.max(
                memory.packed.sizeLarge(),
                Math.max(
                        memory.source.span().length(), memory.destination.span().length())))) {
            throw BoundStep.inexpressible("so large a buffer on untouched memory");
        }
        this.memory = memory;
        source = ByteBuffer.allocateDirect(memory.source.block().size() + 2 * MARGIN);
        destination = ByteBuffer.allocateDirect(memory.destination.block().size() + 2 * MARGIN);
    }

    ByteBuffer source() {
        return atOrigin(source, memory.source);
    }

    ByteBuffer destination() {
        return atOrigin(destination, memory.destination);
    }

    private static ByteBuffer atOrigin(ByteBuffer buffer, Region region) {
        int origin = MARGIN - (int) region.span().low();
        return buffer.slice(origin, buffer.capacity() - origin);
    }

    /** Copies the memory in, makes a call, and copies the destination back. */
    void around(Runnable call) {
        source.put(MARGIN, memory.source.block().bytes());
        destination.put(MARGIN, memory.destination.block().bytes());
        call.run();
        destination.get(MARGIN, memory.destination.block().bytes());
    }

    Value inPasses(Runnable call) {
        while (memory.nextPass()) {
            around(call);
        }
        return memory.moves();
    }
}
