package org.mpiconform.cli.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * What some work took. Processor time is that of the whole machine, since a killed rank is charged to nobody; so the
 * machine must be idle otherwise.
 *
 * @param own the part of {@code cpu} that this JVM used
 */
record Cost(double wall, double cpu, double own) {
    /** Work that is measured. */
    interface Work {
        void run() throws Exception;
    }

    static final Cost NONE = new Cost(0, 0, 0);

    private static final double TICKS_PER_SECOND = 100;
    private static final double NANOS_PER_SECOND = 1e9;

    /** The columns of /proc/stat for user, nice, system, interrupts and soft interrupts. */
    private static final int[] BUSY = {1, 2, 3, 6, 7};

    static Cost of(Work work) throws Exception {
        Cost before = soFar();
        work.run();
        Cost after = soFar();
        return new Cost(after.wall - before.wall, after.cpu - before.cpu, after.own - before.own);
    }

    Cost plus(Cost other) {
        return new Cost(wall + other.wall, cpu + other.cpu, own + other.own);
    }

    double ofOthers() {
        return cpu - own;
    }

    private static Cost soFar() throws IOException {
        String[] columns = Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +");
        return new Cost(
                System.nanoTime() / NANOS_PER_SECOND,
                Arrays.stream(BUSY).mapToLong(i -> Long.parseLong(columns[i])).sum() / TICKS_PER_SECOND,
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / NANOS_PER_SECOND);
    }
}
