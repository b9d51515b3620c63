package org.mpiconform.runner.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mpiconform.adapters.recorder.RecorderSources;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.results.text.Page;

/** What the ranks of a program have recorded in one folder. A command may have started several jobs. */
public final class Recording {
    private final List<Job> jobs;

    private Recording(List<Job> jobs) {
        this.jobs = jobs;
    }

    /** Whether the recorder or its scripts write a file of that name. */
    public static boolean isOwn(Path file) {
        return String.valueOf(file.getFileName()).matches("(rank-\\d+-\\d+|lines|status)\\.txt");
    }

    /** Throws {@link BadInput} if the folder cannot be read, or holds what no recorder has written. */
    public static Recording read(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            Path lines = folder.resolve("lines.txt");
            Stacks stacks = new Stacks(Files.exists(lines) ? text(lines).lines().toList() : List.of());
            List<Rank> ranks = new ArrayList<>();
            for (Path file : files.filter(Recording::isOwn).toList()) {
                if (String.valueOf(file.getFileName()).startsWith("rank-")) {
                    Rank.read(file, text(file), stacks).ifPresent(ranks::add);
                }
            }
            return new Recording(Job.of(ranks));
        } catch (IOException e) {
            throw new BadInput(folder + ": cannot read the recording: " + FileTrouble.describe(e));
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    List<Job> jobs() {
        return jobs;
    }

    public boolean isEmpty() {
        return jobs.isEmpty();
    }

    /** What its first rank's library says of itself. */
    public String library() {
        return jobs.get(0).ranks().values().iterator().next().library;
    }

    /** Each reason why calls may be missing. */
    public List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        for (Job job : jobs) {
            long cut = job.ranks().values().stream()
                    .filter(rank -> rank.ended == 0)
                    .count();
            if (job.ranks().size() < job.size()) {
                gaps.add("only " + job.ranks().size() + " of " + job.size() + " ranks were recorded; "
                        + (cut > 0 ? "the job may have died before the others left MPI_Init. Also, " : "")
                        + "each needs LD_PRELOAD and " + RecorderSources.FOLDER_VARIABLE
                        + ", and must see their paths");
            }
            if (cut > 0) {
                gaps.add("the recording of " + Page.counted(cut, "rank")
                        + " ends before MPI_Finalize: the program died there, or the disk was full");
            }
        }
        return gaps.stream().distinct().toList();
    }
}
