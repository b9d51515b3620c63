package org.mpiconform.cases.catalogue;

import java.util.List;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Transfer;

/** Each way to send and to receive, in each form, with its status. */
final class MessageSweeps {
    private static final String STRIDED = "vector(2, 1, 2, INT)";
    private static final List<String> SHAPES = List.of("pair-with-hole", "shifted", "marked", "backward", "empty");

    private final Sweep sweep;
    private final Call call;
    private final Form form;

    private MessageSweeps(Sweep sweep, Call call, Form form) {
        this.sweep = sweep;
        this.call = call;
        this.form = form;
    }

    static void addTo(Sweep sweep) {
        for (Call call : Call.values()) {
            for (Form form : Form.values()) {
                boolean ring = call == Call.SENDRECV && form.timing() != Form.Timing.BLOCKING;
                if ((call.transfer().isMessage() || ring) && call.since(form).isPresent()) {
                    new MessageSweeps(sweep, call, form).all();
                }
            }
        }
    }

    private void all() {
        add("2-ranks", 2, "6", "INT", "3", STRIDED, "");
        if (form.isWide()) {
            return;
        }
        add("1-rank", 1, "3", STRIDED, "6", "INT", "");
        add("zero-count", 2, "0", "INT", "0", "INT", "");
        add("12000-ints", 2, "6000", STRIDED, "12000", "INT", "");
        add("300000-ints", 2, "300000", "INT", "150000", STRIDED, "");
        for (String name : SHAPES) {
            add(
                    "type/" + name,
                    2,
                    "2",
                    Specimen.base(name).text(),
                    "2",
                    Specimen.base(name).text(),
                    "");
        }
        if (call.transfer() == Transfer.SEND || call.transfer() == Transfer.RECEIVE) {
            for (int copies : List.of(3, 6000)) {
                sweep.addMeanwhile(
                        id(2 * copies + "-ints/"),
                        "ranks 2",
                        "t = " + STRIDED,
                        "s = %s(%d, t, %d, t)".formatted(form.word(call.word()), copies, copies + 1),
                        "get_count(s, t)");
            }
        }
        add("from-bottom", 2, "2", "hindexed([1], [get_address(16)], INT)", "2", "INT", "");
        if (call.transfer() == Transfer.REPLACE) {
            add("unalike-types", 2, "", "", "per_rank(6, 3)", "per_rank(INT, " + STRIDED + ")", "");
        } else if (call.transfer() != Transfer.PARTITIONED) {
            add("short-message", 2, "3", "INT", "2", STRIDED, "");
        }
        if (call.parameters().stream().anyMatch(parameter -> parameter.sort() == Sort.PEER)) {
            add("null-process", 1, "2", "INT", "2", "INT", ", PROC_NULL");
        }
    }

    private String id(String what) {
        return "message/sweep/" + Sweep.slug(form.word(call.word())) + "/" + what;
    }

    private void add(String what, int ranks, String count, String type, String room, String into, String peer) {
        String id = id(what);
        String start = "ranks " + ranks + (into.contains("(") && !into.startsWith("per_rank") ? "\nt = " + into : "");
        String t = start.contains("\n") ? "t" : into;
        String name = form.word(call.word());
        if (call.transfer() == Transfer.PARTITIONED) {
            sweep.add(id, start, "%s(4, %s, %s, 2, %d, %s)".formatted(name, count, type, 2 * Long.parseLong(room), t));
            return;
        }
        String sent = call.transfer() == Transfer.REPLACE ? "" : count + ", " + type + ", ";
        sweep.add(
                id,
                start,
                "s = " + name + "(" + sent + room + ", " + t + peer + ")",
                t.startsWith("per_rank") ? "" : "get_count(s, " + t + ")",
                "status_fields(s)");
    }
}
