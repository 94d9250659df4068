package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;

/** Decides which data objects a field symbol or a parameter can stand for. */
final class Pointers {

    private Pointers() {}

    static Step bind(Value.Var pointer, Value object, Position at) {
        return new Step.Bind(pointer, fitted(pointer.type(), object, at));
    }

    /** The data object as what a pointer of the type can stand for. */
    static Value fitted(Type wanted, Value object, Position at) {
        Type found = object.type();
        if (found instanceof Generic) {
            return wanted instanceof Generic ? object : Operands.typed(object, wanted);
        }
        if (found instanceof TableType table
                && table.isGeneric()
                && wanted instanceof TableType other
                && !other.isGeneric()) {
            return Operands.typed(Operands.cell(object), wanted);
        }
        if (!fits(wanted, found)) {
            throw CheckAborted.expected(at, "a data object of type " + wanted, found);
        }
        return object;
    }

    static boolean fits(Type wanted, Type found) {
        if (wanted instanceof TableType table && table.isGeneric() && found instanceof TableType other) {
            return other.isGeneric()
                    || switch (table.kind()) {
                        case ANY -> true;
                        case INDEX -> other.kind() != TableType.Kind.HASHED;
                        case STANDARD, SORTED, HASHED -> table.kind() == other.kind();
                    };
        }
        return wanted instanceof Generic generic
                ? generic.admits(found)
                : wanted.isCompatibleWith(found) || isUnknown(wanted) || isUnknown(found);
    }

    private static boolean isUnknown(Type type) {
        return switch (type) {
            case TableType table -> isUnknown(table.row());
            case Structure structure ->
                structure.components().stream().anyMatch(component -> isUnknown(component.type()));
            case Generic generic -> generic == Generic.UNKNOWN;
            case Scalar ignored -> false;
            case Reference ignored -> false;
            case Internal ignored -> false;
        };
    }
}
