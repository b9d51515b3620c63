package org.mpiconform.runner.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mpiconform.adapters.recorder.RecorderSources;
import org.mpiconform.cases.BadInput;
import org.mpiconform.cases.FileTrouble;
import org.mpiconform.results.text.Page;

/** What the ranks of a program have recorded in one folder. A command may have started several jobs. */
public final class Recording {
    /**
     * The ranks of one {@code MPI_COMM_WORLD}, by their numbers.
     *
     * @param apart whether no other job of its size ran at the same time, so that its ranks are known to belong together
     */
    record Job(Map<Integer, Rank> ranks, boolean apart) {
        int size() {
            return ranks.values().iterator().next().size;
        }

        /** Whether all of its calls are known. */
        boolean isWhole() {
            return ranks.size() == size() && ranks.values().stream().allMatch(rank -> rank.ended != 0);
        }
    }

    private final List<Job> jobs = new ArrayList<>();

    private Recording(List<Rank> ranks) {
        List<Map<Integer, Rank>> worlds = new ArrayList<>();
        Map<Integer, Map<Integer, Rank>> latest = new HashMap<>();
        for (Rank rank : ranks) {
            Map<Integer, Rank> world = latest.get(rank.size);
            if (world == null || world.containsKey(rank.number)) {
                world = new TreeMap<>();
                worlds.add(world);
                latest.put(rank.size, world);
            }
            world.put(rank.number, rank);
        }
        for (Map<Integer, Rank> world : worlds) {
            jobs.add(new Job(world, worlds.stream().noneMatch(other -> !other.equals(world) && overlap(world, other))));
        }
    }

    private static boolean overlap(Map<Integer, Rank> one, Map<Integer, Rank> other) {
        return Stream.of(List.of(one, other), List.of(other, one))
                .anyMatch(pair -> pair.get(0).values().stream()
                        .anyMatch(running -> running.size > 1
                                && pair.get(1).values().stream()
                                        .anyMatch(rank -> rank.size == running.size
                                                && rank.started > running.started
                                                && rank.started < running.ended)));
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
            ranks.sort(Comparator.comparingLong(rank -> rank.started));
            return new Recording(ranks);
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
        return jobs.get(0).ranks.values().iterator().next().library;
    }

    /** Each reason why calls may be missing. */
    public List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        for (Job job : jobs) {
            long cut =
                    job.ranks.values().stream().filter(rank -> rank.ended == 0).count();
            if (job.ranks.size() < job.size()) {
                gaps.add("only " + job.ranks.size() + " of " + job.size()
                        + " ranks were recorded; each needs LD_PRELOAD and " + RecorderSources.FOLDER_VARIABLE
                        + ", and must see their paths");
            }
            if (cut > 0) {
                gaps.add("the recording of " + Page.counted(cut, "rank")
                        + " ends before MPI_Finalize: the program died there, or the disk was full");
            }
        }
        return gaps;
    }
}
