package org.mpiconform.cases.catalogue;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mpiconform.model.datatype.Range;
import org.mpiconform.model.datatype.TypeMap;

/**
 * A constructor with arguments at some corner. In its template {@code T} is the base type, and a number followed by
 * {@code e} is that many times a distance in bytes at which copies of the base type stay apart and aligned.
 */
record Corner(String name, String template) {
    private static final Pattern MULTIPLE = Pattern.compile("(-?\\d+)e(?:\\+(\\d+))?");

    static final List<Corner> ALL = Stream.of(
                    "contiguous.zero: contiguous(0, T)",
                    "contiguous.one: contiguous(1, T)",
                    "contiguous.three: contiguous(3, T)",
                    "vector.plain: vector(3, 2, 4, T)",
                    "vector.zero-count: vector(0, 2, 3, T)",
                    "vector.zero-length: vector(2, 0, 3, T)",
                    "vector.one-block: vector(1, 3, -7, T)",
                    "vector.dense: vector(3, 2, 2, T)",
                    "vector.zero-stride: vector(3, 1, 0, T)",
                    "vector.overlapping: vector(2, 3, 1, T)",
                    "vector.reversed: vector(3, 1, -1, T)",
                    "vector.negative-stride: vector(2, 2, -3, T)",
                    "hvector.plain: hvector(3, 2, 3e, T)",
                    "hvector.zero-count: hvector(0, 1, 2e, T)",
                    "hvector.zero-length: hvector(3, 0, 2e, T)",
                    "hvector.dense: hvector(2, 2, 2e, T)",
                    "hvector.zero-stride: hvector(2, 2, 0, T)",
                    "hvector.negative-stride: hvector(3, 1, -2e, T)",
                    "hvector.misaligned: hvector(2, 1, 1e+1, T)",
                    "indexed.plain: indexed([2,1,3], [0,3,5], T)",
                    "indexed.no-blocks: indexed([], [], T)",
                    "indexed.all-empty: indexed([0,0], [1,4], T)",
                    "indexed.empty-ends: indexed([0,2,1,0], [-3,1,4,9], T)",
                    "indexed.adjacent: indexed([1,2,1], [0,1,3], T)",
                    "indexed.descending: indexed([1,2], [4,0], T)",
                    "indexed.negative: indexed([2,1], [-4,-1], T)",
                    "indexed.repeated: indexed([1,1,2], [2,2,1], T)",
                    "hindexed.plain: hindexed([1,2], [1e,4e], T)",
                    "hindexed.no-blocks: hindexed([], [], T)",
                    "hindexed.empty-first: hindexed([0,1,1], [-5e,0,2e], T)",
                    "hindexed.adjacent: hindexed([2,1], [1e,3e], T)",
                    "hindexed.shuffled: hindexed([1,1,2], [1e,-1e,3e], T)",
                    "hindexed.misaligned: hindexed([1,1], [1,2e+2], T)",
                    "indexed-block.plain: indexed_block(2, [0,3,7], T)",
                    "indexed-block.no-blocks: indexed_block(2, [], T)",
                    "indexed-block.zero-length: indexed_block(0, [1,3], T)",
                    "indexed-block.one-shifted: indexed_block(2, [3], T)",
                    "indexed-block.permuted: indexed_block(1, [2,0,1], T)",
                    "hindexed-block.plain: hindexed_block(2, [0,4e], T)",
                    "hindexed-block.no-blocks: hindexed_block(1, [], T)",
                    "hindexed-block.zero-length: hindexed_block(0, [2e,4e], T)",
                    "hindexed-block.negative: hindexed_block(1, [-1e,-3e], T)",
                    "struct.one-member: struct([2], [1e], [T])",
                    "struct.no-members: struct([], [], [])",
                    "struct.twice: struct([1,2], [0,3e], [T, T])",
                    "struct.after-double: struct([1,2], [-4e,0], [DOUBLE, T])",
                    "struct.before-char: struct([2,1], [0,3e], [T, CHAR])",
                    "struct.descending: struct([1,1,1], [4e,8e,0], [T, DOUBLE, T])",
                    "struct.zero-length: struct([1,0], [0,16e], [T, LONG_DOUBLE])",
                    "struct.empty-member: struct([1,1], [0,4e], [T, contiguous(0, INT)])",
                    "struct.marked-member: struct([1,1], [0,4e], [T, resized(FLOAT, 0, 4)])",
                    "subarray.row: subarray([5], [2], [2], C, T)",
                    "subarray.whole: subarray([2,3], [2,3], [0,0], C, T)",
                    "subarray.c: subarray([3,4], [2,2], [1,1], C, T)",
                    "subarray.fortran: subarray([3,4], [2,2], [0,2], FORTRAN, T)",
                    "subarray.corner: subarray([2,3,2], [1,1,1], [1,2,1], C, T)",
                    "darray.block: darray(3, 1, [7], [BLOCK], [DFLT], [3], C, T)",
                    "darray.short-block: darray(3, 2, [7], [BLOCK], [3], [3], C, T)",
                    "darray.no-share: darray(4, 3, [3], [BLOCK], [DFLT], [4], C, T)",
                    "darray.cyclic: darray(2, 1, [5], [CYCLIC], [DFLT], [2], C, T)",
                    "darray.cyclic-tail: darray(2, 1, [7], [CYCLIC], [2], [2], FORTRAN, T)",
                    "darray.cyclic-no-share: darray(3, 2, [4], [CYCLIC], [2], [3], C, T)",
                    "darray.grid-c: darray(4, 1, [4,5], [BLOCK,CYCLIC], [DFLT,2], [2,2], C, T)",
                    "darray.grid-fortran: darray(6, 4, [5,4], [CYCLIC,BLOCK], [1,2], [2,3], FORTRAN, T)",
                    "darray.undistributed: darray(2, 1, [2,4], [NONE,CYCLIC], [DFLT,1], [1,2], C, T)",
                    "resized.wider: resized(T, 0, 3e)",
                    "resized.lower: resized(T, -1e, 3e)",
                    "resized.higher: resized(T, 2e, 2e)",
                    "resized.zero: resized(T, 0, 0)",
                    "resized.odd: resized(T, 0, 1e+1)",
                    "resized.negative: resized(T, 0, -2e)",
                    "dup.plain: dup(T)")
            .map(Corner::parse)
            .toList();

    /** Orders and dimensions that tell nothing more with other base types, or nested. */
    static final List<Corner> UNNESTED = Stream.of(
                    "indexed.permuted: indexed([1,2,1], [3,0,2], T)",
                    "hindexed.permuted: hindexed([1,2,1], [3e,0,2e], T)",
                    "hindexed-block.permuted: hindexed_block(1, [2e,0,1e], T)",
                    "struct.permuted: struct([1,2,1], [3e,0,2e], [T, T, T])",
                    "subarray.cube-c: subarray([3,4,5], [2,2,2], [1,2,3], C, T)",
                    "subarray.cube-fortran: subarray([3,4,5], [2,2,2], [1,2,3], FORTRAN, T)",
                    "darray.cube-c: darray(8, 7, [3,4,5], [BLOCK,CYCLIC,CYCLIC], [DFLT,1,2], [2,2,2], C, T)",
                    "darray.cube-fortran: darray(8, 3, [3,4,5], [CYCLIC,BLOCK,BLOCK], [1,2,DFLT], [2,2,2], FORTRAN, T)")
            .map(Corner::parse)
            .toList();

    /** One argument is beyond 32 bits; only the large form can take it if it is not a number of bytes. */
    static final List<Corner> WIDE = Stream.of(
                    "contiguous.count: contiguous_c(4294967299, T)",
                    "vector.count: vector_c(4294967299, 1, 2, T)",
                    "vector.length: vector_c(2, 4294967299, 1, T)",
                    "vector.stride: vector_c(2, 1, 4294967299, T)",
                    "hvector.stride: hvector(2, 1, 4294967304, T)",
                    "hvector.negative-stride: hvector(2, 1, -4294967304, T)",
                    "indexed.length: indexed_c([1,4294967299], [0,2], T)",
                    "indexed.displacement: indexed_c([1,2], [0,4294967299], T)",
                    "hindexed.displacement: hindexed([1,2], [0,4294967304], T)",
                    "indexed-block.displacement: indexed_block_c(2, [0,4294967299], T)",
                    "hindexed-block.displacement: hindexed_block(2, [0,4294967304], T)",
                    "struct.displacement: struct([1,2], [0,4294967304], [T, T])",
                    "subarray.start: subarray_c([8589934592], [2], [4294967299], C, T)",
                    "darray.size: darray_c(2, 1, [8589934598], [BLOCK], [DFLT], [2], C, T)",
                    "resized.lb: resized(T, -4294967304, 8)",
                    "resized.extent: resized(T, 0, 4294967304)")
            .map(Corner::parse)
            .toList();

    private static Corner parse(String line) {
        return new Corner(line.substring(0, line.indexOf(':')), line.substring(line.indexOf(':') + 2));
    }

    static List<Corner> named(String... names) {
        return Arrays.stream(names)
                .map(name -> ALL.stream()
                        .filter(corner -> corner.name.equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** This corner with each base type in turn; the model is asked about a base only once. */
    static List<Specimen> over(Sweep sweep, List<Corner> corners, Specimen base) {
        TypeMap map = sweep.mapOf(base.text());
        Range entries = map.trueBounds();
        long span = Math.max(
                map.extent().abs().longValue(),
                entries == null ? 0 : entries.extent().longValue());
        long unit = Math.max(4, (span + 3) / 4 * 4);
        return corners.stream().map(corner -> corner.on(base, unit)).toList();
    }

    private Specimen on(Specimen base, long unit) {
        String sized = MULTIPLE.matcher(template)
                .replaceAll(m -> Long.toString(
                        Long.parseLong(m.group(1)) * unit + (m.group(2) == null ? 0 : Long.parseLong(m.group(2)))));
        return new Specimen(name + "/" + base.name(), sized.replaceAll("\\bT\\b", base.text()));
    }
}
