package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.yaml.ModelYaml;

/** What an object is to become, and the state of it that the user has seen. */
public record Edit(WorkingCopy base, Definition definition) {
    /** The object as it is saved. */
    public static Edit of(WorkingCopy saved) {
        return new Edit(saved, saved.definition().orElseThrow());
    }

    public ObjectId id() {
        return base.id();
    }

    /** Whether the object has a draft with other content. */
    public boolean replacesDraft() {
        return base.draft() != null
                && !ModelYaml.write(base.draft().definition()).equals(ModelYaml.write(definition));
    }
}
