package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Changes one table. */
record TableUpdates(Machine machine, Pointer table) {
    private Rows rows() {
        return Rows.of(machine.memory().read(table));
    }

    private TableSearch search() {
        return new TableSearch(machine, table);
    }

    private void change(UnaryOperator<Rows> change) {
        machine.memory().update(table, old -> change.apply(Rows.of(old)));
    }

    void clear() {
        change(rows -> Rows.empty(rows.type()));
    }

    /** Pointers to the new line then stand for the table's row. */
    void append(Pointer line) {
        Datum row = machine.memory().read(line);
        ValueNode any = machine.function("any row");
        Memory.mapPointers(
                machine.state(),
                pointer -> pointer.loosened(
                        at -> at.lastStep() == RowOrigin.LAST
                                && table.targets().keySet().stream()
                                        .anyMatch(
                                                own -> own.then(RowOrigin.LAST).equals(at)),
                        any));
        change(rows ->
                rows.moving(RowOrigin.LAST, RowOrigin.ADDED).with(RowOrigin.LAST, new SomeRow(ValueNode.TRUE, row)));
        Pointer added = table.then(RowOrigin.LAST, rows().type().line());
        Memory.mapPointers(
                machine.state(),
                pointer -> !pointer.targets().isEmpty()
                                && pointer.targets()
                                        .keySet()
                                        .equals(line.targets().keySet())
                        ? added
                        : pointer);
        if (rows().type().kind() == TableType.Kind.SORTED) {
            noteSorting(rows().type().key());
        }
    }

    /** Returns whether the row is new. */
    ValueNode insert(Pointer line) {
        TableType type = rows().type();
        ValueNode isNew = type.unique() ? ConditionAlgebra.not(search().isFound(byKeyOf(line))) : ValueNode.TRUE;
        machine.branch(isNew, () -> append(line), () -> {});
        return isNew;
    }

    ValueNode byKeyOf(Pointer line) {
        List<Column> key = rows().type().key();
        Datum row = machine.memory().read(line);
        return rows().type().isGeneric()
                ? search().anywhere(row.leaves())
                : search().position(key, TableSearch.columns(row, key));
    }

    void shift(ValueNode by) {
        change(rows -> rows.ordered(machine.function("shifted", rows.order(), by)));
    }

    /** {@code range} tests whether a row is among those that are taken. */
    void appendLines(Rows source, ValueNode range) {
        Rows lines = (Rows) new NumberNodes(machine).convert(source.settled(), source.type(), rows().type());
        for (Map.Entry<RowOrigin, SomeRow> entry : lines.parts().entrySet()) {
            RowOrigin share = !entry.getKey().isForeign()
                    ? RowOrigin.ADDED
                    : entry.getKey() == RowOrigin.OWN && !machine.isInRowLoop() ? RowOrigin.OWN : RowOrigin.EARLIER;
            SomeRow added = entry.getValue().onlyIf(range);
            change(rows -> rows.with(share, rows.part(share).plus(added)));
        }
        if (lines.order() != ValueNode.ZERO) {
            shift(lines.order());
        }
    }

    void delete(ValueNode position) {
        Pointer row = search().row(position);
        Address exact = row.exact();
        ValueNode which = machine.function("row", row.choosers());
        machine.branch(
                search().isFound(position),
                () -> change(rows -> rows.mapParts((share, part) -> exact == null
                        ? part.onlyIf(ConditionAlgebra.not(machine.memory().isHit(share, which)))
                        : part.onlyIf(share == exact.lastStep() ? ValueNode.FALSE : ValueNode.TRUE))),
                () -> {});
        machine.report(search().isFound(position));
    }

    /** With no columns it overwrites the whole row. */
    ValueNode modify(ValueNode position, Datum values, List<Column> columns) {
        ValueNode found = search().isFound(position);
        machine.branch(
                found,
                () -> {
                    if (columns.isEmpty()) {
                        machine.memory().write(search().row(position), values);
                    }
                    columns.forEach(column -> transport(search().row(position), values, column));
                },
                () -> {});
        machine.report(found);
        return found;
    }

    private void transport(Pointer row, Datum values, Column column) {
        Pointer place = row;
        Datum value = values;
        for (int slot : column.path()) {
            place = place.then(slot, column.type());
            value = value.component(slot);
        }
        machine.memory().write(column.offset() < 0 ? place : place.then(Address.Vague.PIECE, column.type()), value);
    }

    /** Returns the row that holds the sums. */
    Pointer collect(Pointer line) {
        TableType type = rows().type();
        Datum values = machine.memory().read(line);
        ValueNode position = byKeyOf(line);
        ValueNode found = search().isFound(position);
        List<ValueNode> marks =
                rows().hasForeignRows() ? List.of(machine.mixed("adds up rows with COLLECT")) : List.of();
        List<Column> summed = type.line().leaves().stream()
                .filter(column -> !type.key().contains(column))
                .filter(column -> !(column.type() instanceof Scalar scalar) || scalar.isNumeric())
                .toList();
        machine.branch(
                found,
                () -> summed.forEach(column -> {
                    Pointer place = search().row(position);
                    for (int slot : column.path()) {
                        place = place.then(slot, column.type());
                    }
                    machine.memory().update(place, old -> {
                        ValueNode sum = machine.node(
                                ValueNode.Kind.SUM,
                                Operator.ADD,
                                List.of(old.whole(), TableSearch.column(values, column)));
                        return machine.node(
                                ValueNode.Kind.PICK,
                                "",
                                Stream.concat(Stream.of(sum), marks.stream()).toList());
                    });
                }),
                () -> append(machine.memory().allocate(TableUpdates.class, values, type.line())));
        return table.then(Address.Vague.ROW, position, type.line());
    }

    void sort(List<Column> columns) {
        ValueNode order = machine.function(columns, noteSorting(columns));
        boolean again = rows().order().inputs().stream().anyMatch(last -> NodeEquivalence.same(last, order));

        change(rows -> rows.ordered(again ? rows.order() : machine.function("sorted", order, rows.order())));
    }

    private List<ValueNode> noteSorting(List<Column> columns) {
        List<ValueNode> keys = rows().parts().values().stream()
                .flatMap(part -> TableSearch.columns(part.row(), columns).stream())
                .toList();
        machine.notes().tested.addAll(keys);
        if (rows().hasForeignRows()) {
            machine.notes().orders.add(machine.function(new Label("sorts by"), keys));
        }
        return keys;
    }

    void deleteDuplicates(List<Column> columns) {
        noteSorting(columns);
        ValueNode all = machine.function("neighbors", rows().existence());
        boolean foreign = rows().hasForeignRows();
        change(rows -> rows.mapParts((share, part) -> {
            List<ValueNode> keys = TableSearch.columns(part.row(), columns);
            boolean mixes = foreign || part.isFetched();
            ValueNode mark = mixes
                    ? machine.function(
                            "kept", machine.mixed("deletes duplicates among the package's rows"), rows.order())
                    : machine.function("kept", all, rows.order());
            List<ValueNode> inputs =
                    Stream.concat(Stream.of(mark), keys.stream()).toList();
            return part.onlyIf(ConditionAlgebra.not(
                    machine.node(mixes ? ValueNode.Kind.DUPLICATE : ValueNode.Kind.FUNCTION, "", inputs)));
        }));
        machine.report(machine.function("deleted", search().size()));
    }
}
