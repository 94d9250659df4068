package dev.loadstone.abap.facts;

import dev.loadstone.abap.tree.Value;
import dev.loadstone.abap.type.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds rows in a table. A result is a {@link Node.Kind#POSITION}. */
final class TableSearch {
    private final Machine machine;
    private final Pointer table;
    private final Rows rows;

    TableSearch(Machine machine, Pointer table) {
        this.machine = machine;
        this.table = table;
        rows = Rows.of(machine.memory().read(table));
    }

    static Node column(Datum line, Column column) {
        Datum found = line;
        for (int slot : column.path()) {
            found = found.component(slot);
        }
        Node value = found.whole();
        return column.offset() < 0 ? value : new Node(Node.Kind.FUNCTION, column, value.origin(), List.of(value));
    }

    static List<Node> columns(Datum line, List<Column> columns) {
        return columns.stream().map(column -> column(line, column)).toList();
    }

    Node hasRows() {
        Node any = Node.FALSE;
        for (Map.Entry<Share, Part> entry : rows.parts().entrySet()) {
            List<Node> inputs = new ArrayList<>(List.of(entry.getValue().exists()));
            inputs.addAll(table.choosers());
            if (entry.getKey().isForeign()) {
                inputs.add(machine.anyRowMark());
            }
            // What is known of this source row says nothing about the rows of earlier ones.
            boolean decidable =
                    entry.getKey() != Share.EARLIER && table.choosers().isEmpty();
            Node here = entry.getKey() == Share.LAST && decidable
                    ? inputs.get(0)
                    : machine.node(decidable ? Node.Kind.ANY : Node.Kind.FUNCTION, "", inputs);
            any = Logic.or(any, here);
        }
        return any;
    }

    Node size() {
        List<Node> inputs = new ArrayList<>(List.of(hasRows()));
        if (rows.hasForeignRows()) {
            inputs.add(machine.mixed("counts the rows of the package"));
        }
        inputs.addAll(rows.existence());
        return rows.parts().isEmpty() ? Node.ZERO : machine.node(Node.Kind.SIZE, "", inputs);
    }

    Node position(Value.KeyValues key) {
        return position(
                key.columns(), key.values().stream().map(machine.values()::node).toList());
    }

    Node position(List<Column> columns, List<Node> values) {
        machine.notes().tested.addAll(values);
        rows.parts().values().forEach(part -> machine.notes().tested.addAll(columns(part.row(), columns)));
        if (rows.parts().isEmpty()) {
            return at(Node.FALSE, Node.ZERO);
        } else if (isRecall(columns, values)) {
            return recall(values);
        }
        List<Node> inputs = new ArrayList<>(values);
        inputs.addAll(table.choosers());
        List<Node> implied = List.of();
        for (Map.Entry<Share, Part> entry : rows.parts().entrySet()) {
            Part part = entry.getValue();
            List<Node> known = machine.state().known();
            List<Node> keys = columns(part.row(), columns);
            if (entry.getKey().isForeign()) {
                inputs.addAll(List.of(machine.memory().otherRow(), part.exists(), rows.order()));
                inputs.addAll(keys);
                continue;
            }
            Node exists = Logic.simplified(part.exists(), known);
            List<Node> ifFound = Logic.knowing(known, exists);
            List<Node> stored =
                    keys.stream().map(key -> Logic.resolved(key, ifFound)).toList();
            inputs.addAll(stored);
            inputs.add(Logic.resolved(rows.order(), ifFound));
            inputs.addAll(new Coverage(stored, values, known).deciding(part.exists()));
            implied = rows.parts().size() == 1 ? Logic.conjuncts(exists) : List.of();
        }
        Node found = machine.function(new Label("searches a table by"), inputs).implying(implied);
        return at(found, found);
    }

    /** Whether each row was put in under the key that is wanted now, as in a cache. */
    private boolean isRecall(List<Column> columns, List<Node> values) {
        return machine.isInRowLoop()
                && !values.isEmpty()
                && table.exact() != null
                && Set.of(Share.OWN, Share.EARLIER, Share.LAST)
                        .containsAll(rows.parts().keySet())
                && rows.parts().values().stream()
                        .allMatch(part -> IntStream.range(0, values.size())
                                .allMatch(index ->
                                        Likeness.equal(column(part.row(), columns.get(index)), values.get(index))));
    }

    private Node recall(List<Node> key) {
        Node found = rows.part(Share.LAST).exists();
        Part others = rows.part(Share.OWN).or(rows.part(Share.EARLIER));
        if (!others.isEmpty()) {
            Node mark = machine.function(
                    "seen", machine.mixed("asks whether another row of the package has the same key"), others.exists());
            Node seen = machine.node(
                            Node.Kind.SEEN,
                            Objects.requireNonNull(table.exact()),
                            Stream.concat(Stream.of(mark), key.stream()).toList())
                    .implying(Logic.conjuncts(others.exists()).stream()
                            .filter(test -> Graph.followsFrom(test, key))
                            .toList());
            found = Logic.or(seen, found);
        }
        return at(found, machine.node(Node.Kind.RECALLED, "", key));
    }

    /** A search that may look at anything in the table. */
    Node anywhere(List<Node> wanted) {
        Node all = machine.memory().whole(rows);
        machine.notes().tested.addAll(wanted);
        Node found = machine.function(
                new Label("searches a table by"),
                Stream.concat(wanted.stream(), Stream.of(all)).toList());
        return at(found, found);
    }

    /** The index of a loop's row names that row as long as no row has been deleted or inserted. */
    Node byIndex(Node index) {
        for (Machine.OpenLoop loop : machine.loops()) {
            if (loop.index() == index
                    && isOver(loop)
                    && Likeness.same(loop.order(), rows.order())
                    && (!rows.has(Share.CURRENT)
                            || Logic.holds(
                                    rows.part(Share.CURRENT).exists(),
                                    machine.state().known()))) {
                return loop.position();
            }
        }
        List<Node> inputs = new ArrayList<>(List.of(index, rows.order()));
        inputs.addAll(table.choosers());
        inputs.addAll(rows.existence());
        if (rows.hasForeignRows()) {
            inputs.add(machine.mixed("takes a row of the package by its index"));
        }
        Node found = rows.parts().isEmpty() ? Node.FALSE : machine.function("at index", inputs);
        return at(found, found);
    }

    /** The row of the innermost loop over the table. */
    Node current() {
        return machine.loops().stream()
                .filter(this::isOver)
                .map(Machine.OpenLoop::position)
                .findFirst()
                .orElseGet(() -> anywhere(List.of()));
    }

    private boolean isOver(Machine.OpenLoop loop) {
        return loop.table().targets().keySet().equals(table.targets().keySet());
    }

    private Node at(Node found, Node which) {
        return machine.node(Node.Kind.POSITION, "", List.of(found, which));
    }

    Node isFound(Node position) {
        return position.is(Node.Kind.POSITION) ? position.input(0) : machine.function("found", position);
    }

    Pointer row(Node position) {
        return machine.loops().stream()
                .filter(loop -> loop.position() == position && isOver(loop))
                .map(Machine.OpenLoop::row)
                .findFirst()
                .orElseGet(() -> table.then(
                        Address.Vague.ROW,
                        position.is(Node.Kind.POSITION) ? position.input(1) : position,
                        rows.type().line()));
    }
}
