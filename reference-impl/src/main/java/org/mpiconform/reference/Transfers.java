package org.mpiconform.reference;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks the arguments of one rank's transfers to one target, and hands them to its epochs (§12.3). */
record Transfers(Window window, int rank, long displacement, long count, Datatype type) {
    void put(TypedBuffer origin) {
        issue(() -> {
            origin.requireTransferable();
            return Access.put(origin, writtenTarget());
        });
    }

    void get(TypedBuffer origin) {
        issue(() -> Access.get(origin, target(TypedBuffer::requireTransferable)));
    }

    void accumulate(Pointer origin, long originCount, Datatype originType, Op op) {
        if (op.operator() == Operator.NO_OP) {
            throw new MpiException(ErrorClass.ERR_OP, "MPI_NO_OP applies only to calls that fetch");
        }
        TypedBuffer data = new TypedBuffer(origin, originCount, originType);
        issue(() -> accumulation(data, originType, op.operator()));
    }

    void getAccumulate(Parts origin, @Nullable Datatype originType, TypedBuffer result, Datatype resultType, Op op) {
        Operator operator = op.operator();
        issue(() -> {
            requireSameComponent(resultType);
            return operator == Operator.NO_OP
                    ? Access.get(result, target(TypedBuffer::requireTransferable))
                    : accumulation(origin.of(0), Parts.present(originType), operator)
                            .fetching(result);
        });
    }

    void fetchAndOp(@Nullable Pointer origin, Pointer result, Op op) {
        if (!type.isPredefined()) {
            throw new MpiException(ErrorClass.ERR_TYPE, "fetchAndOp needs a predefined type, not " + type);
        }
        getAccumulate(Parts.whole(origin, 1, type), type, one(result), type, op);
    }

    void compareAndSwap(Pointer origin, Pointer compare, Pointer result) {
        TypeGroup group = TypeGroup.of(type);
        if (!group.isInteger() && group != TypeGroup.LOGICAL && group != TypeGroup.BYTE) {
            throw new MpiException(
                    ErrorClass.ERR_TYPE, "compareAndSwap needs an integer, a logical or a byte, not " + type);
        }
        issue(() ->
                Access.swapIfEqual(one(origin), one(compare), writtenTarget()).fetching(one(result)));
    }

    private Access accumulation(TypedBuffer origin, Datatype originType, Operator operator) {
        TypedBuffer target = writtenTarget();
        if (origin.length() == 0) {
            return Access.put(origin, target);
        }
        requireSameComponent(originType);
        return Access.accumulate(origin, target, operator.on(component(originType)));
    }

    /** A type without entries goes with any other. */
    private void requireSameComponent(Datatype other) {
        if (type.sizeLarge() != 0 && other.sizeLarge() != 0 && !component(type).equals(component(other))) {
            throw new MpiException(
                    ErrorClass.ERR_TYPE,
                    "the target is made of " + component(type) + ", but another buffer of " + component(other));
        }
    }

    private static Datatype component(Datatype datatype) {
        return datatype.component()
                .orElseThrow(() -> new MpiException(
                        ErrorClass.ERR_TYPE, datatype + " must be built from one predefined type to be accumulated"));
    }

    private TypedBuffer one(Pointer start) {
        return new TypedBuffer(start, 1, type);
    }

    private TypedBuffer writtenTarget() {
        return target(TypedBuffer::requireWritable);
    }

    private TypedBuffer target(Consumer<TypedBuffer> sizeCheck) {
        return window.exposureOf(rank).target(displacement, count, type, sizeCheck);
    }

    private void issue(Supplier<Access> access) {
        window.epochs().issue(rank, access);
    }
}
