package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Variable;
import dev.loadstone.abap.runtime.area.AreaSite;
import dev.loadstone.abap.runtime.select.SelectSite;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the variables that hold only what SELECTs gave for source rows, and the keys that those were asked for. That
 * includes caches which the graph cannot prove exact, such as one of the last key.
 */
final class Caches {
    private Caches() {}

    /** @param keys the values in it that no SELECT gave */
    private record Content(Variable variable, boolean isTable, Set<ValueNode> selected, Set<ValueNode> keys) {
        /** The source fields that its SELECTs go by. */
        Set<ValueNode> parameters() {
            return Graph.reached(selected).stream()
                    .filter(node -> node.is(ValueNode.Kind.SOURCE))
                    .collect(Collectors.toSet());
        }

        boolean holdsSelected() {
            return !selected.stream().allMatch(Graph::isInvariant)
                    && parameters().containsAll(keys);
        }

        boolean holdsKeyOf(Content other) {
            return !isTable
                    && selected.isEmpty()
                    && !keys.isEmpty()
                    && other.parameters().containsAll(keys);
        }
    }

    static Set<Variable> among(List<Variable> variables, State state) {
        List<Content> contents = variables.stream()
                .filter(variable -> variable.lifetime() == Variable.Lifetime.WORKER)
                .filter(variable -> !variable.isPointer() && !variable.name().isEmpty())
                .map(variable -> contentOf(variable, state.get(new Address.Root(variable, null))))
                .toList();
        Set<Variable> caches = new HashSet<>();
        for (Content content : contents.stream().filter(Content::holdsSelected).toList()) {
            List<Variable> keys = contents.stream()
                    .filter(other -> !content.isTable() && other.holdsKeyOf(content))
                    .map(Content::variable)
                    .toList();
            // A single value without its key cannot be recalled, only passed on to the next row.
            if (content.isTable() || !content.keys().isEmpty() || !keys.isEmpty()) {
                caches.add(content.variable());
                caches.addAll(keys);
            }
        }
        return caches;
    }

    private static Content contentOf(Variable variable, Datum datum) {
        List<ValueNode> values = datum instanceof Rows rows
                ? rows.parts().values().stream()
                        .flatMap(part -> part.row().leaves().stream())
                        .toList()
                : datum.leaves();
        Content content = new Content(variable, datum instanceof Rows, new HashSet<>(), new HashSet<>());
        for (ValueNode node : Graph.reached(values, Caches::passedOn)) {
            if (passedOn(node).isEmpty() && !node.is(ValueNode.Kind.CONSTANT)) {
                (isSelected(node) ? content.selected() : content.keys()).add(node);
            }
        }
        return content;
    }

    /** What the node copies, converts or takes a part of. */
    private static List<ValueNode> passedOn(ValueNode node) {
        return node.inputs().size() == 1 && !isSelected(node) ? node.inputs() : node.copied();
    }

    private static boolean isSelected(ValueNode node) {
        return node.is(ValueNode.Kind.STORED) || node.label() instanceof SelectSite || node.label() instanceof AreaSite;
    }
}
