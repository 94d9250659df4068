package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.icon.VaadinIcon;
import com.vaadin.flow.component.listbox.ListBox;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.EmptyState;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.FormerDraft;
import dev.loadstone.service.catalog.Histories;
import dev.loadstone.service.catalog.HistoryEntry;
import dev.loadstone.service.catalog.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object's versions and former drafts. The chosen one is compared with the version before it, or with the editor. */
final class HistoryDialog extends Dialog {
    private static final String WITH_PREVIOUS = "What it changed";
    private static final String WITH_EDITOR = "Compare with the editor";

    private final ObjectId id;
    private final Histories histories;
    private final @Nullable Definition edited;
    private final List<Version> versions;
    private final ListBox<HistoryEntry> choice = new ListBox<>();
    private final RadioButtonGroup<String> comparison = new RadioButtonGroup<>("", WITH_PREVIOUS, WITH_EDITOR);
    private final Div diff = Layouts.fill(new Div());

    /** A deleted object has nothing in an editor. */
    HistoryDialog(Histories histories, ObjectId id, @Nullable Definition edited) {
        super("History of " + id.name());
        this.id = id;
        this.histories = histories;
        this.edited = edited;
        this.versions = histories.versions(id);
        List<HistoryEntry> entries = Stream.<HistoryEntry>concat(versions.stream(), histories.formerDrafts(id).stream())
                .sorted(Comparator.comparing(HistoryEntry::at).reversed())
                .toList();
        getFooter().add(Buttons.plain("Close", this::close));
        if (entries.isEmpty()) {
            add(new EmptyState(VaadinIcon.TIME_BACKWARD, "No versions yet", "Each activation makes one."));
            return;
        }
        choice.setItems(entries);
        choice.setRenderer(new ComponentRenderer<>(HistoryDialog::caption));
        comparison.setValue(WITH_PREVIOUS);
        comparison.setVisible(edited != null);
        comparison.addValueChangeListener(change -> compare());
        choice.addValueChangeListener(change -> compare());
        choice.setValue(entries.stream()
                .filter(entry -> entry.content().isPresent())
                .findFirst()
                .orElseThrow());

        Div columns = new Div(choice, Layouts.stack(comparison, diff));
        columns.addClassName("history");
        setWidth("72rem");
        setHeight("40rem");
        add(columns);
    }

    void offerToRestore(String label, Consumer<Definition> restore) {
        Button button = Buttons.primary(label, () -> {
            Definition restored = histories.restored(id, choice.getValue());
            close();
            restore.accept(restored);
        });
        button.setVisible(!choice.isEmpty());
        choice.addValueChangeListener(
                change -> button.setEnabled(change.getValue().content().isPresent()));
        getFooter().add(button);
    }

    private static Caption caption(HistoryEntry entry) {
        return switch (entry) {
            case Version version ->
                new Caption(title(version) + " by " + version.activatedBy(), Formats.time(entry.at()));
            case FormerDraft former -> {
                Caption caption = new Caption(title(former), Formats.time(entry.at()));
                caption.add(Layouts.muted(Formats.word(former.ending()) + " by " + former.endedBy()));
                yield caption;
            }
        };
    }

    private void compare() {
        HistoryEntry chosen = choice.getValue();
        diff.removeAll();
        if (edited != null && comparison.getValue().equals(WITH_EDITOR)) {
            diff.add(new DiffView(title(chosen), text(chosen), "In the editor", ModelYaml.write(edited)));
            return;
        }
        int before = switch (chosen) {
            case Version version -> version.number() - 1;
            case FormerDraft former -> former.draft().baseVersion();
        };
        Optional<Version> previous =
                versions.stream().filter(version -> version.number() == before).findFirst();
        diff.add(new DiffView(
                previous.map(HistoryDialog::title).orElse("Before"),
                previous.map(HistoryDialog::text).orElse(""),
                title(chosen),
                text(chosen)));
    }

    private static String title(HistoryEntry entry) {
        return switch (entry) {
            case Version version -> version.definition() == null ? "Deleted" : "Version " + version.number();
            case FormerDraft former -> "Draft by " + former.draft().savedBy();
        };
    }

    private static String text(HistoryEntry entry) {
        return entry.content().map(ModelYaml::write).orElse("");
    }
}
