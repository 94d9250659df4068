package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.DraftWords;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.service.catalog.DraftSet;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.RivalChange;
import dev.loadstone.service.catalog.WorkingCopy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The lines above a form: what someone else has done to the object, and which other drafts it is seen with. */
final class EditorNotes extends Div {
    private final EditSession session;
    private final EditorWrites writes;
    private final boolean readOnly;
    private final Div rivalNote = new Div();
    private final Div draftsNote = new Div();
    private Optional<RivalChange> shownRival = Optional.empty();
    private List<Edit> shownDrafts = List.of();

    EditorNotes(EditSession session, EditorWrites writes, boolean readOnly) {
        this.session = session;
        this.writes = writes;
        this.readOnly = readOnly;
        addClassName("stack");
        getElement().setAttribute("role", "status");
        add(rivalNote, draftsNote);
        hideEmpty();
    }

    /** Leaving a field makes an edit, and the click that left it must still find its button; so notes stay if they can. */
    void showRival() {
        if (!session.rival().equals(shownRival)) {
            shownRival = session.rival();
            rivalNote.removeAll();
            shownRival.ifPresent(rival -> rivalNote.add(note(rival)));
            hideEmpty();
        }
    }

    private Callout note(RivalChange rival) {
        boolean outdated = rival.overtakesDraft();
        Div buttons = Layouts.row();
        if (!readOnly) {
            buttons.add(Buttons.small("Compare", () -> writes.compare(rival)));
        }
        if (!outdated && rival.theirs().isPresent()) {
            buttons.add(Buttons.small("Load theirs", () -> loadUnlessUnsaved(rival)));
        }
        String effect = outdated ? " The draft was begun before that." : " This page still shows what you had.";
        return new Callout(Tone.CAUTION, DraftWords.of(rival) + effect, buttons);
    }

    private void loadUnlessUnsaved(RivalChange rival) {
        if (session.isUnsaved()) {
            writes.compare(rival);
        } else {
            writes.take(rival);
        }
    }

    void showDrafts(DraftSet set) {
        List<Edit> used =
                Stream.concat(set.needed().stream(), set.optional().stream()).toList();
        if (used.equals(shownDrafts)) {
            return;
        }
        shownDrafts = used;
        draftsNote.removeAll();
        if (!used.isEmpty()) {
            Div line = new Div(Layouts.muted("Shown with the drafts of"));
            line.addClassName("used-drafts");
            used.forEach(edit -> line.add(link(edit.base())));
            draftsNote.add(line);
        }
        hideEmpty();
    }

    private static Span link(WorkingCopy drafted) {
        return new Span(
                new Anchor(DesignPaths.of(drafted.id()), drafted.id().toString()),
                Layouts.muted(" by " + Objects.requireNonNull(drafted.draft()).savedBy()
                        + (drafted.isOutdated() ? " (outdated: it lacks the last active change)" : "")));
    }

    private void hideEmpty() {
        rivalNote.setVisible(shownRival.isPresent());
        draftsNote.setVisible(!shownDrafts.isEmpty());
        setVisible(rivalNote.isVisible() || draftsNote.isVisible());
    }
}
