package dev.loadstone.app.ui.data;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.grid.Grid;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Confirmation;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.GridColumns;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.data.source.staging.StagedFile;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.StagedFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The files that a source keeps, the newest first. */
final class StagedFileGrid extends Grid<StagedFile> {
    private static final int MOST_WITHOUT_SCROLLING = 8;

    private final Name source;
    private final transient StagedFiles files;
    /** The DTPs that have yet to load each file that has been on the screen. */
    private final Map<StagedFile, List<Name>> due = new HashMap<>();

    private @Nullable List<StagedFile> listed;

    StagedFileGrid(Name source, StagedFiles files) {
        this.source = source;
        this.files = files;
        setSelectionMode(SelectionMode.NONE);
        GridColumns.text(this, "File", StagedFile::name).setFlexGrow(2);
        GridColumns.number(this, "Rows", file -> Formats.count(file.rows()));
        GridColumns.time(this, "Staged", StagedFile::stagedAt);
        GridColumns.fixed(GridColumns.text(this, "By", StagedFile::stagedBy), 7);
        GridColumns.text(this, "Due for delta", this::waiting).setFlexGrow(2);
        GridColumns.actions(
                this,
                9.5,
                file -> Layouts.row(
                        Buttons.small(
                                "Show rows", () -> UI.getCurrent().navigate(MonitorPaths.file(source, file.id()))),
                        Buttons.icon(VaadinIcon.TRASH, "Delete the file", () -> askToDelete(file))));
        setEmptyStateComponent(new EmptyState(
                VaadinIcon.INBOX,
                "No files yet",
                "Upload one above. Its columns are matched to the source's fields by their headers."));
        refresh();
    }

    /** Redraws only what has changed, since a click on a button that is being replaced is lost. */
    void refresh() {
        List<StagedFile> staged = new ArrayList<>(files.list(source));
        Collections.reverse(staged);
        if (!staged.equals(listed)) {
            listed = staged;
            due.clear();
            setItems(staged);
            setAllRowsVisible(staged.size() <= MOST_WITHOUT_SCROLLING);
        }
        for (StagedFile file : List.copyOf(due.keySet())) {
            List<Name> now = files.waitingFor(source, file.id());
            if (!now.equals(due.put(file, now))) {
                getDataProvider().refreshItem(file);
            }
        }
    }

    private String waiting(StagedFile file) {
        List<Name> dtps = due.computeIfAbsent(file, shown -> files.waitingFor(source, shown.id()));
        return dtps.isEmpty() ? Formats.NONE : dtps.stream().map(Name::toString).collect(Collectors.joining(", "));
    }

    private void askToDelete(StagedFile file) {
        refresh();
        boolean isDue = !files.waitingFor(source, file.id()).isEmpty();
        new Confirmation("Delete " + file.name() + "?", "Delete", () -> {
                    files.delete(source, file.id());
                    refresh();
                })
                .text("Rows that were loaded from it stay in their stores, but no load can read the file again.")
                .content(
                        isDue
                                ? new Callout(
                                        Tone.CAUTION,
                                        "It has not been loaded by " + waiting(file) + ", and then never will be.")
                                : new Div())
                .destructive()
                .open();
    }
}
