package dev.loadstone.abap.facts;

import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a data object holds. It never changes. */
sealed interface Datum permits Node, Struct, Rows, Pointer {
    static Datum initial(Type type) {
        if (type instanceof Structure structure) {
            return Struct.of(structure, slot -> initial(structure.typeAt(slot)));
        } else if (type instanceof TableType table) {
            return Rows.empty(table);
        }
        return type instanceof Reference reference && reference.exception() == null ? Pointer.NONE : Node.ZERO;
    }

    /** A data object of the type, all of which is made from the node. */
    static Datum spread(Node node, Type type) {
        if (type instanceof Structure structure) {
            return Struct.of(structure, slot -> spread(piece(node, slot), structure.typeAt(slot)));
        } else if (type instanceof TableType table) {
            return Rows.empty(table).with(Share.PLAIN, new Part(piece(node, -1), spread(node, table.line())));
        }
        return node;
    }

    private static Node piece(Node whole, int number) {
        return new Node(Node.Kind.FUNCTION, number, whole.origin(), List.of(whole));
    }

    /** All the nodes in it. */
    default List<Node> leaves() {
        return List.of((Node) this);
    }

    default Datum mapLeaves(UnaryOperator<Node> change) {
        return change.apply((Node) this);
    }

    default Datum component(int slot) {
        return this == Node.ZERO ? this : piece(whole(), slot);
    }

    /** One node that is made from all of it. */
    default Node whole() {
        return this instanceof Node node ? node : new Node(Node.Kind.FUNCTION, "whole", Origin.ENGINE, leaves());
    }
}
