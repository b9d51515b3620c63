package org.mpiconform.runner.bundle;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.adapters.TargetRequest;
import org.mpiconform.adapters.library.Vendor;
import org.mpiconform.adapters.protocol.Greeting;
import org.mpiconform.adapters.protocol.Transcript;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.cases.Place;
import org.mpiconform.cases.Statement;
import org.mpiconform.cases.UserText;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.json.ResultsFile;
import org.mpiconform.results.recorded.CaseText;

/** What a bundle's script has written: the cases, the library's greeting, and the replies. */
public final class Observations {
    static final String MAGIC = "mpi-conform-observations";
    static final int FORMAT = 1;

    /** Starts the serial of a case that ends with {@code MPI_Finalize}. */
    static final String FINALIZE = "finalize-";

    /**
     * A case of the bundle.
     *
     * @param digest of its requests
     */
    public record Entry(String serial, String digest, Case subject) {}

    private final Path file;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, Attempts> attempts = new HashMap<>();
    private final Map<String, String> setup = new LinkedHashMap<>();
    private final Map<Integer, String> unstarted = new TreeMap<>();
    private final List<String> caseFiles = new ArrayList<>();
    private final List<String> globs = new ArrayList<>();
    private boolean thorough;
    private Planner planner = Planner.USUAL;
    private List<String> greetingLines = List.of();
    private @Nullable Greeting greeting;
    private Shard shard = Shard.WHOLE;
    private String name = "";
    private String madeBy = "";

    private Observations(Path file) {
        this.file = file;
    }

    /** Whether the path is a file of observations, a bundle, or a folder of observations with no results in it. */
    public static boolean areAt(Path path) {
        if (!Files.isDirectory(path)) {
            return hasMagic(path);
        }
        return hasMagic(path.resolve(Bundle.HEADER))
                || (!Files.exists(path.resolve(ResultsFile.NAME))
                        && !filesIn(path).isEmpty());
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.filter(file -> file.getFileName().toString().matches("observations.*\\.txt"))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private static boolean hasMagic(Path first) {
        if (!Files.isRegularFile(first)) {
            return false;
        }
        try {
            return UserText.start(first, MAGIC.length()).equals(MAGIC);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The file at the path, or all those in a bundle. */
    public static List<Observations> read(Path path) {
        try {
            if (!Files.isDirectory(path)) {
                return List.of(new Observations(path).load());
            }
            if (!areAt(path)) {
                throw new BadInput(path + ": this is no bundle, and holds no observations");
            }
            List<Observations> all = new ArrayList<>();
            for (Path each : filesIn(path)) {
                all.add(new Observations(each).load());
            }
            if (all.isEmpty()) {
                throw new BadInput(path + ": there are no observations here yet; 'sh run.sh' in the bundle makes them");
            }
            return all;
        } catch (IOException e) {
            throw new BadInput(path + ": cannot read it: " + FileTrouble.describe(e));
        }
    }

    private Observations load() throws IOException {
        try (BufferedReader lines = UserText.open(file)) {
            checkFormat(Line.fields(Objects.requireNonNullElse(lines.readLine(), "")));
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                try {
                    take(Line.fields(line));
                } catch (IllegalArgumentException | IndexOutOfBoundsException | BadInput e) {
                    throw new BadInput(file + ":" + number
                            + ": this line is damaged, or from another version of mpi-conform: " + e.getMessage());
                }
            }
        }
        if (greeting == null) {
            throw new BadInput(file
                    + ": no library has spoken in this file; it is cut short, or not what a bundle's run.sh writes");
        }
        return this;
    }

    private void checkFormat(List<String> first) {
        if (first.size() != 2 || !first.get(0).equals(MAGIC)) {
            throw new BadInput(file + ": these are not the observations of a bundle, as its run.sh writes them");
        }
        if (!first.get(1).equals(Integer.toString(FORMAT))) {
            throw new BadInput(file + ": this version of mpi-conform reads observations of format " + FORMAT + ", not "
                    + first.get(1));
        }
    }

    private void take(List<String> fields) {
        switch (fields.isEmpty() ? "" : fields.get(0)) {
            case "made-by" -> madeBy = fields.get(1);
            case "file" -> caseFiles.add(fields.get(1));
            case "with" -> thorough = fields.get(1).equals("thorough");
            case "select" -> globs.add(fields.get(1));
            case "planned-for" -> planner = new Planner(Line.parts(fields.get(1)));
            case "case" ->
                entries.put(
                        fields.get(1),
                        new Entry(fields.get(1), fields.get(2), parse(fields.get(3), fields.get(4), fields.get(5))));
            case "greeting" -> {
                greetingLines = Line.parts(fields.get(1));
                greeting = Transcript.greeting(greetingLines);
            }
            case "name" -> name = fields.get(1);
            case "shard" ->
                shard = Shard.parse(fields.get(1)).orElseThrow(() -> new IllegalArgumentException("no shard"));
            case "setup" -> setup.put(fields.get(1), fields.get(2));
            case "unstarted" -> unstarted.put(Integer.valueOf(fields.get(1)), fields.get(2));
            case "forward", "backward", "alone" ->
                attempts(fields.get(1), fields.size() - 3).add(fields.get(0), attempt(fields, 2));
            case "repeated" ->
                attempts(fields.get(1), fields.size() - 5)
                        .add(new Repetition(
                                attempt(fields, 4), Integer.parseInt(fields.get(2)), Integer.parseInt(fields.get(3))));
            default -> {
                // Half a line from a run that was killed, or a kind that a later version has added.
            }
        }
    }

    private static Attempt attempt(List<String> fields, int state) {
        return new Attempt(fields.get(state), fields.subList(state + 1, fields.size()));
    }

    private Attempts attempts(String serial, int ranks) {
        Entry entry = entries.get(serial);
        if (entry == null || entry.subject.ranks() != ranks) {
            throw new IllegalArgumentException("it fits no case");
        }
        return attempts.computeIfAbsent(serial, key -> new Attempts());
    }

    /** The statements get back the lines of the file that they came from. */
    private static Case parse(String file, String lines, String text) {
        Case parsed = new CaseText(text).parse(file);
        List<String> numbers = List.of(lines.split(","));
        List<Statement> statements = new ArrayList<>();
        for (Statement each : parsed.statements()) {
            Place place = new Place(
                    file,
                    Integer.parseInt(numbers.get(statements.size())),
                    each.place().column());
            statements.add(new Statement(each.name(), each.call(), each.stated(), place));
        }
        return parsed.withStatements(statements);
    }

    public Path file() {
        return file;
    }

    public Greeting greeting() {
        return Objects.requireNonNull(greeting);
    }

    /** The one that the script was given; otherwise what {@code --impl} would call the library. */
    public String target() {
        if (!name.isEmpty()) {
            return name;
        }
        Optional<Vendor> vendor = Vendor.describedBy(greeting().library());
        boolean otherLayer = vendor.equals(Optional.of(Vendor.OMPI)) && "romio".equals(setup.get("io"));
        return vendor.map(Vendor::word).orElse(TargetRequest.OTHER) + (otherLayer ? "+romio" : "");
    }

    public String madeBy() {
        return madeBy;
    }

    public Scope scope() {
        return Scope.of(caseFiles, globs, shard, false).and(Scope.Extra.THOROUGH, thorough);
    }

    public Map<String, String> setup() {
        return setup;
    }

    /** By which the bundle's cases were planned. */
    public Planner planner() {
        return planner;
    }

    /** Plans for the platform on which these observations were made. */
    public Planner plannerForItsPlatform() {
        return new Planner(greetingLines);
    }

    /** The cases of the shard, without the trials of facilities. */
    public List<Entry> cases() {
        return entries.values().stream()
                .filter(entry -> Character.isDigit(entry.serial.charAt(0)) && shard.holds(entry.subject.id()))
                .toList();
    }

    /** The cases of the shard that end with {@code MPI_Finalize}, the fewest ranks first. */
    public List<Entry> finalizing() {
        return entries.values().stream()
                .filter(entry -> entry.serial.startsWith(FINALIZE) && shard.holds(entry.subject.id()))
                .toList();
    }

    /** The runs of a case among others that differ from the one that counts. */
    public List<Attempt> otherAttemptsAt(Entry entry) {
        return Optional.ofNullable(attempts.get(entry.serial))
                .map(Attempts::others)
                .orElse(List.of());
    }

    public Optional<Repetition> repetitionOf(Entry entry) {
        return Optional.ofNullable(attempts.get(entry.serial)).flatMap(Attempts::repetition);
    }

    public Optional<Entry> entry(String serial) {
        return Optional.ofNullable(entries.get(serial));
    }

    /** Empty if the script has not finished with the case. */
    public Optional<Attempt> attemptAt(Entry entry) {
        return Optional.ofNullable(attempts.get(entry.serial)).flatMap(Attempts::settled);
    }

    /** What was printed when the probe did not start on that many ranks, if it ever did not. */
    public Optional<String> failureToStart(int ranks) {
        return Optional.ofNullable(unstarted.get(ranks));
    }
}
