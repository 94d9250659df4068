package dev.loadstone.abap.facts;

import dev.loadstone.model.Field;
import dev.loadstone.model.Name;
import java.util.List;

/** The label of a node at a border: the field or lookup, and the routine or rule that receives or sets it. */
record Port(String code, Name name, boolean isNumber) {
    static Node node(Node.Kind kind, String code, Field field, Node value) {
        return new Node(kind, new Port(code, field.name(), field.type().isNumber()), Origin.of(code), List.of(value));
    }

    static Port of(Node node) {
        return (Port) node.label();
    }
}
