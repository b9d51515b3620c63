package org.mpiconform.model.datatype;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.call.Whole;
import org.mpiconform.model.rule.Stop;

/** Compares type signatures: the basic types of a map in order, whatever their displacements. */
public final class Signatures {
    /** The most entries that the model writes out one by one. */
    public static final int MOST_ENTRIES = 1 << 21;

    private Signatures() {}

    public static boolean same(TypeMap one, TypeMap other) {
        return one.census().equals(other.census())
                && (identical(one.shape(), other.shape()) || copiesStartWith(one, other));
    }

    /** Structural equality would cost as much as the comparison that this spares. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean identical(Shape one, Shape other) {
        return one == other;
    }

    /** Whether the signature of {@code message} is the start of that of enough copies of {@code type}. */
    public static boolean copiesStartWith(TypeMap type, TypeMap message) {
        if (!type.census().types().containsAll(message.census().types())) {
            return false;
        }
        if (message.census().isEmpty() || type.census().types().size() == 1) {
            return true;
        }
        if (message.census().entries().compareTo(Whole.of(MOST_ENTRIES)) > 0) {
            throw Stop.unsupported("comparing mixed signatures of more than " + MOST_ENTRIES + " entries");
        }
        List<Basic> sent = first(message, MOST_ENTRIES);
        List<Basic> period = first(type, sent.size());
        for (int i = 0; i < sent.size(); i++) {
            if (!sent.get(i).id().equals(period.get(i % period.size()).id())) {
                return false;
            }
        }
        return true;
    }

    private static List<Basic> first(TypeMap map, int most) {
        List<Basic> types = new ArrayList<>();
        map.shape().walk(0, (type, displacement) -> types.add(type) && types.size() < most);
        return types;
    }
}
