package org.mpiconform.reports.results;

import java.util.List;

/** The command that wrote a results file. */
public record Origin(String version, List<String> command, String started) {}
