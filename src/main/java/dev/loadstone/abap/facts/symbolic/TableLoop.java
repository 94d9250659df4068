package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A loop over a table's rows. */
final class TableLoop {
    private final Machine machine;
    private final Step.Loop loop;
    private final Pointer table;
    private final Rows rows;

    TableLoop(Machine machine, Step.Loop loop) {
        this.machine = machine;
        this.loop = loop;
        table = machine.values().place(loop.table());
        rows = Rows.of(machine.memory().read(table));
    }

    void run() {
        ValueNode tabix = machine.system("TABIX");
        Address address = table.exact();
        boolean ofPackage =
                rows.has(RowOrigin.OWN) || rows.settled().part(RowOrigin.PLAIN).isFetched();
        boolean outermost = address != null && address.steps().stream().allMatch(Address.Slot.class::isInstance);
        ValueNode visited = ofPackage && outermost && !machine.isInRowLoop() ? overPackage() : overAnyRows();
        // The cursor of a loop that has ended tells whether there was a pass.
        machine.state().put(machine.values().root(new Value.Var(loop.cursor())), visited);
        if (loop.isStatement()) {
            machine.setSystem("TABIX", tabix);
            machine.report(visited);
        }
    }

    private ValueNode overPackage() {
        List<ValueNode> visits = new ArrayList<>();
        Pointer row = table.then(RowOrigin.CURRENT, rows.type().line());
        ValueNode which =
                machine.function("position", rows.order(), machine.mixed("uses a row's position in the package"));
        ValueNode inRange = range(which);
        ValueNode exists = new RowLoop(machine, table)
                .run(() -> inPass(row, which, () -> {
                    ValueNode wanted = ConditionAlgebra.and(inRange, matches(row));
                    ValueNode visit = ConditionAlgebra.and(wanted, where());
                    visits.add(visit);
                    machine.branch(visit, this::body, () -> {});
                }));
        visits.add(machine.anyRowMark());
        return machine.node(
                ValueNode.Kind.ANY,
                "",
                Stream.concat(Stream.of(ConditionAlgebra.and(exists, visits.get(0))), visits.stream())
                        .toList());
    }

    private ValueNode matches(Pointer row) {
        Value.KeyValues key = loop.key();
        if (key == null) {
            return ValueNode.TRUE;
        }
        Datum line = machine.memory().read(row);
        return ConditionAlgebra.and(IntStream.range(0, key.columns().size())
                .mapToObj(index -> new NumberNodes(machine)
                        .compare(
                                Value.Relation.EQ,
                                TableSearch.column(line, key.columns().get(index)),
                                machine.values().node(key.values().get(index))))
                .toList());
    }

    private ValueNode overAnyRows() {
        ValueNode first = search();
        ValueNode found = first.input(0);
        ValueNode which = machine.function(machine.site(loop), first.input(1));
        Pointer row = table.then(Address.Vague.ROW, which, rows.type().line());
        ValueNode inRange = range(which);
        List<ValueNode> begins = new ArrayList<>();
        machine.branch(
                found,
                () -> inPass(row, which, () -> begins.add(ConditionAlgebra.and(found, inRange, where()))),
                () -> {});
        ValueNode visited = begins.isEmpty() ? ValueNode.FALSE : begins.get(0);
        if (visited != ValueNode.FALSE) {
            PlainLoop passes = new PlainLoop(machine, loop);
            passes.steerBy(which);
            passes.run(
                    visited,
                    true,
                    () -> inPass(row, which, () -> {
                        // Rows that the body adds or changes are visited too.
                        passes.steerBy(search().input(1));
                        passes.steerBy(ConditionAlgebra.and(inRange, where()));
                        body();
                    }));
        }
        return visited;
    }

    private ValueNode search() {
        Value.KeyValues key = loop.key();
        TableSearch search = new TableSearch(machine, table);
        return key == null ? search.position(List.of(), List.of()) : search.position(key);
    }

    private ValueNode range(ValueNode which) {
        Value step = loop.step();
        if (step != null) {
            return machine.function(
                    "in steps",
                    index(which),
                    machine.values().node(loop.from()),
                    machine.values().node(loop.to()),
                    machine.values().node(step));
        }
        boolean all = loop.from().equals(Calls.integer(1)) && loop.to().equals(Calls.integer(Integer.MAX_VALUE));
        return all
                ? ValueNode.TRUE
                : machine.function(
                        "in range",
                        index(which),
                        machine.values().node(loop.from()),
                        machine.values().node(loop.to()));
    }

    private ValueNode index(ValueNode which) {
        return machine.function(
                "index",
                Stream.concat(Stream.of(which), rows.existence().stream()).toList());
    }

    private ValueNode where() {
        Value where = loop.where();
        return where == null ? ValueNode.TRUE : machine.values().node(where);
    }

    private void inPass(Pointer row, ValueNode which, Runnable pass) {
        ValueNode position = machine.node(ValueNode.Kind.POSITION, "", List.of(ValueNode.TRUE, which));
        ValueNode order = Rows.of(machine.memory().read(table)).order();
        machine.loops().push(new Machine.OpenLoop(loop.cursor(), table, row, position, index(which), order));
        pass.run();
        machine.loops().pop();
    }

    private void body() {
        if (loop.isStatement()) {
            machine.setSystem("TABIX", machine.loops().element().index());
            machine.setSystem("TFILL", new TableSearch(machine, table).size());
        }
        machine.steps().run(loop.take());
        machine.steps().run(loop.body());
    }
}
