package org.mpiconform.results;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.mpiconform.cases.BadInput;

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

    @JsonCreator
    static Shard read(String text) {
        return parse(text).orElseThrow(() -> new BadInput("\"shard\" must be I/N, with I from 1 to N"));
    }

    public boolean holds(String caseId) {
        CRC32 sum = new CRC32();
        sum.update(caseId.getBytes(StandardCharsets.UTF_8));
        return sum.getValue() % count == index - 1;
    }

    @JsonValue
    @Override
    public String toString() {
        return index + "/" + count;
    }
}
