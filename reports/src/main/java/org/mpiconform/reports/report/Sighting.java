package org.mpiconform.reports.report;

import org.mpiconform.results.recorded.RecordedFinding;
import org.mpiconform.results.recorded.RecordedTarget;

/** A finding as it shows on one library. Under one id, libraries may differ in the smallest case and in the summary. */
record Sighting(RecordedTarget target, RecordedFinding finding) {}
