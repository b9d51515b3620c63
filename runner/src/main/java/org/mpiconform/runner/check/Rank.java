package org.mpiconform.runner.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;

/** What one process has recorded. */
final class Rank {
    private static final String MAGIC = "mpi-conform-recording";
    private static final Map<String, Map.Entry<Call, Form>> CALLS = callsByName();

    /** A collective call: its communicator or file, and how many came before it there. */
    record Place(String scope, long number) {}

    final Map<String, Op> ops = new LinkedHashMap<>();
    final Map<Place, Op> places = new LinkedHashMap<>();

    /** By the id of the window, the call that made it. */
    final Map<String, Op> windows = new HashMap<>();

    /** By the id of the type, the call that made it. */
    final Map<String, Op> types = new HashMap<>();

    /** Those that have made more distinct operations than are recorded. */
    final List<Site> overflowing = new ArrayList<>();

    int number;
    int size;
    String library = "";

    /** When its process began. */
    OptionalLong launched = OptionalLong.empty();

    /** When it left {@code MPI_Init}. */
    long started;

    /** Zero unless it has come through {@code MPI_Finalize}, with all recorded. */
    long ended;

    boolean threads;
    boolean cancels;

    private final Map<String, Group> groups = new HashMap<>();

    private Rank() {}

    private static Map<String, Map.Entry<Call, Form>> callsByName() {
        Map<String, Map.Entry<Call, Form>> calls = new HashMap<>();
        for (Call call : Call.values()) {
            call.procedure()
                    .ifPresent(procedure -> procedure
                            .forms()
                            .keySet()
                            .forEach(form -> calls.put(procedure.name(form), Map.entry(call, form))));
        }
        calls.put(Auxiliary.PRECV_INIT.name(), Map.entry(Call.PSEND_INIT, Form.PLAIN));
        return calls;
    }

    /** Empty if not even the first line is whole. A last line without its end was cut short, and is left out. */
    static Optional<Rank> read(Path file, String text, Stacks stacks) {
        List<String> lines =
                text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        Rank rank = new Rank();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (i == 0) {
                    rank.head(lines.get(0).split(" ", -1));
                } else {
                    rank.add(lines.get(i), stacks);
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new BadInput(file + ":" + (i + 1) + ": this is no line of a recording in format 1");
            }
        }
        return lines.isEmpty() ? Optional.empty() : Optional.of(rank);
    }

    private void head(String[] words) {
        if (!words[0].equals(MAGIC) || !words[1].equals("1")) {
            throw new IllegalArgumentException();
        }
        number = Integer.parseInt(words[2]);
        size = Integer.parseInt(words[3]);
        started = Long.parseLong(words[4]);
        library = Stacks.text(words[5]);
    }

    private void add(String line, Stacks stacks) {
        List<String> parts = List.of(line.split(" \\| ", -1));
        String[] words = parts.get(0).split(" ", -1);
        switch (words[0]) {
            case "op" -> addOp(words, stacks.site(words[3], parts.subList(1, parts.size())));
            case "more" -> overflowing.add(stacks.site(words[3], parts.subList(1, parts.size())));
            case "at" -> {
                Op op = known(ops.get(words[3]));
                places.put(new Place(words[1], Long.parseLong(words[2])), op);
                if (op.call.result() == Sort.WINDOW) {
                    windows.put(words[4], op);
                }
            }
            case "group" -> addGroup(named(words));
            case "launched" -> launched = OptionalLong.of(Long.parseLong(words[1]));
            case "threads" -> threads = true;
            case "cancels" -> cancels = true;
            case "end" -> ended = Long.parseLong(words[1]);
            default -> throw new IllegalArgumentException();
        }
    }

    private static <T> T known(@Nullable T found) {
        if (found == null) {
            throw new IllegalArgumentException();
        }
        return found;
    }

    private static Map<String, String> named(String[] words) {
        Map<String, String> named = new LinkedHashMap<>();
        for (String word : words) {
            int equals = word.indexOf('=');
            if (equals > 0) {
                named.put(word.substring(0, equals), word.substring(equals + 1));
            }
        }
        return named;
    }

    private void addOp(String[] words, Site site) {
        Map.Entry<Call, Form> call = known(CALLS.get(words[3]));
        Op op = new Op(this, site, call.getKey(), call.getValue(), named(words));
        ops.put(words[1], op);
        if (op.call.result() == Sort.TYPE) {
            types.put(words[2], op);
        }
    }

    private void addGroup(Map<String, String> named) {
        String id = known(named.remove("id"));
        Map<String, List<Integer>> lists = new HashMap<>();
        named.forEach((name, word) ->
                lists.put(name, items(word).stream().map(Integer::valueOf).toList()));
        groups.put(id, new Group(lists));
    }

    /** Of an array, which has a bracket before its items and a comma after each. */
    static List<String> items(String array) {
        return array.length() == 1 ? List.of() : List.of(array.substring(1).split(","));
    }

    Group group(String id) {
        Group group = groups.get(id);
        if (group == null || group.all().stream().anyMatch(member -> member < 0)) {
            throw new NotJudged("its communicator, file or window reaches beyond the job, or was not seen to be made");
        }
        return group;
    }
}
