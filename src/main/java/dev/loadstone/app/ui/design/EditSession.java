package dev.loadstone.app.ui.design;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.DraftSet;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.RivalChange;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.catalog.Workspace;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One user's work on one object, between opening and leaving it. */
final class EditSession {
    private final Drafts drafts;
    private WorkingCopy copy;
    private Definition edited;
    private Workspace workspace;
    private @Nullable RivalChange rival;

    /**
     * The editor's content when it was last loaded, saved or activated. What is stored may be spelled otherwise, and names
     * that differ in spelling alone are equal, so only this text tells whether there is typing to lose.
     */
    private String savedText;

    EditSession(Drafts drafts, ObjectId id) {
        this.drafts = drafts;
        this.copy = drafts.open(id);
        this.edited = copy.definition().orElseThrow(() -> new NotFound(Words.of(id.kind()), id.name()));
        this.savedText = ModelYaml.write(edited);
        this.workspace = drafts.workspace();
        this.rival = drafts.overtaking(copy).orElse(null);
    }

    /** The state that the editor's content is based on. */
    WorkingCopy copy() {
        return copy;
    }

    /** The object as it was last heard of. */
    WorkingCopy latest() {
        return rival == null ? copy : rival.now();
    }

    /** A change by someone else that the editor's content lacks. */
    Optional<RivalChange> rival() {
        return Optional.ofNullable(rival);
    }

    Workspace workspace() {
        return workspace;
    }

    Definition edited() {
        return edited;
    }

    void change(Definition definition) {
        edited = Definitions.relabel(definition, edited.name(), edited.description());
    }

    /** Takes the description too. */
    void replace(Definition definition) {
        edited = definition;
    }

    boolean isUnsaved() {
        return !savedText.equals(ModelYaml.write(edited));
    }

    /** Learns what others have done. It never changes the editor's content. Returns whether other objects have changed. */
    boolean catchUp() {
        RivalChange change = drafts.changeSince(copy).orElse(null);
        if (change != null && text(change.now()).equals(text(copy))) {
            copy = change.now();
            change = null;
        }
        rival = change == null ? drafts.overtaking(copy).orElse(null) : change;
        Workspace before = workspace;
        workspace = drafts.workspace();
        return !workspace.agreesWith(before, copy.id());
    }

    private static Optional<String> text(WorkingCopy state) {
        return state.definition().map(ModelYaml::write);
    }

    DraftSet check() {
        return workspace.check(List.of(new Edit(copy, edited)));
    }

    /** The editor's content has been saved or activated, and has made this state. */
    void stored(WorkingCopy state) {
        copy = state;
        savedText = ModelYaml.write(edited);
    }

    /** Drops the editor's content for that of the state, which must have one. */
    void load(WorkingCopy state) {
        edited = state.definition().orElseThrow();
        stored(state);
    }
}
