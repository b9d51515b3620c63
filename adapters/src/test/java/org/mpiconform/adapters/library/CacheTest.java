package org.mpiconform.adapters.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mpiconform.adapters.CannotRun;

class CacheTest {
    private final AtomicInteger fillings = new AtomicInteger();

    @TempDir
    Path root;

    private Path entry(String name) {
        return new Cache(root).entry(name, this::fill);
    }

    private void fill(Path folder) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("made"), "filling " + fillings.incrementAndGet());
    }

    @Test
    void itsOwnVariableComesBeforeXdgAndHome() {
        assertThat(Cache.of(Map.of("HOME", "/h", "XDG_CACHE_HOME", "")).root()).hasToString("/h/.cache/mpi-conform");
        assertThat(Cache.of(Map.of("HOME", "/h", "XDG_CACHE_HOME", "/x")).root())
                .hasToString("/x/mpi-conform");
        assertThat(Cache.of(Map.of("XDG_CACHE_HOME", "/x", "MPI_CONFORM_CACHE", "/m"))
                        .root())
                .hasToString("/m");
    }

    @Test
    void eachEntryIsMadeOnce() {
        entry("probes/a");

        assertThat(entry("probes/b").resolve("made")).hasContent("filling 2");
        assertThat(entry("probes/a").resolve("made")).hasContent("filling 1");
    }

    @Test
    void aFailedAttemptLeavesNothingAndIsMadeAgain() {
        assertThatThrownBy(() -> new Cache(root).entry("a", folder -> {
                    fill(folder);
                    throw new CannotRun("no compiler");
                }))
                .hasMessage("no compiler");

        assertThat(root.resolve("a")).doesNotExist();
        assertThat(entry("a").resolve("made")).hasContent("filling 2");
    }

    @Test
    void whatAKilledRunLeftIsNotTrusted() throws IOException {
        Path half = Files.createFile(Files.createDirectory(root.resolve("a")).resolve("half"));

        assertThat(entry("a").resolve("made")).hasContent("filling 1");
        assertThat(half).doesNotExist();
    }

    @Test
    void threadsThatAskAtOnceShareOneFilling() throws Exception {
        int threads = 8;
        CyclicBarrier together = new CyclicBarrier(threads);
        Callable<String> asking = () -> {
            together.await();
            return Files.readString(entry("a").resolve("made"));
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<String> seen : pool.invokeAll(Collections.nCopies(threads, asking))) {
                assertThat(seen.get()).isEqualTo("filling 1");
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void ofTwoProcessesThatFillAnEntryTheQuickerWins() throws IOException {
        Path entry = new Cache(root).entry("a", slower -> {
            entry("a");
            fill(slower);
        });

        assertThat(entry.resolve("made")).hasContent("filling 1");
        assertThat(root.toFile().list())
                .as("the entry, and the folder behind it")
                .hasSize(2);
        assertThat(new Cache(root).entriesIn("")).containsExactly("a");
    }

    @Test
    void aCacheThatCannotBeWrittenSaysHowToMoveIt() throws IOException {
        Cache inAFile = new Cache(Files.createFile(root.resolve("file")));

        assertThatThrownBy(() -> inAFile.entry("probes/a", this::fill))
                .isInstanceOf(CannotRun.class)
                .hasMessageContaining("set MPI_CONFORM_CACHE");
    }
}
