package dev.loadstone.service.dashboard;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.value.Name;

/** As much of an object of the model as a viewer may see. */
public record ObjectTitle(ObjectId id, String description) {
    static ObjectTitle of(Definition definition) {
        return new ObjectTitle(definition.id(), definition.description());
    }

    /** A request outlives its DTP. */
    static ObjectTitle dtp(Model model, String name) {
        ObjectId id = new ObjectId(ObjectKind.DTP, Name.ofId(name));
        return model.find(id).map(ObjectTitle::of).orElse(new ObjectTitle(id, ""));
    }

    public Name name() {
        return id.name();
    }

    public String title() {
        return description.isBlank() ? name().toString() : description;
    }
}
