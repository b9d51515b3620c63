package org.mpiconform.junit;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.AssertProvider;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.mpiconform.gate.Gate;
import org.mpiconform.reports.junit.Suite;
import org.mpiconform.results.recorded.Results;

/** A run that has ended. AssertJ's {@code assertThat} takes it, and gives a {@link ConformanceAssert}. */
public final class ConformanceRun implements AssertProvider<ConformanceAssert> {
    final Results results;
    final Optional<Gate> gate;
    private final Path folder;
    private final String summary;

    ConformanceRun(Results results, Optional<Gate> gate, Path folder, String summary) {
        this.results = results;
        this.gate = gate;
        this.folder = folder;
        this.summary = summary;
    }

    /** Where its results and reports are. */
    public Path folder() {
        return folder;
    }

    /** What the command line would have printed. */
    public String summary() {
        return summary;
    }

    /** A container for each library, with a test for each case. One that was not run, or is excused, is aborted. */
    public Stream<DynamicNode> tests() {
        return Suite.of(results, gate).stream()
                .map(suite -> DynamicContainer.dynamicContainer(
                        suite.name(),
                        suite.items().stream()
                                .map(item -> DynamicTest.dynamicTest(item.name(), () -> end(suite, item)))));
    }

    /** A build tool may show only the number of a dynamic test, so the message names the case. */
    private void end(Suite suite, Suite.Item item) {
        String message = suite.name() + ": " + item.name() + ": " + item.message();
        switch (item.status()) {
            case PASSED -> {}
            case SKIPPED -> Assumptions.abort(message);
            case FAILURE -> Assertions.fail(message + "\n" + item.body() + "\nThe report is in " + folder);
            case ERROR -> throw new IllegalStateException(message);
        }
    }

    @Override
    public ConformanceAssert assertThat() {
        return new ConformanceAssert(this);
    }

    @Override
    public String toString() {
        return "the run in " + folder;
    }
}
