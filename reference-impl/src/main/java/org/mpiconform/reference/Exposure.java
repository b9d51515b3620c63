package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The memory that one rank opens to others, in that rank's addresses. Origins reach it from their own threads. */
sealed interface Exposure {
    Segment segment();

    /** Returns the target buffer of an access, which has to lie in this memory (§12.3.1). */
    TypedBuffer target(long displacement, long count, Datatype datatype, Consumer<TypedBuffer> sizeCheck);

    /** A segment that stays the same while the window exists. */
    record Fixed(Segment segment) implements Exposure {
        @Override
        public TypedBuffer target(long displacement, long count, Datatype datatype, Consumer<TypedBuffer> sizeCheck) {
            if (displacement < 0) {
                throw new MpiException(
                        ErrorClass.ERR_DISP, "the displacement is " + displacement + "; it must not be negative");
            }
            BigInteger offset = Counts.times(BigInteger.valueOf(displacement), segment.dispUnit());
            TypedBuffer target = new TypedBuffer(segment.base().plus(offset.longValue()), count, datatype);
            Span data = target.entries().data();
            if (data != null) {
                BigInteger low = offset.add(data.low());
                BigInteger high = offset.add(data.high());
                if (low.signum() < 0 || high.compareTo(BigInteger.valueOf(segment.size())) > 0) {
                    throw new MpiException(
                            ErrorClass.ERR_RMA_RANGE,
                            "the bytes from " + low + " to " + high + " are not inside a window of " + segment.size());
                }
            }
            sizeCheck.accept(target);
            return target;
        }
    }

    /** The regions attached to a dynamic window, whose displacements are addresses (§12.2.4). */
    final class Attached implements Exposure {
        private final List<Segment> regions = new CopyOnWriteArrayList<>();

        @Override
        public Segment segment() {
            return new Segment(Pointer.BOTTOM, 0, 1);
        }

        void attach(Pointer base, long size) {
            Segment added = Segment.over(base, size, 1);
            for (Segment region : regions) {
                if (Math.max(region.base().address(), base.address()) < Math.min(region.end(), added.end())) {
                    throw new MpiException(ErrorClass.ERR_RMA_ATTACH, "some of the memory is attached already");
                }
            }
            regions.add(added);
        }

        /** An empty region can share its base with another; the later goes first. */
        void detach(Pointer base) {
            for (int i = regions.size() - 1; i >= 0; i--) {
                if (regions.get(i).base().address() == base.address()) {
                    regions.remove(i);
                    return;
                }
            }
            throw new MpiException(
                    ErrorClass.ERR_BASE, "no attached memory starts at 0x" + Long.toHexString(base.address()));
        }

        @Override
        public TypedBuffer target(long displacement, long count, Datatype datatype, Consumer<TypedBuffer> sizeCheck) {
            Pointer start = Pointer.BOTTOM.plus(displacement);
            TypedBuffer target =
                    new TypedBuffer(start, new TypedBuffer(start, count, datatype).entries(), this::blockAt);
            // Before the walk below, which a huge type of overlapping entries would make endless.
            sizeCheck.accept(target);
            Span data = target.entries().data();
            if (data == null || covers(displacement + data.low().longValue(), Counts.saturated(data.length()))) {
                return target;
            }
            // The holes of the datatype need not be attached.
            Cursor cursor = new Cursor(target.entries().program());
            for (Step.Run run = cursor.next(); run != null; run = cursor.next()) {
                long address = displacement + cursor.displacement();
                if (!covers(address, run.bytes())) {
                    throw new MpiException(
                            ErrorClass.ERR_RMA_RANGE,
                            run.bytes() + " bytes at 0x" + Long.toHexString(address) + " are not all attached");
                }
            }
            return target;
        }

        private Block blockAt(long address) {
            return regionAt(address)
                    .orElseThrow(() -> new MpiException(
                            ErrorClass.ERR_RMA_RANGE,
                            "the memory at 0x" + Long.toHexString(address) + " was detached during an access"))
                    .base()
                    .blockFor(address);
        }

        private Optional<Segment> regionAt(long address) {
            return regions.stream().filter(region -> region.contains(address)).findFirst();
        }

        /** Adjacent regions can cover the bytes together. */
        private boolean covers(long address, long length) {
            long covered = 0;
            while (covered < length) {
                Optional<Segment> holder = regionAt(address + covered);
                if (holder.isEmpty()) {
                    return false;
                }
                covered = holder.get().end() - address;
            }
            return true;
        }
    }
}
