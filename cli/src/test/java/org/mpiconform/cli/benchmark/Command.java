package org.mpiconform.cli.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * What a command has cost. Processor time is that of the whole machine, since a killed rank is charged to nobody; so the
 * machine must be idle otherwise.
 *
 * @param cases how many it judged
 */
record Command(long cases, double cpu, double wall) {
    private static final double TICKS_PER_SECOND = 100;

    /** The columns of /proc/stat for user, nice, system, interrupts and soft interrupts. */
    private static final int[] BUSY = {1, 2, 3, 6, 7};

    static Command run(ProcessBuilder builder, Path printed) throws Exception {
        double cpu = cpuSoFar();
        long start = System.nanoTime();
        if (builder.redirectErrorStream(true)
                        .redirectOutput(printed.toFile())
                        .start()
                        .waitFor()
                > 1) {
            throw new IllegalStateException(builder.command() + " failed:\n" + Files.readString(printed));
        }
        String counts = Files.readAllLines(printed).stream()
                .dropWhile(line -> !line.startsWith("target "))
                .toList()
                .get(1);
        return new Command(Long.parseLong(counts.split(" +")[1]), cpuSoFar() - cpu, (System.nanoTime() - start) / 1e9);
    }

    private static double cpuSoFar() throws IOException {
        String[] columns = Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +");
        return Arrays.stream(BUSY).mapToLong(i -> Long.parseLong(columns[i])).sum() / TICKS_PER_SECOND;
    }
}
