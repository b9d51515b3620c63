package org.mpiconform.model.call;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.mpiconform.model.standard.Clause;
import org.mpiconform.model.standard.Edition;

/** One row of the table of calls while it is being written. */
final class Declaration {
    final String cName;
    final Clause clause;
    final List<Parameter> parameters;
    final List<String> outputs;
    final Map<Form, Edition> forms = new EnumMap<>(Map.of(Form.PLAIN, Edition.MPI_3_1));
    List<String> outputsInC;
    Sort result = Sort.NOTHING;
    OptionalInt lengthPosition = OptionalInt.empty();
    boolean movesData;

    Declaration(String cName, Clause clause, String inputs, String outputs) {
        this.cName = cName;
        this.clause = clause;
        this.parameters = words(inputs).stream().map(Parameter::parse).toList();
        this.outputs = words(outputs);
        this.outputsInC = this.outputs;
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
}
