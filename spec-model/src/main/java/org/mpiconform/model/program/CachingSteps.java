package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.mpiconform.model.call.Call;
import org.mpiconform.model.call.Sort;
import org.mpiconform.model.call.Value;

/** Names and attributes. What a case does to a predefined type is undone at its end. */
final class CachingSteps {
    private final Emitter e;

    /** The attributes that were last set in Fortran, as their holder and key. */
    private final Set<List<Operand>> integerValued = new HashSet<>();

    CachingSteps(Emitter e) {
        this.e = e;
    }

    void setName() {
        Operand type = e.argument("datatype");
        if (!e.handles.isDerived(type)) {
            Operand before = e.kept(0, "old_name", Sort.NAME);
            e.only(() -> e.invoke(Call.TYPE_GET_NAME, type, before, e.local("length", Sort.INT)));
            e.handles.undo(e.index(), List.of(type), e.block(() -> e.invoke(Call.TYPE_SET_NAME, type, before)));
        }
        Lowering.described(e);
    }

    /** The holder and the key. */
    private List<Operand> attribute() {
        return List.of(e.argument(e.call().usesWindow() ? "win" : "datatype"), e.argument("keyval"));
    }

    void setAttribute() {
        Lowering.described(e);
        if (e.step().binding().isFortran()) {
            integerValued.add(attribute());
        } else {
            integerValued.remove(attribute());
        }
        if (!e.call().usesWindow() && !e.handles.isDerived(e.argument("datatype"))) {
            Operand type = e.argument("datatype");
            Operand key = e.argument("keyval");
            Operand flag = e.local("flag", Sort.LOGICAL);
            e.handles.undo(e.index(), attribute(), e.block(() -> {
                e.invoke(Call.TYPE_GET_ATTR, type, key, e.local("old_value", Sort.ATTRIBUTE), flag);
                e.add(new Instruction.When(flag, e.block(() -> e.invoke(Call.TYPE_DELETE_ATTR, type, key))));
            }));
        }
    }

    /** C is given a pointer to an integer that is predefined or was set in Fortran (19.3.7). */
    void getAttribute() {
        e.ownCall();
        Operand value = e.operand(e.procedure().formal("value"));
        String key = e.value("keyval") instanceof Value.Sym predefined ? predefined.name() : "";
        Sort pointee = switch (key) {
            case "WIN_BASE" -> Sort.NOTHING;
            case "WIN_SIZE" -> Sort.AINT;
            case "WIN_DISP_UNIT" -> Sort.INT;
            case "WIN_CREATE_FLAVOR" -> Sort.FLAVOR;
            case "WIN_MODEL" -> Sort.MODEL;
            default -> integerValued.contains(attribute()) ? Sort.AINT : Sort.NOTHING;
        };
        List<Operand> operands = new ArrayList<>(List.of(
                pointee == Sort.NOTHING || e.step().binding().isFortran()
                        ? value
                        : new Operand.Pointee(pointee, value)));
        pointee.constants().forEach(name -> operands.add(Operand.named(name)));
        Notation notation = operands.size() > 1 ? Notation.CONSTANT : Notation.NUMBER;
        if (key.equals("WIN_BASE")) {
            notation = Notation.DISTANCE;
            operands.addAll(WindowSteps.nearBase(e));
        }
        e.add(new Instruction.Observe(
                "value", notation, operands, Optional.of(e.operand(e.procedure().formal("flag")))));
    }
}
