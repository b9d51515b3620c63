package org.mpiconform.model.program;

import java.util.List;
import java.util.Optional;
import org.mpiconform.model.call.Auxiliary;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Values;

/** The buffers of a call that computes, and the rounds in which it is made with the values that the model has chosen. */
final class Rounds {
    private final Emitter e;
    private final Values values;

    /** A buffer that this rank does not have is a null pointer. {@code window} is where its window starts. */
    Rounds(Emitter e, Optional<Operand> window) {
        this.e = e;
        this.values = e.plan().values();
        e.procedure().formals(Form.PLAIN).stream()
                .filter(formal -> formal.sort() == Sort.BUFFER)
                .forEach(formal -> e.choose(formal.name(), Operand.NULL));
        for (Values.Part part : values.parts()) {
            boolean exposed = part.parameter().equals("win");
            e.add(new Instruction.Reserve(
                    variable(part), part.arena(), Instruction.Use.DESTINATION, exposed ? window : Optional.empty()));
            if (!exposed) {
                e.choose(part.parameter(), variable(part));
            }
        }
        values.operands()
                .ifPresent(entries -> e.invoke(
                        Auxiliary.OPERATE_ON,
                        MeanwhileSteps.freesTypes(e) ? Operand.named("DATATYPE_NULL") : e.argument("datatype"),
                        Operand.of(entries.extent()),
                        Operand.of(entries.offsets().size()),
                        array(entries.offsets()),
                        array(entries.sizes())));
    }

    private static Operand array(List<Long> numbers) {
        return new Operand.Array(numbers.stream().<Operand>map(Operand::of).toList());
    }

    private static Operand.Variable variable(Values.Part part) {
        String name =
                part.parameter().equals("win") ? "target" : part.parameter().replace("_addr", "");
        return new Operand.Variable(part.slot(), name, Sort.BUFFER, Form.PLAIN);
    }

    void run(Runnable calls) {
        Runnable round = () -> {
            values.parts().forEach(part -> e.add(new Instruction.Fill(variable(part), part, values.step())));
            calls.run();
            values.parts().stream()
                    .filter(part -> !part.output().isEmpty())
                    .forEach(part -> e.add(new Instruction.Collect(variable(part), part, values.step())));
        };
        if (values.rounds() == 1) {
            round.run();
        } else {
            e.add(new Instruction.Repeat(values.rounds(), e.block(round)));
        }
        for (String output : e.step().outputs()) {
            values.parts().stream()
                    .filter(part -> part.output().equals(output))
                    .findFirst()
                    .ifPresentOrElse(
                            part -> e.observe(output, Notation.VALUES, variable(part)),
                            () -> e.observe(output, Notation.LITERAL, new Operand.Array(List.of())));
        }
    }
}
