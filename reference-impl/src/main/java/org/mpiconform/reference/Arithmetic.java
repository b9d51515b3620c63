package org.mpiconform.reference;

/** Arithmetic on two scalars that start at the same index of two arrays. A result replaces the second. */
interface Arithmetic {
    void add(byte[] in, byte[] inout, int at);

    void multiply(byte[] in, byte[] inout, int at);

    /** The sign of the first less the second, or zero if either is a NaN. */
    int compare(byte[] first, byte[] second, int at);

    /** The arithmetic of an integer, a real, or each part of a complex number. */
    static Arithmetic of(Element element) {
        int size = element.partSize();
        if (element.isInteger()) {
            return size == 16 ? new WideInteger() : new NarrowInteger(size, element.kind() == Element.Kind.SIGNED);
        }
        return size == 16 ? new WideReal(element.kind() == Element.Kind.X87) : new NarrowReal(size);
    }

    /** Integers of up to 64 bits, which wrap around. */
    record NarrowInteger(int size, boolean signed) implements Arithmetic {
        @Override
        public void add(byte[] in, byte[] inout, int at) {
            Words.set(inout, at, size, Words.get(in, at, size) + Words.get(inout, at, size));
        }

        @Override
        public void multiply(byte[] in, byte[] inout, int at) {
            Words.set(inout, at, size, Words.get(in, at, size) * Words.get(inout, at, size));
        }

        /** Extending the sign keeps the unsigned order too. */
        @Override
        public int compare(byte[] first, byte[] second, int at) {
            long a = Words.get(first, at, size);
            long b = Words.get(second, at, size);
            return signed ? Long.compare(a, b) : Long.compareUnsigned(a, b);
        }
    }

    /** Signed integers of 128 bits, which wrap around. */
    record WideInteger() implements Arithmetic {
        @Override
        public void add(byte[] in, byte[] inout, int at) {
            long low = low(in, at) + low(inout, at);
            long carry = Long.compareUnsigned(low, low(in, at)) < 0 ? 1 : 0;
            set(inout, at, low, high(in, at) + high(inout, at) + carry);
        }

        @Override
        public void multiply(byte[] in, byte[] inout, int at) {
            long a = low(in, at);
            long b = low(inout, at);
            long unsignedCarry = Math.multiplyHigh(a, b) + (a < 0 ? b : 0) + (b < 0 ? a : 0);
            set(inout, at, a * b, unsignedCarry + a * high(inout, at) + b * high(in, at));
        }

        @Override
        public int compare(byte[] first, byte[] second, int at) {
            int order = Long.compare(high(first, at), high(second, at));
            return order != 0 ? order : Long.compareUnsigned(low(first, at), low(second, at));
        }

        private static long low(byte[] values, int at) {
            return Words.get(values, at, 8);
        }

        private static long high(byte[] values, int at) {
            return Words.get(values, at + 8, 8);
        }

        private static void set(byte[] values, int at, long low, long high) {
            Words.set(values, at, 8, low);
            Words.set(values, at + 8, 8, high);
        }
    }

    /** binary32 and binary64. A double is wide enough that rounding a float's sum or product twice does no harm. */
    record NarrowReal(int size) implements Arithmetic {
        @Override
        public void add(byte[] in, byte[] inout, int at) {
            set(inout, at, get(in, at) + get(inout, at));
        }

        @Override
        public void multiply(byte[] in, byte[] inout, int at) {
            set(inout, at, get(in, at) * get(inout, at));
        }

        @Override
        public int compare(byte[] first, byte[] second, int at) {
            return (int) Math.signum(get(first, at) - get(second, at));
        }

        private double get(byte[] values, int at) {
            long bits = Words.get(values, at, size);
            return size == 4 ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        }

        private void set(byte[] values, int at, double value) {
            Words.set(
                    values,
                    at,
                    size,
                    size == 4 ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value));
        }
    }
}
