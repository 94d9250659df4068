package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the component for each column of a {@code SELECT *}. ABAP goes by position, but BW's tables have technical
 * columns that the stores lack, so a position alone does not say what a component is for.
 */
public final class StarColumns {
    private static final Set<String> TECHNICAL = Set.of("MANDT", "OBJVERS", "CHANGED", "RECORDMODE", "SID");

    private final Structure columns;
    private final boolean ofBwTable;
    private final Map<Type, List<Column>> byTarget = new ConcurrentHashMap<>();

    /** {@code ofBwTable} says that a table has BW's name, so that the target may be laid out for BW's columns. */
    public StarColumns(Structure columns, boolean ofBwTable) {
        this.columns = columns;
        this.ofBwTable = ofBwTable;
    }

    /** One part of the target per column. It throws where they cannot be told for certain. */
    public List<Column> fieldsIn(Type target) {
        return byTarget.computeIfAbsent(target, this::find);
    }

    private List<Column> find(Type target) {
        if (!(target instanceof Structure structure)) {
            if (columns.size() > 1) {
                throw refusal("a target of type " + target + " has no components");
            }
            return List.of(new Column(List.of(), target, -1));
        }
        List<Integer> slots = columns.names().stream().map(structure::slotOf).toList();
        if (!slots.contains(-1) && Set.copyOf(slots).size() == slots.size()) {
            return slots.stream().map(slot -> Column.of(structure, slot)).toList();
        }
        List<Column> leaves = structure.leaves();
        if (leaves.size() < columns.size()) {
            throw refusal("the target has no room for " + columns.size() + " columns");
        }
        for (int column = 0; column < columns.size(); column++) {
            checkPosition(structure, column);
        }
        return leaves.subList(0, columns.size());
    }

    /** A component of another name must have the column's type, and nothing may suggest that it means another. */
    private void checkPosition(Structure target, int column) {
        Column leaf = target.leaves().get(column);
        String name = nameOf(target, leaf.path());
        int namesake = columns.slotOf(name);
        String wanted = columns.components().get(column).name();
        boolean fits = namesake >= 0
                ? columns.components().get(namesake).name().equals(wanted)
                : leaf.type().equals(columns.typeAt(column))
                        && !TECHNICAL.contains(name)
                        && !(ofBwTable && target.leaves().size() > columns.size());
        if (!fits) {
            throw refusal("the column " + wanted + " would go into the component " + name);
        }
    }

    private static String nameOf(Structure structure, List<Integer> path) {
        Structure.Component first = structure.components().get(path.get(0));
        return path.size() == 1 ? first.name() : nameOf((Structure) first.type(), path.subList(1, path.size()));
    }

    private static AbapException refusal(String reason) {
        return AbapException.fatal("SELECT * cannot tell which component takes which column: " + reason
                + ". List the columns, or use INTO CORRESPONDING FIELDS OF");
    }
}
