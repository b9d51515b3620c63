package org.mpiconform.reference;

import java.util.HashMap;
import java.util.Map;

/** What a real MPI keeps once for each process. Every thread has its own, inside a world or not. */
final class RankState {
    private static final ThreadLocal<RankState> CURRENT = ThreadLocal.withInitial(RankState::new);

    private final AddressSpace addressSpace = new AddressSpace();
    private final SendBuffer sendBuffer = new SendBuffer();
    private final Map<Datatype, Annotations> predefinedAnnotations = new HashMap<>();

    private RankState() {}

    static RankState current() {
        return CURRENT.get();
    }

    AddressSpace addressSpace() {
        return addressSpace;
    }

    SendBuffer sendBuffer() {
        return sendBuffer;
    }

    Annotations annotationsOf(Datatype predefined, String defaultName) {
        return predefinedAnnotations.computeIfAbsent(predefined, unused -> new Annotations(defaultName));
    }
}
