package org.mpiconform.model.file;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** What a file should hold, as a read sees it. */
interface Stored {
    long size();

    /** Whether it holds data in "internal". */
    boolean isOpaque();

    /** Empty if one of the bytes that are needed has no defined value. */
    Optional<byte[]> at(long[] positions, IntPredicate needed);

    /** Names bytes by where the file holds them now; blank if that is not known. */
    Function<byte[], String> locator();

    History history();
}
