package dev.loadstone.abap.facts;

import dev.loadstone.abap.tree.Calls;
import dev.loadstone.abap.tree.Step;
import dev.loadstone.abap.tree.Value;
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
        Node tabix = machine.system("TABIX");
        Address address = table.exact();
        boolean ofPackage =
                rows.has(Share.OWN) || rows.settled().part(Share.PLAIN).isFetched();
        boolean outermost = address != null && address.steps().stream().allMatch(Integer.class::isInstance);
        Node visited = ofPackage && outermost && !machine.isInRowLoop() ? overPackage() : overAnyRows();
        // The cursor of a loop that has ended tells whether there was a pass.
        machine.state().put(machine.values().root(new Value.Var(loop.cursor())), visited);
        if (loop.isStatement()) {
            machine.setSystem("TABIX", tabix);
            machine.report(visited);
        }
    }

    private Node overPackage() {
        List<Node> visits = new ArrayList<>();
        Pointer row = table.then(Share.CURRENT, rows.type().line());
        Node which = machine.function("position", rows.order(), machine.mixed("uses a row's position in the package"));
        Node inRange = range(which);
        Node exists = new RowLoop(machine, table)
                .run(() -> inPass(row, which, () -> {
                    Node wanted = Logic.and(inRange, matches(row));
                    Node visit = Logic.and(wanted, where());
                    visits.add(visit);
                    machine.branch(visit, this::body, () -> {});
                }));
        visits.add(machine.anyRowMark());
        return machine.node(
                Node.Kind.ANY,
                "",
                Stream.concat(Stream.of(Logic.and(exists, visits.get(0))), visits.stream())
                        .toList());
    }

    private Node matches(Pointer row) {
        Value.KeyValues key = loop.key();
        if (key == null) {
            return Node.TRUE;
        }
        Datum line = machine.memory().read(row);
        return Logic.and(IntStream.range(0, key.columns().size())
                .mapToObj(index -> new Numbers(machine)
                        .compare(
                                Value.Relation.EQ,
                                TableSearch.column(line, key.columns().get(index)),
                                machine.values().node(key.values().get(index))))
                .toList());
    }

    private Node overAnyRows() {
        Node first = search();
        Node found = first.input(0);
        Node which = machine.function(machine.site(loop), first.input(1));
        Pointer row = table.then(Address.Vague.ROW, which, rows.type().line());
        Node inRange = range(which);
        List<Node> begins = new ArrayList<>();
        machine.branch(found, () -> inPass(row, which, () -> begins.add(Logic.and(found, inRange, where()))), () -> {});
        Node visited = begins.isEmpty() ? Node.FALSE : begins.get(0);
        if (visited != Node.FALSE) {
            PlainLoop passes = new PlainLoop(machine, loop);
            passes.steerBy(which);
            passes.run(
                    visited,
                    true,
                    () -> inPass(row, which, () -> {
                        // Rows that the body adds or changes are visited too.
                        passes.steerBy(search().input(1));
                        passes.steerBy(Logic.and(inRange, where()));
                        body();
                    }));
        }
        return visited;
    }

    private Node search() {
        Value.KeyValues key = loop.key();
        TableSearch search = new TableSearch(machine, table);
        return key == null ? search.position(List.of(), List.of()) : search.position(key);
    }

    private Node range(Node which) {
        boolean all = loop.from().equals(Calls.integer(1)) && loop.to().equals(Calls.integer(Integer.MAX_VALUE));
        return all
                ? Node.TRUE
                : machine.function(
                        "in range",
                        index(which),
                        machine.values().node(loop.from()),
                        machine.values().node(loop.to()));
    }

    private Node index(Node which) {
        return machine.function(
                "index",
                Stream.concat(Stream.of(which), rows.existence().stream()).toList());
    }

    private Node where() {
        Value where = loop.where();
        return where == null ? Node.TRUE : machine.values().node(where);
    }

    private void inPass(Pointer row, Node which, Runnable pass) {
        Node position = machine.node(Node.Kind.POSITION, "", List.of(Node.TRUE, which));
        Node order = Rows.of(machine.memory().read(table)).order();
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
