package org.mpiconform.reference;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The arguments of a constructor call, sorted into the arrays in which §5.1.13 returns them. */
final class Recipe {
    private final Combiner combiner;
    private final int[] integers;
    private final long[] addresses;
    private final long[] largeCounts;
    private final List<Datatype> datatypes;

    private Recipe(Builder builder, Datatype[] datatypes) {
        this.combiner = builder.combiner;
        this.integers = builder.integers.build().toArray();
        this.addresses = builder.addresses.build().toArray();
        this.largeCounts = builder.largeCounts.build().toArray();
        this.datatypes = List.of(datatypes);
    }

    static Builder of(Combiner combiner) {
        return new Builder(combiner, false);
    }

    Envelope envelope() {
        return new Envelope(combiner, integers.length, addresses.length, largeCounts.length, datatypes.size());
    }

    List<Datatype> datatypes() {
        return datatypes;
    }

    boolean isPredefined() {
        return switch (combiner) {
            case NAMED, F90_INTEGER, F90_REAL, F90_COMPLEX, VALUE_INDEX -> true;
            default -> false;
        };
    }

    void decodeInto(int[] integersOut, long[] addressesOut, long[] largeCountsOut, Datatype[] datatypesOut) {
        if (combiner == Combiner.NAMED) {
            throw new MpiException(ErrorClass.ERR_TYPE, "a named predefined datatype has no contents");
        }
        if (integersOut.length < integers.length
                || addressesOut.length < addresses.length
                || largeCountsOut.length < largeCounts.length
                || datatypesOut.length < datatypes.size()) {
            throw new MpiException(ErrorClass.ERR_ARG, "an array is too short for " + envelope());
        }
        System.arraycopy(integers, 0, integersOut, 0, integers.length);
        System.arraycopy(addresses, 0, addressesOut, 0, addresses.length);
        System.arraycopy(largeCounts, 0, largeCountsOut, 0, largeCounts.length);
        for (int i = 0; i < datatypes.size(); i++) {
            datatypesOut[i] = datatypes.get(i).equivalent();
        }
    }

    /** Takes the arguments in the order of the C binding. */
    static final class Builder {
        private final Combiner combiner;
        private final boolean large;
        private final IntStream.Builder integers = IntStream.builder();
        private final LongStream.Builder addresses = LongStream.builder();
        private final LongStream.Builder largeCounts = LongStream.builder();

        Builder(Combiner combiner, boolean large) {
            this.combiner = combiner;
            this.large = large;
        }

        /** Arguments that are {@code int} in both forms. */
        Builder integers(int... values) {
            Arrays.stream(values).forEach(integers);
            return this;
        }

        /** Arguments that are {@code int} in the small form and MPI_Count in the large. */
        Builder counts(long... values) {
            Arrays.stream(values).forEach(large ? largeCounts : value -> integers.add(Math.toIntExact(value)));
            return this;
        }

        /** Arguments that are MPI_Aint in the small form and MPI_Count in the large. */
        Builder addresses(long... values) {
            Arrays.stream(values).forEach(large ? largeCounts : addresses);
            return this;
        }

        Recipe from(Datatype... datatypes) {
            return new Recipe(this, datatypes);
        }
    }
}
