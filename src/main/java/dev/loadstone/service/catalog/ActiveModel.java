package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import java.util.Map;

/** One state of the active model. It never changes; an activation makes another. */
public record ActiveModel(Model model, Map<ObjectId, Integer> versions) {
    public ActiveModel {
        versions = Map.copyOf(versions);
    }

    /** Counts from 1; 0 for an object that is not active. */
    public int version(ObjectId id) {
        return versions.getOrDefault(id, 0);
    }

    WorkingCopy withoutDraft(ObjectId id) {
        return new WorkingCopy(id, model.find(id).orElse(null), version(id), null, 0);
    }
}
