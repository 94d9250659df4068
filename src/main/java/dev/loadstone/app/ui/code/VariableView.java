package dev.loadstone.app.ui.code;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.ColumnTextAlign;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.treegrid.TreeGrid;
import com.vaadin.flow.data.provider.hierarchy.AbstractBackEndHierarchicalDataProvider;
import com.vaadin.flow.data.provider.hierarchy.HierarchicalQuery;
import dev.loadstone.abap.debug.DataObject;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Variables as a tree, and below it the rows of the chosen table. What is open stays open from stop to stop. */
public final class VariableView extends Div {
    /** Subrc, tabix and index. */
    private static final int SYSTEM_FIELDS_NAMED = 3;

    /** The path names the variable and the components down to the object. */
    private record Node(String path, DataObject object) {
        List<Node> children() {
            return object.parts().stream()
                    .map(part -> new Node(path + "-" + part.name(), part))
                    .toList();
        }
    }

    private final TreeGrid<Node> tree = new TreeGrid<>();
    private final Div tableSlot = Layouts.fill(Layouts.stack());
    private final Set<String> expanded = new HashSet<>();
    private Map<String, String> earlier = Map.of();
    private Map<String, String> current = Map.of();
    private String openTable = "";

    public VariableView() {
        GridColumns.compact(tree);
        tree.addHierarchyColumn(node -> node.object().name())
                .setSortable(false)
                .setHeader("Variable")
                .setWidth("10rem")
                .setResizable(true);
        tree.addComponentColumn(this::value)
                .setHeader("Value")
                .setFlexGrow(3)
                .setResizable(true)
                .setPartNameGenerator(
                        node -> earlier.getOrDefault(node.path(), node.object().text())
                                        .equals(node.object().text())
                                ? null
                                : "changed-cell");
        GridColumns.fixed(GridColumns.text(tree, "Type", node -> node.object().type()), 10);
        tree.addExpandListener(expand -> expand.getItems().forEach(node -> expanded.add(node.path())));
        tree.addCollapseListener(collapse -> collapse.getItems().forEach(node -> expanded.remove(node.path())));
        tree.addClassName("variables");
        tableSlot.setVisible(false);
        addClassName("stack");
        add(Layouts.fill(tree), tableSlot);
    }

    private Component value(Node node) {
        if (node.path().equals("SY")) {
            return Layouts.code(node.object().parts().stream()
                    .limit(SYSTEM_FIELDS_NAMED)
                    .map(field -> field.name().toLowerCase(Locale.ROOT) + " " + field.text())
                    .collect(Collectors.joining(", ")));
        }
        return node.object().isTable()
                ? Buttons.inline(node.object().text(), () -> showTable(node))
                : Layouts.code(node.object().text());
    }

    public void show(List<DataObject> variables) {
        List<Node> roots = variables.stream()
                .map(variable -> new Node(variable.name(), variable))
                .toList();
        // Children are made once and on demand, since a reference may lead in a circle.
        Map<Node, List<Node>> children = new HashMap<>();
        Function<Node, List<Node>> childrenOf = node -> children.computeIfAbsent(node, Node::children);
        List<Node> visible = new ArrayList<>(roots);
        for (int index = 0; index < visible.size(); index++) {
            visible.addAll(
                    expanded.contains(visible.get(index).path()) ? childrenOf.apply(visible.get(index)) : List.of());
        }
        earlier = current;
        current = visible.stream()
                .collect(Collectors.toMap(Node::path, node -> node.object().text(), (first, second) -> first));
        tree.setDataProvider(new AbstractBackEndHierarchicalDataProvider<Node, Void>() {
            @Override
            protected Stream<Node> fetchChildrenFromBackEnd(HierarchicalQuery<Node, Void> query) {
                return query.getParentOptional().map(childrenOf).orElse(roots).stream()
                        .skip(query.getOffset())
                        .limit(query.getLimit());
            }

            @Override
            public int getChildCount(HierarchicalQuery<Node, Void> query) {
                return query.getParentOptional().map(childrenOf).orElse(roots).size();
            }

            @Override
            public boolean hasChildren(Node node) {
                return !childrenOf.apply(node).isEmpty();
            }
        });
        tree.expand(
                visible.stream().filter(node -> expanded.contains(node.path())).toList());
        tableSlot.setVisible(false);
        visible.stream()
                .filter(node -> node.path().equals(openTable) && node.object().isTable())
                .findFirst()
                .ifPresent(this::showTable);
    }

    private void showTable(Node table) {
        openTable = table.path();
        List<List<DataObject>> rows = table.object().rows();
        Grid<Integer> grid = GridColumns.compact(new Grid<>());
        GridColumns.fixed(GridColumns.number(grid, "Row", index -> Formats.count(index + 1L)), 4.5)
                .setFrozen(true);
        List<DataObject> columns = table.object().columns();
        IntStream.range(0, columns.size()).forEach(slot -> {
            DataObject column = columns.get(slot);
            Grid.Column<Integer> added = column.isTable()
                    ? grid.addComponentColumn(index -> value(new Node(
                            table.path() + "[ " + (index + 1) + " ]-" + column.name(),
                            rows.get(index).get(slot))))
                    : grid.addColumn(index -> rows.get(index).get(slot).text());
            added.setHeader(column.name())
                    .setAutoWidth(true)
                    .setResizable(true)
                    .setTextAlign(column.isNumber() ? ColumnTextAlign.END : ColumnTextAlign.START);
        });
        grid.setItems(
                query -> IntStream.range(query.getOffset(), Math.min(rows.size(), query.getOffset() + query.getLimit()))
                        .boxed(),
                query -> rows.size());
        grid.setEmptyStateText("The table is empty.");
        tableSlot.removeAll();
        tableSlot.add(
                Layouts.row(
                        Layouts.fill(new H2(table.path())),
                        Buttons.icon(VaadinIcon.CLOSE_SMALL, "Close the table", () -> {
                            openTable = "";
                            tableSlot.setVisible(false);
                        })),
                Layouts.fill(grid));
        tableSlot.addClassName("table-view");
        tableSlot.setVisible(true);
    }
}
