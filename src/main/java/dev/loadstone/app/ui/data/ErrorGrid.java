package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridMultiSelectionModel;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.ErrorCause;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one error stack, each with its cause. */
final class ErrorGrid extends Grid<ErrorEntry> {
    private transient @Nullable ErrorCause cause;

    ErrorGrid(Name dtp, List<Field> fields, ErrorStack stack) {
        GridMultiSelectionModel<ErrorEntry> selection =
                (GridMultiSelectionModel<ErrorEntry>) setSelectionMode(SelectionMode.MULTI);
        selection.setSelectAllCheckboxVisibility(GridMultiSelectionModel.SelectAllCheckboxVisibility.VISIBLE);
        selection.setSelectionColumnFrozen(true);
        GridColumns.fixed(
                GridColumns.component(
                        this,
                        "State",
                        entry -> entry.held()
                                ? new StatusBadge(Tone.CAUTION, VaadinIcon.PAUSE, "Held")
                                : new StatusBadge(Tone.NEGATIVE, "Error")),
                6);
        GridColumns.component(this, "Cause", entry -> new Caption(entry.message(), origin(entry)))
                .setWidth("26rem")
                .setResizable(true);
        FieldColumns.add(this, fields, ErrorEntry::row);
        setItems(
                query -> (cause == null
                                ? stack.entries(dtp, query.getOffset(), query.getLimit())
                                : stack.entries(dtp, cause, query.getOffset(), query.getLimit()))
                        .stream(),
                query -> Math.toIntExact(cause == null ? stack.count(dtp) : cause.rows()));
        setEmptyStateComponent(new EmptyState(
                VaadinIcon.CHECK_CIRCLE_O, "The stack is empty", "Every row has been loaded or discarded."));
    }

    /** In source order. */
    List<ErrorEntry> chosen() {
        return getSelectedItems().stream()
                .sorted(Comparator.comparingLong(ErrorEntry::ordinal))
                .toList();
    }

    /** Shows the rows of one cause, or all. */
    void refresh(@Nullable ErrorCause only) {
        cause = only;
        deselectAll();
        getDataProvider().refreshAll();
    }

    private static String origin(ErrorEntry entry) {
        return (entry.where().isEmpty() ? "" : entry.where() + " · ") + "request " + entry.request() + ", package "
                + entry.packageNumber() + ", record " + entry.record();
    }
}
