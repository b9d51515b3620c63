package org.mpiconform.gate;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.cases.Spelling;
import org.mpiconform.cases.UserText;
import org.mpiconform.cases.catalogue.Revisions;
import org.mpiconform.model.platform.NodePlacement;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Stance;
import org.mpiconform.results.text.Page;

/** Reads a baseline. The first word of a line says what it is; indentation and blank lines mean nothing. */
final class BaselineReader {
    private static final Pattern HEADER = Pattern.compile("mpi-conform\\s+baseline\\s+(\\d{1,9})");
    private static final Pattern ITEM = Pattern.compile("([^():]*):([0-9a-f]{" + Covered.DIGEST_LENGTH + "})");
    private static final Pattern CONFLICT = Pattern.compile("<{7}.*|={7}|>{7}.*");
    private static final String MARK = "\uFEFF";
    private static final int SNIFFED = 4096;
    private static final List<String> WORDS = List.of(
            "target",
            "reading",
            "finding",
            "reason:",
            "link:",
            "answers",
            "library",
            "placement",
            "wrong",
            "erratic",
            "intermittent",
            "at",
            "cases",
            "revision",
            "catalogue",
            "file",
            "in",
            "end");

    private final Path file;
    private final Baseline baseline = new Baseline();
    private final List<String> comments = new ArrayList<>();
    private int number;
    private boolean begun;
    private boolean ended;
    private @Nullable Known target;
    private @Nullable Entry entry;
    private @Nullable Pin pin;
    private String caseFile = Scope.CATALOGUE;
    private int revision = Revisions.FIRST;

    private BaselineReader(Path file) {
        this.file = file;
    }

    static boolean recognises(Path path) {
        if (!Files.isRegularFile(path)) {
            return false;
        }
        try {
            return UserText.start(path, SNIFFED)
                    .lines()
                    .anyMatch(line -> line.strip().startsWith(BaselineWriter.MAGIC));
        } catch (IOException e) {
            throw new BadInput(path + ": cannot read it: " + FileTrouble.describe(e));
        }
    }

    static Baseline read(Path file) {
        BaselineReader reader = new BaselineReader(file);
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                reader.take(++reader.number == 1 ? line.replace(MARK, "") : line);
            }
        } catch (CharacterCodingException e) {
            throw new BadInput(file + ": a baseline must be saved as UTF-8, and this file is not");
        } catch (IOException e) {
            throw new BadInput(file + ": cannot read it: " + FileTrouble.describe(e));
        }
        if (!reader.ended) {
            throw new BadInput(file
                    + (reader.begun
                            ? ": the baseline is cut off: its last line must be 'end'"
                            : ": the file is empty"));
        }
        reader.leaveEntry();
        reader.baseline.targets.values().forEach(Known::dropOrphanedPins);
        return reader.baseline;
    }

    private BadInput mistake(String cause) {
        return new BadInput(file + ":" + number + ": " + cause);
    }

    private void take(String raw) {
        String line = raw.strip();
        if (line.startsWith("#")) {
            comment(line, !raw.startsWith("#"));
        } else if (CONFLICT.matcher(line).matches()) {
            throw mistake("this is the mark of a merge conflict; keep either side, and update the baseline from a run");
        } else if (!line.isEmpty() && !begun) {
            header(line);
        } else if (!line.isEmpty()) {
            if (ended) {
                throw mistake("there is text after 'end'");
            }
            statement(line);
        }
    }

    private void comment(String line, boolean indented) {
        if (indented && entry != null) {
            entry.notes().add(line);
        } else if (target == null && !BaselineWriter.TOP.contains(line) && !BaselineWriter.BOTTOM.contains(line)) {
            baseline.remarks.add(line);
        } else if (target != null && !BaselineWriter.BOTTOM.contains(line)) {
            comments.add(line);
        }
    }

    private void header(String line) {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw mistake("this is not a baseline, which starts with '" + BaselineWriter.MAGIC + " " + Baseline.FORMAT
                    + "'; 'mpi-conform baseline RESULTS --write FILE' makes one");
        }
        int format = Integer.parseInt(header.group(1));
        if (format < 1 || format > Baseline.FORMAT) {
            throw mistake("this baseline has format " + format + ", and this mpi-conform reads formats 1 to "
                    + Baseline.FORMAT + (format > Baseline.FORMAT ? "; use a newer one" : ""));
        }
        begun = true;
    }

    private void statement(String line) {
        String lower = line.toLowerCase(Locale.ROOT);
        if (lower.startsWith(Entry.REASON) || lower.startsWith(Entry.LINK)) {
            note(line);
            return;
        }
        List<String> words = split(line, 2);
        String word = words.get(0).toLowerCase(Locale.ROOT);
        String rest = words.size() > 1 ? words.get(1) : "";
        if (!word.equals("reading") && !word.equals("finding")) {
            leaveEntry();
        }
        switch (word) {
            case "target", "answers", "cases" -> enter(word, rest);
            case "reading" -> reading(split(rest, 0));
            case "finding" -> finding(split(rest, 2));
            case "library" -> target().library = rest;
            case "placement" ->
                target().placement = Optional.of(NodePlacement.parse(rest)
                        .orElseThrow(
                                () -> mistake("expected 'placement one node', or letters such as 'placement ab aab'")));
            case "wrong" -> pin(Pin.Habit.STEADY, split(rest, 0));
            case "erratic" -> pin(Pin.Habit.ERRATIC, split(rest, 0));
            case "intermittent" -> pin(Pin.Habit.INTERMITTENT, split(rest, 0));
            case "at" -> answer(split(rest, 2));
            case "revision" -> revision(rest);
            case "catalogue" -> caseFile = Scope.CATALOGUE;
            case "file" -> caseFile = rest;
            case "in" -> cases(split(rest, 0));
            case "end" -> ended = true;
            default -> {
                String near = Spelling.suggestion(word, WORDS);
                throw mistake("a line cannot start with '" + Page.shortened(words.get(0), 40) + "'"
                        + (near.isEmpty() ? "; start each line of a note with 'reason:', 'link:' or '#'" : near));
            }
        }
    }

    private static List<String> split(String text, int most) {
        return text.isEmpty() ? List.of() : List.of(text.split("\\s+", most));
    }

    private Known target() {
        if (target == null) {
            throw mistake("a 'target' line must come before this one");
        }
        return target;
    }

    private void enter(String word, String name) {
        if (name.isEmpty()) {
            throw mistake("expected the name of a target after '" + word + "'");
        }
        if (!word.equals("target") && !baseline.targets.containsKey(name)) {
            throw mistake(
                    "there is no line 'target " + name + "' above; a target has the same name in all three parts");
        }
        target = baseline.targets.computeIfAbsent(name, key -> new Known());
        pin = null;
    }

    private void leaveEntry() {
        entry = null;
        baseline.remarks.addAll(comments);
        comments.clear();
    }

    private void note(String line) {
        if (entry == null) {
            throw mistake("a reason or a link must follow its finding or reading");
        }
        entry.notes().addAll(comments);
        comments.clear();
        entry.notes().add(line);
    }

    private void reading(List<String> words) {
        if (words.size() != 2) {
            throw mistake("expected 'reading QUESTION READING'");
        }
        List<String> readings = Question.withId(words.get(0)).stream()
                .flatMap(question ->
                        Stream.concat(question.readings().stream().map(Reading::id), Stream.of(Stance.INCONSISTENT)))
                .toList();
        if (!readings.isEmpty() && !readings.contains(words.get(1))) {
            throw mistake(words.get(0) + " can be " + String.join(" or ", readings) + ", not " + words.get(1));
        }
        startEntry(target().readings, words.get(0), words.get(1));
    }

    private void finding(List<String> words) {
        if (words.isEmpty()) {
            throw mistake("expected the id of a finding");
        }
        startEntry(target().findings, words.get(0), words.size() > 1 ? words.get(1) : "");
    }

    private void startEntry(Map<String, Entry> entries, String id, String text) {
        entry = new Entry(text, List.copyOf(comments), new ArrayList<>());
        comments.clear();
        putOnce(entries, id, entry);
    }

    private <T> void putOnce(Map<String, T> map, String id, T value) {
        if (map.putIfAbsent(id, value) != null) {
            throw mistake(id + " is listed twice");
        }
    }

    private void pin(Pin.Habit habit, List<String> words) {
        if (words.isEmpty()) {
            throw mistake("expected the id of a case");
        }
        pin = new Pin(habit, new LinkedHashMap<>(), new TreeSet<>(words.subList(1, words.size())));
        putOnce(target().pins, words.get(0), pin);
    }

    private void answer(List<String> words) {
        if (pin == null || words.size() != 2) {
            throw mistake("expected 'at STEP ANSWER' below a failing case");
        }
        putOnce(pin.answers(), words.get(0), words.get(1));
    }

    private void revision(String given) {
        if (!given.matches("[1-9]\\d{0,8}")) {
            throw mistake("expected 'revision NUMBER'");
        }
        revision = Integer.parseInt(given);
    }

    private void cases(List<String> words) {
        if (words.isEmpty() || !words.get(0).endsWith("/")) {
            throw mistake("expected the start of some case ids, up to a '/'");
        }
        String start = words.get(0).equals("/") ? "" : words.get(0);
        for (String word : words.subList(1, words.size())) {
            boolean ran = !(word.startsWith("(") && word.endsWith(")"));
            Matcher item = ITEM.matcher(ran ? word : word.substring(1, word.length() - 1));
            if (!item.matches()) {
                throw mistake("expected NAME:CHECKSUM, found '" + Page.shortened(word, 40) + "'");
            }
            putOnce(target().cases, start + item.group(1), new Covered(caseFile, item.group(2), ran, revision));
        }
    }
}
