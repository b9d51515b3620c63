package org.mpiconform.reference;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** What the predefined operations compute on packed values of a predefined type (§6.9.2, §6.9.4, §12.3.4). */
enum Operator {
    SUM,
    PROD,
    MAX,
    MIN,
    LAND,
    LOR,
    LXOR,
    BAND,
    BOR,
    BXOR,
    MAXLOC,
    MINLOC,
    REPLACE,
    NO_OP;

    boolean isReduction() {
        return this != REPLACE && this != NO_OP;
    }

    Fold on(Datatype type) {
        if (!appliesTo(TypeGroup.of(type))) {
            throw new MpiException(ErrorClass.ERR_OP, "MPI_" + this + " is not defined for " + type);
        }
        int size = type.size();
        return operands -> {
            Kernel kernel = kernel(type);
            for (int i = 1; i < operands.size(); i++) {
                byte[] in = operands.get(i - 1);
                byte[] inout = operands.get(i);
                for (int at = 0; at < inout.length; at += size) {
                    kernel.apply(in, inout, at);
                }
            }
            return operands.get(operands.size() - 1);
        };
    }

    private boolean appliesTo(TypeGroup group) {
        return switch (this) {
            case MAX, MIN -> group.isInteger() || group == TypeGroup.FLOATING_POINT;
            case SUM, PROD -> group.isInteger() || group == TypeGroup.FLOATING_POINT || group == TypeGroup.COMPLEX;
            case LAND, LOR, LXOR -> group == TypeGroup.C_INTEGER || group == TypeGroup.LOGICAL;
            case BAND, BOR, BXOR -> group.isInteger() || group == TypeGroup.BYTE;
            case MAXLOC, MINLOC -> group == TypeGroup.PAIR;
            case REPLACE, NO_OP -> true;
        };
    }

    private Kernel kernel(Datatype type) {
        int size = type.size();
        return switch (this) {
            case SUM -> sum(element(type));
            case PROD -> product(element(type));
            case MAX -> extreme(element(type), 1);
            case MIN -> extreme(element(type), -1);
            case LAND -> logical(size, (a, b) -> a & b);
            case LOR -> logical(size, (a, b) -> a | b);
            case LXOR -> logical(size, (a, b) -> a ^ b);
            case BAND -> bitwise(size, (a, b) -> a & b);
            case BOR -> bitwise(size, (a, b) -> a | b);
            case BXOR -> bitwise(size, (a, b) -> a ^ b);
            case MAXLOC -> located(type, 1);
            case MINLOC -> located(type, -1);
            case REPLACE -> (in, inout, at) -> {};
            case NO_OP -> (in, inout, at) -> System.arraycopy(in, at, inout, at, size);
        };
    }

    private static Kernel sum(Element element) {
        Arithmetic arithmetic = Arithmetic.of(element);
        if (element.parts() == 1) {
            return arithmetic::add;
        }
        return (in, inout, at) -> {
            arithmetic.add(in, inout, at);
            arithmetic.add(in, inout, at + element.partSize());
        };
    }

    /** (a + bi)(c + di) is (ac - bd) + (ad + bc)i, with every step rounded. */
    private static Kernel product(Element element) {
        Arithmetic arithmetic = Arithmetic.of(element);
        if (element.parts() == 1) {
            return arithmetic::multiply;
        }
        int part = element.partSize();
        int signByte = element.kind() == Element.Kind.X87 ? 9 : part - 1;
        byte[] aabb = new byte[4 * part];
        byte[] cddc = new byte[4 * part];
        return (in, inout, at) -> {
            for (int i = 0; i < 4; i++) {
                System.arraycopy(in, at + i / 2 * part, aabb, i * part, part);
                System.arraycopy(inout, at + (i == 1 || i == 2 ? part : 0), cddc, i * part, part);
                arithmetic.multiply(aabb, cddc, i * part);
            }
            System.arraycopy(cddc, 2 * part, aabb, 0, 2 * part);
            aabb[signByte] ^= Byte.MIN_VALUE;
            arithmetic.add(aabb, cddc, 0);
            arithmetic.add(aabb, cddc, part);
            System.arraycopy(cddc, 0, inout, at, 2 * part);
        };
    }

    private static Kernel extreme(Element element, int direction) {
        Arithmetic arithmetic = Arithmetic.of(element);
        return (in, inout, at) -> {
            if (direction * arithmetic.compare(in, inout, at) > 0) {
                System.arraycopy(in, at, inout, at, element.size());
            }
        };
    }

    /** Of two equal values, the one with the lower index wins in both directions. */
    private static Kernel located(Datatype pair, int direction) {
        List<Datatype> members = PairTypes.members(pair);
        Arithmetic values = Arithmetic.of(element(members.get(0)));
        Arithmetic indices = Arithmetic.of(element(members.get(1)));
        int valueSize = members.get(0).size();
        int size = pair.size();
        return (in, inout, at) -> {
            int order = direction * values.compare(in, inout, at);
            if (order > 0 || (order == 0 && indices.compare(in, inout, at + valueSize) < 0)) {
                System.arraycopy(in, at, inout, at, size);
            }
        };
    }

    private static Kernel logical(int size, IntBinaryOperator operation) {
        return (in, inout, at) -> {
            int result = operation.applyAsInt(truth(in, at, size), truth(inout, at, size));
            Arrays.fill(inout, at, at + size, (byte) 0);
            inout[at] = (byte) result;
        };
    }

    private static int truth(byte[] values, int at, int size) {
        for (int i = at; i < at + size; i++) {
            if (values[i] != 0) {
                return 1;
            }
        }
        return 0;
    }

    private static Kernel bitwise(int size, IntBinaryOperator operation) {
        return (in, inout, at) -> {
            for (int i = at; i < at + size; i++) {
                inout[i] = (byte) operation.applyAsInt(in[i], inout[i]);
            }
        };
    }

    private static Element element(Datatype basic) {
        return basic.element().orElseThrow();
    }

    /** Combines the values that start at the same index of both arrays. */
    @FunctionalInterface
    private interface Kernel {
        void apply(byte[] in, byte[] inout, int at);
    }
}
