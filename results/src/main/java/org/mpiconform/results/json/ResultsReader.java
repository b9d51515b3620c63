package org.mpiconform.results.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.results.recorded.Line;
import org.mpiconform.results.recorded.Origin;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.Results;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.exc.InvalidTypeIdException;

/** Reads results files, one record at a time. */
public final class ResultsReader {
    private static final String NOT_RESULTS = "this is not a results file, which starts with a \"run\" record";

    private final ObjectReader anyLine = Mapping.newReader().forType(Line.class);
    private final ObjectReader firstLine = anyLine.forType(Origin.class);

    private ResultsReader() {}

    /** Each path is a results file or its folder; together they are one run. */
    public static Results read(List<Path> paths) {
        return new Results(parts(paths));
    }

    /** A file has several parts if files were concatenated. */
    public static List<Part> parts(List<Path> paths) {
        ResultsReader reader = new ResultsReader();
        return paths.stream()
                .flatMap(path -> reader.read(fileOf(path)).stream())
                .toList();
    }

    public static Path fileOf(Path path) {
        return Files.isDirectory(path) ? path.resolve(ResultsFile.NAME) : path;
    }

    private List<Part> read(Path file) {
        List<PartBuilder> parts = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = anyLine.createParser(in)) {
            readRecords(file, json, parts);
        } catch (IOException e) {
            throw new BadInput(file + ": cannot read it: " + FileTrouble.describe(e));
        } catch (JacksonIOException e) {
            throw new BadInput(file + ": cannot read it: " + e.getOriginalMessage());
        }
        if (parts.isEmpty()) {
            throw new BadInput(file + ": the file is empty");
        }
        return parts.stream().map(PartBuilder::build).toList();
    }

    private void readRecords(Path file, JsonParser json, List<PartBuilder> parts) throws IOException {
        int line = 0;
        try {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                line = json.currentTokenLocation().getLineNr();
                if (token != JsonToken.START_OBJECT) {
                    throw new BadInput(parts.isEmpty() ? NOT_RESULTS : "a record must be a JSON object");
                }
                add(file, (parts.isEmpty() ? firstLine : anyLine).readValue(json), parts);
                line = 0;
            }
        } catch (BadInput e) {
            throw new BadInput(file + ":" + line + ": " + e.getMessage());
        } catch (DatabindException e) {
            boolean foreign = parts.isEmpty() && e instanceof InvalidTypeIdException;
            throw new BadInput(file + ":" + line + ": " + (foreign ? NOT_RESULTS : Damage.describe(e)));
        } catch (JacksonIOException e) {
            throw e;
        } catch (JacksonException e) {
            // A run that is killed while it writes leaves half a record, and is merely interrupted.
            boolean cutOff = line > 0
                    && json.currentLocation().getLineNr() == line
                    && json.currentLocation().getByteOffset() >= Files.size(file);
            if (parts.isEmpty() || !cutOff || parts.get(parts.size() - 1).hasEnded()) {
                throw new BadInput(
                        file + ":" + (line > 0 ? line : json.currentLocation().getLineNr()) + ": "
                                + (parts.isEmpty() ? NOT_RESULTS : "not valid JSON: " + e.getOriginalMessage()));
            }
        }
    }

    private void add(Path file, Line line, List<PartBuilder> parts) {
        if (line instanceof Origin origin) {
            parts.add(new PartBuilder(file, origin));
        } else {
            parts.get(parts.size() - 1).add(line);
        }
    }
}
