package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.runtime.value.Key;
import dev.loadstone.abap.runtime.value.TextOrder;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import java.util.List;
import java.util.Set;

/** What the runtime's methods on tables do. One that is not listed ends the analysis. */
record TableCalls(Machine machine, Arguments given) {
    static final Set<String> OWNERS = Set.of("Table", "TableChanges", "Search", "SelectedRows", "TextOrder");

    Datum result() {
        return switch (given.owner() + "." + given.method()) {
            case "Search.find" -> new TableUpdates(machine, given.object(1)).byKeyOf(given.object(2));
            case "Search.notFound" -> machine.function("not found", given.nodesFrom(0));
            case "TableChanges.validIndex", "TableChanges.singleStep" -> given.node(0);
            case "SelectedRows.empty" -> Rows.empty(TableType.ANY);
            case "TextOrder.sort" -> {
                new TableUpdates(machine, given.object(1)).sort(((TextOrder) given.constant(0)).columns());
                yield ValueNode.ZERO;
            }
            default -> on(given.object(0));
        };
    }

    private Datum on(Pointer table) {
        Rows rows = Rows.of(machine.memory().read(table));
        Structure line = rows.type().line();
        TableSearch search = new TableSearch(machine, table);
        TableUpdates updates = new TableUpdates(machine, table);
        return switch (given.method()) {
            case "size" -> search.size();
            case "row" -> search.row(given.node(1));
            case "cell" -> content(search.row(given.node(1)), rows);
            case "cellOf" -> content(given.object(1), rows);
            case "type" -> ValueNode.constant(rows.type());
            case "newLine" -> machine.memory().allocate(given.call(), Datum.initial(line), line);
            case "lineOf" -> {
                Datum value = machine.values().as(given.get(1), rows.type().row());
                Datum row = rows.type().row() instanceof Structure ? value : new Struct(line, List.of(value));
                yield machine.memory().allocate(given.call(), row, line);
            }
            case "inOrderOf" -> {
                updates.sort(((TableType.SecondaryKey) given.constant(1)).columns());
                yield table;
            }
            case "byIndex", "position" -> search.byIndex(given.node(1));
            case "current" -> search.current();
            case "byKeyOf", "byHeaderLine" -> updates.byKeyOf(given.object(1));
            case "byNames", "byPrefix" -> search.anywhere(given.nodesFrom(1));
            case "lineIndex" -> index(search, given.node(1));
            case "report" -> {
                ValueNode position = given.node(1);
                machine.report(search.isFound(position));
                machine.setSystem("TABIX", index(search, position));
                machine.setSystem("TFILL", search.size());
                yield search.isFound(position);
            }
            case "modify" -> {
                ValueNode position = given.node(1);
                Datum values = machine.memory().read(given.object(2));
                yield given.constant(3) instanceof Key key
                        ? updates.modify(position, values, key.columns())
                        : updates.modify(position, Datum.spread(machine.memory().whole(values), line), List.of());
            }
            case "collect" -> {
                Pointer row = updates.collect(given.object(1));
                machine.setSystem("TABIX", new TableSearch(machine, table).size());
                yield row;
            }
            case "insert" -> {
                ValueNode isNew = updates.insert(given.object(1));
                machine.report(isNew);
                yield isNew;
            }
            case "add" -> updates.insert(given.object(1));
            default -> {
                change(table, rows, updates);
                yield ValueNode.TRUE;
            }
        };
    }

    private void change(Pointer table, Rows rows, TableUpdates updates) {
        switch (given.method()) {
            case "clear" -> updates.clear();
            case "sort" -> updates.sort(given.key(1, rows));
            case "delete" -> updates.delete(given.node(1));
            case "deleteAdjacentDuplicates" -> updates.deleteDuplicates(given.key(1, rows));
            case "construct" -> updates.append(given.object(1));
            case "addCopy" -> updates.append(machine.memory().allocate(given.call(), given.datum(1), Generic.ANY));
            case "append" -> {
                updates.append(given.object(1));
                machine.setSystem("TABIX", new TableSearch(machine, table).size());
            }
            case "insertAt" -> {
                updates.append(given.object(1));
                updates.shift(given.node(2));
                machine.report(ValueNode.TRUE);
            }
            case "appendLines", "constructLines", "insertLines", "insertLinesAt" -> addLines(table, updates);
            case "fillWithPieces" -> machine.memory().write(table, Datum.spread(given.node(1), rows.type()));
            case "replace" -> {
                Pointer target = given.object(1);
                TableType type = Rows.of(machine.memory().read(target)).type();
                machine.memory().write(target, new Rows(type, rows.settled().parts(), rows.order()));
            }
            case "appendTo" -> {
                Pointer target = given.object(1);
                TableType type = Rows.of(machine.memory().read(target)).type();
                new TableUpdates(machine, target)
                        .appendLines(new Rows(type, rows.parts(), rows.order()), ValueNode.TRUE);
            }
            default -> throw given.unknown();
        }
    }

    private void addLines(Pointer table, TableUpdates updates) {
        Pointer source = given.object(1);
        Rows lines = Rows.of(machine.memory().read(source));
        boolean all = given.get(2).equals(Calls.integer(1)) && given.get(3).equals(Calls.integer(Integer.MAX_VALUE));
        ValueNode size = new TableSearch(machine, source).size();
        updates.appendLines(
                lines,
                all ? ValueNode.TRUE : machine.function("in range", given.node(2), given.node(3), size, lines.order()));
        switch (given.method()) {
            case "appendLines" -> machine.setSystem("TABIX", new TableSearch(machine, table).size());
            case "insertLines" -> machine.report(ValueNode.TRUE);
            case "insertLinesAt" -> {
                updates.shift(given.node(4));
                machine.report(ValueNode.TRUE);
            }
            default -> {}
        }
    }

    /** A row's index depends on all rows, also on those that the search passed over. */
    private ValueNode index(TableSearch search, ValueNode position) {
        return machine.loops().stream()
                .filter(loop -> loop.position() == position)
                .map(Machine.OpenLoop::index)
                .findFirst()
                .orElseGet(() -> machine.function("index", position, search.size()));
    }

    private static Pointer content(Pointer line, Rows rows) {
        return rows.type().row() instanceof Structure
                ? line
                : line.then(0, rows.type().row());
    }
}
