package org.mpiconform.runner.check;

import java.util.Map;
import java.util.Optional;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;

/** One distinct call that a rank has made, with its arguments by the names of the parameters. */
final class Op {
    final Rank rank;
    final Site site;
    final Call call;
    final Form form;
    private final Map<String, String> arguments;

    /** {@code arguments} lack those that MPI ignores; and a tag, an offset and a communicator that took many values. */
    Op(Rank rank, Site site, Call call, Form form, Map<String, String> arguments) {
        this.rank = rank;
        this.site = site;
        this.call = call;
        this.form = form;
        this.arguments = arguments;
    }

    Optional<String> find(String name) {
        return Optional.ofNullable(arguments.get(name));
    }

    boolean has(String name) {
        return arguments.containsKey(name);
    }

    boolean is(String name, String value) {
        return value.equals(arguments.get(name));
    }

    String get(String name) {
        return find(name).orElseThrow(() -> new NotJudged("the recording lacks its argument " + name));
    }

    long number(String name, long otherwise) {
        return find(name)
                .filter(word -> word.matches("-?\\d{1,18}"))
                .map(Long::parseLong)
                .orElse(otherwise);
    }

    Group group() {
        return rank.group(get("group"));
    }

    /** Whether an array was too long to be recorded whole. */
    boolean isCut() {
        return arguments.values().stream().anyMatch(word -> word.startsWith("<"));
    }

    /** The first parameter whose type describes data and has not been committed. */
    Optional<String> uncommitted() {
        return arguments.entrySet().stream()
                .filter(each -> (call.movesData() || call == Call.FILE_SET_VIEW)
                        && each.getValue().contains("!"))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
