package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds rows in a table. A result is a {@link ValueNode.Kind#POSITION}. */
final class TableSearch {
    private final Machine machine;
    private final Pointer table;
    private final Rows rows;

    TableSearch(Machine machine, Pointer table) {
        this.machine = machine;
        this.table = table;
        rows = Rows.of(machine.memory().read(table));
    }

    static ValueNode column(Datum line, Column column) {
        Datum found = line;
        for (int slot : column.path()) {
            found = found.component(slot);
        }
        ValueNode value = found.whole();
        return column.offset() < 0
                ? value
                : new ValueNode(ValueNode.Kind.FUNCTION, column, value.origin(), List.of(value));
    }

    static List<ValueNode> columns(Datum line, List<Column> columns) {
        return columns.stream().map(column -> column(line, column)).toList();
    }

    ValueNode hasRows() {
        ValueNode any = ValueNode.FALSE;
        for (Map.Entry<RowOrigin, SomeRow> entry : rows.parts().entrySet()) {
            List<ValueNode> inputs = new ArrayList<>(List.of(entry.getValue().exists()));
            inputs.addAll(table.choosers());
            if (entry.getKey().isForeign()) {
                inputs.add(machine.anyRowMark());
            }
            // What is known of this source row says nothing about the rows of earlier ones.
            boolean decidable =
                    entry.getKey() != RowOrigin.EARLIER && table.choosers().isEmpty();
            ValueNode here = entry.getKey() == RowOrigin.LAST && decidable
                    ? inputs.get(0)
                    : machine.node(decidable ? ValueNode.Kind.ANY : ValueNode.Kind.FUNCTION, "", inputs);
            any = ConditionAlgebra.or(any, here);
        }
        return any;
    }

    ValueNode size() {
        List<ValueNode> inputs = new ArrayList<>(List.of(hasRows()));
        if (rows.hasForeignRows()) {
            inputs.add(machine.mixed("counts the rows of the package"));
        }
        inputs.addAll(rows.existence());
        return rows.parts().isEmpty() ? ValueNode.ZERO : machine.node(ValueNode.Kind.SIZE, "", inputs);
    }

    ValueNode position(Value.KeyValues key) {
        return position(
                key.columns(), key.values().stream().map(machine.values()::node).toList());
    }

    ValueNode position(List<Column> columns, List<ValueNode> values) {
        machine.notes().tested.addAll(values);
        rows.parts().values().forEach(part -> machine.notes().tested.addAll(columns(part.row(), columns)));
        if (rows.parts().isEmpty()) {
            return at(ValueNode.FALSE, ValueNode.ZERO);
        } else if (isRecall(columns, values)) {
            return recall(values);
        }
        List<ValueNode> inputs = new ArrayList<>(values);
        inputs.addAll(table.choosers());
        List<ValueNode> implied = List.of();
        for (Map.Entry<RowOrigin, SomeRow> entry : rows.parts().entrySet()) {
            SomeRow part = entry.getValue();
            List<ValueNode> known = machine.state().known();
            List<ValueNode> keys = columns(part.row(), columns);
            if (entry.getKey().isForeign()) {
                inputs.addAll(List.of(machine.memory().otherRow(), part.exists(), rows.order()));
                inputs.addAll(keys);
                continue;
            }
            ValueNode exists = ConditionAlgebra.simplified(part.exists(), known);
            List<ValueNode> ifFound = ConditionAlgebra.knowing(known, exists);
            List<ValueNode> stored = keys.stream()
                    .map(key -> ConditionAlgebra.resolved(key, ifFound))
                    .toList();
            inputs.addAll(stored);
            inputs.add(ConditionAlgebra.resolved(rows.order(), ifFound));
            inputs.addAll(new EntriesCoverage(stored, values, known).deciding(part.exists()));
            implied = rows.parts().size() == 1 ? ConditionAlgebra.conjuncts(exists) : List.of();
        }
        ValueNode found =
                machine.function(new Label("searches a table by"), inputs).implying(implied);
        return at(found, found);
    }

    /** Whether each row was put in under the key that is wanted now, as in a cache. */
    private boolean isRecall(List<Column> columns, List<ValueNode> values) {
        return machine.isInRowLoop()
                && !values.isEmpty()
                // References look alike here whether or not they point to the same thing.
                && columns.stream().noneMatch(column -> column.type() instanceof Reference)
                && table.exact() != null
                && Set.of(RowOrigin.OWN, RowOrigin.EARLIER, RowOrigin.LAST)
                        .containsAll(rows.parts().keySet())
                && rows.parts().values().stream()
                        .allMatch(part -> IntStream.range(0, values.size())
                                .allMatch(index -> NodeEquivalence.equal(
                                        column(part.row(), columns.get(index)), values.get(index))));
    }

    private ValueNode recall(List<ValueNode> key) {
        ValueNode found = rows.part(RowOrigin.LAST).exists();
        SomeRow others = rows.part(RowOrigin.OWN).or(rows.part(RowOrigin.EARLIER));
        if (!others.isEmpty()) {
            ValueNode mark = machine.function(
                    "seen", machine.mixed("asks whether another row of the package has the same key"), others.exists());
            ValueNode seen = machine.node(
                            ValueNode.Kind.SEEN,
                            Objects.requireNonNull(table.exact()),
                            Stream.concat(Stream.of(mark), key.stream()).toList())
                    .implying(ConditionAlgebra.conjuncts(others.exists()).stream()
                            .filter(test -> Graph.followsFrom(test, key))
                            .toList());
            found = ConditionAlgebra.or(seen, found);
        }
        return at(found, machine.node(ValueNode.Kind.RECALLED, "", key));
    }

    /** A search that may look at anything in the table. */
    ValueNode anywhere(List<ValueNode> wanted) {
        ValueNode all = machine.memory().whole(rows);
        machine.notes().tested.addAll(wanted);
        ValueNode found = machine.function(
                new Label("searches a table by"),
                Stream.concat(wanted.stream(), Stream.of(all)).toList());
        return at(found, found);
    }

    /** The index of a loop's row names that row as long as no row has been deleted or inserted. */
    ValueNode byIndex(ValueNode index) {
        for (Machine.OpenLoop loop : machine.loops()) {
            if (loop.index() == index
                    && isOver(loop)
                    && NodeEquivalence.same(loop.order(), rows.order())
                    && (!rows.has(RowOrigin.CURRENT)
                            || ConditionAlgebra.holds(
                                    rows.part(RowOrigin.CURRENT).exists(),
                                    machine.state().known()))) {
                return loop.position();
            }
        }
        List<ValueNode> inputs = new ArrayList<>(List.of(index, rows.order()));
        inputs.addAll(table.choosers());
        inputs.addAll(rows.existence());
        if (rows.hasForeignRows()) {
            inputs.add(machine.mixed("takes a row of the package by its index"));
        }
        ValueNode found = rows.parts().isEmpty() ? ValueNode.FALSE : machine.function("at index", inputs);
        return at(found, found);
    }

    /** The row of the innermost loop over the table. */
    ValueNode current() {
        return machine.loops().stream()
                .filter(this::isOver)
                .map(Machine.OpenLoop::position)
                .findFirst()
                .orElseGet(() -> anywhere(List.of()));
    }

    private boolean isOver(Machine.OpenLoop loop) {
        return loop.table().targets().keySet().equals(table.targets().keySet());
    }

    private ValueNode at(ValueNode found, ValueNode which) {
        return machine.node(ValueNode.Kind.POSITION, "", List.of(found, which));
    }

    ValueNode isFound(ValueNode position) {
        return position.is(ValueNode.Kind.POSITION) ? position.input(0) : machine.function("found", position);
    }

    Pointer row(ValueNode position) {
        return machine.loops().stream()
                .filter(loop -> loop.position() == position && isOver(loop))
                .map(Machine.OpenLoop::row)
                .findFirst()
                .orElseGet(() -> table.then(
                        Address.Vague.ROW,
                        position.is(ValueNode.Kind.POSITION) ? position.input(1) : position,
                        rows.type().line()));
    }
}
