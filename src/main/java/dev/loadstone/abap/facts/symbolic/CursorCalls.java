package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the runtime's methods on loops, groups and a SELECT's portions do. */
record CursorCalls(Machine machine, Arguments given) {
    static final Set<String> OWNERS = Set.of("Cursor", "Groups", "Portions");

    Datum result() {
        return switch (given.owner()) {
            case "Cursor" -> ofCursor(loop(0));
            case "Groups" -> given.method().equals("of") ? given.object(0) : ofGroups();
            default -> given.method().equals("of") ? portions() : ofPortions();
        };
    }

    private Machine.OpenLoop loop(int argument) {
        Variable cursor = ((Value.Var) given.get(argument)).variable();
        return machine.loops().stream()
                .filter(loop -> loop.cursor() == cursor)
                .findFirst()
                .orElseThrow(given::unknown);
    }

    private Datum ofCursor(Machine.OpenLoop loop) {
        Rows rows = Rows.of(machine.memory().read(loop.table()));
        return switch (given.method()) {
            case "row" -> loop.row();
            case "table" -> loop.table();
            case "current", "takeOut", "position" -> loop.position();
            case "tabix" -> loop.index();
            case "beginsGroup", "endsGroup" -> neighbors(loop, rows, "compares neighboring rows with AT");
            case "masked" -> masked(loop, given.key(1, rows));
            case "totals" -> {
                ValueNode group = neighbors(loop, rows, "adds up rows with SUM");
                Datum all = machine.memory()
                        .read(loop.table()
                                .then(Address.Vague.ROW, group, rows.type().line()));
                yield new Merge(group).of(all, machine.memory().read(given.object(2)));
            }
            default -> throw given.unknown();
        };
    }

    private ValueNode neighbors(Machine.OpenLoop loop, Rows rows, String reason) {
        List<ValueNode> keys = TableSearch.columns(rows.all().row(), given.key(1, rows));
        machine.notes().tested.addAll(keys);
        List<ValueNode> inputs = new ArrayList<>(rows.hasForeignRows() ? List.of(machine.mixed(reason)) : List.of());
        inputs.addAll(keys);
        inputs.addAll(List.of(loop.index(), rows.order()));
        return machine.function(given.method(), inputs);
    }

    private Datum masked(Machine.OpenLoop loop, List<Column> key) {
        Datum row = machine.memory().read(loop.row());
        return row instanceof Struct struct
                ? struct.map(slot ->
                        key.stream().anyMatch(column -> column.path().indexOf(slot) == 0)
                                ? struct.component(slot)
                                : mask(struct.type().typeAt(slot)))
                : row;
    }

    private Datum mask(Type type) {
        return type instanceof Scalar scalar && scalar.isNumeric()
                ? ValueNode.ZERO
                : Datum.spread(machine.function("*"), type);
    }

    /** Groups are a pointer to their table, narrowed by the keys that have been added. */
    private Datum ofGroups() {
        Address.Root keys =
                new Address.Root(List.of("keys", given.get(0)), machine.frames().peek());
        if (given.method().equals("add")) {
            ValueNode key = given.node(1);
            machine.notes().tested.add(key);
            machine.state().put(keys, machine.function("key", key, loop(2).index()));
            return ValueNode.ZERO;
        }
        Pointer table = (Pointer) given.datum(0);
        Rows rows = Rows.of(machine.memory().read(table));
        ValueNode group = machine.function("group", machine.state().get(keys).whole());
        ValueNode which = rows.hasForeignRows()
                ? machine.function("group", machine.mixed("groups the rows of the package"), group)
                : group;
        return switch (given.method()) {
            case "first" -> table.then(Address.Vague.ROW, which, rows.type().line());
            case "members" -> table.narrowed(which);
            default -> machine.function(given.method(), which);
        };
    }

    private Datum portions() {
        ValueNode size = machine.function("portion", given.node(1));
        Rows rows = given.rows(0);
        ValueNode inPortion = machine.function("in portion", size, new TableSearch(machine, given.object(0)).size());
        return rows.mapParts((share, part) -> part.onlyIf(inPortion));
    }

    private Datum ofPortions() {
        ValueNode size = new TableSearch(machine, given.object(0)).size();
        if (given.method().equals("current")) {
            return given.rows(0);
        }
        machine.report(size.is(ValueNode.Kind.SIZE) ? size.input(0) : ValueNode.FALSE);
        machine.setSystem("DBCNT", size);
        return machine.function("portion follows", size);
    }
}
