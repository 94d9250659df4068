package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.dialog.Dialog;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.RivalChange;

/** Shows someone else's work beside the user's own, so that neither is lost unseen. */
final class ConflictDialog extends Dialog {
    ConflictDialog(RivalChange change, Definition mine, Runnable keepMine, Runnable takeTheirs) {
        super(mine.name() + " has changed in the meantime");
        setWidth("64rem");
        add(Layouts.stack(
                new Callout(Tone.CAUTION, DraftWords.of(change)),
                new DiffView(
                        title(change),
                        change.theirs().map(ModelYaml::write).orElse(""),
                        "Yours",
                        ModelYaml.write(mine)),
                Layouts.muted(outlook(change))));
        getFooter()
                .add(
                        Buttons.plain("Cancel", this::close),
                        Buttons.plain("Take theirs", () -> closeAnd(takeTheirs)),
                        Buttons.primary("Replace with mine", () -> closeAnd(keepMine)));
    }

    private static String title(RivalChange change) {
        return switch (change.act()) {
            case SAVED -> "Theirs: the draft by " + change.by();
            case ACTIVATED -> "Theirs: version " + change.now().version() + " by " + change.by();
            case DISCARDED -> "Theirs: back at version " + change.now().version();
            case DELETED -> "Theirs: deleted";
        };
    }

    private static String outlook(RivalChange change) {
        Draft draft = change.now().draft();
        String unsaved = "Taking theirs drops what you have not saved";
        if (draft == null) {
            return unsaved + ". Everything that was saved stays in History.";
        }
        return change.overtakesDraft()
                ? unsaved + ", and discards " + DraftWords.of(draft) + ", which stays in History."
                : unsaved + ". If you replace " + DraftWords.of(draft) + ", it stays in History.";
    }

    private void closeAnd(Runnable action) {
        close();
        action.run();
    }
}
