package org.mpiconform.reference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One rank's messages that no receive has matched, and its receives that no message has (§3.5). Oldest go first. */
final class Mailbox {
    private final Deque<Message> messages = new ArrayDeque<>();
    private final Deque<Slot> receives = new ArrayDeque<>();

    /** Returns whether a receive was waiting for the message. */
    boolean deliver(Message message) {
        Optional<Slot> receive = removeFirst(receives, slot -> slot.wanted.test(message));
        receive.ifPresentOrElse(slot -> slot.message = message, () -> messages.add(message));
        return receive.isPresent();
    }

    Slot expect(Predicate<Message> wanted) {
        Slot slot = new Slot(wanted);
        remove(wanted).ifPresentOrElse(message -> slot.message = message, () -> receives.add(slot));
        return slot;
    }

    Optional<Message> find(Predicate<Message> wanted) {
        return messages.stream().filter(wanted).findFirst();
    }

    Optional<Message> remove(Predicate<Message> wanted) {
        return removeFirst(messages, wanted);
    }

    private static <T> Optional<T> removeFirst(Deque<T> queue, Predicate<T> wanted) {
        for (Iterator<T> entries = queue.iterator(); entries.hasNext(); ) {
            T entry = entries.next();
            if (wanted.test(entry)) {
                entries.remove();
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    /** Where a posted receive finds its message. */
    static final class Slot {
        private final Predicate<Message> wanted;
        private volatile @Nullable Message message;

        private Slot(Predicate<Message> wanted) {
            this.wanted = wanted;
        }

        Optional<Message> message() {
            return Optional.ofNullable(message);
        }
    }
}
