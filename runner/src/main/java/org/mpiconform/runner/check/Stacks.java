package org.mpiconform.runner.check;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the frames of a recording, by their source lines where {@code lines.txt} has these. */
final class Stacks {
    private static final int NEAREST = 3;
    private static final int FIELDS = 5;
    private static final Pattern SOURCE = Pattern.compile("(?:.*/)?([^/?]+:[1-9]\\d*)(?: .*)?");

    /** By the file and the address, as the recording spells them. */
    private final Map<String, String> names = new HashMap<>();

    /** {@code lines} are those of {@code lines.txt}. */
    Stacks(List<String> lines) {
        for (String line : lines) {
            String[] fields = line.split("\t", -1);
            Matcher source = SOURCE.matcher(fields[fields.length - 1]);
            if (fields.length == FIELDS && source.matches()) {
                names.put(fields[0] + " " + fields[1], source.group(1));
            } else if (fields.length == FIELDS && fields[3].matches("\\p{XDigit}{1,16}")) {
                long offset = Long.parseUnsignedLong(fields[1], 16) - Long.parseUnsignedLong(fields[3], 16);
                names.put(fields[0] + " " + fields[1], fields[2] + "+0x" + Long.toHexString(offset));
            }
        }
    }

    static String text(String word) {
        return URLDecoder.decode(word.substring(1), StandardCharsets.UTF_8);
    }

    /** Each frame has its file, its address, whether it is in the program itself, a symbol, and the offset from that. */
    Site site(String call, List<String> frames) {
        List<String> named = new ArrayList<>();
        for (String frame : frames) {
            String[] fields = frame.split(" ", -1);
            boolean own = fields[2].equals("1");
            if (own || named.size() <= NEAREST) {
                named.add(name(fields, own));
            }
            if (own) {
                break;
            }
        }
        return named.isEmpty()
                ? new Site("unknown", call, List.of())
                : new Site(named.get(0), call, List.copyOf(named.subList(1, named.size())));
    }

    private String name(String[] fields, boolean own) {
        String file = text(fields[0]).replaceFirst("(?s).*/", "");
        String symbol = text(fields[3]);
        String known =
                names.getOrDefault(fields[0] + " " + fields[1], symbol.isEmpty() ? "" : symbol + "+0x" + fields[4]);
        return known.isEmpty() ? file + "+0x" + fields[1] : own || known.contains(":") ? known : known + " in " + file;
    }
}
