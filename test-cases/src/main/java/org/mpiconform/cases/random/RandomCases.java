package org.mpiconform.cases.random;

import static org.mpiconform.cases.random.Draft.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.platform.Named;

/**
 * An endless stream of different cases, which the seed and the areas fix. Nearly all are correct programs; the model
 * must pass each before it is run.
 */
public final class RandomCases implements Supplier<Case> {
    /** Stands for the file of these cases. */
    public static final String FILE = "fuzz";

    public static final int MOST_RANKS = 4;

    /** Cases that came before are remembered in two to the power of this many words, so a very long run passes over a few new ones. */
    private static final int MEMORY_BITS = 21;

    private static final int LONG_MESSAGE = 70_000;
    private static final int SLOT = 32;

    private final long seed;
    private final List<Area> areas;
    private final Architecture architecture;
    private final Dice dice;
    private final long[] seen = new long[1 << MEMORY_BITS];
    private long made;

    public RandomCases(long seed, Set<Area> areas, Architecture architecture) {
        this.seed = seed;
        this.architecture = architecture;
        this.dice = new Dice(seed);
        this.areas = areas.stream()
                .sorted()
                .flatMap(area -> Collections.nCopies(area.weight, area).stream())
                .toList();
    }

    /** The glob that matches the ids of a seed's cases. */
    public static String idsOf(long seed) {
        return "fuzz/" + seed + "/*";
    }

    @Override
    public Case get() {
        while (true) {
            Area area = dice.of(areas);
            Draft draft = switch (area) {
                case DATATYPE -> datatype();
                case STATUS -> status();
                case FILE -> file();
                case WINDOW -> window();
                case COLLECTIVE -> new RandomCollectives(architecture, dice).collective();
                case REDUCTION -> new RandomCollectives(architecture, dice).reduction();
                case ONE_SIDED -> new RandomTransfers(architecture, dice).oneSided();
                case MESSAGE -> new RandomTransfers(architecture, dice).message();
            };
            if (isNew(hash(draft, area))) {
                return draft.toCase("fuzz/" + seed + "/" + area.word() + "/" + ++made);
            }
        }
    }

    /** Two cases about datatypes differ in their types, not only in what they do with them. */
    private static long hash(Draft draft, Area area) {
        long hash = draft.ranks;
        for (int i = 0; i < (area == Area.DATATYPE ? 1 : draft.statements.size()); i++) {
            hash = mixed(hash, draft.statements.get(i).call());
        }
        return hash;
    }

    private boolean isNew(long hash) {
        // Three bits of one word, since each word that is touched is a miss in the processor's cache.
        int word = (int) (hash >>> (Long.SIZE - MEMORY_BITS));
        long bits = (1L << (hash >>> 25)) | (1L << (hash >>> 31)) | (1L << (hash >>> 37));
        boolean known = (seen[word] & bits) == bits;
        seen[word] |= bits;
        return !known;
    }

    /** The hash of an enum differs from run to run, so names stand in. */
    private static long mixed(long hash, Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return mixed(
                    hash,
                    constant.value() instanceof Value.Num number
                            ? (number.value() + 1) << Short.SIZE
                            : constant.toString().hashCode());
        }
        if (expr instanceof Expr.Apply apply) {
            return mixed(mixed(hash, apply.call().word().hashCode()), apply.parts());
        }
        if (expr instanceof Expr.Variable variable) {
            return mixed(hash, variable.name().hashCode());
        }
        return mixed(mixed(hash, expr.parts().size()), expr.parts());
    }

    private static long mixed(long hash, List<Expr> parts) {
        long mixed = hash;
        for (int i = 0; i < parts.size(); i++) {
            mixed = mixed(mixed, parts.get(i));
        }
        return mixed;
    }

    private static long mixed(long hash, long more) {
        return Long.rotateLeft(hash ^ more, 23) * 0x9E3779B97F4A7C15L;
    }

    private Draft datatype() {
        int use = dice.between(1, 100);
        Draft draft = new Draft(1);
        Made made = new RandomTypes(architecture, dice, use > 70).derived();
        Expr type = draft.add(
                "t",
                dice.oneIn(50) && made.expr() instanceof Expr.Apply apply && apply.call() != Call.DUP
                        ? new Expr.Apply(apply.call(), Form.C, apply.parts())
                        : made.expr());
        int copies = dice.oneIn(2) ? 1 : dice.between(2, 3);
        if (dice.oneIn(8)) {
            draft.add(Call.TYPE_GET_CONTENTS, type);
        }
        if (use <= 64 || (use > 70 && use <= 84)) {
            draft.add(use <= 64 ? Call.PACK : Call.UNPACK, copies, type, dice.oneIn(10) ? dice.between(1, 9) : 0);
        } else if (use <= 88) {
            draft.add(use <= 70 ? Call.PACK_EXTERNAL : Call.UNPACK_EXTERNAL, copies, type);
        } else {
            long count = dice.oneIn(1000) ? LONG_MESSAGE / made.unit() * 4 + 1 : copies;
            draft.add(Call.SENDRECV, count, type, count + dice.between(0, 1), type);
        }
        return draft;
    }

    /** A message that ends anywhere in the first two copies of a type. */
    private Draft status() {
        Draft draft = new Draft(dice.oneIn(40) ? 2 : 1);
        Made made = new RandomTypes(architecture, dice, true).derived();
        Expr type = draft.add("t", made.expr());
        List<String> signature = new ArrayList<>();
        RandomTypes.mapOf(architecture, made.expr())
                .ifPresent(map -> map.times(2)
                        .shape()
                        .walk(
                                0,
                                (basic, at) -> Named.withSymbol(basic.id()).isPresent()
                                        && signature.add(basic.id())
                                        && signature.size() < SLOT));
        List<String> sent = signature.subList(0, dice.between(0, signature.size()));
        Expr message = Set.copyOf(sent).size() <= 1
                ? call(Call.CONTIGUOUS, sent.size(), sent.isEmpty() ? "INT" : sent.get(0))
                : call(
                        Call.STRUCT,
                        Collections.nCopies(sent.size(), 1),
                        IntStream.range(0, sent.size()).mapToObj(i -> i * SLOT).toList(),
                        sent);
        int whole = dice.between(1, 3);
        Expr status = draft.add(
                "s",
                switch (dice.novel(made.kind() + " status", List.of(0, 1, 2, 3))) {
                    case 0 -> call(Call.SENDRECV, 1, message, 2, type);
                    case 1 -> call(Call.PROBE, 1, message);
                    case 2 -> call(Call.STATUS_SET_ELEMENTS, type, sent.size());
                    default -> call(Call.SENDRECV, whole, type, whole + dice.between(0, 1), type);
                });
        draft.add(Call.GET_COUNT, status, type);
        draft.add(Call.GET_ELEMENTS, status, type);
        return draft;
    }

    private Draft file() {
        Draft draft = new Draft(dice.oneIn(10) ? dice.between(2, 3) : 1);
        new RandomFiles(architecture, dice, draft).fill();
        return draft;
    }

    private Draft window() {
        Draft draft = new Draft(dice.oneIn(2) ? 1 : dice.oneIn(4) ? 3 : 2);
        Call flavor = dice.novel(
                "window",
                List.of(Call.WIN_CREATE, Call.WIN_ALLOCATE, Call.WIN_ALLOCATE_SHARED, Call.WIN_CREATE_DYNAMIC));
        Made made = new RandomTypes(architecture, dice, true)
                .over(new RandomTypes(architecture, dice, true).leaf(), dice.between(0, 2));
        boolean putting = dice.oneIn(2);
        int unit = flavor == Call.WIN_CREATE_DYNAMIC ? 1 : dice.of(List.of(1, 4, 8, 16));
        long displacement = (-Math.min(0, made.low()) / SLOT + 1 + dice.between(0, 3)) * SLOT;
        Expr size = draft.perRank(rank ->
                putting ? displacement + made.high() + dice.between(0, 40) : dice.oneIn(4) ? 0 : dice.between(1, 5000));
        Expr window = draft.add(
                "w",
                flavor == Call.WIN_CREATE_DYNAMIC
                        ? call(flavor)
                        : call(
                                flavor,
                                size,
                                putting ? unit : draft.perRank(rank -> dice.between(1, 9)),
                                dice.oneIn(4) ? dice.between(1, 100) : 0));
        if (flavor == Call.WIN_CREATE_DYNAMIC) {
            draft.add(Call.WIN_ATTACH, window, 0, size);
        }
        draft.add(Call.WIN_GET_ATTR, window, dice.of(Sort.WIN_KEYVAL.symbols()));
        if (putting) {
            Expr type = draft.add("t", made.expr());
            int shift = dice.between(0, 2);
            draft.add(
                    Call.PUT,
                    1,
                    type,
                    draft.perRank(rank -> (rank + shift) % draft.ranks),
                    displacement / unit,
                    1,
                    type,
                    window);
        } else if (flavor != Call.WIN_CREATE_DYNAMIC) {
            draft.add(
                    Call.WIN_SHARED_QUERY,
                    window,
                    draft.perRank(rank -> dice.oneIn(4) ? "PROC_NULL" : dice.between(0, draft.ranks - 1)));
        }
        return draft;
    }
}
