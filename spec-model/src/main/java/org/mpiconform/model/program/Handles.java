package org.mpiconform.model.program;

import java.util.ArrayList;
import java.util.List;
import org.mpiconform.model.call.Form;
import org.mpiconform.model.call.Procedure;

/** What one rank has yet to commit, and what it must free or undo when the case ends. */
final class Handles {
    /** Something to do at the end, unless one of the handles that it needs is freed before. */
    private static final class Duty {
        final int after;
        final List<Operand> needs;
        final List<Instruction> body;
        int before = Integer.MAX_VALUE;

        Duty(int after, List<Operand> needs, List<Instruction> body) {
            this.after = after;
            this.needs = needs;
            this.body = body;
        }
    }

    private final List<Operand> uncommitted = new ArrayList<>();
    private final List<Operand> derived = new ArrayList<>();
    private final List<Duty> releases = new ArrayList<>();
    private final List<Duty> undoings = new ArrayList<>();

    void own(int step, Operand handle, Procedure free) {
        releases.add(new Duty(
                step, List.of(handle), List.of(new Instruction.Invoke(free, Form.PLAIN, List.of(handle), false))));
    }

    /** Undoes what a step has done to a type that outlives the case. */
    void undo(int step, List<Operand> needs, List<Instruction> body) {
        undoings.add(new Duty(step, needs, List.of(new Instruction.Only(List.of(), body))));
    }

    void freed(int step, Operand handle) {
        uncommitted.remove(handle);
        for (List<Duty> duties : List.of(releases, undoings)) {
            for (Duty duty : duties) {
                if (duty.needs.contains(handle)) {
                    duty.before = Math.min(duty.before, step);
                }
            }
        }
    }

    void constructed(Operand type) {
        derived.add(type);
    }

    /** Whether a type is known to end with the case. */
    boolean isDerived(Operand type) {
        return derived.contains(type);
    }

    void needsCommit(Operand type) {
        uncommitted.add(type);
    }

    boolean isCommitted(Operand type) {
        return !uncommitted.contains(type);
    }

    /** Returns whether that takes a call. */
    boolean commit(Operand type) {
        return uncommitted.remove(type);
    }

    /** The newest first, and all changes before any handle. */
    List<Instruction> cleanup(int steps) {
        List<Instruction> program = new ArrayList<>();
        for (List<Duty> duties : List.of(undoings, releases)) {
            for (int i = duties.size() - 1; i >= 0; i--) {
                Duty duty = duties.get(i);
                program.add(new Instruction.Cleanup(duty.after, Math.min(steps, duty.before), duty.body));
            }
        }
        return program;
    }
}
