package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.TableType;
import java.util.List;

/** A SELECT with dynamic clauses gives a function of its texts, and of all the data that they may name. */
record DynamicSelectCalls(Machine machine, Arguments given) {

    Datum result() {
        return switch (given.method()) {
            case "open" -> ValueNode.ZERO;
            case "begin" -> machine.function(machine.site(given.call()));
            case "withText", "withData", "withEntries", "wants" -> {
                List<Datum> inputs =
                        given.all().stream().map(machine.values()::of).toList();
                // A row or table is only offered: a text that compares its record mode names that by itself.
                if (inputs.getLast() instanceof ValueNode value) {
                    machine.notes().tested.add(value);
                }
                yield machine.function(
                        given.call().method(),
                        inputs.stream().map(machine.memory()::whole).toList());
            }
            case "rows" -> rows();
            case "fillRow", "fillColumn" -> {
                ValueNode row = machine.steps().mayFail(machine.function("row", given.nodesFrom(1)));
                machine.memory()
                        .update(given.object(0), old -> old.mapLeaves(leaf -> machine.function("filled", leaf, row)));
                yield ValueNode.ZERO;
            }
            default -> throw given.unknown();
        };
    }

    private Rows rows() {
        ValueNode query = machine.steps().mayFail(machine.function(SelectCalls.SELECTS, given.node(0)));
        TableType type = (TableType) given.call().type();
        ValueNode any = machine.node(ValueNode.Kind.ANY, "", List.of(query));
        machine.report(any);
        machine.setSystem("DBCNT", machine.node(ValueNode.Kind.SIZE, "", List.of(any, query)));
        return Rows.empty(type).with(RowOrigin.PLAIN, new SomeRow(query, Datum.spread(query, type.line())));
    }
}
