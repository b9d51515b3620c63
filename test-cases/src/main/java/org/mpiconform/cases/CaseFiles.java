package org.mpiconform.cases;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mpiconform.cases.syntax.CaseParser;

/** Loads the user's case files. */
public final class CaseFiles {
    private static final int MOST_BYTES = 16 << 20;

    private CaseFiles() {}

    /** The cases of all the files, parsed and checked against the model. */
    public static List<Case> load(List<Path> files) {
        List<Case> cases = new ArrayList<>();
        for (Path file : files.stream().distinct().toList()) {
            List<Case> parsed = CaseParser.parse(file.toString(), read(file));
            if (parsed.isEmpty()) {
                throw new BadInput(file + ": there is no case in this file");
            }
            cases.addAll(parsed);
        }
        checkIds(cases);
        cases.forEach(CaseCheck::check);
        return cases;
    }

    public static void checkIds(List<Case> cases) {
        Map<String, Place> seen = new HashMap<>();
        for (Case each : cases) {
            Place first = seen.putIfAbsent(each.id(), each.place());
            if (first != null) {
                throw new BadInput(each.place(), "case " + each.id() + " is already defined at " + first);
            }
        }
    }

    private static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + ": this is a folder; name the .mpic files in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInput(file + ": a case file may have " + (MOST_BYTES >> 20) + " MiB at most");
            }
            return UserText.decode(bytes, unmarkedEncoding(bytes));
        } catch (IOException e) {
            throw new BadInput(file + ": cannot read it: " + FileTrouble.describe(e));
        }
    }

    /**
     * UTF-8, or else the Western code page of Windows. Libraries that detect an encoding go by the frequencies of letters,
     * and take short UTF-8 files for something else.
     */
    private static Charset unmarkedEncoding(byte[] bytes) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }
}
