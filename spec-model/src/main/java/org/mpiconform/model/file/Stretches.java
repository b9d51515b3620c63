package org.mpiconform.model.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.mpiconform.model.rule.Demand;

/** Collects the demand of a large access. */
final class Stretches {
    private static final int LONGEST = 1 << 30;
    private static final int MAX_BLOCKS = 1 << 23;

    private final List<Demand.Stretch> all = new ArrayList<>();

    private Stretches() {}

    /** Opaque if there are too many blocks to list. */
    static Demand of(long blocks, Consumer<Stretches> source) {
        if (blocks > MAX_BLOCKS) {
            return new Demand.Opaque();
        }
        Stretches stretches = new Stretches();
        source.accept(stretches);
        return new Demand.Data(stretches.all);
    }

    void copied(long at, long length, int rank, long from) {
        add(Demand.Content.VALUE, at, length, rank, from);
    }

    void free(long at, long length) {
        add(Demand.Content.FREE, at, length, 0, at);
    }

    private void add(Demand.Content content, long at, long length, int rank, long from) {
        long done = 0;
        Demand.Stretch last = all.isEmpty() ? null : all.get(all.size() - 1);
        if (last != null
                && last.content() == content
                && last.rank() == rank
                && last.at() + last.length() == at
                && last.from() + last.length() == from) {
            all.remove(all.size() - 1);
            done = -last.length();
        }
        for (; done < length; done += LONGEST) {
            int part = (int) Math.min(LONGEST, length - done);
            all.add(
                    content == Demand.Content.FREE
                            ? Demand.Stretch.free(at + done, part)
                            : Demand.Stretch.copied(at + done, part, rank, from + done));
        }
    }
}
