package org.mpiconform.results.json;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.mpiconform.model.Model;
import org.mpiconform.model.platform.Family;
import org.mpiconform.model.platform.FortranKind;
import org.mpiconform.model.platform.Layout;
import org.mpiconform.model.platform.Named;
import org.mpiconform.model.platform.Platform;
import org.mpiconform.model.standard.Edition;
import org.mpiconform.model.standard.Question;
import org.mpiconform.model.standard.Reading;
import org.mpiconform.model.standard.SettledQuestion;
import org.mpiconform.results.Scope;
import org.mpiconform.results.Shard;
import org.mpiconform.results.Tested;
import tools.jackson.core.JsonGenerator;

/** The fields of a {@code target} record, written and read. */
final class TargetRecord {
    private TargetRecord() {}

    static void write(JsonGenerator json, Tested tested, List<Scope> scopes) {
        json.writeStringProperty("library", tested.library());
        json.writeStringProperty("mpi", tested.claimed());
        json.writeStringProperty("edition", tested.edition().number());
        json.writeStringProperty("ran_as", tested.ranAs().number());
        Json.object(
                json,
                "rulings",
                () -> tested.model().rulings().stream()
                        .sorted()
                        .forEach(reading ->
                                json.writeStringProperty(reading.question().id(), reading.id())));
        Json.objects(json, "scopes", scopes, scope -> {
            Json.strings(json, "files", scope.files(), file -> file);
            Json.strings(json, "select", scope.globs(), glob -> glob);
            json.writeStringProperty("shard", scope.shard().toString());
            json.writeBooleanProperty("every_target", scope.everyTarget());
        });
        Json.object(json, "setup", () -> tested.setup().forEach(json::writeStringProperty));
        Json.object(json, "platform", () -> write(json, tested.platform()));
    }

    private static void write(JsonGenerator json, Platform platform) {
        json.writeBooleanProperty("little_endian", platform.littleEndian());
        Json.object(
                json,
                "layouts",
                () -> platform.layouts()
                        .forEach((type, layout) -> Json.object(json, type.name(), () -> write(json, layout))));
        Json.objects(json, "fortran_kinds", platform.kinds(), kind -> {
            json.writeStringProperty("family", kind.family().name());
            write(json, kind.layout());
            json.writeNumberProperty("precision", kind.precision());
            json.writeNumberProperty("range", kind.range());
        });
        Json.unlessBlank(json, "without_fortran", platform.withoutFortran());
        Json.strings(json, "absent", platform.absent(), symbol -> symbol);
        Json.object(
                json,
                "constants",
                () -> new TreeMap<>(platform.constants())
                        .forEach((name, value) -> json.writeNumberProperty(name, value.longValue())));
    }

    private static void write(JsonGenerator json, Layout layout) {
        json.writeNumberProperty("size", layout.size());
        json.writeNumberProperty("alignment", layout.alignment());
        json.writeNumberProperty("digits", layout.digits());
        if (layout.alignmentVaries()) {
            json.writeBooleanProperty("alignment_varies", true);
        }
    }

    static Tested tested(Fields record) {
        return new Tested(
                record.text("target"),
                record.text("library"),
                record.text("mpi"),
                new Model(
                        platform(record.object("platform")),
                        edition(record.text("edition")),
                        rulings(record.objectOrEmpty("rulings"))),
                edition(record.text(record.has("ran_as") ? "ran_as" : "edition")),
                record.objectOrEmpty("setup").asTexts());
    }

    static List<Scope> scopes(Fields record) {
        return record.objects(
                "scopes",
                scope -> new Scope(
                        scope.texts("files"),
                        scope.texts("select"),
                        Shard.parse(scope.text("shard"))
                                .orElseThrow(() -> new Fields.Malformed("\"shard\" must be I/N, with I from 1 to N")),
                        scope.flag("every_target")));
    }

    private static Edition edition(String number) {
        return Edition.numbered(number).orElseThrow(() -> unknown("the edition " + number));
    }

    private static Set<Reading> rulings(Fields rulings) {
        Set<Reading> readings = EnumSet.noneOf(Reading.class);
        rulings.asTexts().forEach((question, id) -> {
            if (SettledQuestion.withId(question).isEmpty()) {
                readings.add(Question.withId(question).stream()
                        .flatMap(known -> known.readings().stream())
                        .filter(reading -> reading.id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> unknown("the reading " + question + "=" + id)));
            }
        });
        return readings;
    }

    private static Fields.Malformed unknown(String what) {
        return new Fields.Malformed("this mpi-conform does not know " + what + "; use a newer one");
    }

    private static Platform platform(Fields platform) {
        Map<Named, Layout> layouts = new EnumMap<>(Named.class);
        Fields measured = platform.object("layouts");
        for (String name : measured.names()) {
            Named.withSymbol(name).ifPresent(type -> layouts.put(type, layout(measured.object(name))));
        }
        Map<String, Long> constants = new LinkedHashMap<>();
        Fields given = platform.objectOrEmpty("constants");
        given.names().forEach(name -> constants.put(name, given.number(name)));
        return new Platform(
                layouts,
                platform.objects(
                        "fortran_kinds",
                        kind -> new FortranKind(
                                kind.word("family", Family.class),
                                layout(kind),
                                kind.count("precision"),
                                kind.count("range"))),
                platform.textOrBlank("without_fortran"),
                platform.flag("little_endian"),
                new LinkedHashSet<>(platform.texts("absent")),
                constants);
    }

    private static Layout layout(Fields layout) {
        if (layout.count("size") == 0 || layout.count("alignment") == 0) {
            throw new Fields.Malformed("a size or an alignment is zero");
        }
        return new Layout(
                layout.count("size"),
                layout.count("alignment"),
                layout.count("digits"),
                layout.flag("alignment_varies"));
    }
}
