package org.mpiconform.runner.triage;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mpiconform.cases.shrink.Feature;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Trait;
import org.mpiconform.cases.shrink.Trigger;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.transfer.Mismatch;
import org.mpiconform.results.Finding;
import org.mpiconform.results.Observation;
import org.mpiconform.results.Recurrence;
import org.mpiconform.runner.bench.Symptom;

/** The id and the title of a finding, from its call, the way in which that fails, and its trigger. */
final class Naming {
    private static final int DIGEST_LENGTH = 8;

    private Naming() {}

    /** No phrase goes into it, so it stays when one is reworded. */
    static String id(Trigger trigger, Observation shown, Recurrence recurrence) {
        Symptom symptom = Symptom.of(shown);
        String key = Stream.concat(
                        Stream.of(
                                symptom.family(),
                                symptom.kind(),
                                symptom.clause(),
                                recurrence.after().isEmpty() + " " + recurrence.equals(Recurrence.ALWAYS)),
                        trigger.needs().stream()
                                .filter(need -> need.trait() == Trait.CALL
                                        || trigger.core().contains(need))
                                .map(Feature::key)
                                .sorted())
                .collect(Collectors.joining("\n"));
        try {
            String digest = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(key.getBytes(StandardCharsets.UTF_8)));
            return symptom.family().replace('_', '-') + "-" + digest.substring(0, DIGEST_LENGTH);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    static String title(Trigger trigger, Observation shown) {
        String fault = fault(shown);
        String call = shown.step().form().narrow().cName(shown.step().call().cName());
        List<Feature> obvious = fault.contains(call) ? Features.impliedBy(shown.step()) : List.of();
        List<String> needs = trigger.told().stream()
                .filter(need -> !obvious.contains(need))
                .map(Feature::phrase)
                .toList();
        String last = needs.isEmpty() ? "" : needs.get(needs.size() - 1);
        String all = needs.size() < 2 ? last : String.join(", ", needs.subList(0, needs.size() - 1)) + " and " + last;
        return fault + (all.isEmpty() ? "" : (trigger.has(Trait.EXACT) ? ", but only with " : " with ") + all);
    }

    /** The end of a title, which is blank for a fault that always shows. */
    static String when(Finding.Confirmation confirmed, Recurrence recurrence) {
        if (!recurrence.after().isEmpty()) {
            return ", after earlier calls";
        }
        return confirmed == Finding.Confirmation.INTERMITTENT || !recurrence.equals(Recurrence.ALWAYS)
                ? ", at times"
                : "";
    }

    private static String ofData(Observation shown, String otherwise) {
        return switch (Mismatch.in(shown.judgement().note())) {
            case STRAY -> " writes where it should not";
            case LOST -> " loses data";
            case GARBAGE -> " delivers garbage";
            case OTHER -> otherwise;
        };
    }

    private static String fault(Observation shown) {
        String call = shown.step().form().cName(shown.step().call().cName());
        if (shown.failure().isPresent()) {
            Outcome.Failed failed = shown.failure().get();
            return (failed.within().equals("MPI_Wait")
                                    && (shown.step().call().usesFile()
                                            || shown.step().call().isCollective())
                            ? "the wait for " + call
                            : failed.within().equals("MPI_Start") ? "the start of " + call : failed.within())
                    + switch (failed.how()) {
                        case ERROR ->
                            " raises " + (failed.detail().startsWith("ERR_") ? "MPI_" + failed.detail() : "an error");
                        case CRASH -> " crashes";
                        case HANG -> " hangs";
                    };
        }
        if (shown.step().call() == Call.WIN_GET_ATTR
                && shown.step().arguments().get(shown.rank()).get(1) instanceof Value.Sym key) {
            return "MPI_" + key + " is wrong";
        }
        if (shown.step().call() == Call.SENDRECV_STATUS_IGNORE) {
            return "MPI_STATUS_IGNORE is written to";
        }
        if (shown.step().call() == Call.STATUS_FIELDS) {
            return "a status holds the wrong " + shown.outputName() + " field";
        }
        if (shown.judgement().expected().equals(Value.UNDEFINED.name())
                && shown.step().call().isConstructor()) {
            return "the " + shown.outputName().replace('_', ' ') + " of a type overflows and is not MPI_UNDEFINED";
        }
        if (shown.judgement().expected().equals(Value.UNDEFINED.name())) {
            return call + " does not give MPI_UNDEFINED for the "
                    + shown.outputName().replace('_', ' ');
        }
        return call
                + switch (shown.outputName()) {
                    case "data" ->
                        ofData(
                                shown,
                                shown.step().call().usesFile()
                                        ? " transfers the wrong bytes"
                                        : shown.step().call().transfer().computes()
                                                ? " computes the wrong values"
                                                : " misplaces data");
                    case "result" -> " fetches the wrong values";
                    case "sendbuf", "inbuf" -> " changes its send buffer";
                    case "disp" -> " gives the wrong position in the file";
                    case "size" ->
                        shown.step().call().movesData()
                                ? " leaves the file with the wrong size"
                                : " gives the wrong size";
                    case "bytes" -> ofData(shown, " writes the wrong bytes");
                    case "lb", "extent" ->
                        shown.step().outputs().size() == 1 ? " gives the wrong extent" : " gives the wrong bounds";
                    case "true_lb", "true_extent" -> " gives the wrong true bounds";
                    case "leftover", "increment" -> " moves the position wrongly";
                    case "deleted" -> " runs the wrong delete callbacks";
                    default ->
                        " gives the wrong "
                                + shown.outputName()
                                        .replaceFirst("type_|win_", "")
                                        .replace('_', ' ');
                };
    }
}
