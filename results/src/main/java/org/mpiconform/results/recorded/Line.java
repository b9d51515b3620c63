package org.mpiconform.results.recorded;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mpiconform.model.standard.Question;
import org.mpiconform.results.Stance;

/**
 * One line of a results file, as {@code docs/results.schema.json} describes it. A record's components are the line's
 * fields. A constructor refuses what no run can have written with a {@link BadInput}, to which the reader adds the place.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Line
        permits Origin,
                TargetLine,
                RecordedCase,
                RecordedFinding,
                RecordedTrial,
                RecordedSite,
                Line.Profile,
                Line.Warning,
                Line.Failure,
                Line.End,
                Line.Unknown {
    /** The readings that a target follows, and the cases that show them; both by the id of the question. */
    @JsonTypeName("profile")
    record Profile(
            String target,
            Map<String, String> readings,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, List<String>> witnesses)
            implements Line {
        public static Profile asRecorded(String target, Map<String, RecordedStance> stances) {
            Map<String, String> readings = new LinkedHashMap<>();
            Map<String, List<String>> witnesses = new LinkedHashMap<>();
            stances.forEach((question, stance) -> {
                readings.put(question, stance.reading());
                witnesses.put(question, stance.witnesses());
            });
            return new Profile(target, readings, witnesses);
        }

        public static Profile of(String target, Map<Question, Stance> stances) {
            Map<String, RecordedStance> recorded = new LinkedHashMap<>();
            stances.forEach((question, stance) -> recorded.put(
                    question.id(),
                    new RecordedStance(
                            stance.reading(),
                            stance.witnesses().stream()
                                    .map(each -> each.subject().id())
                                    .toList())));
            return asRecorded(target, recorded);
        }
    }

    /** Something to know about the run itself. */
    @JsonTypeName("warning")
    record Warning(String target, String text) implements Line {}

    /** A target that could not be run, or not to its end. */
    @JsonTypeName("failure")
    record Failure(String target, String reason) implements Line {}

    /**
     * The last line of a run that was not interrupted.
     *
     * @param cases how many were judged
     * @param recorded how many of them the file holds, if it was to keep only some
     */
    @JsonTypeName("end")
    record End(
            long cases,
            @JsonSetter(nulls = Nulls.SET) @Nullable Long recorded) implements Line {
        public End(long cases) {
            this(cases, null);
        }
    }

    /** A kind that a later version has added. */
    record Unknown() implements Line {}
}
