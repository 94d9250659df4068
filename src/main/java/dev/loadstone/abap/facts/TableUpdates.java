package dev.loadstone.abap.facts;

import dev.loadstone.abap.runtime.Operator;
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
        Node any = machine.function("any row");
        Memory.mapPointers(
                machine.state(),
                pointer -> pointer.loosened(
                        at -> at.lastStep() == Share.LAST
                                && table.targets().keySet().stream()
                                        .anyMatch(own -> own.then(Share.LAST).equals(at)),
                        any));
        change(rows -> rows.moving(Share.LAST, Share.ADDED).with(Share.LAST, new Part(Node.TRUE, row)));
        Pointer added = table.then(Share.LAST, rows().type().line());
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
    Node insert(Pointer line) {
        TableType type = rows().type();
        Node isNew = type.unique() ? Logic.not(search().isFound(byKeyOf(line))) : Node.TRUE;
        machine.branch(isNew, () -> append(line), () -> {});
        return isNew;
    }

    Node byKeyOf(Pointer line) {
        List<Column> key = rows().type().key();
        Datum row = machine.memory().read(line);
        return rows().type().isGeneric()
                ? search().anywhere(row.leaves())
                : search().position(key, TableSearch.columns(row, key));
    }

    void shift(Node by) {
        change(rows -> rows.ordered(machine.function("shifted", rows.order(), by)));
    }

    /** {@code range} tests whether a row is among those that are taken. */
    void appendLines(Rows source, Node range) {
        Rows lines = (Rows) new Numbers(machine).convert(source.settled(), source.type(), rows().type());
        for (Map.Entry<Share, Part> entry : lines.parts().entrySet()) {
            Share share = !entry.getKey().isForeign()
                    ? Share.ADDED
                    : entry.getKey() == Share.OWN && !machine.isInRowLoop() ? Share.OWN : Share.EARLIER;
            Part added = entry.getValue().onlyIf(range);
            change(rows -> rows.with(share, rows.part(share).plus(added)));
        }
        if (lines.order() != Node.ZERO) {
            shift(lines.order());
        }
    }

    void delete(Node position) {
        Pointer row = search().row(position);
        Address exact = row.exact();
        Node which = machine.function("row", row.choosers());
        machine.branch(
                search().isFound(position),
                () -> change(rows -> rows.mapParts((share, part) -> exact == null
                        ? part.onlyIf(Logic.not(machine.memory().isHit(share, which)))
                        : part.onlyIf(share == exact.lastStep() ? Node.FALSE : Node.TRUE))),
                () -> {});
        machine.report(search().isFound(position));
    }

    /** With no columns it overwrites the whole row. */
    Node modify(Node position, Datum values, List<Column> columns) {
        Node found = search().isFound(position);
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
        Node position = byKeyOf(line);
        Node found = search().isFound(position);
        List<Node> marks = rows().hasForeignRows() ? List.of(machine.mixed("adds up rows with COLLECT")) : List.of();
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
                        Node sum = machine.node(
                                Node.Kind.SUM, Operator.ADD, List.of(old.whole(), TableSearch.column(values, column)));
                        return machine.node(
                                Node.Kind.PICK,
                                "",
                                Stream.concat(Stream.of(sum), marks.stream()).toList());
                    });
                }),
                () -> append(machine.memory().allocate(TableUpdates.class, values, type.line())));
        return table.then(Address.Vague.ROW, position, type.line());
    }

    void sort(List<Column> columns) {
        Node order = machine.function(columns, noteSorting(columns));
        boolean again = rows().order().inputs().stream().anyMatch(last -> Likeness.same(last, order));

        change(rows -> rows.ordered(again ? rows.order() : machine.function("sorted", order, rows.order())));
    }

    private List<Node> noteSorting(List<Column> columns) {
        List<Node> keys = rows().parts().values().stream()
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
        Node all = machine.function("neighbors", rows().existence());
        boolean foreign = rows().hasForeignRows();
        change(rows -> rows.mapParts((share, part) -> {
            List<Node> keys = TableSearch.columns(part.row(), columns);
            boolean mixes = foreign || part.isFetched();
            Node mark = mixes
                    ? machine.function(
                            "kept", machine.mixed("deletes duplicates among the package's rows"), rows.order())
                    : machine.function("kept", all, rows.order());
            List<Node> inputs = Stream.concat(Stream.of(mark), keys.stream()).toList();
            return part.onlyIf(Logic.not(machine.node(mixes ? Node.Kind.DUPLICATE : Node.Kind.FUNCTION, "", inputs)));
        }));
        machine.report(machine.function("deleted", search().size()));
    }
}
