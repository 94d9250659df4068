package dev.loadstone.model.flow;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What code reads and sets. The compiler knows, but lies above the model, so it answers through this. */
public interface CodeUse {
    List<RuleInput> inputsOf(TransformationDefinition transformation, PlacedRule rule);

    /** Whether a routine reads that field of the rows that it is given. */
    boolean reads(Definition object, CodePart routine, Name field);

    /** Whether a routine may set that field of the rows that it gives back. */
    boolean sets(Definition object, CodePart routine, Name field);

    /** Whether a SELECT in the code reads that field of the store. */
    boolean selects(Definition object, CodePart part, Name store, Name field);

    /** The areas that a routine or rule attaches to. */
    List<AreaDefinition> areas(TransformationDefinition transformation, Place where);

    /** The fields that the SELECTs behind an area read, by their stores. */
    Map<Name, Set<Name>> selectedFor(AreaDefinition area);
}
