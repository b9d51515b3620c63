package org.mpiconform.reference;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The constructors of §5.1.2 to §5.1.7, whose two forms differ only in how they record their arguments. */
enum Constructors {
    SMALL,
    LARGE;

    Datatype contiguous(long count, Datatype old) {
        Layouts layouts = old.layouts().map(part -> part.contiguous(Counts.checked(count, "the count")));
        return new Datatype(layouts, recipe(Combiner.CONTIGUOUS).counts(count).from(old));
    }

    Datatype vector(long count, long blockLength, long stride, Datatype old) {
        Layouts layouts =
                old.layouts().map(part -> strided(count, blockLength, Counts.times(part.extent(), stride), part));
        return new Datatype(
                layouts,
                recipe(Combiner.VECTOR).counts(count, blockLength, stride).from(old));
    }

    Datatype hvector(long count, long blockLength, long stride, Datatype old) {
        Layouts layouts = old.layouts().map(part -> strided(count, blockLength, BigInteger.valueOf(stride), part));
        return new Datatype(
                layouts,
                recipe(Combiner.HVECTOR)
                        .counts(count, blockLength)
                        .addresses(stride)
                        .from(old));
    }

    Datatype indexed(long[] blockLengths, long[] displacements, Datatype old) {
        Layouts layouts = old.layouts().map(part -> listed(blockLengths, displacements, part.extent(), part));
        return new Datatype(
                layouts,
                recipe(Combiner.INDEXED)
                        .counts(blockLengths.length)
                        .counts(blockLengths)
                        .counts(displacements)
                        .from(old));
    }

    Datatype hindexed(long[] blockLengths, long[] displacements, Datatype old) {
        Layouts layouts = old.layouts().map(part -> listed(blockLengths, displacements, BigInteger.ONE, part));
        return new Datatype(
                layouts,
                recipe(Combiner.HINDEXED)
                        .counts(blockLengths.length)
                        .counts(blockLengths)
                        .addresses(displacements)
                        .from(old));
    }

    Datatype indexedBlock(long blockLength, long[] displacements, Datatype old) {
        Layouts layouts = old.layouts()
                .map(part -> listed(same(blockLength, displacements.length), displacements, part.extent(), part));
        return new Datatype(
                layouts,
                recipe(Combiner.INDEXED_BLOCK)
                        .counts(displacements.length, blockLength)
                        .counts(displacements)
                        .from(old));
    }

    Datatype hindexedBlock(long blockLength, long[] displacements, Datatype old) {
        Layouts layouts = old.layouts()
                .map(part -> listed(same(blockLength, displacements.length), displacements, BigInteger.ONE, part));
        return new Datatype(
                layouts,
                recipe(Combiner.HINDEXED_BLOCK)
                        .counts(displacements.length, blockLength)
                        .addresses(displacements)
                        .from(old));
    }

    Datatype struct(long[] blockLengths, long[] displacements, Datatype[] types) {
        requireOnePerBlock(blockLengths, displacements.length, "displacements");
        requireOnePerBlock(blockLengths, types.length, "datatypes");
        Layouts layouts = Layouts.of(representation -> {
            TypeMap.Builder map = new TypeMap.Builder();
            for (int i = 0; i < types.length; i++) {
                TypeMap part = types[i].typeMap(representation);
                map.block(part, BigInteger.valueOf(displacements[i]), checkedLength(blockLengths[i]));
            }
            return map.build();
        });
        return new Datatype(
                layouts,
                recipe(Combiner.STRUCT)
                        .counts(types.length)
                        .counts(blockLengths)
                        .addresses(displacements)
                        .from(types),
                "",
                contributing(blockLengths, types));
    }

    Datatype subarray(long[] sizes, long[] subsizes, long[] starts, Order order, Datatype old) {
        Layouts layouts = old.layouts().map(part -> ArraySections.subarray(sizes, subsizes, starts, order, part));
        return new Datatype(
                layouts,
                recipe(Combiner.SUBARRAY)
                        .integers(sizes.length)
                        .counts(sizes)
                        .counts(subsizes)
                        .counts(starts)
                        .integers(order.code())
                        .from(old));
    }

    Datatype darray(
            int size,
            int rank,
            long[] gsizes,
            Distribution[] distribs,
            int[] dargs,
            int[] psizes,
            Order order,
            Datatype old) {
        Layouts layouts = old.layouts()
                .map(part -> ArraySections.darray(size, rank, gsizes, distribs, dargs, psizes, order, part));
        int[] codes = Arrays.stream(distribs).mapToInt(Distribution::code).toArray();
        return new Datatype(
                layouts,
                recipe(Combiner.DARRAY)
                        .integers(size, rank, gsizes.length)
                        .counts(gsizes)
                        .integers(codes)
                        .integers(dargs)
                        .integers(psizes)
                        .integers(order.code())
                        .from(old));
    }

    Datatype resized(Datatype old, long lowerBound, long extent) {
        Layouts layouts =
                old.layouts().map(part -> part.resized(BigInteger.valueOf(lowerBound), BigInteger.valueOf(extent)));
        return new Datatype(
                layouts, recipe(Combiner.RESIZED).addresses(lowerBound, extent).from(old));
    }

    private Recipe.Builder recipe(Combiner combiner) {
        return new Recipe.Builder(combiner, this == LARGE);
    }

    private static TypeMap strided(long count, long blockLength, BigInteger stride, TypeMap part) {
        TypeMap block = part.contiguous(checkedLength(blockLength));
        return new TypeMap.Builder()
                .repeat(block, BigInteger.ZERO, Counts.checked(count, "the count"), stride)
                .build();
    }

    private static TypeMap listed(long[] blockLengths, long[] displacements, BigInteger unit, TypeMap part) {
        requireOnePerBlock(blockLengths, displacements.length, "displacements");
        BigInteger extent = part.extent();
        TypeMap.Builder map = new TypeMap.Builder();
        for (int i = 0; i < blockLengths.length; i++) {
            map.repeat(part, Counts.times(unit, displacements[i]), checkedLength(blockLengths[i]), extent);
        }
        return map.build();
    }

    /** The members of a struct that give it entries, or all of them if none does. */
    private static List<Datatype> contributing(long[] blockLengths, Datatype[] types) {
        List<Datatype> members = IntStream.range(0, types.length)
                .filter(i ->
                        blockLengths[i] > 0 && !types[i].typeMap().program().isEmpty())
                .mapToObj(i -> types[i])
                .toList();
        return members.isEmpty() ? List.of(types) : members;
    }

    private static long[] same(long blockLength, int count) {
        long[] blockLengths = new long[count];
        Arrays.fill(blockLengths, checkedLength(blockLength));
        return blockLengths;
    }

    private static long checkedLength(long blockLength) {
        return Counts.checked(blockLength, "a block length");
    }

    private static void requireOnePerBlock(long[] blockLengths, int actual, String what) {
        if (actual != blockLengths.length) {
            throw new MpiException(
                    ErrorClass.ERR_ARG,
                    "there are " + blockLengths.length + " block lengths but " + actual + " " + what);
        }
    }
}
