package dev.loadstone.service.advice.trial;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.LookupDefinition.Strategy;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The strategy is for all declared lookups; null leaves each its own. */
public record TrialSettings(
        int packageSize, int workers, @Nullable Strategy strategy) {

    Definition appliedTo(Definition object) {
        return switch (object.kind()) {
            case DTP -> ((DtpDefinition) object).withExecution(packageSize, workers);
            case TRANSFORMATION -> appliedTo((TransformationDefinition) object);
            case CONNECTION, LIBRARY, AREA, SOURCE, STORE, CHAIN -> object;
        };
    }

    TransformationDefinition appliedTo(TransformationDefinition transformation) {
        Strategy chosen = strategy;
        if (chosen == null) {
            return transformation;
        }
        Map<Name, LookupDefinition> lookups = new LinkedHashMap<>(transformation.lookups());
        lookups.replaceAll((name, lookup) -> lookup.withStrategy(chosen));
        return transformation.withLookups(lookups);
    }
}
