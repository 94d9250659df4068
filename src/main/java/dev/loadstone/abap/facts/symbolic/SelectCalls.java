package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.query.SelectQuery;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.runtime.select.SelectSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a SELECT gives: a function of its parameters, since the stores do not change during a load. */
record SelectCalls(Machine machine, Arguments given) {
    private static final Address.Root FOUND = new Address.Root("found", null);
    static final Label SELECTS = new Label("selects by");

    Datum result() {
        return switch (given.method()) {
            case "found" -> machine.state().get(FOUND);
            case "first" -> {
                SomeRow row = read();
                machine.state().put(FOUND, row.row());
                report(row.exists(), row.exists());
                yield row.exists();
            }
            case "rows" -> table(read());
            case "rowsForAll" -> table(forAllEntries());
            case "reportPasses" -> {
                Value.Var cursor = (Value.Var) given.get(0);
                ValueNode visited =
                        machine.state().get(machine.values().root(cursor)).whole();
                Optional<Machine.OpenLoop> open = machine.loops().stream()
                        .filter(loop -> loop.cursor() == cursor.variable())
                        .findFirst();
                machine.report(open.isPresent() ? ValueNode.TRUE : visited);
                machine.setSystem(
                        "DBCNT",
                        machine.function(
                                "passes", open.map(Machine.OpenLoop::index).orElse(visited)));
                yield ValueNode.ZERO;
            }
            case "rehearsal" -> ValueNode.ZERO;
            default -> throw given.unknown();
        };
    }

    private SelectSite site() {
        return (SelectSite) given.constant(1);
    }

    private boolean readsInternalTable() {
        return site().statement().query().readsInternalTable();
    }

    /** A column that must equal a parameter is that parameter, which lets a cache of whole rows be recognized. */
    private SomeRow read() {
        Datum parameters = given.datum(2);
        machine.notes().tested.addAll(parameters.leaves());
        SomeRow any = read(List.of(machine.function(SELECTS, parameters.leaves())));
        SelectQuery query = site().statement().query();
        return new SomeRow(any.exists(), Struct.of(site().resultType().line(), column -> {
            int slot = parameterEqualTo(query.columns().get(column), query);
            return slot < 0 ? any.row().component(column) : parameters.component(slot);
        }));
    }

    private SomeRow read(List<ValueNode> parameters) {
        // What is made of an internal table is the routine's own data, and so no cache of a store.
        ValueNode query = machine.function(readsInternalTable() ? site().statement() : site(), parameters);
        if (site().statement().query().hasFallibleOperation()) {
            machine.steps().mayFail(query);
        }
        return new SomeRow(query, Datum.spread(query, site().resultType().line()));
    }

    private Rows table(SomeRow rows) {
        ValueNode any = machine.node(ValueNode.Kind.ANY, "", List.of(rows.exists()));
        report(any, rows.exists());

        return Rows.empty(site().resultType()).with(RowOrigin.PLAIN, rows);
    }

    private void report(ValueNode found, ValueNode rows) {
        machine.report(found);
        machine.setSystem("DBCNT", machine.node(ValueNode.Kind.SIZE, "", List.of(found, rows)));
    }

    private SomeRow forAllEntries() {
        Rows entries = given.rows(3).settled();
        SomeRow entry = entries.all();
        Datum parameters = given.datum(2);
        machine.notes().tested.addAll(entry.row().leaves());
        if (readsInternalTable()
                || site().statement().query().hasFallibleOperation()
                || (!entries.has(RowOrigin.OWN) && !entry.isFetched())) {
            return read(List.of(machine.function(SELECTS, machine.memory().whole(entries), parameters.whole())));
        }
        List<Integer> perEntry = new ArrayList<>();
        List<ValueNode> others = new ArrayList<>();
        for (int slot = 0; slot < site().statement().parameterForms().size(); slot++) {
            ValueNode value = parameters.component(slot).whole();
            if (NodeEquivalence.same(value, entry.row().component(slot).whole())) {
                others.add(value);
            } else {
                perEntry.add(slot);
            }
        }
        ValueNode shared = machine.function(SELECTS, others);
        List<ValueNode> inputs = new ArrayList<>(List.of(
                machine.mixed("uses what FOR ALL ENTRIES read for other rows of the package"), entry.exists(), shared));
        perEntry.forEach(slot -> inputs.add(entry.row().component(slot).whole()));
        SelectQuery query = site().statement().query();
        // With a limit, the rows of one entry can push out those of another.
        boolean limited = !query.limit().equals(SelectQuery.NONE);
        Struct row = Struct.of(site().resultType().line(), column -> {
            int value = limited
                    ? -1
                    : perEntry.indexOf(parameterEqualTo(query.columns().get(column), query));
            Object label = value < 0 ? List.of(site(), column) : new EntriesCoverage.EntryColumn(site(), value);
            return machine.node(ValueNode.Kind.STORED, label, List.of(shared));
        });
        return new SomeRow(
                machine.node(ValueNode.Kind.FETCHED, site(), inputs)
                        .implying(List.of(new TableSearch(machine, given.object(3)).hasRows())),
                row);
    }

    /** The slot of the parameter, or -1. */
    private static int parameterEqualTo(Term column, SelectQuery query) {
        for (Criterion condition : query.where().conjuncts()) {
            if (condition instanceof Criterion.Comparison comparison
                    && comparison.relation() == Criterion.Relation.EQ
                    && comparison.left().equals(column)
                    && comparison.right() instanceof Term.Parameter parameter) {
                return parameter.slot();
            }
        }
        return -1;
    }
}
