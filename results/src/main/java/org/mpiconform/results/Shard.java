package org.mpiconform.results;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** One of {@code count} parts of a run, numbered from one. A case's part depends on its id alone. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,5})/(\\d{1,5})");

    /** Reads {@code I/N}. */
    public static Optional<Shard> parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        return form.matches()
                ? Optional.of(new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2))))
                        .filter(shard -> shard.index >= 1 && shard.index <= shard.count)
                : Optional.empty();
    }

    public boolean holds(String caseId) {
        CRC32 sum = new CRC32();
        sum.update(caseId.getBytes(StandardCharsets.UTF_8));
        return sum.getValue() % count == index - 1;
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
