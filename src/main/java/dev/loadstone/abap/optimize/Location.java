package dev.loadstone.abap.optimize;

import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.type.Generic;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A variable, or one component of it. For a pointer it is whatever the pointer stands for. */
record Location(Variable variable, int slot) {
    static final int WHOLE = -1;
    private static final Set<String> PARTS_OF_CELLS = Set.of("typed", "part", "component", "required");

    static Location whole(Variable variable) {
        return new Location(variable, WHOLE);
    }

    /** Where a place lies; null if that is in no variable, but in a table's row or behind a reference. */
    static @Nullable Location of(Value place) {
        return switch (place) {
            case Value.Var var -> whole(var.variable());
            case Value.Component component ->
                component.base() instanceof Value.Var var
                        ? new Location(var.variable(), component.slot())
                        : of(component.base());
            case Value.Part part -> of(part.base());
            case Value.CellOf cell -> cell.type() instanceof Generic ? of(cell.value()) : null;
            case Value.Aliased aliased -> of(aliased.object());
            case Value.Content content ->
                content.cell() instanceof Value.CellOf cell
                        ? of(cell.value())
                        : content.cell().type() instanceof Generic ? of(content.cell()) : null;
            case Value.Call call
            when call.method().getDeclaringClass() == Cell.class
                    && PARTS_OF_CELLS.contains(call.method().getName()) ->
                of(call.arguments().get(0));
            case Value.Rvalue ignored -> null;
        };
    }

    /** What a value, or a list of values, reads. The steps inside a computed value are statements of their own. */
    static Set<Location> readBy(Object node) {
        Set<Location> found = new HashSet<>();
        collect(node, found);
        return found;
    }

    private static void collect(Object node, Set<Location> found) {
        if (node instanceof Value.Component component
                && component.base() instanceof Value.Var var
                && var.frame() == null) {
            found.add(new Location(var.variable(), component.slot()));
        } else if (node instanceof Variable variable) {
            found.add(whole(variable));
        } else if (node instanceof Value.Computed computed) {
            collect(computed.result(), found);
        } else {
            IrTrees.children(node).forEach(child -> collect(child, found));
        }
    }
}
