package dev.loadstone.app.ui.design;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.page.Page;
import dev.loadstone.app.ui.parts.Buttons;
import dev.loadstone.app.ui.parts.Callout;
import dev.loadstone.app.ui.parts.Formats;
import dev.loadstone.app.ui.parts.Layouts;
import dev.loadstone.app.ui.parts.Tone;
import dev.loadstone.app.ui.paths.DesignPaths;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.OpenEdits;
import dev.loadstone.service.catalog.PastRename;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Starts renames from an editor, and tells it of those that others have done. Following one builds the form anew, which
 * would drop a half-typed value, so it waits for a click on any of the editor's buttons.
 */
final class EditorRenames extends Div {

    private final EditorFrame frame;
    private final EditSession session;
    private final DesignServices services;

    private long lastFollowed;
    private long lastAnnounced;

    EditorRenames(EditorFrame frame, EditSession session, DesignServices services) {
        this.frame = frame;
        this.session = session;
        this.services = services;
        getElement().setAttribute("role", "status");
        forget();
    }

    /** For content that was read from the catalog just now. */
    void forget() {
        lastFollowed = services.openEdits().lastRename();
        setVisible(false);
    }

    void openDialog() {
        dialog().open();
    }

    /** A field that holds rows, or that others may use, is replaced by another only if the user says so. */
    void offerInPlaceOf(Name field, Name typed, Runnable replaceField) {
        ObjectId id = session.edited().id();
        boolean matters = activeFields().contains(field)
                && (id.kind() == ObjectKind.STORE
                        || !services.models().usersOf(id).isEmpty());
        if (matters) {
            RenameDialog dialog = dialog();
            dialog.propose(field, typed, replaceField);
            dialog.open();
        } else {
            replaceField.run();
        }
    }

    private RenameDialog dialog() {
        return new RenameDialog(services.renames(), session.edited().id(), activeFields(), frame::catchUp);
    }

    private List<Name> activeFields() {
        Definition edited = session.edited();
        Model active = session.workspace().activeModel();
        if (!edited.kind().sharesNamespaceWith(ObjectKind.STORE)
                || active.find(edited.id()).isEmpty()) {
            return List.of();
        }
        return Field.names(active.extractedFields(edited.name()).orElse(List.of())).stream()
                .filter(name -> !name.equals(Field.RECORDMODE) && !name.equals(Field.INFOPROV))
                .toList();
    }

    /** Returns whether the editor's content has names that are gone. */
    boolean announce() {
        Optional<OpenEdits.Followed> due = due();
        due.filter(followed -> followed.lastRename() != lastAnnounced).ifPresent(followed -> {
            lastAnnounced = followed.lastRename();
            show(
                    followed,
                    " This page still has the old names."
                            + (session.isUnsaved() ? " Your unsaved changes will be kept." : ""),
                    Buttons.small("Use the new names", frame::catchUp));
        });
        return due.isPresent();
    }

    /** Gives the editor's content the new names, with all that is not saved. */
    void follow() {
        due().ifPresent(followed -> {
            lastFollowed = followed.lastRename();
            ObjectId before = session.edited().id();
            boolean unsaved = session.isUnsaved();
            session.load(followed.edit().base());
            if (unsaved) {
                session.replace(followed.edit().definition());
            }
            session.catchUp();
            frame.reload();
            if (!session.edited().id().equals(before)) {
                Page page = UI.getCurrent().getPage();
                page.getHistory()
                        .replaceState(null, DesignPaths.of(session.edited().id()));
                page.setTitle(EditorView.pageTitle(frame.title()));
            }
            if (followed.obstacles().isEmpty()) {
                setVisible(false);
            } else {
                show(followed, "", Buttons.small("Close", () -> setVisible(false)));
            }
        });
    }

    private Optional<OpenEdits.Followed> due() {
        Optional<OpenEdits.Followed> followed = services.openEdits()
                .follow(lastFollowed, new Edit(session.copy(), session.edited()), session.workspace());
        if (followed.isPresent() && followed.get().renames().isEmpty()) {
            lastFollowed = followed.get().lastRename();
            return Optional.empty();
        }
        return followed;
    }

    private void show(OpenEdits.Followed followed, String effect, Button button) {
        String renames =
                followed.renames().stream().map(EditorRenames::describe).collect(Collectors.joining(" "));
        Div more = Layouts.stack();
        followed.obstacles()
                .forEach(problem -> more.add(new Span("Check this, as it cannot follow by itself: " + problem)));
        more.add(Layouts.row(button));
        removeAll();
        add(new Callout(Tone.CAUTION, renames + effect, more));
        setVisible(true);
    }

    private static String describe(PastRename rename) {
        return rename.describe() + " at " + Formats.time(rename.at()) + ".";
    }
}
