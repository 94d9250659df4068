package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.service.catalog.Histories;
import dev.loadstone.service.catalog.ModelAccess;

/** Leads to the history of the objects that no editor opens any more. */
final class DeletedObjectsDialog extends Dialog {
    private final DesignServices services;

    DeletedObjectsDialog(DesignServices services) {
        super("Deleted objects");
        this.services = services;
        Grid<Histories.Deleted> grid = new Grid<>();
        grid.setSelectionMode(Grid.SelectionMode.NONE);
        GridColumns.text(grid, "Object", each -> each.id().name());
        GridColumns.fixed(
                GridColumns.text(grid, "Kind", each -> Formats.word(each.id().kind())), 9);
        GridColumns.text(grid, "Deleted by", Histories.Deleted::by);
        GridColumns.time(grid, "At", Histories.Deleted::at);
        GridColumns.actions(grid, 7, each -> Layouts.row(Buttons.small("History", () -> showHistory(each.id()))));
        grid.setEmptyStateComponent(new EmptyState(
                VaadinIcon.TRASH, "Nothing has been deleted", "A deleted object's versions and drafts stay here."));
        grid.setItems(services.histories().deleted());
        setWidth("56rem");
        add(grid);
        getFooter().add(Buttons.plain("Close", this::close));
    }

    private void showHistory(ObjectId id) {
        HistoryDialog history = new HistoryDialog(services.histories(), id, null);
        if (ModelAccess.mayChange(id.kind())) {
            history.offerToRestore("Restore as a draft", definition -> {
                services.drafts().create(definition);
                close();
                DesignPaths.open(id);
            });
        }
        history.open();
    }
}
