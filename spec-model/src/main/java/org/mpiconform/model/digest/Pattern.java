package org.mpiconform.model.digest;

/**
 * Bytes without end that follow from a seed. Each page is cut from one table of noise, at a place that its number
 * decides. Any run is a finite value of every type, and no byte is the poison.
 *
 * @param bits whether the bytes are only zeros and ones, because some values are logical
 */
public record Pattern(long seed, boolean bits) {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final int PLACE_BITS = 20;
    private static final int NOISE_BITS = 6;
    private static final byte[] NOISE = noise();

    private static byte[] noise() {
        byte[] noise = new byte[(1 << PLACE_BITS) + PAGE];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (byte) (0x80 | mixed(i) >>> (Long.SIZE - NOISE_BITS));
        }
        return noise;
    }

    /** SplitMix64. */
    private static long mixed(long number) {
        long bits = (number + 1) * 0x9e3779b97f4a7c15L;
        bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }

    /** Copies the bytes from an offset on, which may be negative. */
    public void copy(long offset, byte[] target, int index, int length) {
        for (int done = 0, part; done < length; done += part) {
            int inPage = (int) (offset + done) & (PAGE - 1);
            int place = (int) (mixed(mixed(seed) + ((offset + done) >>> PAGE_BITS)) >>> (Long.SIZE - PLACE_BITS));
            part = Math.min(length - done, PAGE - inPage);
            System.arraycopy(NOISE, place + inPage, target, index + done, part);
        }
        for (int i = index; bits && i < index + length; i++) {
            target[i] &= 1;
        }
    }
}
