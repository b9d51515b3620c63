package org.mpiconform.cli.needs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Writes down each test that did not run, and why, in the file that the last step of the build prints. */
public final class SkippedTests implements TestExecutionListener {
    private final Map<String, Set<String>> byReason = new TreeMap<>();
    private TestPlan plan;

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
    }

    @Override
    public synchronized void executionSkipped(TestIdentifier skipped, String reason) {
        Stream.concat(Stream.of(skipped), plan.getDescendants(skipped).stream())
                .forEach(test -> test.getSource()
                        .filter(MethodSource.class::isInstance)
                        .map(MethodSource.class::cast)
                        .ifPresent(method -> byReason.computeIfAbsent(reason, r -> new TreeSet<>())
                                .add(name(method, test.getDisplayName()))));
    }

    private static String name(MethodSource method, String displayed) {
        String name = method.getJavaClass().getSimpleName() + "." + method.getMethodName();
        return displayed.startsWith(method.getMethodName()) ? name : name + " " + displayed;
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            executionSkipped(
                    test, result.getThrowable().map(Throwable::getMessage).orElse("it was aborted"));
        }
    }

    String text() {
        StringBuilder text = new StringBuilder();
        byReason.forEach((reason, tests) -> {
            text.append("SKIPPED, since ").append(reason).append(":\n");
            tests.forEach(test -> text.append("    ").append(test).append('\n'));
        });
        return text.isEmpty() ? "" : text + "On Debian or Ubuntu, .ci/install installs what the tests need.\n";
    }

    @Override
    public void testPlanExecutionFinished(TestPlan finished) {
        try {
            Files.writeString(Path.of(System.getProperty("skipped.tests", "target/skipped-tests.txt")), text());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
