package org.mpiconform.runner.bench;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.results.Observation;
import org.mpiconform.runner.judge.Judged;

/**
 * The way in which a step fails, which shrinking must keep. Calls that share their machinery are one family, so that a
 * fault in it shrinks to one case whichever of them met it.
 *
 * @param kind {@code wrong}, {@code crash}, {@code hang}, or an error class
 * @param clause blank where it only restates the call
 */
public record Symptom(String family, String kind, String clause) {
    public static final String WRONG = "wrong";

    public static Symptom of(Observation violation) {
        Call call = violation.step().call();
        String kind = violation
                .failure()
                .map(f -> f.how() == Outcome.How.ERROR
                        ? f.detail()
                        : f.how().name().toLowerCase(Locale.ROOT))
                .orElse(WRONG);
        Clause cited = violation.judgement().clauses().get(0);
        // The epsilon is a part of the formula for the bounds, and a fault may show where it should be zero.
        Clause clause = cited == Clause.ALIGNMENT ? Clause.BOUNDS : cited;
        return new Symptom(
                cited == Clause.FINALIZE ? "finalize" : family(call),
                kind,
                !kind.equals(WRONG)
                                || (clause == call.clause() && call.movesData())
                                || call.access().isPresent()
                        ? ""
                        : clause.id());
    }

    public static String family(Call call) {
        if (call.transfer().computes()) {
            return call.transfer().isReduction() ? "reduction" : Call.ACCUMULATE.word();
        }
        return switch (call) {
            case PACK_EXTERNAL, UNPACK_EXTERNAL -> "convert";
            case GET_COUNT, GET_ELEMENTS -> "count";
            case PUT, RPUT -> Call.PUT.word();
            case GET, RGET -> Call.GET.word();
            case WIN_CREATE, WIN_ALLOCATE, WIN_ALLOCATE_SHARED -> "window";
            case FILE_SEEK_SHARED -> Call.FILE_SEEK.word();
            case FILE_GET_POSITION_SHARED -> Call.FILE_GET_POSITION.word();
            case VIEW_ETYPE, VIEW_FILETYPE -> Call.FILE_GET_VIEW.word();
            default ->
                call.flow().isPresent()
                        ? "collective"
                        : call.access().isPresent()
                                ? "access"
                                : call.isConstructor() ? "construct" : call.movesData() ? "copy" : call.word();
        };
    }

    static Set<Symptom> allOf(Judged judged) {
        return judged.violations().stream().map(Symptom::of).collect(Collectors.toSet());
    }

    public Optional<Observation> in(Judged judged) {
        return judged.violations().stream()
                .filter(violation -> of(violation).equals(this))
                .findFirst();
    }

    public boolean isHang() {
        return kind.equals("hang");
    }

    public boolean isCrash() {
        return kind.equals("crash");
    }
}
