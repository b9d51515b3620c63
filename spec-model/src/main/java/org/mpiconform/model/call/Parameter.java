package org.mpiconform.model.call;

/**
 * An argument that a case writes.
 *
 * @param optional whether it may be left out
 */
public record Parameter(String name, Sort sort, boolean array, boolean optional) {
    /** What stands for an argument that is left out. */
    public Value byDefault() {
        return sort == Sort.COMM || sort.isChoice()
                ? new Value.Sym(sort.symbols().get(0))
                : Value.of(0);
    }
}
