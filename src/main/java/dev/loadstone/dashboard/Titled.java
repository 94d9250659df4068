package dev.loadstone.dashboard;

import dev.loadstone.model.Definition;
import dev.loadstone.model.Model;
import dev.loadstone.model.Name;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;

/** As much of an object of the model as a viewer may see. */
public record Titled(ObjectId id, String description) {
    static Titled of(Definition definition) {
        return new Titled(definition.id(), definition.description());
    }

    /** A request outlives its DTP. */
    static Titled dtp(Model model, String name) {
        ObjectId id = new ObjectId(ObjectKind.DTP, Name.ofId(name));
        return model.find(id).map(Titled::of).orElse(new Titled(id, ""));
    }

    public Name name() {
        return id.name();
    }

    public String title() {
        return description.isBlank() ? name().toString() : description;
    }
}
