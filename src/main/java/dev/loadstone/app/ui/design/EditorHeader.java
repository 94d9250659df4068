package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.icon.VaadinIcon;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Caption;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.PageHeader;
import dev.loadstone.app.ui.parts.StatusBadge;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.value.Name;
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
    private Name shownName = Name.of("");

    EditorHeader(EditSession session, List<Component> buttons, @Nullable Runnable describe) {
        this.session = session;
        this.buttons = buttons;
        this.describe = describe;
    }

    void refresh() {
        Definition edited = session.edited();
        // Leaving a field makes an edit, and the click that left it must still find its button.
        if (header == null || !shownName.equals(edited.name()) || !shownDescription.equals(edited.description())) {
            shownName = edited.name();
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
        WorkingCopy copy = session.latest();
        List<Component> badges = new ArrayList<>();
        if (copy.active() != null) {
            badges.add(new StatusBadge(Tone.POSITIVE, "Version " + copy.version() + " active"));
        }
        if (copy.draft() != null) {
            badges.add(DraftWords.badge(copy.draft(), copy.isOutdated()));
        }
        if (copy.definition().isEmpty()) {
            badges.add(new StatusBadge(Tone.NEGATIVE, "Deleted"));
        }
        if (session.isUnsaved()) {
            badges.add(new StatusBadge(Tone.CAUTION, VaadinIcon.PENCIL, "Unsaved"));
        }
        return badges;
    }
}
