package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open object's title, its state and its buttons. */
final class EditorHeader extends Div {
    private final EditSession session;
    private final List<Component> buttons;
    private final @Nullable Runnable describe;
    private @Nullable PageHeader header;
    private String shownDescription = "";

    EditorHeader(EditSession session, List<Component> buttons, @Nullable Runnable describe) {
        this.session = session;
        this.buttons = buttons;
        this.describe = describe;
    }

    void refresh() {
        Definition edited = session.edited();
        // Leaving a field makes an edit, and the click that left it must still find its button.
        if (header == null || !shownDescription.equals(edited.description())) {
            shownDescription = edited.description();
            Div detail = Layouts.row(new Span(Formats.word(edited.kind()) + " " + edited.name()));
            if (describe != null) {
                detail.add(Buttons.inline(
                        shownDescription.isEmpty() ? "Add a description" : "Edit description", describe));
            }
            header = new PageHeader(Caption.title(edited), detail)
                    .under("Objects", ObjectsView.class)
                    .actions(buttons.toArray(Component[]::new));
            removeAll();
            add(header);
        }
        header.badges(badges().toArray(Component[]::new));
    }

    private List<Component> badges() {
        WorkingCopy copy = session.copy();
        List<Component> badges = new ArrayList<>();
        if (copy.active() != null) {
            badges.add(new StatusBadge(Tone.POSITIVE, "Version " + copy.version() + " active"));
        }
        if (session.isUnsaved()) {
            badges.add(new StatusBadge(Tone.CAUTION, VaadinIcon.PENCIL, "Unsaved"));
        } else if (copy.draft() != null) {
            badges.add(draftBadge(copy.draft(), copy.isOutdated()));
        }
        return badges;
    }

    static StatusBadge draftBadge(Draft draft, boolean outdated) {
        StatusBadge badge = outdated
                ? new StatusBadge(Tone.CAUTION, "Draft of an older version")
                : new StatusBadge(Tone.ACTIVE, VaadinIcon.PENCIL, "Draft");
        badge.setTitle("Saved by " + draft.savedBy() + " at " + Formats.time(draft.savedAt()));
        return badge;
    }
}
