package org.mpiconform.reference;

import java.math.BigInteger;

/** A way to write elements one after another in a stream of bytes. */
enum Representation {
    /** The bytes of memory as they are. */
    NATIVE {
        @Override
        BigInteger size(Tally tally) {
            return tally.bytes();
        }

        @Override
        int size(Element element) {
            return element.size();
        }

        @Override
        void load(Element element, int count, Block block, long address, byte[] stream, int to) {
            block.read(address, stream, to, count * element.size());
        }

        @Override
        void store(Element element, int count, byte[] stream, int from, Block block, long address) {
            block.write(address, stream, from, count * element.size());
        }
    },

    /** §14.5.2. */
    EXTERNAL32 {
        @Override
        BigInteger size(Tally tally) {
            return tally.externalBytes();
        }

        @Override
        int size(Element element) {
            return element.externalSize();
        }

        @Override
        void load(Element element, int count, Block block, long address, byte[] stream, int to) {
            if (element.isSameInExternal32()) {
                NATIVE.load(element, count, block, address, stream, to);
                return;
            }
            block.load(address, (long) count * element.size(), (memory, from) -> {
                for (int i = 0; i < count * element.parts(); i++) {
                    ExternalScalars.encode(
                            element,
                            memory,
                            from + i * element.partSize(),
                            stream,
                            to + i * element.externalPartSize());
                }
            });
        }

        @Override
        void store(Element element, int count, byte[] stream, int from, Block block, long address) {
            if (element.isSameInExternal32()) {
                NATIVE.store(element, count, stream, from, block, address);
                return;
            }
            block.store(address, (long) count * element.size(), (memory, to) -> {
                for (int i = 0; i < count * element.parts(); i++) {
                    ExternalScalars.decode(
                            element,
                            stream,
                            from + i * element.externalPartSize(),
                            memory,
                            to + i * element.partSize());
                }
            });
        }
    };

    abstract BigInteger size(Tally tally);

    abstract int size(Element element);

    /** Copies adjacent elements from memory to a stream. */
    abstract void load(Element element, int count, Block block, long address, byte[] stream, int to);

    /** Copies elements from a stream to adjacent places in memory. */
    abstract void store(Element element, int count, byte[] stream, int from, Block block, long address);
}
