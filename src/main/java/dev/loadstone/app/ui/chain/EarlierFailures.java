package dev.loadstone.app.ui.chain;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Panel;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.service.chain.StepFailure;
import java.util.List;

/** What had stopped a run before each of its restarts. It is hidden for a run that had none. */
final class EarlierFailures extends Panel {
    static final String TITLE = "Earlier failures";

    private final Grid<StepFailure> grid = new Grid<>();
    private transient List<StepFailure> shown = List.of();

    EarlierFailures() {
        super(TITLE, "What had stopped this run before it was restarted");
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        grid.setAllRowsVisible(true);
        grid.addThemeVariants(GridVariant.LUMO_WRAP_CELL_CONTENT);
        GridColumns.number(grid, "Before restart", failure -> Formats.count(failure.restart()));
        GridColumns.component(grid, "Load", EarlierFailures::load);
        GridColumns.fixed(
                GridColumns.component(
                        grid,
                        "Status",
                        failure -> ChainLooks.of(failure.status()).badge()),
                8);
        GridColumns.time(grid, "Ended", StepFailure::endedAt);
        GridColumns.text(grid, "Reason", StepFailure::reason).setFlexGrow(3);
        add(grid);
        setVisible(false);
    }

    private static Component load(StepFailure failure) {
        return failure.request() == null
                ? new Span(failure.dtp())
                : new Anchor(MonitorPaths.request(failure.request()), failure.dtp());
    }

    void show(List<StepFailure> failures) {
        if (!failures.equals(shown)) {
            shown = failures;
            grid.setItems(failures);
            setVisible(!failures.isEmpty());
        }
    }
}
