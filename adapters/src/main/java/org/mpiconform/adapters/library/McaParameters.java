package org.mpiconform.adapters.library;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.mpiconform.adapters.host.Host;

/**
 * The parameters of Open MPI that somebody has set. Only the library knows all the files that it reads, so it is asked.
 *
 * @param chosen all that do not have their default
 * @param fromFiles those of them that come from a file
 */
record McaParameters(Map<String, String> chosen, Map<String, String> fromFiles) {
    /** Makes the name of a parameter that of a variable. */
    static final String PREFIX = "OMPI_MCA_";

    private static final Duration LIMIT = Duration.ofMinutes(1);
    private static final Pattern VALUE_AND_SOURCE =
            Pattern.compile("(?m)^(mca:\\w+:\\w+:param:(\\w+):)value:\"?(.*?)\"?\\n\\1source:(?!default)(.*)");

    /** Empty for another library, and for an Open MPI without {@code ompi_info}. */
    static Optional<McaParameters> of(Installation library, Host host, Map<String, String> rankSettings) {
        Map<String, String> settings = new HashMap<>(rankSettings);
        // A library that is meant for the ranks may not load into another program.
        settings.remove("LD_PRELOAD");
        return library.vendor()
                .filter(Vendor::isOpenMpi)
                .flatMap(vendor -> library.tool(host, "ompi_info"))
                .map(tool -> host.run(List.of(tool.toString(), "--all", "--parsable"), settings, LIMIT))
                .filter(Host.Finished::succeeded)
                .map(listed -> parse(listed.output()));
    }

    static McaParameters parse(String listed) {
        Map<String, String> chosen = new TreeMap<>();
        Map<String, String> fromFiles = new TreeMap<>();
        VALUE_AND_SOURCE.matcher(listed).results().forEach(match -> {
            chosen.put(match.group(2), match.group(3));
            if (match.group(4).matches("(file|override).*")) {
                fromFiles.put(match.group(2), match.group(3));
            }
        });
        return new McaParameters(chosen, fromFiles);
    }
}
