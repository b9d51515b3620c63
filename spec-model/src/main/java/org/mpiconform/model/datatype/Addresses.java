package org.mpiconform.model.datatype;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.rule.Allowed;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Invocation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Clause;

/** Absolute addresses (5.1.5). The model counts them from an anchor of its own, far from any relative displacement. */
public final class Addresses {
    public static final long ANCHOR = 0x0123_4567_0000_0000L;

    private Addresses() {}

    public static Answer getAddress(Invocation in) {
        return result(in, within(Whole.of(ANCHOR), in.number("offset")));
    }

    public static Answer add(Invocation in) {
        return result(in, within(Whole.of(absolute(in, "base")), in.number("disp")));
    }

    public static Answer diff(Invocation in) {
        return result(in, absolute(in, "addr1") - absolute(in, "addr2"));
    }

    private static Answer result(Invocation in, long number) {
        in.keep(number);
        return Answer.of(Allowed.exactly(observable(number), Clause.ADDRESS));
    }

    private static long within(Whole base, long offset) {
        Whole address = base.add(Whole.of(offset));
        if (!isAbsolute(address)) {
            throw Stop.erroneous(
                    Clause.VALID_ADDRESSES,
                    "an address must stay within " + Value.Address.REACH + " bytes of get_address(0)");
        }
        return address.longValue();
    }

    private static long absolute(Invocation in, String parameter) {
        long address = in.number(parameter);
        if (!isAbsolute(Whole.of(address))) {
            throw Stop.erroneous(Clause.VALID_ADDRESSES, parameter + " is not an absolute address");
        }
        return address;
    }

    public static boolean isAbsolute(Whole displacement) {
        return displacement.bitLength() < Long.SIZE - 1
                && Math.abs(displacement.longValue() - ANCHOR) < Value.Address.REACH;
    }

    /** A displacement as a probe reports it. */
    static Value observable(long displacement) {
        return isAbsolute(Whole.of(displacement)) ? new Value.Address(displacement - ANCHOR) : Value.of(displacement);
    }

    /** Bounds that mix addresses with relative displacements would depend on where the anchor happens to lie. */
    static void checkNotMixed(TypeMap map, Recipe recipe) {
        boolean given = recipe.hasAbsoluteAddress();
        boolean inherited = false;
        for (Datatype old : recipe.datatypes()) {
            inherited |= isAbsolute(old.map().bounds().range().low())
                    || isAbsolute(old.map().trueBounds());
        }

        if (given && recipe.form() == Form.C) {
            throw Stop.erroneous(Clause.LARGE_ADDRESSES, "a large-count constructor is given an absolute address");
        }
        if (given || inherited) {
            if (!ranges(map)
                    .allMatch(range -> isAbsolute(range.low()) ? isAbsolute(range.high()) : range.fits(Integer.SIZE))) {
                throw Stop.erroneous(
                        Clause.VALID_ADDRESSES,
                        "the type mixes absolute addresses with relative displacements, or reaches too far from them");
            }
        }
    }

    private static boolean isAbsolute(@Nullable Range range) {
        return range != null && isAbsolute(range.low());
    }

    private static Stream<Range> ranges(TypeMap map) {
        return Stream.concat(Stream.of(map.bounds().range()), Stream.ofNullable(map.trueBounds()));
    }
}
