package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.grid.GridMultiSelectionModel;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.errors.Correction;
import dev.loadstone.service.load.errors.ErrorEntry;
import dev.loadstone.service.load.errors.ErrorStack;
import dev.loadstone.service.load.errors.StackFilter;
import dev.loadstone.service.load.errors.StackRow;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The rows of one error stack, each with its cause and its corrections. */
final class ErrorGrid extends Grid<StackRow> {
    private transient StackFilter filter = new StackFilter(null, "");

    ErrorGrid(Name dtp, List<Field> fields, ErrorStack stack) {
        GridMultiSelectionModel<StackRow> selection =
                (GridMultiSelectionModel<StackRow>) setSelectionMode(SelectionMode.MULTI);
        selection.setSelectAllCheckboxVisibility(GridMultiSelectionModel.SelectAllCheckboxVisibility.VISIBLE);
        selection.setSelectionColumnFrozen(true);
        GridColumns.fixed(GridColumns.component(this, "State", ErrorGrid::state), 7.5);
        GridColumns.component(this, "Cause", ErrorGrid::cause).setWidth("26rem").setResizable(true);
        FieldColumns.add(this, fields, row -> row.entry().row());
        fields.forEach(field -> markCorrections(field.name()));
        setItems(
                query -> stack.rows(dtp, filter, query.getOffset(), query.getLimit()).stream(),
                query -> Math.toIntExact(stack.count(dtp, filter)));
        addClassName("error-stack");
    }

    private void markCorrections(Name field) {
        getColumnByKey(field.toString())
                .setPartNameGenerator(row -> row.correctedFields().containsKey(field.id()) ? "corrected-cell" : null)
                .setTooltipGenerator(row -> {
                    Correction edit = row.correctedFields().get(field.id());
                    return edit == null
                            ? null
                            : "Was " + InvalidValue.quote(edit.oldText()) + ". Corrected by " + edit.user() + " at "
                                    + Formats.time(edit.at()) + ".";
                });
    }

    private static StatusBadge state(StackRow row) {
        if (row.isCorrected()) {
            return new StatusBadge(Tone.ACTIVE, VaadinIcon.PENCIL, "Corrected");
        }
        return row.entry().held()
                ? new StatusBadge(Tone.CAUTION, VaadinIcon.PAUSE, "Held")
                : new StatusBadge(Tone.NEGATIVE, "Error");
    }

    /** The message of a corrected row is about values that it no longer has, so it takes the second place. */
    private static Caption cause(StackRow row) {
        ErrorEntry entry = row.entry();
        String origin = (entry.where().isEmpty() ? "" : entry.where() + " · ") + entry.origin();
        String edits = row.correctedFields().values().stream()
                .map(edit -> edit.describe() + " by " + edit.user())
                .collect(Collectors.joining("; "));
        Caption caption = row.isCorrected()
                ? new Caption(edits, "Was: " + entry.message())
                : new Caption(entry.message(), edits.isEmpty() ? origin : "After the correction of " + edits);
        caption.setTitle(String.join("\n", entry.message(), origin, edits).strip());
        return caption;
    }

    /** In source order. */
    List<StackRow> chosen() {
        return getSelectedItems().stream()
                .sorted(Comparator.comparingLong(row -> row.entry().ordinal()))
                .toList();
    }

    /** Reads the rows anew. No tick stays, since it might be on a row that is no longer shown. */
    void show(StackFilter narrowed) {
        filter = narrowed;
        setEmptyStateComponent(
                narrowed.search().isBlank()
                        ? new EmptyState(
                                VaadinIcon.CHECK_CIRCLE_O,
                                "No rows are waiting",
                                "History shows what has become of earlier rows.")
                        : new EmptyState(
                                VaadinIcon.SEARCH,
                                "No row matches",
                                "The search looks in all values, in those before a correction, and in the message."));
        deselectAll();
        getDataProvider().refreshAll();
    }
}
