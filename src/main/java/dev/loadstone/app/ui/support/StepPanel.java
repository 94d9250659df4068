package dev.loadstone.app.ui.support;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.simulation.PackageInput;
import dev.loadstone.service.simulation.StepRow;
import dev.loadstone.service.simulation.StepRows;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows after one step. */
final class StepPanel extends Div {
    private final Grid<StepRow> grid = GridColumns.compact(new Grid<>());
    private final transient StepRows step;

    StepPanel(StepRows step, PackageInput input, Consumer<LoadMessage> onMessage) {
        this.step = step;
        GridColumns.fixed(
                        GridColumns.number(grid, "Record", row -> row.record() == 0 ? "" : Formats.count(row.record())),
                        4.5)
                .setFrozen(true);
        List<StepRow> marked = step.marked().stream()
                .filter(row -> row.fate() != StepRow.Fate.PASSED || row.cause() != null)
                .toList();
        if (!marked.isEmpty()) {
            GridColumns.fixed(GridColumns.component(grid, "State", SupportLabels::badge), 7)
                    .setFrozen(true)
                    .setTooltipGenerator(
                            row -> row.cause() == null ? null : row.cause().text());
        }
        Set<String> changed = new HashSet<>();
        marked.stream()
                .filter(row -> row.before() != null)
                .forEach(row -> changed.addAll(row.changedFrom().keySet()));
        // A row that was read shows the source's own text where a value did not fit its field.
        SupportLabels.changedCells(
                grid,
                step.fields(),
                row -> step.step() == PackageStep.EXTRACT ? input.texts(row.record()) : row.texts(),
                StepRow::changedFrom,
                changed);
        grid.setPartNameGenerator(row -> row.cause() != null && row.cause().isError() && row.fate() != StepRow.Fate.HELD
                ? "failing-row"
                : row.fate().goesOn() ? null : "gone-row");
        grid.addItemClickListener(
                click -> Optional.ofNullable(click.getItem().cause()).ifPresent(onMessage));
        grid.setItems(step.marked());
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.INBOX, "No rows", "Choose a request, a file or other rows above, or widen the filter."));
        Checkbox onlyMarked =
                new Checkbox("Only marked rows", change -> grid.setItems(change.getValue() ? marked : step.marked()));
        onlyMarked.setVisible(!marked.isEmpty());
        addClassName("stack");
        add(Layouts.row(Layouts.fill(Layouts.muted(summary())), onlyMarked), Layouts.fill(grid));
    }

    private String summary() {
        return Stream.concat(
                        Stream.of(Formats.count(step.rows().size(), "row") + " after this step"),
                        Arrays.stream(StepRow.Fate.values())
                                .filter(fate -> fate != StepRow.Fate.PASSED && step.count(fate) > 0)
                                .map(fate -> Formats.count(step.count(fate))
                                        + (fate == StepRow.Fate.ERROR ? " in " : " ")
                                        + (fate == StepRow.Fate.TAKES_BACK ? "taking back" : Words.of(fate))))
                .collect(Collectors.joining(" · "));
    }

    void scrollTo(int record) {
        int index = step.marked().stream().map(StepRow::record).toList().indexOf(record);
        // With the rows before it in sight.
        grid.scrollToIndex(Math.max(0, index - 3));
    }
}
