package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a data object holds. It never changes. */
public sealed interface Datum permits ValueNode, Struct, Rows, Pointer {
    static Datum initial(Type type) {
        if (type instanceof Structure structure) {
            return Struct.of(structure, slot -> initial(structure.typeAt(slot)));
        } else if (type instanceof TableType table) {
            return Rows.empty(table);
        }
        return type instanceof Reference reference && reference.exception() == null ? Pointer.NONE : ValueNode.ZERO;
    }

    /** A data object of the type, all of which is made from the node. */
    static Datum spread(ValueNode node, Type type) {
        if (type instanceof Structure structure) {
            return Struct.of(structure, slot -> spread(piece(node, slot), structure.typeAt(slot)));
        } else if (type instanceof TableType table) {
            return Rows.empty(table).with(RowOrigin.PLAIN, new SomeRow(piece(node, -1), spread(node, table.line())));
        }
        return node;
    }

    private static ValueNode piece(ValueNode whole, int number) {
        return new ValueNode(ValueNode.Kind.FUNCTION, number, whole.origin(), List.of(whole));
    }

    /** All the nodes in it. */
    default List<ValueNode> leaves() {
        return List.of((ValueNode) this);
    }

    default Datum mapLeaves(UnaryOperator<ValueNode> change) {
        return change.apply((ValueNode) this);
    }

    default Datum component(int slot) {
        return this == ValueNode.ZERO ? this : piece(whole(), slot);
    }

    /** One node that is made from all of it. */
    default ValueNode whole() {
        return this instanceof ValueNode node
                ? node
                : new ValueNode(ValueNode.Kind.FUNCTION, "whole", Origin.ENGINE, leaves());
    }
}
