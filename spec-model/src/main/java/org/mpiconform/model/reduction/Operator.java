package org.mpiconform.model.reduction;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** The operations, on exact numbers (6.9.2, 6.9.4, 12.3.4), and the two functions that a case can give to op_create. */
public enum Operator {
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
    NO_OP,
    ADD_FN,
    /** An entry 101a + b stands for the map from x to ax + b, modulo 101. */
    COMPOSE_FN;

    static final BigInteger MODULUS = BigInteger.valueOf(101);

    public static Operator of(Invocation in) {
        return in.argument("op") instanceof Value.Sym name
                ? valueOf(name.name())
                : in.resolve(in.argument("op"), Operator.class);
    }

    /** 6.9.5. */
    public static Answer create(Invocation in) {
        Operator function = valueOf(in.argument("user_fn").toString());
        if (function == COMPOSE_FN && in.number("commute") != 0) {
            throw Stop.erroneous(Clause.USER_OPERATION, "COMPOSE_FN is not commutative");
        }
        in.keep(function);
        return Answer.of(Allowed.exactly(new Value.Sym("VALID"), Clause.USER_OPERATION));
    }

    public boolean isUsers() {
        return this == ADD_FN || this == COMPOSE_FN;
    }

    /** Whether any number but zero may stand for true in a result. */
    public boolean isLogical() {
        return this == LAND || this == LOR || this == LXOR;
    }

    public Clause clause() {
        return switch (this) {
            case ADD_FN, COMPOSE_FN -> Clause.USER_OPERATION;
            case MAXLOC, MINLOC -> Clause.LOCATION_OPERATION;
            case REPLACE, NO_OP -> Clause.ACCUMULATE;
            default -> Clause.OPERATION;
        };
    }

    /** By the table of 6.9.2. */
    boolean allows(TypeGroup group) {
        boolean integer =
                group == TypeGroup.C_INTEGER || group == TypeGroup.FORTRAN_INTEGER || group == TypeGroup.MULTI_LANGUAGE;
        return switch (this) {
            case MAX, MIN -> integer || group == TypeGroup.FLOATING_POINT;
            case SUM, PROD -> integer || group == TypeGroup.FLOATING_POINT || group == TypeGroup.COMPLEX;
            case LAND, LOR, LXOR -> group == TypeGroup.C_INTEGER || group == TypeGroup.LOGICAL;
            case BAND, BOR, BXOR -> integer || group == TypeGroup.BYTE;
            case MAXLOC, MINLOC -> group == TypeGroup.PAIR;
            case REPLACE, NO_OP, ADD_FN, COMPOSE_FN -> true;
        };
    }

    /** The left operand is that of the lower rank, or what a window holds. */
    public List<BigInteger> apply(List<BigInteger> a, List<BigInteger> b) {
        if (this == MAXLOC || this == MINLOC) {
            int order = a.get(0).compareTo(b.get(0)) * (this == MAXLOC ? 1 : -1);
            return order > 0 || (order == 0 && a.get(1).compareTo(b.get(1)) <= 0) ? a : b;
        }
        if (this == PROD && a.size() == 2) {
            return List.of(
                    a.get(0).multiply(b.get(0)).subtract(a.get(1).multiply(b.get(1))),
                    a.get(0).multiply(b.get(1)).add(a.get(1).multiply(b.get(0))));
        }
        return IntStream.range(0, a.size())
                .mapToObj(i -> apply(a.get(i), b.get(i)))
                .toList();
    }

    private BigInteger apply(BigInteger a, BigInteger b) {
        return switch (this) {
            case SUM, ADD_FN -> a.add(b);
            case PROD -> a.multiply(b);
            case MAX, MAXLOC -> a.max(b);
            case MIN, MINLOC -> a.min(b);
            case LAND -> truth(a).and(truth(b));
            case LOR -> truth(a).or(truth(b));
            case LXOR -> truth(a).xor(truth(b));
            case BAND -> a.and(b);
            case BOR -> a.or(b);
            case BXOR -> a.xor(b);
            case REPLACE -> b;
            case NO_OP -> a;
            case COMPOSE_FN -> {
                BigInteger factor = a.divide(MODULUS);
                BigInteger slope = factor.multiply(b.divide(MODULUS)).mod(MODULUS);
                yield slope.multiply(MODULUS).add(factor.multiply(b).add(a).mod(MODULUS));
            }
        };
    }

    static BigInteger truth(BigInteger number) {
        return number.signum() == 0 ? BigInteger.ZERO : BigInteger.ONE;
    }
}
