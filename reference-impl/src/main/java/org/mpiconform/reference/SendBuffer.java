package org.mpiconform.reference;

import org.jspecify.annotations.Nullable;

/** One rank's buffer for buffered sends (§3.6). A message leaves at once, so each has all of the room. */
final class SendBuffer {
    private @Nullable AttachedBuffer attached;

    void attach(Pointer base, long size) {
        if (size < 0) {
            throw new MpiException(ErrorClass.ERR_ARG, "a buffer cannot have " + size + " bytes");
        }
        if (attached != null) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "a buffer is attached already; detach it first");
        }
        base.pinned(size);
        attached = new AttachedBuffer(base, size);
    }

    AttachedBuffer detach() {
        AttachedBuffer buffer = attached();
        attached = null;
        return buffer;
    }

    void requireRoomFor(int length) {
        long room = attached().size();
        if (length > room) {
            throw new MpiException(
                    ErrorClass.ERR_BUFFER,
                    "a message of " + length + " bytes does not fit the attached buffer of " + room);
        }
    }

    private AttachedBuffer attached() {
        if (attached == null) {
            throw new MpiException(ErrorClass.ERR_BUFFER, "no buffer is attached; call bufferAttach first");
        }
        return attached;
    }
}
