package dev.loadstone.engine.lookup.sql;

import dev.loadstone.abap.query.HostRows;
import dev.loadstone.abap.query.QueryPart;
import dev.loadstone.abap.query.Term;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.FieldType;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The SQL for a statement's parameters: a literal where all executions agree, or else a column of a list of them. */
public final class ParameterSql {
    public static final ParameterSql NONE = new ParameterSql(List.of());

    private final List<Row> executions;
    private final SortedMap<Integer, FieldType> listed = new TreeMap<>();

    public ParameterSql(List<Row> executions) {
        this.executions = executions;
    }

    public boolean varies(int slot) {
        Object first = executions.get(0).get(slot);
        return executions.stream().anyMatch(row -> !row.get(slot).equals(first));
    }

    boolean varies(QueryPart part) {
        return part.all(Term.Parameter.class).stream().anyMatch(parameter -> varies(parameter.slot()));
    }

    boolean isValid(Term.Parameter parameter) {
        return executions.stream().allMatch(row -> Literals.isValid(parameter.type(), row.get(parameter.slot())));
    }

    List<?> ranges(int slot) {
        return (List<?>) executions.get(0).object(slot);
    }

    List<Row> hostRows(int slot) {
        return ((HostRows) executions.get(0).object(slot)).rows();
    }

    String sql(int slot, FieldType type) {
        if (!varies(slot)) {
            return Literals.of(type, executions.get(0).get(slot));
        }
        listed.put(slot, type);
        return "p.p" + slot;
    }

    /** The executions as a table {@code p}, numbered by {@code p.n}, with the columns that were asked for so far. */
    String table() {
        StringJoiner arrays = new StringJoiner(", ", "unnest(", ")");
        StringJoiner columns = new StringJoiner(", ", "p(", ", n)");
        listed.forEach((slot, type) -> {
            arrays.add(Literals.array(type, executions, slot));
            columns.add("p" + slot);
        });
        return arrays + " WITH ORDINALITY " + columns;
    }
}
