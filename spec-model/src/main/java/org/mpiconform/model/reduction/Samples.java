package org.mpiconform.model.reduction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mpiconform.model.call.Element;
import org.mpiconform.model.call.Values;

/**
 * The values that some participants bring to an operation. Every order of evaluation gives one exact result, with no
 * overflow, no rounding and no negative zero. They have both signs, the top bit, the upper half of wide integers, true
 * values other than 1, and ties.
 *
 * @param salt sets these values apart from those of another operation in the same call
 */
public record Samples(Operator op, Element element, int participants, int salt) {
    /** Of more participants, the others bring the identity, or a product would overflow and a conjunction be false. */
    private static final int MOST_FACTORS = 3;

    /** Gaussian primes of which none is the conjugate of another, so that no product has a part that is zero. */
    private static final long[][] COMPLEX_FACTORS = {{2, 1}, {-2, 3}, {-4, -1}, {2, -5}, {6, 1}, {-1, 2}, {3, 2}};

    public List<List<BigInteger>> of(int participant) {
        return IntStream.range(0, Values.PERIOD)
                .mapToObj(slot -> IntStream.range(0, element.fields().size())
                        .mapToObj(field -> number(participant, slot, field))
                        .toList())
                .toList();
    }

    /** What the participants from the first up to another come to. */
    public List<List<BigInteger>> folded(int end) {
        List<List<BigInteger>> result = new ArrayList<>(of(0));
        for (int participant = 1; participant < end; participant++) {
            List<List<BigInteger>> next = of(participant);
            for (int slot = 0; slot < Values.PERIOD; slot++) {
                result.set(slot, op.apply(result.get(slot), next.get(slot)));
            }
        }
        return result;
    }

    /** Such as {@code MAX of 3, -5}. */
    public String formula(int end, int slot) {
        return op + " of "
                + IntStream.range(0, Math.min(end, 2 * MOST_FACTORS))
                        .mapToObj(participant -> Results.text(of(participant).get(slot)))
                        .collect(Collectors.joining(", "))
                + (end > 2 * MOST_FACTORS ? " and more" : "");
    }

    private Draws dice(int participant, int slot, int field) {
        return new Draws(((salt * 101L + participant) * Values.PERIOD + slot) * 131 + field);
    }

    private BigInteger number(int participant, int slot, int index) {
        Element.Field field = element.fields().get(index);
        int bits = field.magnitudeBits();
        Draws dice = dice(participant, slot, index);
        int factor = participants <= MOST_FACTORS ? participant : (participant + slot) % participants;
        boolean identity = factor >= MOST_FACTORS;
        return switch (op) {
            case SUM, ADD_FN -> term(field, dice, slot % 2 == 0 && slot % participants == participant);
            case PROD -> identity ? BigInteger.valueOf(1L - index) : factor(field, dice(participant, slot, 0), index);
            case LAND, LOR, LXOR ->
                (identity ? op == Operator.LAND : (slot >> factor) % 2 == 1)
                        ? BigInteger.ONE.shiftLeft(dice.below(bits))
                        : BigInteger.ZERO;
            case BAND -> identity ? allOnes(field) : any(field, dice);
            case BOR -> identity ? BigInteger.ZERO : any(field, dice);
            case MAX, MIN -> slot % 4 == 3 ? near(any(field, dice(0, slot, 0)), bits, dice) : any(field, dice);
            case MAXLOC, MINLOC -> index == 1 ? dice.bits(bits) : any(field, slot % 3 == 0 ? dice(0, slot, 0) : dice);
            case COMPOSE_FN -> {
                int modulus = Operator.MODULUS.intValue();
                yield BigInteger.valueOf((2L + dice.below(modulus - 2)) * modulus + dice.below(modulus));
            }
            case BXOR, REPLACE, NO_OP -> any(field, dice);
        };
    }

    private static boolean hasSign(Element.Field field) {
        return field.kind() == Element.Kind.SIGNED || field.kind() == Element.Kind.REAL;
    }

    private static BigInteger signed(Element.Field field, BigInteger magnitude, Draws dice) {
        return hasSign(field) && dice.below(2) == 0 ? magnitude.negate() : magnitude;
    }

    private static BigInteger any(Element.Field field, Draws dice) {
        return signed(field, dice.bits(field.magnitudeBits()), dice);
    }

    private static BigInteger allOnes(Element.Field field) {
        return hasSign(field) ? BigInteger.ONE.negate() : largest(field.magnitudeBits());
    }

    private static BigInteger largest(int bits) {
        return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    }

    /** It differs only in the lower half. */
    private static BigInteger near(BigInteger other, int bits, Draws dice) {
        return other.abs().xor(dice.bits(bits / 2)).multiply(BigInteger.valueOf(other.signum()));
    }

    /** One participant at most may have the top bit of an unsigned type. */
    private BigInteger term(Element.Field field, Draws dice, boolean top) {
        int bits = field.magnitudeBits() - (hasSign(field) ? 0 : 1);
        BigInteger most = largest(bits).divide(BigInteger.valueOf(participants));
        BigInteger term = dice.bits(bits + Byte.SIZE).mod(most).add(BigInteger.ONE);
        return top && !hasSign(field) ? term.setBit(bits) : signed(field, term, dice);
    }

    private BigInteger factor(Element.Field field, Draws dice, int part) {
        if (element.fields().size() == 2) {
            return BigInteger.valueOf(COMPLEX_FACTORS[dice.below(COMPLEX_FACTORS.length)][part]);
        }
        int bits = field.magnitudeBits() / Math.min(participants, MOST_FACTORS);
        return signed(field, dice.bits(bits).setBit(bits - 1), dice);
    }
}
