package dev.loadstone.app.ui.design;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Definitions;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.WorkingCopy;

/** One user's work on one object, between opening and leaving it. */
final class EditSession {
    private final Drafts drafts;
    private WorkingCopy copy;
    private Definition edited;

    EditSession(Drafts drafts, ObjectId id) {
        this.drafts = drafts;
        this.copy = drafts.open(id);
        this.edited = copy.definition().orElseThrow(() -> new NotFound(Words.of(id.kind()), id.name()));
    }

    WorkingCopy copy() {
        return copy;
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

    /** Compared as text, since names that differ in spelling alone are equal. */
    boolean isUnsaved() {
        return !copy.definition().map(ModelYaml::write).orElse("").equals(ModelYaml.write(edited));
    }

    void save() {
        if (isUnsaved()) {
            copy = drafts.save(copy, edited);
        }
    }

    void activate() {
        copy = drafts.activate(copy, edited);
    }

    void discardDraft() {
        copy = drafts.discard(copy);
        edited = copy.definition().orElse(edited);
    }

    /** The next save or activation replaces what someone else has done. */
    void buildOn(WorkingCopy theirs) {
        copy = theirs;
    }
}
