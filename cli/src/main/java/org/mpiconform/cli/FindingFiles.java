package org.mpiconform.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.cases.Case;
import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;

/** The case file of each finding of a campaign. A file that was there before is neither changed nor removed. */
final class FindingFiles {
    private final Path folder;

    /** By the id of the finding. */
    private final Map<String, Path> written = new HashMap<>();

    FindingFiles(Path folder) {
        this.folder = folder;
    }

    void save(RecordedFinding finding) {
        Case smallest = finding.smallest().parse(finding.id());
        String text = new Case(
                        smallest.id(),
                        finding.summary(),
                        List.of(),
                        smallest.ranks(),
                        false,
                        smallest.statements(),
                        smallest.place())
                .text();
        Optional.ofNullable(written.get(finding.id()))
                .or(() -> freeName(finding.id(), text))
                .ifPresent(file -> {
                    TextFiles.replace(file, text);
                    written.put(finding.id(), file);
                });
    }

    /** Empty if an earlier campaign has saved this very text. */
    private Optional<Path> freeName(String id, String text) {
        Path file = folder.resolve(id + ".mpic");
        for (int next = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); next++) {
            if (holds(file, text)) {
                return Optional.empty();
            }
            file = folder.resolve(id + "-" + next + ".mpic");
        }
        return Optional.of(file);
    }

    private static boolean holds(Path file, String text) {
        try {
            return Files.isRegularFile(file)
                    && Arrays.equals(Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A finding goes when a more general one explains it. */
    void keepOnlyThoseOf(List<RecordedTarget> targets, boolean complete) {
        Set<String> gone = new HashSet<>(complete ? written.keySet() : Set.of());
        targets.stream().flatMap(target -> target.findings().values().stream()).forEach(finding -> {
            save(finding);
            gone.remove(finding.id());
        });
        gone.stream().map(written::remove).forEach(TextFiles::remove);
    }
}
