package org.mpiconform.runner.bench;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.mpiconform.results.CaseResult;
import org.mpiconform.results.Reruns;
import org.mpiconform.results.WrongAnswers;
import org.mpiconform.runner.judge.Judged;

/** The cases that are not recorded yet, since their verdicts may still change or their findings are still to be made. */
public final class HeldCases {
    private final Map<String, Judged> cases = Collections.synchronizedMap(new LinkedHashMap<>());
    private final Map<String, Reruns> reruns = new ConcurrentHashMap<>();

    /** By id. A change to the map is a change here. */
    public Map<String, Judged> byId() {
        return cases;
    }

    public void put(Judged judged) {
        cases.put(judged.result().subject().id(), judged);
    }

    public Judged get(String id) {
        return Objects.requireNonNull(cases.get(id));
    }

    public CaseResult resultOf(String id) {
        return get(id).result();
    }

    public List<Judged> violating() {
        return List.copyOf(cases.values()).stream()
                .filter(each -> !each.violations().isEmpty())
                .toList();
    }

    /** Notes another run of a case, if its answers differ. */
    public void ranAgain(CaseResult again) {
        String id = again.subject().id();
        WrongAnswers answers = WrongAnswers.of(again);
        if (again.trouble().isEmpty() && !answers.equals(WrongAnswers.of(resultOf(id)))) {
            reruns.put(id, rerunsOf(id).with(answers));
        }
    }

    /** The same for a run that has failed. It takes the place of one that passed. */
    public void failsAtTimes(Judged failing) {
        Judged other = get(failing.result().subject().id());
        if (other.violations().isEmpty()) {
            put(failing);
            ranAgain(other.result());
        } else {
            ranAgain(failing.result());
        }
    }

    public void setAside(String id, Reruns.SetAside failure) {
        reruns.put(id, rerunsOf(id).with(failure));
    }

    private Reruns rerunsOf(String id) {
        return reruns.getOrDefault(id, Reruns.NONE);
    }

    /** Lets go of a case, unless a failure of it was set aside. */
    public void release(String id) {
        if (rerunsOf(id).setAside().isEmpty()) {
            cases.remove(id);
            reruns.remove(id);
        }
    }

    /** Hands all over. May be called from another thread when the run is interrupted. */
    public void drain(BiConsumer<Judged, Reruns> recorder) {
        synchronized (cases) {
            cases.forEach((id, judged) -> recorder.accept(judged, rerunsOf(id)));
            cases.clear();
        }
    }
}
