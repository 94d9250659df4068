package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a data object holds. It never changes. */
public sealed interface Datum permits ValueNode, Struct, Rows, Pointer {
    static Datum initial(Type type) {
        return switch (type) {
            case Structure structure -> Struct.of(structure, slot -> initial(structure.typeAt(slot)));
            case TableType table -> Rows.empty(table);
            case Reference ignored -> Pointer.NONE;
            case Scalar ignored -> ValueNode.ZERO;
            case Generic ignored -> ValueNode.ZERO;
            case Internal ignored -> ValueNode.ZERO;
        };
    }

    /** A data object of the type, all of which is made from the node. */
    static Datum spread(ValueNode node, Type type) {
        return switch (type) {
            case Structure structure -> Struct.of(structure, slot -> spread(piece(node, slot), structure.typeAt(slot)));
            case TableType table ->
                Rows.empty(table).with(RowOrigin.PLAIN, new SomeRow(piece(node, -1), spread(node, table.line())));
            case Scalar ignored -> node;
            case Reference ignored -> node;
            case Generic ignored -> node;
            case Internal ignored -> node;
        };
    }

    private static ValueNode piece(ValueNode whole, int number) {
        return new ValueNode(ValueNode.Kind.FUNCTION, number, whole.origin(), List.of(whole));
    }

    /** All the nodes in it. */
    List<ValueNode> leaves();

    Datum mapLeaves(UnaryOperator<ValueNode> change);

    default Datum component(int slot) {
        return this == ValueNode.ZERO ? this : piece(whole(), slot);
    }

    /** One node that is made from all of it. */
    default ValueNode whole() {
        return this instanceof ValueNode node
                ? node
                : new ValueNode(ValueNode.Kind.FUNCTION, ValueNode.WHOLE, Origin.ENGINE, leaves());
    }
}
