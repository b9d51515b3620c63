package org.mpiconform.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.cases.Spelling;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** {@code mpi-conform.toml}, in which a project names its targets. */
final class ConfigFile {
    static final String NAME = "mpi-conform.toml";

    private static final long FORMAT = 1;
    private static final int MOST_BYTES = 1 << 20;
    private static final String ENV = "env";

    /** Stands for the folder of the file. */
    private static final String HERE = "{here}";

    private final Path file;
    private final Path folder;

    private ConfigFile(Path file) {
        this.file = file;
        this.folder = file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** The targets by their names, in the order of the file. */
    static Map<String, TargetDescription> read(Path file) {
        return new ConfigFile(file).targets();
    }

    private TomlTable parse() {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInput(file + ": this is too large for a config file");
            }
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            TomlParseResult parsed = Toml.parse(text.replaceFirst("^\\uFEFF", ""));
            if (parsed.hasErrors()) {
                throw mistake(
                        parsed.errors().get(0).position(),
                        String.valueOf(parsed.errors().get(0).getMessage()));
            }
            return parsed;
        } catch (CharacterCodingException e) {
            throw new BadInput(file + ": TOML must be saved as UTF-8");
        } catch (IOException e) {
            throw new BadInput(file + ": cannot read it: " + FileTrouble.describe(e));
        }
    }

    private BadInput mistake(@Nullable TomlPosition at, String cause) {
        return new BadInput(place(at) + ": " + cause);
    }

    private String place(@Nullable TomlPosition at) {
        return file + (at == null ? "" : ":" + at.line() + ":" + at.column());
    }

    private BadInput mistake(TomlTable table, String key, String cause) {
        return mistake(table.inputPositionOf(List.of(key)), cause);
    }

    private Map<String, TargetDescription> targets() {
        TomlTable root = parse();
        if (!Long.valueOf(FORMAT).equals(root.get("format"))) {
            throw mistake(
                    root,
                    "format",
                    root.get("format") instanceof Long other
                            ? "this version of mpi-conform reads format " + FORMAT + ", not " + other
                            : "the file must start with 'format = " + FORMAT + "'");
        }
        checkKeys(root, List.of("format", "targets"));
        if (!(root.get("targets") instanceof TomlTable tables) || tables.isEmpty()) {
            throw mistake(root, "targets", "there is no target; each is a table such as [targets.debug]");
        }
        Map<String, TargetDescription> targets = new LinkedHashMap<>();
        for (String name : tables.keySet()) {
            if (!name.matches("[^,\\s]+") || !(tables.get(List.of(name)) instanceof TomlTable table)) {
                throw mistake(
                        tables,
                        name,
                        "a target is a table such as [targets.debug], with no comma or space in its name");
            }
            targets.put(name, target(table));
        }
        return targets;
    }

    private void checkKeys(TomlTable table, List<String> known) {
        for (String key : table.keySet()) {
            if (!known.contains(key)) {
                String near = Spelling.suggestion(key, known);
                throw mistake(
                        table,
                        key,
                        "unknown key " + key
                                + (near.isEmpty() ? "; the keys here are " + String.join(", ", known) : near));
            }
        }
    }

    private TargetDescription target(TomlTable table) {
        checkKeys(
                table,
                Stream.concat(Arrays.stream(TargetKey.values()).map(TargetKey::word), Stream.of(ENV))
                        .toList());
        Map<TargetKey, List<String>> values = new EnumMap<>(TargetKey.class);
        for (TargetKey key : TargetKey.values()) {
            Object value = table.get(key.word());
            if (value != null && !(key.kind == TargetKey.Kind.SWITCH && value.equals(false))) {
                values.put(key, located(key, words(table, key, value)));
            }
        }
        return new TargetDescription(values, settings(table));
    }

    private List<String> words(TomlTable table, TargetKey key, Object value) {
        boolean several = key.kind == TargetKey.Kind.COMMAND || key.kind == TargetKey.Kind.WORDS;
        if (key.kind == TargetKey.Kind.SWITCH ? value instanceof Boolean : value instanceof String) {
            return several
                    ? Words.of(place(table.inputPositionOf(key.word())), value.toString())
                    : List.of(value.toString());
        }
        if (several
                && value instanceof TomlArray array
                && array.toList().stream().allMatch(String.class::isInstance)) {
            return array.toList().stream().map(Object::toString).toList();
        }
        throw mistake(
                table,
                key.word(),
                key.word() + " must be "
                        + (key.kind == TargetKey.Kind.SWITCH
                                ? "true or false"
                                : several ? "a string or a list of strings" : "a string"));
    }

    /** Paths count from the folder of the file, wherever the command is run. */
    private List<String> located(TargetKey key, List<String> typed) {
        List<String> words = new ArrayList<>(typed.stream()
                .map(word -> word.replace(HERE, folder.toString()))
                .toList());
        if (key.kind == TargetKey.Kind.PATH
                || (key.kind == TargetKey.Kind.COMMAND
                        && !words.isEmpty()
                        && words.get(0).contains("/"))) {
            words.set(0, folder.resolve(words.get(0)).toString());
        }
        return words;
    }

    private Map<String, String> settings(TomlTable target) {
        Map<String, String> settings = new LinkedHashMap<>();
        if (target.get(ENV) instanceof TomlTable table) {
            for (String name : table.keySet()) {
                Object value = table.get(List.of(name));
                if (!(value instanceof String || value instanceof Long)) {
                    throw mistake(table, name, "the value of " + name + " must be a string");
                }
                settings.put(name, value.toString().replace(HERE, folder.toString()));
            }
        } else if (target.contains(ENV)) {
            throw mistake(target, ENV, "env must be a table, such as { NAME = \"value\" }");
        }
        return settings;
    }
}
