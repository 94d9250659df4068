package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.dialog.Dialog;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.EditConflict;

/** Shows someone else's work beside the user's own, so that neither is lost unseen. */
final class ConflictDialog extends Dialog {
    ConflictDialog(EditConflict conflict, Definition mine, Runnable keepMine, Runnable takeTheirs) {
        super("Someone else has changed this object");
        String theirs = conflict.theirs().definition().map(ModelYaml::write).orElse("");
        setWidth("64rem");
        add(Layouts.stack(
                new Callout(Tone.CAUTION, conflict.getMessage()),
                new DiffView("Theirs", theirs, "Yours", ModelYaml.write(mine))));
        getFooter()
                .add(
                        Buttons.plain("Cancel", this::close),
                        Buttons.plain("Take theirs", () -> closeAnd(takeTheirs)),
                        Buttons.primary("Replace with mine", () -> closeAnd(keepMine)));
    }

    private void closeAnd(Runnable action) {
        close();
        action.run();
    }
}
