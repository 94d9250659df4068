package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import java.util.List;

/** What code reads and sets. The compiler knows, but lies above the model, so it answers through this. */
public interface CodeUse {
    List<RuleInput> inputsOf(TransformationDefinition transformation, PlacedRule rule);

    /** Whether a routine reads that field of the rows that it is given. */
    boolean reads(Definition object, CodePart routine, Name field);

    /** Whether a routine may set that field of the rows that it gives back. */
    boolean sets(Definition object, CodePart routine, Name field);

    /** Whether a SELECT in the code reads that field of the store. */
    boolean selects(Definition object, CodePart part, Name store, Name field);
}
