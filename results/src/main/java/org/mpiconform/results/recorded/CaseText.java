package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.syntax.CaseParser;

/** A case as {@link Case#text} prints it: a heading or a statement on each line. It need not be one that this version can parse. */
public record CaseText(@JsonValue String text) {
    private static final Pattern HEADING =
            Pattern.compile("(case|title|source|ranks) (?!= ).*|erroneous", Pattern.DOTALL);

    /** The statement before its stated answers. An arrow inside a string is not the start of those. */
    private static final Pattern CODE = Pattern.compile("(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|[^\"=]++|=(?!>))*+");

    private Stream<String> lines() {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty());
    }

    private List<String> headings(String keyword) {
        return lines().filter(line ->
                        line.startsWith(keyword + " ") && HEADING.matcher(line).matches())
                .map(line -> line.substring(keyword.length() + 1))
                .toList();
    }

    public boolean hasTitle() {
        return !headings("title").isEmpty();
    }

    public List<String> sources() {
        return headings("source");
    }

    /** The {@code ranks} line, if there is more than one rank. */
    public List<String> ranksLine() {
        return headings("ranks").stream().map(ranks -> "ranks " + ranks).toList();
    }

    /** The statements without their stated answers. */
    public List<String> statements() {
        return lines().filter(line -> !HEADING.matcher(line).matches())
                .map(line -> {
                    Matcher code = CODE.matcher(line);
                    return code.lookingAt() ? code.group().strip() : line;
                })
                .toList();
    }

    /** All that decides which calls are made. */
    public String code() {
        return Stream.concat(ranksLine().stream(), statements().stream()).collect(Collectors.joining("\n"));
    }

    /** Throws {@link BadInput} if the case uses what this version of the language lacks. */
    public Case parse(String file) {
        List<Case> cases = CaseParser.parse(file, text);
        if (cases.size() != 1) {
            throw new BadInput(file + ": expected the text of one case");
        }
        return cases.get(0);
    }
}
