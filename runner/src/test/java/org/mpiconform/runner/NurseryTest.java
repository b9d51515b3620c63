package org.mpiconform.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NurseryTest {
    /** Makes batches of that many kilobytes, and prints how often the collector ran within them and between them. */
    static final class Batches {
        private Batches() {}

        public static void main(String[] arguments) {
            Nursery nursery = new Nursery();
            long within = 0;
            long between = 0;
            for (int batch = 0; batch < 50; batch++) {
                long before = collections();
                nursery.betweenBatches();
                long start = collections();
                List<byte[]> underWay = new ArrayList<>();
                while (underWay.size() < Integer.parseInt(arguments[0])) {
                    underWay.add(new byte[1000]);
                }
                within += collections() - start;
                between += start - before;
            }
            System.out.print(within + " " + between);
        }

        private static long collections() {
            return ManagementFactory.getGarbageCollectorMXBeans().stream()
                    .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                    .sum();
        }
    }

    private record Collected(int within, int between) {}

    private static Collected collected(String collector, int kilobytes) throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        collector,
                        "-Xms256m",
                        "-Xmx256m",
                        "-Xmn100m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Batches.class.getName(),
                        Integer.toString(kilobytes))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String[] printed = new String(jvm.getInputStream().readAllBytes(), StandardCharsets.US_ASCII).split(" ");
        assertThat(jvm.waitFor()).isZero();
        return new Collected(Integer.parseInt(printed[0]), Integer.parseInt(printed[1]));
    }

    @Test
    void collectionsFallBetweenBatches() throws Exception {
        Collected collected = collected("-XX:+UseSerialGC", 22_000);

        assertThat(collected.within()).isZero();
        assertThat(collected.between()).isBetween(12, 25);
    }

    @Test
    void anotherCollectorIsLeftAlone() throws Exception {
        assertThat(collected("-XX:+UseParallelGC", 22_000).within()).isGreaterThan(10);
    }
}
