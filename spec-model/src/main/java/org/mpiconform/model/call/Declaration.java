package org.mpiconform.model.call;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/** One row of the table of calls while it is being written. */
final class Declaration {
    /** What the parameters do not tell. */
    enum Property {
        CONSTRUCTOR,
        /** It makes a type, whose size and bounds are observed. */
        MEASURED,
        /** All ranks must be ready before any makes it. */
        COLLECTIVE,
        MOVES_DATA,
        SENDS_MESSAGES,
        NEIGHBORHOOD,
        SHARED_POINTER,
        IN_FORTRAN
    }

    private static final String MEASURES = "size lb extent true_lb true_extent";

    final String title;
    final Clause clause;

    /** Blank for a call that is no one procedure. */
    final String description;

    final List<Formal> formals;
    final Map<Form, Edition> forms = new EnumMap<>(Map.of(Form.PLAIN, Edition.MPI_3_1));
    final Set<Procedure.Trait> traits = EnumSet.noneOf(Procedure.Trait.class);
    final Set<Property> properties = EnumSet.noneOf(Property.class);
    List<Formal> spelled;
    List<String> outputs;
    List<String> outputsInC;
    List<String> judged = List.of();
    Sort result;
    String field = "";
    Optional<Access> access = Optional.empty();
    Optional<Flow> flow = Optional.empty();
    Transfer transfer = Transfer.NONE;
    Optional<Procedure> end = Optional.empty();

    private Declaration(String title, Clause clause, String description, List<String> parameters) {
        this.title = title;
        this.clause = clause;
        this.description = description;
        this.formals = parameters.stream().map(Formal::parse).toList();
        this.spelled = formals.stream()
                .filter(Formal::isInCase)
                .sorted(Comparator.comparing(Formal::optional))
                .toList();
        this.outputs = outputsOf(Form.PLAIN);
        this.outputsInC = outputsOf(Form.C);
        this.result = formals.stream()
                .filter(Formal::isMade)
                .map(Formal::sort)
                .findFirst()
                .orElse(Sort.NOTHING);
    }

    private List<String> outputsOf(Form form) {
        return formals.stream()
                .filter(formal -> formal.direction() != Formal.Direction.IN && formal.isIn(form))
                .map(Formal::name)
                .toList();
    }

    /** One MPI procedure, in the syntax of {@link Procedure}. Unless more is said, each of its outputs is observed. */
    static Declaration call(Clause clause, String description) {
        List<String> words = words(description);
        return new Declaration(words.get(0), clause, description, words.subList(1, words.size()));
    }

    /** One that is local to a process, like all that concern only types and statuses. */
    static Declaration local(Clause clause, String description) {
        return call(clause, description).with(Procedure.Trait.LOCAL);
    }

    /** Several procedures in a pattern that the lowering knows. */
    static Declaration composite(String title, Clause clause, String parameters, String outputs) {
        return new Declaration(title, clause, "", words(parameters)).observing(outputs);
    }

    static Declaration typeMaker(Clause clause, String description) {
        return local(clause, description + " *newtype:TYPE").measured();
    }

    static Declaration constructor(Clause clause, String description) {
        return typeMaker(clause, description).with(Property.CONSTRUCTOR);
    }

    /** Observes what arrives, and that the send buffer stays as it was. */
    static Declaration collective(Flow flow, Clause clause, String description) {
        Declaration declaration = inAllForms(clause, description);
        declaration.flow = Optional.of(flow);
        return declaration;
    }

    static Declaration neighborhood(Flow flow, Clause clause, String description) {
        return collective(flow, clause, description + " comm:COMM?").with(Property.NEIGHBORHOOD);
    }

    private static Declaration inAllForms(Clause clause, String description) {
        return call(clause, description)
                .moving("data sendbuf")
                .with(Property.SENDS_MESSAGES)
                .withC()
                .nonblocking(Edition.MPI_3_1)
                .persistent(Edition.MPI_4_0);
    }

    /** {@code rest} are the parameters between the buffers and the communicator. */
    static Declaration reduction(Transfer transfer, Clause clause, String name, String rest) {
        Declaration declaration = inAllForms(clause, name + " sendbuf:BUFFER >recvbuf:BUFFER " + rest + " comm:COMM?")
                .as(transfer);
        declaration.spelled = Stream.concat(Stream.of(Formal.parse("sendbuf:PLACEMENT")), declaration.spelled.stream())
                .toList();
        return declaration;
    }

    /** One side of a message round the ring of ranks. The case also describes the other side. */
    static Declaration message(Transfer transfer, Clause clause, String description) {
        return call(clause, description)
                .spelled("sendcount:COUNT sendtype:TYPE recvcount:COUNT recvtype:TYPE peer:PEER?")
                .moving("data")
                .makes(Sort.STATUS)
                .as(transfer)
                .with(Property.SENDS_MESSAGES)
                .with(Procedure.Trait.POINT_TO_POINT)
                .withC();
    }

    static Declaration send(Transfer transfer, Clause clause, String name) {
        String parameters = " buf:BUFFER count:COUNT datatype:TYPE dest:RANK tag:TAG comm:COMM";
        return message(transfer, clause, name + parameters)
                .nonblocking(Edition.MPI_3_1)
                .persistent(Edition.MPI_3_1);
    }

    /** It includes an epoch, which must be passive if the call gives a request. */
    static Declaration oneSided(Transfer transfer, Clause clause, String description) {
        Declaration declaration = call(clause, description)
                .moving(description.contains("result_addr") ? "data result" : "data")
                .as(transfer);
        String epoch = description.contains(":REQUEST") ? "epoch:PASSIVE_EPOCH?" : "epoch:EPOCH?";
        declaration.spelled = Stream.concat(declaration.spelled.stream(), Stream.of(Formal.parse(epoch)))
                .toList();
        return declaration;
    }

    static Declaration communicatorMaker(Clause clause, String description) {
        return call(clause, description + " *newcomm:COMM")
                .observing("newcomm size rank")
                .with(Property.COLLECTIVE);
    }

    /** A message round the ring of ranks that takes several procedures. */
    static Declaration exchange(String title, Clause clause) {
        return composite(title, clause, "sendcount:COUNT sendtype:TYPE recvcount:COUNT recvtype:TYPE", "data")
                .with(Property.MOVES_DATA, Property.SENDS_MESSAGES);
    }

    static Declaration windowMaker(Clause clause, String description) {
        return call(clause, description + " *win:WINDOW").observing("").with(Property.COLLECTIVE);
    }

    static Declaration read(Access.Positioning positioning, boolean collective, Access.Timing timing) {
        return dataAccess(new Access(false, positioning, collective, timing));
    }

    static Declaration write(Access.Positioning positioning, boolean collective, Access.Timing timing) {
        return dataAccess(new Access(true, positioning, collective, timing));
    }

    private static Declaration dataAccess(Access access) {
        String buffer = (access.writes() ? " " : " >") + "buf:BUFFER(count,datatype)";
        String inputs = " fh:FILE" + (access.positioning() == Access.Positioning.EXPLICIT ? " offset:OFFSET" : "")
                + buffer + " count:COUNT datatype:TYPE";
        Declaration declaration = call(
                access.clause(),
                access.stem()
                        + switch (access.timing()) {
                            case BLOCKING -> inputs + " *status:STATUS";
                            case NONBLOCKING -> inputs + " >request:REQUEST";
                            case SPLIT -> "_begin" + inputs;
                        });
        declaration.access = Optional.of(access);
        if (access.timing() == Access.Timing.SPLIT) {
            declaration.end = Optional.of(Procedure.of(access.stem() + "_end fh:FILE" + buffer + " >status:STATUS"));
        }
        if (access.timing() == Access.Timing.NONBLOCKING && access.collective()) {
            declaration.with(Procedure.Trait.AFTER_3_0);
        }
        if (access.positioning() == Access.Positioning.SHARED) {
            declaration.with(Property.SHARED_POINTER);
        }
        return declaration
                .observing(access.writes() ? "data size" : "data")
                .with(Property.MOVES_DATA)
                .makes(Sort.STATUS)
                .withC();
    }

    /** A read of which only the position afterwards is observed. */
    static Declaration blindRead(String title, Clause clause) {
        return composite(title, clause, "fh:FILE count:INT datatype:TYPE", "offset");
    }

    /** One of the types that {@code MPI_File_get_view} returned. */
    static Declaration viewField(String name) {
        Declaration declaration = composite("MPI_File_get_view", Clause.FILE_VIEW_TYPES, "view:VIEW", "");
        declaration.field = name;
        return declaration.measured();
    }

    static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
    }

    Declaration measured() {
        return observing(MEASURES).makes(Sort.TYPE).with(Property.MEASURED);
    }

    /** For a call whose arguments in a case are not simply those of the procedure. */
    Declaration spelled(String parameters) {
        spelled = words(parameters).stream().map(Formal::parse).toList();
        return this;
    }

    Declaration observing(String names) {
        outputs = words(names);
        outputsInC = outputs;
        return this;
    }

    /** For a call that takes several procedures: those that no other call names. */
    Declaration judging(String procedures) {
        judged = words(procedures);
        return this;
    }

    Declaration moving(String observed) {
        return observing(observed).with(Property.MOVES_DATA);
    }

    Declaration makes(Sort sort) {
        result = sort;
        return this;
    }

    Declaration with(Property... more) {
        properties.addAll(Arrays.asList(more));
        return this;
    }

    Declaration with(Procedure.Trait trait) {
        traits.add(trait);
        return this;
    }

    Declaration since(Edition edition) {
        forms.put(Form.PLAIN, edition);
        return this;
    }

    Declaration as(Transfer family) {
        transfer = family;
        return this;
    }

    Declaration nonblocking(Edition edition) {
        forms.put(Form.NONBLOCKING, edition);
        forms.put(Form.NONBLOCKING_C, Edition.MPI_4_0);
        return this;
    }

    Declaration persistent(Edition edition) {
        forms.put(Form.PERSISTENT, edition);
        forms.put(Form.PERSISTENT_C, Edition.MPI_4_0);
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

    Declaration inFortran() {
        return with(Property.IN_FORTRAN).with(Procedure.Trait.IN_FORTRAN);
    }
}
