package org.mpiconform.results.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.results.recorded.Part;
import org.mpiconform.results.recorded.Results;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/** Reads results files, one record at a time. */
public final class ResultsReader {
    private static final String NOT_RESULTS = "this is not a results file, which starts with a \"run\" record";
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final RecordDecoder decoder = new RecordDecoder();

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
                JsonParser json = FACTORY.createParser(ObjectReadContext.empty(), in)) {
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
                    throw new Fields.Malformed(parts.isEmpty() ? NOT_RESULTS : "a record must be a JSON object");
                }
                add(file, Fields.read(json), parts);
                line = 0;
            }
        } catch (Fields.Malformed e) {
            throw new BadInput(file + ":" + line + ": " + e.getMessage());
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

    private void add(Path file, Fields record, List<PartBuilder> parts) {
        if (record.textOrBlank("kind").equals("run")) {
            parts.add(new PartBuilder(file, decoder, record));
        } else if (parts.isEmpty()) {
            throw new Fields.Malformed(NOT_RESULTS);
        } else {
            parts.get(parts.size() - 1).add(record.text("kind"), record);
        }
    }
}
