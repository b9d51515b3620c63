package org.mpiconform.adapters.protocol;

import java.util.List;
import org.mpiconform.model.call.Element;
import org.mpiconform.model.call.Places;
import org.mpiconform.model.call.Value;
import org.mpiconform.model.call.Values;
import org.mpiconform.model.program.Instruction;
import org.mpiconform.model.program.Operand;

/** Writes instructions as the lists that a probe reads. */
final class Instructions {
    private final WireWriter out;
    private final int ranks;

    Instructions(WireWriter out, int ranks) {
        this.out = out;
        this.ranks = ranks;
    }

    void write(List<Instruction> program) {
        for (Instruction instruction : program) {
            if (instruction instanceof Instruction.Only) {
                write(instruction.body());
            } else {
                out.open();
                head(instruction);
                write(instruction.body());
                out.close();
            }
        }
    }

    private void head(Instruction instruction) {
        if (instruction instanceof Instruction.Invoke invoke) {
            out.word(invoke.own() ? "own" : "call").word(invoke.cName());
            all(invoke.operands());
        } else if (instruction instanceof Instruction.Measure measure) {
            words("measure", measure.type());
        } else if (instruction instanceof Instruction.Cleanup cleanup) {
            out.word("cleanup").number(cleanup.after()).number(cleanup.before());
        } else if (instruction instanceof Instruction.Observe observe) {
            observe.present().ifPresentOrElse(flag -> words("found", flag), () -> out.word("observe"));
            out.word(observe.notation().name());
            all(observe.operands());
        } else if (instruction instanceof Instruction.Assign assign) {
            words("assign", assign.variable(), assign.value());
        } else if (instruction instanceof Instruction.Reserve reserve) {
            words("reserve", reserve.buffer()).arena(reserve.arena());
            flag(reserve.use().isNumbered());
            flag(reserve.use().isObserved());
            reserve.at().ifPresent(this::operand);
        } else if (instruction instanceof Instruction.RequireWithin within) {
            words("within", within.buffer()).number(within.displacement());
            flag(within.inBytes()).number(within.count());
            operand(within.type());
        } else if (instruction instanceof Instruction.Passes passes) {
            out.word("passes")
                    .number(passes.sources().low())
                    .number(passes.sources().high());
            out.number(passes.widest()).number(passes.sender() == Instruction.Passes.ANY ? ranks : 1);
            flag(passes.bits()).number(passes.least());
        } else if (instruction instanceof Instruction.RequireAtMost require) {
            words("at_most", require.number(), require.limit()).value(new Value.Text(require.reason()));
        } else if (instruction instanceof Instruction.Repeat repeat) {
            out.word("repeat").number(repeat.times());
        } else if (instruction instanceof Instruction.Allocate allocate) {
            words("allocate", allocate.variable()).word(allocate.item().name());
            operand(allocate.length());
        } else if (instruction instanceof Instruction.Load load) {
            words("load", load.buffer()).value(load.image()).number(load.at());
        } else if (instruction instanceof Instruction.Store store) {
            out.word("store");
            words(store.place().sort().name(), store.place().pointer(), store.value());
        } else if (instruction instanceof Instruction.CreateFile file) {
            words("file", file.name()).number(file.size());
            flag(file.exists());
        } else if (instruction instanceof Instruction.When when) {
            words("when", when.flag());
        } else if (instruction instanceof Instruction.Fill fill) {
            words("fill", fill.buffer());
            filling(out, fill.part()).number(fill.step());
        } else if (instruction instanceof Instruction.Collect collect) {
            words("collect", collect.buffer());
            collecting(collect.part());
        } else if (instruction instanceof Instruction.Read) {
            out.word("read");
        } else if (instruction instanceof Instruction.Overwrite overwrite) {
            words("overwrite", overwrite.buffer());
        } else {
            out.word("agree");
        }
    }

    static WireWriter filling(WireWriter out, Values.Part part) {
        places(out, part.filled());
        return fields(out, part.element()).value(Value.Bytes.of(part.element().encode(part.cycle())));
    }

    private void collecting(Values.Part part) {
        Element element = part.element();
        places(out, part.collected());
        fields(out, element).number(!part.truth() ? -1 : element.littleEndian() ? 0 : element.bytes() - 1);
        places(out, part.filled());
        out.open();
        element.storage().forEach(span -> out.number(span.low()).number(span.length()));
        out.close();
    }

    private static void places(WireWriter out, Places places) {
        out.open()
                .number(places.first())
                .number(places.copies())
                .number(places.stride())
                .open();
        places.offsets().forEach(out::number);
        out.close().close();
    }

    private static WireWriter fields(WireWriter out, Element element) {
        out.open();
        element.fields().forEach(field -> out.number(field.offset()).number(field.bytes()));
        return out.close();
    }

    private WireWriter flag(boolean value) {
        return out.number(value ? 1 : 0);
    }

    private WireWriter words(String word, Operand... operands) {
        out.word(word);
        for (Operand operand : operands) {
            operand(operand);
        }
        return out;
    }

    private void all(List<Operand> operands) {
        for (Operand operand : operands) {
            operand(operand);
        }
    }

    private void operand(Operand operand) {
        if (operand instanceof Operand.Constant constant) {
            out.value(constant.value());
        } else if (operand instanceof Operand.Variable variable) {
            out.variable(variable.slot());
        } else {
            out.open();
            compound(operand);
            out.close();
        }
    }

    private void compound(Operand operand) {
        if (operand instanceof Operand.Array array) {
            all(array.items());
        } else if (operand instanceof Operand.Sum sum) {
            words(sum.subtracts() ? "minus" : "plus", sum.left(), sum.right());
        } else if (operand instanceof Operand.Modes modes) {
            out.word("or");
            all(modes.items());
        } else if (operand instanceof Operand.Pointee pointee) {
            out.word("at");
            words(pointee.sort().name(), pointee.pointer());
        } else if (operand instanceof Operand.Field field) {
            out.word("field");
            words(field.name(), field.status());
        }
    }
}
