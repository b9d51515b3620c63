package org.mpiconform.cases.random;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.mpiconform.cases.Architecture;
import org.mpiconform.cases.catalogue.OperationTable;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.standard.Edition;

/** What the random programs of several ranks have in common. */
abstract class RandomCalls {
    /** Each is an operation and a type. */
    static final List<List<String>> OPERATIONS = OperationTable.named();

    final Architecture architecture;
    final Dice dice;
    final Draft draft;

    RandomCalls(Architecture architecture, Dice dice) {
        this.architecture = architecture;
        this.dice = dice;
        // More ranks than processors cost far more.
        this.draft = new Draft(dice.oneIn(5) ? dice.between(3, RandomCases.MOST_RANKS) : dice.oneIn(10) ? 1 : 2);
    }

    static List<Call> calls(Predicate<Call> which) {
        return Arrays.stream(Call.values()).filter(which).toList();
    }

    /** Mostly one that every library has. */
    Form formOf(Call call) {
        boolean any = dice.oneIn(3);
        List<Form> forms = Arrays.stream(Form.values())
                .filter(form -> call.since(form)
                        .filter(edition -> any || edition == Edition.MPI_3_1)
                        .isPresent())
                .toList();
        return forms.isEmpty() ? Form.PLAIN : dice.of(forms);
    }

    /** Now and then so many copies that a library takes another path. */
    int copies() {
        return dice.oneIn(60) ? dice.between(200, 3000) : dice.oneIn(15) ? 0 : dice.between(1, 3);
    }

    void perhapsMeanwhile(Form form) {
        if (dice.oneIn(5)) {
            boolean frees = dice.oneIn(3) && form.timing() != Form.Timing.PERSISTENT;
            draft.add(Call.MEANWHILE, frees ? "FREE_TYPES" : dice.oneIn(2) ? "EARLIER_CALL" : "LATER_CALL");
        }
    }
}
