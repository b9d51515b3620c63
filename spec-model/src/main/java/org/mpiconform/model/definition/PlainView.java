package org.mpiconform.model.definition;

import java.util.List;
import java.util.stream.LongStream;

/** A view in the native representation as 14.1.1 describes it: copies of the filetype, without end, from the displacement on. */
public record PlainView(long displacement, PlainTypeMap etype, PlainTypeMap filetype) {
    /** {@code file.view.tiling}: the positions in the file of the bytes that can be seen, in order. */
    public LongStream visibleBytes() {
        List<Long> tile = filetype.bytes();
        return LongStream.iterate(displacement, origin -> origin + filetype.extent())
                .flatMap(origin -> tile.stream().mapToLong(at -> origin + at));
    }

    /** {@code file.offset}: where the data of the etype at an offset starts. Holes are not counted. */
    public long byteOffset(long offset) {
        return visibleBytes().skip(offset * etype.size()).findFirst().orElseThrow();
    }

    /** {@code file.offset.end}: the offset of the first etype that starts after the last byte of the file. */
    public long endOfFile(long fileSize) {
        long offset = 0;
        while (byteOffset(offset) < fileSize) {
            offset++;
        }
        return offset;
    }
}
