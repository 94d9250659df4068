package dev.loadstone.service.catalog;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.yaml.ModelYaml;
import java.util.List;

/**
 * What activating a definition would do to the export.
 *
 * @param before empty for a new object
 */
public record ObjectChange(Definition definition, String before, String after) {
    static List<ObjectChange> between(Model active, List<Definition> given) {
        Model next = active.with(given);
        return given.stream()
                .map(definition -> new ObjectChange(
                        definition,
                        active.find(definition.id())
                                .map(old -> exported(active, old))
                                .orElse(""),
                        exported(next, definition)))
                .toList();
    }

    /** Proposed rules are spelled out here and not when stored, so that they follow later changes to the fields. */
    static String exported(Model model, Definition definition) {
        return ModelYaml.write(
                definition instanceof TransformationDefinition transformation
                        ? TransformationPlanner.withProposedRules(model, transformation)
                        : definition);
    }

    public boolean isNew() {
        return before.isEmpty();
    }

    public boolean isChange() {
        return !before.equals(after);
    }
}
