package org.mpiconform.runner;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.mpiconform.reports.results.CaseResult;
import org.mpiconform.reports.results.Reruns;
import org.mpiconform.reports.results.WrongAnswers;
import org.mpiconform.runner.judge.Judged;

/** The cases that are not recorded yet, since their verdicts may still change or their findings are still to be made. */
final class HeldCases {
    private final Map<String, Judged> cases = Collections.synchronizedMap(new LinkedHashMap<>());
    private final Map<String, Reruns> reruns = new ConcurrentHashMap<>();

    /** By id. A change to the map is a change here. */
    Map<String, Judged> byId() {
        return cases;
    }

    void put(Judged judged) {
        cases.put(judged.result().subject().id(), judged);
    }

    Judged get(String id) {
        return Objects.requireNonNull(cases.get(id));
    }

    CaseResult resultOf(String id) {
        return get(id).result();
    }

    List<Judged> violating() {
        return List.copyOf(cases.values()).stream()
                .filter(each -> !each.violations().isEmpty())
                .toList();
    }

    /** Notes another run of a case, if its answers differ. */
    void ranAgain(CaseResult again) {
        String id = again.subject().id();
        WrongAnswers answers = WrongAnswers.of(again);
        if (again.trouble().isEmpty() && !answers.equals(WrongAnswers.of(resultOf(id)))) {
            reruns.put(id, rerunsOf(id).with(answers));
        }
    }

    /** The same for a run that has failed. It takes the place of one that passed. */
    void failsAtTimes(Judged failing) {
        Judged other = get(failing.result().subject().id());
        if (other.violations().isEmpty()) {
            put(failing);
            ranAgain(other.result());
        } else {
            ranAgain(failing.result());
        }
    }

    void setAside(String id, Reruns.SetAside failure) {
        reruns.put(id, rerunsOf(id).with(failure));
    }

    private Reruns rerunsOf(String id) {
        return reruns.getOrDefault(id, Reruns.NONE);
    }

    /** Lets go of a case, unless a failure of it was set aside. */
    void release(String id) {
        if (rerunsOf(id).setAside().isEmpty()) {
            cases.remove(id);
            reruns.remove(id);
        }
    }

    /** Hands all over. May be called from another thread when the run is interrupted. */
    void drain(BiConsumer<Judged, Reruns> recorder) {
        synchronized (cases) {
            cases.forEach((id, judged) -> recorder.accept(judged, rerunsOf(id)));
            cases.clear();
        }
    }
}
