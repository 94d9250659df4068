package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Figure;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.store.write.RowChange;
import dev.loadstone.service.request.TargetChanges;
import dev.loadstone.service.simulation.TargetEffect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the target would get. */
final class TargetPanel extends Div {
    TargetPanel(TargetEffect effect) {
        RowType type = effect.rowType();
        Function<RowChange, Map<String, String>> before = change -> {
            Row stored = change.before();
            Map<String, String> earlier = stored == null ? new HashMap<>() : type.format(stored);
            earlier.entrySet().removeAll(type.format(change.row()).entrySet());
            return earlier;
        };
        Set<String> changed = new HashSet<>();
        effect.changes().stream()
                .filter(change -> change.before() != null)
                .forEach(change -> changed.addAll(before.apply(change).keySet()));
        Grid<RowChange> grid = GridColumns.compact(new Grid<>());
        GridColumns.fixed(GridColumns.component(grid, "Change", change -> SupportLabels.badge(change.kind())), 7)
                .setFrozen(true);
        if (effect.store().partitions() != null) {
            GridColumns.fixed(GridColumns.text(grid, "Partition", RowChange::partition), 6.5);
        }
        SupportLabels.changedCells(
                grid, effect.store().storedFields(), change -> type.format(change.row()), before, changed);
        grid.setItems(effect.changes());
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.DATABASE,
                "Nothing",
                "No row of this package reaches " + effect.store().name() + "."));
        Checkbox onlyChanges = new Checkbox(
                "Without unchanged rows",
                box -> grid.setItems(effect.changes().stream()
                        .filter(change -> !box.getValue() || change.kind() != RowChange.Kind.UNCHANGED)
                        .toList()));
        TargetChanges totals = effect.totals();
        onlyChanges.setVisible(totals.unchanged() > 0);
        addClassName("stack");
        add(Figure.row(
                new Figure("Inserted", Formats.count(totals.inserted())),
                new Figure("Updated", Formats.count(totals.updated())),
                new Figure("Deleted", Formats.count(totals.deleted())),
                new Figure("Unchanged", Formats.count(totals.unchanged()))));
        effect.byPartition()
                .forEach((partition, counts) ->
                        add(Layouts.muted("Partition %s: %,d inserted, %,d updated, %,d deleted, %,d unchanged"
                                .formatted(
                                        partition,
                                        counts.inserted(),
                                        counts.updated(),
                                        counts.deleted(),
                                        counts.unchanged()))));
        add(onlyChanges, Layouts.fill(grid));
    }
}
