package org.mpiconform.model.datatype;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** How often each basic type occurs in a type map. */
public record Census(Map<Basic, BigInteger> counts) {
    static Census of(Basic type) {
        return new Census(Map.of(type, BigInteger.ONE));
    }

    static Census of(List<Block> blocks) {
        if (blocks.size() == 1 && blocks.get(0).count() == 1 && blocks.get(0).length() == 1) {
            return blocks.get(0).old().census();
        }
        Map<Basic, BigInteger> counts = new LinkedHashMap<>();
        for (Block block : blocks) {
            block.old()
                    .census()
                    .counts
                    .forEach((type, count) -> counts.merge(type, count.multiply(block.copies()), BigInteger::add));
        }
        return new Census(counts);
    }

    public Set<Basic> types() {
        return counts.keySet();
    }

    public boolean isEmpty() {
        return counts.isEmpty();
    }

    public BigInteger entries() {
        return sum(type -> 1);
    }

    public BigInteger sum(ToLongFunction<Basic> measure) {
        BigInteger total = BigInteger.ZERO;
        for (Map.Entry<Basic, BigInteger> entry : counts.entrySet()) {
            total = total.add(entry.getValue().multiply(BigInteger.valueOf(measure.applyAsLong(entry.getKey()))));
        }
        return total;
    }

    public boolean any(Predicate<Basic> test) {
        for (Basic type : types()) {
            if (test.test(type)) {
                return true;
            }
        }
        return false;
    }

    public int alignment() {
        int strictest = 1;
        for (Basic type : types()) {
            strictest = Math.max(strictest, type.layout().alignment());
        }
        return strictest;
    }
}
