package org.mpiconform.runner.triage;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.mpiconform.cases.shrink.Features;
import org.mpiconform.cases.shrink.Phrases;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Outcome;
import org.mpiconform.model.call.Value;
import org.mpiconform.results.Observation;
import org.mpiconform.runner.bench.Symptom;

/** The id and the summary of a finding, from its call, its clause, the kind of failure and the features of its case. */
public final class Naming {
    /** These two are features of a finding that its smallest case does not have. */
    public static final String AT_TIMES = "at times";

    static final String AFTER_EARLIER_CALLS = "after earlier calls";

    private static final int DIGEST_LENGTH = 8;

    private Naming() {}

    public static String id(List<String> all, Observation shown) {
        // A fault in moving one basic type shows in many shapes, and which of them is met first is chance.
        List<String> features =
                shown.step().call().movesData() && Phrases.nameBasicType(all) ? Phrases.beyondShape(all) : all;
        Symptom symptom = Symptom.of(shown);
        String key = String.join("\n", symptom.family(), symptom.kind(), symptom.clause(), String.join("\n", features));
        try {
            String digest = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(key.getBytes(StandardCharsets.UTF_8)));
            return symptom.family().replace('_', '-') + "-" + digest.substring(0, DIGEST_LENGTH);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    static String summary(List<String> all, Observation shown) {
        boolean namesCall = shown.failure()
                .map(failed -> failed.within()
                                .startsWith(shown.step()
                                        .form()
                                        .narrow()
                                        .cName(shown.step().call().cName()))
                        || failed.within().matches("MPI_(Wait|Start)"))
                .orElse(!shown.judgement().expected().equals(Value.UNDEFINED.name()));
        List<String> when = all.stream()
                .filter(List.of(AT_TIMES, AFTER_EARLIER_CALLS)::contains)
                .toList();
        List<String> features = all.stream()
                .filter(feature -> !when.contains(feature))
                .filter(feature ->
                        !namesCall || !Features.impliedBy(shown.step()).contains(feature))
                .toList();
        String last = features.isEmpty() ? "" : features.get(features.size() - 1);
        String circumstances = features.size() < 2
                ? last
                : String.join(", ", features.subList(0, features.size() - 1)) + " and " + last;
        return fault(shown)
                + (circumstances.isEmpty() ? "" : " with " + circumstances)
                + (when.isEmpty() ? "" : ", " + when.get(0));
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
                        shown.step().call().usesFile()
                                ? " transfers the wrong bytes"
                                : shown.step().call().transfer().computes()
                                        ? " computes the wrong values"
                                        : " puts data in the wrong place";
                    case "result" -> " fetches the wrong values";
                    case "sendbuf", "inbuf" -> " changes its send buffer";
                    case "disp" -> " gives the wrong position in the file";
                    case "size" ->
                        shown.step().call().movesData()
                                ? " leaves the file with the wrong size"
                                : " gives the wrong size";
                    case "bytes" -> " writes the wrong bytes";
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
