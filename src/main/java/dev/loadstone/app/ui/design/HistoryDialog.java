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
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.Version;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An object's versions. The chosen one is compared with the one before it, or with the editor's content. */
final class HistoryDialog extends Dialog {
    private static final String WITH_PREVIOUS = "What it changed";
    private static final String WITH_EDITOR = "Compare with the editor";

    private final Definition edited;
    private final List<Version> versions;
    private final ListBox<Version> choice = new ListBox<>();
    private final RadioButtonGroup<String> comparison = new RadioButtonGroup<>("", WITH_PREVIOUS, WITH_EDITOR);
    private final Div diff = Layouts.fill(new Div());

    /** Takes the versions newest first. */
    HistoryDialog(Definition edited, List<Version> versions, @Nullable Consumer<Definition> restore) {
        super("History of " + edited.name());
        this.edited = edited;
        this.versions = versions;
        getFooter().add(Buttons.plain("Close", this::close));
        if (versions.isEmpty()) {
            add(new EmptyState(VaadinIcon.TIME_BACKWARD, "No versions yet", "Each activation makes one."));
            return;
        }
        choice.setItems(versions);
        choice.setRenderer(new ComponentRenderer<>(HistoryDialog::caption));
        comparison.setValue(WITH_PREVIOUS);
        comparison.addValueChangeListener(change -> compare());
        choice.addValueChangeListener(change -> compare());
        if (restore != null) {
            getFooter().add(restoreButton(restore));
        }
        choice.setValue(versions.get(0));
        Div columns = new Div(choice, Layouts.stack(comparison, diff));
        columns.addClassName("history");
        setWidth("72rem");
        setHeight("40rem");
        add(columns);
    }

    private Button restoreButton(Consumer<Definition> restore) {
        Button button = Buttons.primary("Restore into the editor", () -> {
            close();
            restore.accept(Objects.requireNonNull(choice.getValue().definition()));
        });
        choice.addValueChangeListener(
                change -> button.setEnabled(change.getValue().definition() != null));
        return button;
    }

    private static Caption caption(Version version) {
        return new Caption(
                (version.definition() == null ? "Deleted" : title(version)) + " by " + version.activatedBy(),
                Formats.time(version.activatedAt()));
    }

    private void compare() {
        Version chosen = choice.getValue();
        int older = versions.indexOf(chosen) + 1;
        diff.removeAll();
        if (comparison.getValue().equals(WITH_EDITOR)) {
            diff.add(new DiffView(title(chosen), text(chosen), "In the editor", ModelYaml.write(edited)));
        } else if (older < versions.size()) {
            diff.add(new DiffView(title(versions.get(older)), text(versions.get(older)), title(chosen), text(chosen)));
        } else {
            diff.add(new DiffView("Before", "", title(chosen), text(chosen)));
        }
    }

    private static String title(Version version) {
        return "Version " + version.number();
    }

    private static String text(Version version) {
        return version.definition() == null ? "" : ModelYaml.write(version.definition());
    }
}
