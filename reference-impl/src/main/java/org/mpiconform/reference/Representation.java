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
        void encode(Element element, int count, byte[] memory, int from, byte[] stream, int to) {
            System.arraycopy(memory, from, stream, to, count * element.size());
        }

        @Override
        void decode(Element element, int count, byte[] stream, int from, byte[] memory, int to) {
            System.arraycopy(stream, from, memory, to, count * element.size());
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
        void encode(Element element, int count, byte[] memory, int from, byte[] stream, int to) {
            for (int i = 0; i < count * element.parts(); i++) {
                ExternalScalars.encode(
                        element, memory, from + i * element.partSize(), stream, to + i * element.externalPartSize());
            }
        }

        @Override
        void decode(Element element, int count, byte[] stream, int from, byte[] memory, int to) {
            for (int i = 0; i < count * element.parts(); i++) {
                ExternalScalars.decode(
                        element, stream, from + i * element.externalPartSize(), memory, to + i * element.partSize());
            }
        }
    };

    abstract BigInteger size(Tally tally);

    abstract int size(Element element);

    abstract void encode(Element element, int count, byte[] memory, int from, byte[] stream, int to);

    abstract void decode(Element element, int count, byte[] stream, int from, byte[] memory, int to);
}
