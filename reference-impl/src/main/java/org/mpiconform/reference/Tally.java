package org.mpiconform.reference;

import java.math.BigInteger;

/** How much data a part of a type signature holds. */
record Tally(BigInteger elements, BigInteger bytes, BigInteger externalBytes) {
    static final Tally ZERO = new Tally(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO);

    static Tally of(Element element) {
        return new Tally(
                BigInteger.ONE, BigInteger.valueOf(element.size()), BigInteger.valueOf(element.externalSize()));
    }

    Tally plus(Tally other) {
        return new Tally(elements.add(other.elements), bytes.add(other.bytes), externalBytes.add(other.externalBytes));
    }

    Tally times(BigInteger factor) {
        return new Tally(elements.multiply(factor), bytes.multiply(factor), externalBytes.multiply(factor));
    }
}
