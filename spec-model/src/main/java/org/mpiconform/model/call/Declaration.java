package org.mpiconform.model.call;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/** One row of the table of calls while it is being written. */
final class Declaration {
    final String cName;
    final Clause clause;
    final List<Parameter> parameters;
    final List<String> outputs;
    final String[] names;
    final Map<Form, Edition> forms = new EnumMap<>(Map.of(Form.PLAIN, Edition.MPI_3_1));
    List<String> outputsInC;
    Sort result = Sort.NOTHING;
    OptionalInt lengthPosition = OptionalInt.empty();
    boolean movesData;
    boolean inFortran;
    Optional<Access> access = Optional.empty();
    String field = "";
    Optional<List<Formal>> formals = Optional.empty();
    Optional<Flow> flow = Optional.empty();

    private Declaration(String cName, Clause clause, List<Formal> formals, String outputs) {
        this.cName = cName;
        this.clause = clause;
        this.parameters = formals.stream()
                .filter(Formal::isInCase)
                .sorted(Comparator.comparing(Formal::optional))
                .map(Formal::parameter)
                .toList();
        this.outputs = words(outputs);
        this.outputsInC = this.outputs;
        // Rules ask by literals, which are then found without comparing their letters.
        this.names =
                parameters.stream().map(parameter -> parameter.name().intern()).toArray(String[]::new);
    }

    static Declaration call(String cName, Clause clause, String inputs, String outputs) {
        return new Declaration(
                cName, clause, words(inputs).stream().map(Formal::parse).toList(), outputs);
    }

    /** A call that is one MPI procedure, in the syntax of {@link Procedure#of}. */
    static Declaration described(Clause clause, String outputs, String description) {
        Procedure procedure = Procedure.of(description);
        Declaration declaration = new Declaration(procedure.name(), clause, procedure.plain(), outputs);
        declaration.formals = Optional.of(procedure.plain());
        return declaration;
    }

    /** Observes what arrives, and that the send buffer stays as it was. */
    static Declaration collective(Flow flow, Clause clause, String description) {
        Declaration declaration =
                described(clause, "data sendbuf", description).movingData().withC();
        declaration.flow = Optional.of(flow);
        declaration.forms.put(Form.NONBLOCKING, Edition.MPI_3_1);
        List.of(Form.NONBLOCKING_C, Form.PERSISTENT, Form.PERSISTENT_C)
                .forEach(form -> declaration.forms.put(form, Edition.MPI_4_0));
        return declaration;
    }

    /** Making a type observes its size and bounds. */
    static Declaration typeMaker(String cName, Clause clause, String inputs) {
        return call(cName, clause, inputs, "size lb extent true_lb true_extent").makes(Sort.TYPE);
    }

    static Declaration constructor(String cName, Clause clause, String inputs) {
        return typeMaker(cName, clause, inputs).withC();
    }

    static Declaration mover(String cName, Clause clause, String inputs, String outputs) {
        return call(cName, clause, inputs, outputs).movingData();
    }

    static Declaration exchange(String cName, Clause clause) {
        return mover(cName, clause, "sendcount:COUNT sendtype:TYPE recvcount:COUNT recvtype:TYPE", "data");
    }

    static Declaration windowMaker(String cName, Clause clause, String more) {
        return call(cName, clause, "size:BYTES disp_unit:COUNT" + more + " comm:COMM?", "")
                .makes(Sort.WINDOW)
                .withC();
    }

    static Declaration dataAccess(String cName) {
        Access access = Access.named(cName);
        String offset = access.positioning() == Access.Positioning.EXPLICIT ? " offset:OFFSET" : "";
        Declaration declaration = mover(
                cName,
                access.clause(),
                "fh:FILE" + offset + " count:COUNT datatype:TYPE",
                access.writes() ? "data size" : "data");
        declaration.access = Optional.of(access);
        return declaration.makes(Sort.STATUS).withC();
    }

    /** A read of which only the position afterwards is observed. */
    static Declaration blindRead(String cName, Clause clause) {
        return call(cName, clause, "fh:FILE count:INT datatype:TYPE", "offset");
    }

    /** One of the types that {@code MPI_File_get_view} returned. */
    static Declaration viewField(String name) {
        Declaration declaration = typeMaker("MPI_File_get_view", Clause.FILE_VIEW_TYPES, "view:VIEW");
        declaration.field = name;
        return declaration;
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }

    Declaration makes(Sort sort) {
        result = sort;
        return this;
    }

    Declaration since(Edition edition) {
        forms.put(Form.PLAIN, edition);
        return this;
    }

    Declaration withX() {
        forms.put(Form.X, Edition.MPI_3_1);
        return this;
    }

    Declaration withC() {
        return withC(Edition.MPI_4_0);
    }

    Declaration withC(Edition edition) {
        forms.put(Form.C, edition);
        return this;
    }

    Declaration outputsInC(String names) {
        outputsInC = words(names);
        return this;
    }

    Declaration lengthAt(int position) {
        lengthPosition = OptionalInt.of(position);
        return this;
    }

    Declaration movingData() {
        movesData = true;
        return this;
    }

    Declaration inFortran() {
        inFortran = true;
        return this;
    }
}
