package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;

/** The label of a node at a border: the field or lookup, and the routine or rule that receives or sets it. */
public record Port(Place code, Name name, boolean isNumber) {
    static ValueNode node(ValueNode.Kind kind, Place code, Field field, ValueNode value) {
        return new ValueNode(
                kind, new Port(code, field.name(), field.type().isNumber()), Origin.of(code), List.of(value));
    }

    public static Port of(ValueNode node) {
        return (Port) node.label();
    }
}
