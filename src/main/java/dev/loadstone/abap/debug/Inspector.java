package dev.loadstone.abap.debug;

import dev.loadstone.abap.generate.GeneratedProgram;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Program;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.Globals;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Frame;
import dev.loadstone.abap.runtime.value.Instance;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.TableType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the variables of one execution in its generated classes. Use it only while that execution stands still. */
public final class Inspector {
    private final GeneratedProgram code;
    private final Program program;
    private final Globals globals;

    public Inspector(GeneratedProgram code, Program program, Globals globals) {
        this.code = code;
        this.program = program;
        this.globals = globals;
    }

    /** The name of the routine, FORM, function module or method. */
    public String nameOf(Frame frame) {
        return code.subprogramOf(frame).name();
    }

    /** Copies of the frame's variables, without those that a routine is offered and does not use. */
    public List<DataObject> locals(Frame frame) {
        Subprogram subprogram = code.subprogramOf(frame);
        boolean isRoutine = subprogram.name().equals(subprogram.where().toString());
        return copies(
                subprogram.variables(), isRoutine ? usedIn(List.of(subprogram))::contains : variable -> true, frame);
    }

    /** Copies of the global and static variables that any code uses. */
    public List<DataObject> globals() {
        Set<Variable> used = usedIn(program.subprograms());
        used.remove(program.sy());
        return copies(program.globals(), used::contains, globals);
    }

    public DataObject systemFields() {
        return DataObject.copyOf("SY", read(program.sy(), globals));
    }

    private static Set<Variable> usedIn(List<Subprogram> subprograms) {
        return subprograms.stream()
                .flatMap(subprogram -> IrTrees.all(subprogram.body(), Value.Var.class).stream())
                .map(Value.Var::variable)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private List<DataObject> copies(List<Variable> variables, Predicate<Variable> shown, Object holder) {
        List<Variable> named = variables.stream()
                .filter(variable -> !variable.name().isEmpty() && !(variable.type() instanceof Internal))
                .filter(shown)
                .toList();
        return named.stream()
                .map(variable -> {
                    boolean hasHeader = variable.type() instanceof TableType
                            && named.stream()
                                            .filter(other -> other.name().equals(variable.name()))
                                            .count()
                                    > 1;
                    return DataObject.copyOf(variable.name() + (hasHeader ? "[]" : ""), read(variable, holder));
                })
                .toList();
    }

    /**
     * The data object itself, which is unbound for a field symbol that is not assigned; null if the frame sees no such name.
     *
     * @param body of a table with a header line, whether the table is meant
     */
    public @Nullable Cell find(Frame frame, String name, boolean body) {
        Variable local = named(code.subprogramOf(frame).variables(), name, body);
        Variable self = named(code.subprogramOf(frame).variables(), "ME", false);
        if (local == null
                && self != null
                && read(self, frame).get() instanceof Instance object
                && object.attributes().containsKey(name)) {
            return object.attributes().get(name);
        }
        Variable global = local == null ? named(program.globals(), name, body) : null;
        return local != null ? read(local, frame) : global != null ? read(global, globals) : null;
    }

    private static @Nullable Variable named(List<Variable> variables, String name, boolean body) {
        Variable found = null;
        for (Variable variable : variables) {
            // A routine's own declaration comes after the one that it was offered.
            if (variable.name().equals(name)
                    && (found == null
                            || (variable.type() instanceof TableType) == body
                            || (found.type() instanceof TableType) != body)) {
                found = variable;
            }
        }
        return found;
    }

    private Cell read(Variable variable, Object holder) {
        try {
            Object value = holder.getClass().getField(code.fieldOf(variable)).get(holder);
            if (value == null) {
                return Cell.NONE;
            }
            boolean isReference = variable.type() instanceof Reference && !code.holdsCell(variable);
            return value instanceof Cell cell && !isReference ? cell : Cell.of(value, variable.type());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("The generated code lacks the variable " + variable, impossible);
        }
    }
}
