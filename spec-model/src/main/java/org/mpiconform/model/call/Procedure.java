package org.mpiconform.model.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Edition;

/**
 * The description of an MPI procedure. How a case spells it, the probes' stubs, the program that each rank runs and the
 * reproducers all follow from this.
 *
 * @param name that of its plain form in C
 * @param forms each with the first edition that has it
 */
public record Procedure(String name, List<Formal> plain, Map<Form, Edition> forms) {

    public static final Procedure COMM_SIZE = of("MPI_Comm_size comm:COMM >size:INT");
    public static final Procedure COMM_RANK = of("MPI_Comm_rank comm:COMM >rank:INT");
    public static final Procedure START = of("MPI_Start <>request:REQUEST");
    public static final Procedure WAIT = of("MPI_Wait <>request:REQUEST >status:STATUS");
    public static final Procedure REQUEST_FREE = of("MPI_Request_free <>request:REQUEST");

    private static final Formal INFO = Formal.parse("info:INFO=INFO_NULL");
    private static final Formal REQUEST = Formal.parse(">request:REQUEST");

    /** Reads a name and then the parameters, with spaces between them. */
    static Procedure of(String description) {
        List<String> words = List.of(description.strip().split("\\s+"));
        return new Procedure(
                words.get(0), words.stream().skip(1).map(Formal::parse).toList(), Map.of(Form.PLAIN, Edition.MPI_3_1));
    }

    /** Those that programs call: the ones that a case can name, and the ones that start, complete and observe these. */
    public static List<Procedure> all() {
        return Stream.concat(
                        Stream.of(COMM_SIZE, COMM_RANK, START, WAIT, REQUEST_FREE),
                        Arrays.stream(Call.values()).flatMap(call -> call.procedure().stream()))
                .toList();
    }

    public List<Formal> formals(Form form) {
        List<Formal> formals = new ArrayList<>(plain);
        if (form.timing() == Form.Timing.PERSISTENT) {
            formals.add(INFO);
        }
        if (form.timing() != Form.Timing.BLOCKING) {
            formals.add(REQUEST);
        }
        return formals;
    }

    public Formal formal(String parameter) {
        return plain.stream()
                .filter(formal -> formal.name().equals(parameter))
                .findFirst()
                .orElseThrow();
    }

    /** The buffer from which data goes. */
    public Formal source() {
        return buffer(Formal.Direction.OUT);
    }

    /** The buffer in which data arrives, which may be the same. */
    public Formal destination() {
        return buffer(Formal.Direction.IN);
    }

    private Formal buffer(Formal.Direction never) {
        return plain.stream()
                .filter(formal -> formal.sort() == Sort.BUFFER && formal.direction() != never)
                .findFirst()
                .orElseThrow();
    }
}
