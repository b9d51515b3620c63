package org.mpiconform.cases.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.Case;
import org.mpiconform.cases.Expr;
import org.mpiconform.cases.Place;
import org.mpiconform.cases.Spelling;
import org.mpiconform.cases.Statement;
import org.mpiconform.model.call.Binding;
import org.mpiconform.model.call.Call;

/** Reads the lines of a case file. It checks their form; whether a case is a correct program is the model's business. */
public final class CaseParser {
    /** The version of the case language. A file without a {@code format} line is of version 1. */
    public static final int FORMAT = 1;

    private static final int MOST_RANKS = 64;
    private static final int MOST_CALLS = 1000;
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.+/-]{0,199}");
    private static final List<String> KEYWORDS = List.of("case", "title", "source", "ranks", "erroneous", "format");

    /** A statement whose names are resolved when the case is complete, since {@code ranks} may follow it. */
    private record Line(@Nullable Term name, Term call, List<Term> stated, Place place, Binding binding) {}

    /** The case that is being read. */
    private static final class Draft {
        final String id;
        final Place place;
        final List<String> sources = new ArrayList<>();
        final List<Line> lines = new ArrayList<>();
        String title = "";
        int ranks = 1;
        boolean erroneous;

        Draft(String id, Place place) {
            this.id = id;
            this.place = place;
        }
    }

    private final Cursor cursor;
    private final TermReader terms;
    private final List<Case> cases = new ArrayList<>();
    private @Nullable Draft draft;

    private CaseParser(String file, String text) {
        cursor = new Cursor(file, text);
        terms = new TermReader(cursor);
    }

    public static List<Case> parse(String file, String text) {
        CaseParser parser = new CaseParser(file, text);
        parser.cursor.skipBlanksAndLines();
        while (!parser.cursor.atEnd()) {
            parser.line();
            parser.cursor.skipBlanksAndLines();
        }
        parser.finishCase();
        return List.copyOf(parser.cases);
    }

    /** A case that asks for the size of one type, which is all that {@code text} holds. */
    public static Case parseType(String file, String text) {
        Term type = wholeTerm(file, text, "the end of the type");
        Draft draft = new Draft("type", type.place());
        draft.lines.add(new Line(
                null,
                new Term(Term.Kind.CALL, Call.TYPE_SIZE.word(), List.of(type), type.place()),
                List.of(),
                type.place(),
                Binding.C));
        return resolve(draft);
    }

    /**
     * A case that sets a view, from {@code view(disp, etype, filetype)} with perhaps a representation and then offsets to
     * ask about. A pasted {@code file_set_view(f, ...)} will do.
     */
    public static Case parseView(String file, String text) {
        Term view = wholeTerm(file, text, "the end of the view");
        Place place = view.place();
        List<Term> given = view.parts()
                .subList(
                        view.lowerCase().equals("view")
                                ? 0
                                : Math.min(1, view.parts().size()),
                        view.parts().size());
        if (given.size() < 3) {
            throw new BadInput(
                    place, "expected view(disp, etype, filetype), perhaps followed by a representation and by offsets");
        }
        boolean named = given.size() > 3 && given.get(3).kind() == Term.Kind.STRING;
        Term handle = new Term(Term.Kind.WORD, "f", List.of(), place);
        BiFunction<Call, List<Term>, Term> call =
                (which, parts) -> new Term(Term.Kind.CALL, which.word(), parts, place);
        Draft draft = new Draft("view", place);
        BiConsumer<@Nullable Term, Term> add =
                (name, made) -> draft.lines.add(new Line(name, made, List.of(), place, Binding.C));
        add.accept(
                handle,
                call.apply(
                        Call.FILE_OPEN,
                        List.of(
                                new Term(Term.Kind.WORD, "RDONLY", List.of(), place),
                                new Term(Term.Kind.NUMBER, "0", List.of(), place))));
        add.accept(
                null,
                call.apply(
                        Call.FILE_SET_VIEW,
                        List.of(
                                handle,
                                given.get(0),
                                given.get(1),
                                given.get(2),
                                named ? given.get(3) : new Term(Term.Kind.STRING, "native", List.of(), place))));
        given.subList(named ? 4 : 3, given.size())
                .forEach(offset -> add.accept(null, call.apply(Call.FILE_GET_BYTE_OFFSET, List.of(handle, offset))));
        return resolve(draft);
    }

    private static Term wholeTerm(String file, String text, String end) {
        CaseParser parser = new CaseParser(file, text);
        parser.cursor.skipBlanksAndLines();
        Term term = parser.terms.term();
        parser.cursor.skipBlanks();
        parser.cursor.take(";");
        parser.cursor.skipBlanksAndLines();
        if (!parser.cursor.atEnd()) {
            throw parser.cursor.expected(end);
        }
        return term;
    }

    private void line() {
        Place place = cursor.place();
        String word = cursor.word();
        if (word.isEmpty()) {
            throw cursor.expected(draft == null ? "'case'" : "a call or 'case'");
        }
        String keyword = word.toLowerCase(Locale.ROOT);
        boolean spaced = cursor.peek() != '(' && cursor.peek() != '=';
        if (keyword.equals("title") && spaced) {
            current(place).title = cursor.restOfLine();
            return;
        }
        cursor.skipBlanks();
        if (KEYWORDS.contains(keyword) && cursor.peek() != '=' && cursor.peek() != '(') {
            heading(keyword, place);
        } else if (keyword.equals("in") && cursor.peek() != '=' && cursor.peek() != '(') {
            Binding binding = binding();
            String first = cursor.word();
            if (first.isEmpty()) {
                throw cursor.expected("a call");
            }
            statement(first, place, binding);
        } else {
            statement(word, place, Binding.C);
        }
        cursor.skipBlanks();
        boolean separated = cursor.take(";");
        if (!separated && cursor.peek() != '\n') {
            throw cursor.expected("the end of the line");
        }
    }

    private void heading(String keyword, Place place) {
        switch (keyword) {
            case "case" -> startCase(place);
            case "source" -> current(place).sources.add(required(cursor.restOfLine()));
            case "ranks" -> current(place).ranks = bounded(MOST_RANKS, "a number of ranks from 1 to " + MOST_RANKS);
            case "erroneous" -> current(place).erroneous = true;
            default -> bounded(FORMAT, "format " + FORMAT + ", the newest that this mpi-conform reads");
        }
    }

    private String required(String text) {
        if (text.isEmpty()) {
            throw cursor.expected("a link or a reference");
        }
        return text;
    }

    private int bounded(int most, String what) {
        Term number = terms.term();
        if (number.kind() != Term.Kind.NUMBER || number.number() < 1 || number.number() > most) {
            throw number.isNot(what);
        }
        return (int) number.number();
    }

    private void startCase(Place place) {
        finishCase();
        Place start = cursor.place();
        String id = cursor.readToBlank();
        if (!ID.matcher(id).matches() || id.contains("..")) {
            throw new BadInput(
                    start,
                    "expected a case id of up to 200 letters, digits and _ . + / -, found "
                            + (id.isEmpty() ? "none" : Cursor.quoted(id)));
        }
        draft = new Draft(id, place);
    }

    private Draft current(Place place) {
        if (draft == null) {
            throw new BadInput(place, "expected 'case' and an id before this line");
        }
        return draft;
    }

    private Binding binding() {
        Place place = cursor.place();
        String word = cursor.word();
        Binding binding = Binding.named(word.replaceFirst("(?i)^mpi_", ""))
                .orElseThrow(() -> new BadInput(
                        place,
                        "expected mpif, mpi, f08 or java after 'in', found "
                                + (word.isEmpty() ? "no name" : Cursor.quoted(word))));
        cursor.take(".h");
        cursor.skipBlanks();
        if (!cursor.take(":")) {
            throw cursor.expected("':'");
        }
        cursor.skipBlanksAndLines();
        return binding;
    }

    private void statement(String word, Place place, Binding binding) {
        Term first = terms.named(word, place);
        Term name = null;
        if (first.kind() == Term.Kind.WORD) {
            if (!cursor.take("=") || Character.isDigit(word.charAt(0))) {
                throw new BadInput(
                        place,
                        "expected a call, 'name = call' or a heading, found " + Cursor.quoted(word)
                                + Spelling.suggestion(word, KEYWORDS));
            }
            name = first;
            cursor.skipBlanksAndLines();
            first = terms.term();
        }
        cursor.skipBlanks();
        List<Term> stated = List.of();
        if (cursor.take("=>")) {
            cursor.skipBlanks();
            stated = cursor.peek() == '(' ? terms.list(')') : List.of(terms.term());
        }
        current(place).lines.add(new Line(name, first, stated, place, binding));
    }

    private void finishCase() {
        if (draft != null) {
            cases.add(resolve(draft));
        }
    }

    private static Case resolve(Draft draft) {
        if (draft.lines.isEmpty()) {
            throw new BadInput(draft.place, "case " + draft.id + " has no statements");
        }
        Resolver resolver = new Resolver(draft.ranks);
        List<Statement> statements = new ArrayList<>();
        long calls = 0;
        for (Line line : draft.lines) {
            Expr.Apply call = resolver.call(line.call).in(line.binding);
            calls += call.all().filter(Expr.Apply.class::isInstance).count();
            if (calls > MOST_CALLS) {
                throw new BadInput(line.place, "a case may have " + MOST_CALLS + " calls at most");
            }
            if (line.name != null) {
                resolver.define(line.name, call);
            }
            statements.add(new Statement(
                    line.name == null ? "" : line.name.lowerCase(),
                    call,
                    line.stated.stream().map(resolver::stated).toList(),
                    line.place));
        }
        return new Case(
                draft.id,
                draft.title,
                List.copyOf(draft.sources),
                draft.ranks,
                draft.erroneous,
                List.copyOf(statements),
                draft.place);
    }
}
