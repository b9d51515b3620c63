package org.mpiconform.reports.repro;

import java.util.Locale;
import java.util.stream.Stream;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.rule.Demand;

/** Names, attributes and keys, and the freeing that runs their callbacks. */
final class CCaching {
    /** A library may cut a name that is longer than this. */
    private static final int SAFE_NAME = 63;

    private final CSource c;
    private boolean recording;

    CCaching(CSource c) {
        this.c = c;
    }

    void write() {
        switch (c.call()) {
            case TYPE_SET_NAME -> c.make(c.given("datatype"), c.given("type_name"));
            case TYPE_GET_NAME -> name();
            case TYPE_FREE -> free("datatype");
            case TYPE_FREE_KEYVAL, WIN_FREE_KEYVAL -> free("keyval");
            case TYPE_CREATE_KEYVAL, WIN_CREATE_KEYVAL -> {
                String keyval = c.own(c.keep(c.declare("int", "keyval", "")));
                c.make(callback("copy_fn"), callback("delete_fn"), "&" + keyval, "NULL");
                c.expect("keyval", keyval, valid -> keyval + " != MPI_KEYVAL_INVALID");
            }
            case TYPE_SET_ATTR, WIN_SET_ATTR -> {
                c.include("stdint");
                deleting(() -> c.make(holder(), c.given("keyval"), "(void *)(intptr_t)" + c.given("value")));
            }
            case TYPE_DELETE_ATTR, WIN_DELETE_ATTR -> deleting(() -> c.make(holder(), c.given("keyval")));
            default -> attribute();
        }
    }

    private String holder() {
        return c.given(c.call().usesWindow() ? "win" : "datatype");
    }

    private String callback(String parameter) {
        return c.pick(rank -> {
            String name = c.argument(rank, parameter).toString();
            if (name.startsWith("TYPE_") || name.startsWith("WIN_")) {
                return "MPI_" + name;
            }
            c.include("stdint");
            String function = name.replace("_FN", "").toLowerCase(Locale.ROOT);
            if (name.equals("RECORD_FN")) {
                recording = true;
                c.use("deleted");
                function += c.call().usesWindow() ? "_win" : "_type";
            }
            c.use(function);
            return function;
        });
    }

    void free(String parameter) {
        deleting(() -> c.make(c.pick(rank -> "&" + c.text(c.argument(rank, parameter)))));
        c.disown(parameter);
        c.expect(parameter, c.given(parameter));
    }

    /** Makes a call, and checks the values with which delete callbacks ran in it. */
    private void deleting(Runnable call) {
        boolean watched = recording && c.checks("deleted");
        if (watched) {
            c.line("deletions = 0;");
        }
        call.run();
        if (watched) {
            c.expectThat(
                    "deleted",
                    rank -> Stream.concat(
                                    Demands.items(c.demand(rank, "deleted")).stream()
                                            .map(items -> c.check("deletions", "deletions == " + items.size())),
                                    c.itemChecks(c.demand(rank, "deleted"), "deleted").stream())
                            .toList());
        }
    }

    private void attribute() {
        c.include("stdint");
        String value = c.declare("void *", "value", " = NULL");
        String found = c.output("int", "found");
        c.make(holder(), c.given("keyval"), "&" + value, "&" + found);
        c.expectThat("value", rank -> {
            Demand demand = c.demand(rank, "value");
            String observed = demand.choices().stream()
                            .allMatch(choice ->
                                    choice instanceof Demand.Exactly only && only.value() instanceof Value.Sym)
                    ? found
                    : found + " ? (intptr_t)" + value + " : " + Source.UNSET;
            return c
                    .condition(
                            demand,
                            observed,
                            each -> each instanceof Value.Sym
                                    ? "!" + found
                                    : "(" + found + " && (intptr_t)" + value + " == " + c.text(each) + ")")
                    .stream()
                    .map(condition -> c.check(observed, condition))
                    .toList();
        });
    }

    private void name() {
        String name = c.declare("char", "name", "[MPI_MAX_OBJECT_NAME] = \"?\"");
        String length = c.output("int", "length");
        c.make(c.given("datatype"), name, "&" + length);
        c.expectText(
                "type_name",
                name,
                value -> ((Value.Text) value).text().length() < SAFE_NAME
                        ? "!strcmp(" + name + ", " + c.text(value) + ")"
                        : "!strncmp(" + name + ", " + c.text(value) + ", "
                                + atMost(((Value.Text) value).text().length()) + ")");
        c.expect(
                "resultlen",
                length,
                value -> ((Value.Num) value).value() < SAFE_NAME
                        ? length + " == " + value
                        : length + " == " + atMost(((Value.Num) value).value()));
    }

    private static String atMost(long length) {
        return "(MPI_MAX_OBJECT_NAME > " + length + " ? " + length + " : MPI_MAX_OBJECT_NAME - 1)";
    }
}
