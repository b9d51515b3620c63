package org.mpiconform.reference;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A handle to a reduction operation (MPI-5.0 §6.9). A predefined one raises {@code ERR_OP} on a type that §6.9.2 or
 * §6.9.4 does not list for it; {@link #REPLACE} and {@link #NO_OP} are for windows only.
 */
public final class Op {
    public static final Op SUM = new Op(Operator.SUM);
    public static final Op PROD = new Op(Operator.PROD);
    public static final Op MAX = new Op(Operator.MAX);
    public static final Op MIN = new Op(Operator.MIN);
    public static final Op LAND = new Op(Operator.LAND);
    public static final Op LOR = new Op(Operator.LOR);
    public static final Op LXOR = new Op(Operator.LXOR);
    public static final Op BAND = new Op(Operator.BAND);
    public static final Op BOR = new Op(Operator.BOR);
    public static final Op BXOR = new Op(Operator.BXOR);
    public static final Op MAXLOC = new Op(Operator.MAXLOC);
    public static final Op MINLOC = new Op(Operator.MINLOC);
    public static final Op REPLACE = new Op(Operator.REPLACE);
    public static final Op NO_OP = new Op(Operator.NO_OP);

    private final @Nullable Operator operator;
    private final boolean commutative;
    private @Nullable UserFunction function;

    private Op(Operator operator) {
        this.operator = operator;
        this.commutative = operator.isReduction();
    }

    private Op(UserFunction function, boolean commutative) {
        this.operator = null;
        this.commutative = commutative;
        this.function = function;
    }

    /** Returns a user-defined operation. Operands are combined in rank order, whether it commutes or not (§6.9.5). */
    public static Op create(UserFunction function, boolean commute) {
        return new Op(function, commute);
    }

    /** Returns whether the order of the operands is of no consequence (§6.9.7). */
    public boolean commutative() {
        if (operator == null) {
            function();
        }
        return commutative;
    }

    /** Invalidates a user-defined handle; requests that were made with it are unaffected (§6.9.5). */
    public void free() {
        if (operator != null) {
            throw new MpiException(ErrorClass.ERR_OP, this + " is predefined and cannot be freed");
        }
        function();
        function = null;
    }

    /** Replaces {@code inoutbuf} by {@code inbuf ∘ inoutbuf} (§6.9.7). */
    public void reduceLocal(Pointer inbuf, Pointer inoutbuf, long count, Datatype datatype) {
        TypedBuffer in = new TypedBuffer(inbuf, count, datatype);
        TypedBuffer inout = new TypedBuffer(inoutbuf, count, datatype);
        inout.requireWritable();
        if (operator != null) {
            inout.write(fold(count, datatype).combine(List.of(in.read(), inout.read())));
            return;
        }
        UserFunction user = function();
        if (count > 0) {
            user.apply(inbuf, inoutbuf, count, datatype);
        }
    }

    @Override
    public String toString() {
        return operator == null ? "a user-defined operation" : "MPI_" + operator;
    }

    static Op present(@Nullable Op op) {
        if (op == null) {
            throw new MpiException(ErrorClass.ERR_OP, "an operation that this rank needs is null");
        }
        return op;
    }

    boolean isPredefined() {
        return operator != null;
    }

    /** §12.3.4: windows take only predefined operations. */
    Operator operator() {
        if (operator == null) {
            throw new MpiException(ErrorClass.ERR_OP, "a window cannot apply " + this);
        }
        return operator;
    }

    Fold fold(long count, Datatype datatype) {
        if (operator == null) {
            return new UserFold(function(), count, datatype);
        }
        if (!operator.isReduction()) {
            throw new MpiException(ErrorClass.ERR_OP, this + " applies only to windows");
        }
        return operator.on(datatype);
    }

    private UserFunction function() {
        if (function == null) {
            throw new MpiException(ErrorClass.ERR_OP, "the operation is used after it was freed");
        }
        return function;
    }
}
