package org.mpiconform.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.model.call.Plan;
import org.mpiconform.model.datatype.TypeMap;
import org.mpiconform.model.file.View;
import org.mpiconform.model.rule.Answer;
import org.mpiconform.model.rule.Expectation;
import org.mpiconform.model.rule.Stop;
import org.mpiconform.model.standard.Reading;

/**
 * What the model expects of a program under one combination of readings.
 *
 * @param readings one for each question that makes a difference to the program
 * @param answers for each step up to the stop, the answer on each rank
 * @param stop why the model says nothing about the remaining steps, if any remain
 * @param types the map of every type that a step made on some rank
 * @param views every view that a step set, rank by rank
 * @param vast whether a type or a status has so many elements that a library may fairly take long over them, or a window so much memory that a library may not find it
 * @param listens whether the answers depend on choices that the library makes
 */
public record Trace(
        Set<Reading> readings,
        List<List<Answer>> answers,
        Optional<Stop> stop,
        Map<Integer, List<Plan>> plans,
        List<TypeMap> types,
        List<View> views,
        boolean vast,
        boolean listens) {
    public Expectation at(int step, int rank) {
        return step < answers.size() ? answers.get(step).get(rank) : stop.orElseThrow();
    }

    public boolean stops(Stop.Why why) {
        return stop.isPresent() && stop.get().why() == why;
    }
}
