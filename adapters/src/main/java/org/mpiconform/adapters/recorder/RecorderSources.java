package org.mpiconform.adapters.recorder;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The files from which the recorder is built. Its wrappers follow from the descriptions of the calls. */
public final class RecorderSources {
    /** The variable that names the folder of a recording. */
    public static final String FOLDER_VARIABLE = "MPI_CONFORM_RECORDING";

    /** The shared libraries that are built, each from the C file of its name. The first is preloaded. */
    public static final List<String> PARTS = List.of("preload", "recorder");

    private static final List<String> FIXED = List.of(
            "hooks.h",
            "preload.c",
            "recorder.c",
            "journal.h",
            "table.h",
            "callers.h",
            "arguments.h",
            "handles.h",
            "flags.txt",
            "lines.sh",
            "record.sh");

    private RecorderSources() {}

    /** By the name of each file. */
    public static Map<String, String> all() {
        Map<String, String> files = new LinkedHashMap<>();
        FIXED.forEach(name -> files.put(name, text(name)));
        List<Wrapped> calls = Stream.concat(Described.all(), Bookkeeping.all()).toList();
        String heading = "/* Generated from the descriptions of the procedures. */\n";
        StringBuilder wrappers = new StringBuilder(heading);
        StringBuilder functions = new StringBuilder(heading + Described.constants());
        StringBuilder table = new StringBuilder();
        for (int number = 0; number < calls.size(); number++) {
            Wrapped call = calls.get(number);
            wrappers.append(call.ifPresent(call.wrapper(number)));
            functions.append(call.ifPresent(call.functions()));
            table.append(call.ifPresent(call.row(number)));
        }
        files.put("wrappers.h", wrappers.toString());
        files.put("calls.h", functions + """

                static const struct {
                    const char *name;
                    void (*describe)(description *d, const long long *a);
                    void (*prepare)(const invocation *call, const long long *a);
                    void (*conclude)(const invocation *call, const long long *a);
                } calls[] = {
                """ + table + "};\n");
        return files;
    }

    public static List<String> flags() {
        return List.of(text("flags.txt").strip().split(" "));
    }

    private static String text(String name) {
        try (InputStream in = Objects.requireNonNull(RecorderSources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
