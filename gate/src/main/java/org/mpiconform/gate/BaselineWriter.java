package org.mpiconform.gate;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.mpiconform.results.Scope;
import org.mpiconform.results.text.Page;

/** Writes a baseline, sorted so that a change of behaviour is a small change of the text. */
final class BaselineWriter {
    static final String MAGIC = "mpi-conform baseline";

    static final List<String> TOP = List.of(
            "# Known findings and readings. Updates keep your reasons, links and comments.",
            "# Delete a finding to require that its cases pass.");
    static final List<String> BOTTOM = List.of(
            "# The rest is written by 'mpi-conform baseline': the wrong answer at each step of each failing case,",
            "# then all the cases that were run, with a checksum of their calls. Unsupported ones are in parentheses.");

    private final Page page = new Page();

    private BaselineWriter() {}

    static String text(Baseline baseline) {
        BaselineWriter writer = new BaselineWriter();
        Page page = writer.page.line(MAGIC + " " + Baseline.FORMAT);
        TOP.forEach(page::line);
        baseline.remarks.forEach(page::line);
        baseline.targets.forEach(writer::entries);
        page.gap();
        BOTTOM.forEach(page::line);
        baseline.targets.forEach(writer::answers);
        baseline.targets.forEach(writer::cases);
        return page.gap().line("end").toString();
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }

    private void entries(String target, Known known) {
        page.gap().line("target " + target);
        known.readings.forEach((question, entry) -> entry("reading " + question + " ", entry));
        known.findings.forEach((id, entry) -> entry("finding " + id + "  ", entry));
    }

    private void entry(String start, Entry entry) {
        page.gap();
        entry.above().forEach(page::line);
        page.line(start + oneLine(entry.text()));
        entry.notes().forEach(note -> page.line("  " + note));
    }

    private void answers(String target, Known known) {
        page.gap().line("answers " + target).line("library " + oneLine(known.library));
        known.placement.ifPresent(placement -> page.line("placement " + placement));
        known.pins.forEach((id, pin) -> {
            page.line((pin.habit() == Pin.Habit.STEADY ? "wrong" : pin.habit().word()) + " " + id + " "
                    + String.join(" ", pin.findings()));
            pin.answers().forEach((place, answer) -> page.line("  at " + place + " " + answer));
        });
    }

    private void cases(String target, Known known) {
        page.gap().line("cases " + target);
        Map<Integer, Map<String, Covered>> byRevision = new TreeMap<>();
        known.cases.forEach((id, covered) -> byRevision
                .computeIfAbsent(covered.revision(), key -> new TreeMap<>())
                .put(id, covered));
        byRevision.forEach(this::cases);
    }

    private void cases(int revision, Map<String, Covered> cases) {
        page.line("revision " + revision);
        Map<String, Map<String, StringBuilder>> byFile = new TreeMap<>();
        cases.forEach((id, covered) -> {
            int cut = id.lastIndexOf('/') + 1;
            String item = id.substring(cut) + ":" + covered.digest();
            byFile.computeIfAbsent(covered.file(), file -> new TreeMap<>())
                    .computeIfAbsent(cut == 0 ? "/" : id.substring(0, cut), folder -> new StringBuilder())
                    .append(' ')
                    .append(covered.ran() ? item : "(" + item + ")");
        });
        byFile.forEach((file, folders) -> {
            page.line(file.equals(Scope.CATALOGUE) ? "catalogue" : "file " + oneLine(file));
            folders.forEach((folder, items) -> page.line("  in " + folder + items));
        });
    }
}
