package org.mpiconform.cases;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Decodes a text file as Windows tools save it too. A byte-order mark decides the encoding and is dropped, and bytes
 * that fit no character are replaced. Commons IO's reader for XML does just that to text that is not XML.
 */
public final class UserText {
    private UserText() {}

    /** Without a mark, the file is UTF-8. */
    public static BufferedReader open(Path file) throws IOException {
        return new BufferedReader(XmlStreamReader.builder()
                .setPath(file)
                .setCharset(StandardCharsets.UTF_8)
                .get());
    }

    /** At most so many characters from the start of a file, by which to tell what it is. */
    public static String start(Path file, int length) throws IOException {
        try (Reader text = open(file)) {
            char[] start = new char[length];
            return new String(start, 0, IOUtils.read(text, start));
        }
    }

    static String decode(byte[] bytes, Charset unmarked) throws IOException {
        return IOUtils.toString(XmlStreamReader.builder()
                .setByteArray(bytes)
                .setCharset(unmarked)
                .get());
    }
}
