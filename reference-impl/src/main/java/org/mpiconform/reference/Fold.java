package org.mpiconform.reference;

import java.util.List;

/** An operation bound to a count and a datatype. It keeps working after either handle is freed. */
@FunctionalInterface
interface Fold {
    /** Combines one or more packed operands from left to right. It may overwrite them. */
    byte[] combine(List<byte[]> operands);
}
