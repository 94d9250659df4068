package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Conversions;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Scalar.Kind;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.abap.type.TypeRules;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.value.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds typed values from typed values: conversions, components, assignments and comparisons. */
final class Operands {

    private Operands() {}

    /** Stands in for what could not be checked. */
    static Value unknown() {
        return new Value.Aliased(new Value.Constant(Generic.UNKNOWN, Cell.NONE));
    }

    /** For a structure or table, a new one. */
    static Value initial(Type type) {
        return type.isComposite()
                ? Calls.function(Data.class, "initial", type, Calls.object(type))
                : new Value.Constant(type, Data.initial(type));
    }

    static Value convert(Value value, Type to, Position at) {
        if (!TypeRules.isConvertible(value.type(), to)) {
            throw CheckAborted.expected(at, "a value that converts to type " + to, value.type());
        }
        return convert(value, to);
    }

    /** For types that are known to be convertible. */
    static Value convert(Value value, Type to) {
        if (to instanceof Generic) {
            return cell(value);
        }
        if (value.type().equals(to)) {
            return value;
        }
        if (value instanceof Value.Constant constant && value.type() instanceof Scalar && to instanceof Scalar) {
            try {
                return new Value.Constant(to, Conversions.convert(constant.value(), constant.type(), to));
            } catch (AbapException atRunTime) {
                // A program may catch it, so it is left to happen when the statement runs.
                return new Value.Convert(value, to);
            }
        }
        return new Value.Convert(value, to);
    }

    /** A cell to read the value through. */
    static Value cell(Value value) {
        return value.type() instanceof Generic ? value : new Value.CellOf(value, Generic.ANY);
    }

    /** A cell to write the place through. */
    static Value address(Value place) {
        return place.type() instanceof Generic
                ? place
                : new Value.Content(new Value.CellOf(place, Reference.TO_DATA), Generic.ANY);
    }

    /** The generic data object itself as one of a known type, which is checked when it runs. */
    static Value typed(Value cell, Type type) {
        return new Value.Content(Calls.method(cell, "typed", cell.type(), Calls.object(type)), type);
    }

    static Value component(Value structure, int slot) {
        Value component = new Value.Component(structure, slot);
        return structure instanceof Value.Constant constant && constant.value() instanceof Row row
                ? new Value.Constant(component.type(), row.get(slot))
                : component;
    }

    static Value component(Value base, Identifier name) {
        Value value = base;
        for (String part : name.path()) {
            if (value.type() instanceof Generic generic) {
                Type type = generic == Generic.UNKNOWN ? generic : Generic.ANY;
                value = new Value.Aliased(Calls.method(value, "required", type, Calls.string(part)));
            } else if (!(value.type() instanceof Structure structure)) {
                throw CheckAborted.expected(name.at(), "a structure before -" + part, value.type());
            } else if (structure.groups().containsKey(part)) {
                throw CheckAborted.unsupported(name.at(), "Using the included group " + part + " as a whole");
            } else if (structure.slotOf(part) < 0) {
                throw CheckAborted.unknown(name.at(), "component", part, structure.names());
            } else {
                value = component(value, structure.slotOf(part));
            }
        }
        return value;
    }

    static Step assign(Value target, Value value, Position at) {
        if (target.type() instanceof TableType
                && value.type() instanceof TableType
                && TypeRules.isConvertible(value.type(), target.type())) {
            return new Step.Assign(target, value);
        }
        return new Step.Assign(target, convert(value, target.type(), at));
    }

    static Step clear(Value target) {
        return switch (target.type().category()) {
            case GENERIC, TABLE -> Calls.run(target, "clear");
            case SCALAR, STRUCTURE, REFERENCE, INTERNAL -> new Step.Assign(target, initial(target.type()));
        };
    }

    static Value isInitial(Value value) {
        return switch (value.type().category()) {
            case SCALAR -> new Value.Compare(Value.Relation.EQ, value, initial(value.type()));
            case TABLE -> compare(Value.Relation.EQ, TableOperands.size(value), 0);
            case STRUCTURE, REFERENCE, GENERIC, INTERNAL -> Calls.method(cell(value), "isInitial", Internal.BOOLEAN);
        };
    }

    static Value compare(Value.Relation relation, Value integer, int other) {
        return new Value.Compare(relation, integer, Calls.integer(other));
    }

    static Value plus(Value integer, int amount) {
        return new Value.Arithmetic(Operator.ADD, integer, Calls.integer(amount));
    }

    static Value anyOf(List<Value> conditions) {
        if (conditions.size() < 2) {
            return conditions.isEmpty() ? Calls.FALSE : conditions.get(0);
        }
        int half = conditions.size() / 2;
        return new Value.Or(anyOf(conditions.subList(0, half)), anyOf(conditions.subList(half, conditions.size())));
    }

    /** Compares by ABAP's rules for the two types. */
    static Value compare(Value.Relation relation, Value left, Value right, Position at) {
        Type one = left.type();
        Type other = right.type();
        boolean asTheyAre = switch (one.category()) {
            case STRUCTURE -> one.isCompatibleWith(other);
            case REFERENCE -> other instanceof Reference;
            case SCALAR, TABLE, GENERIC -> false;
            case INTERNAL -> throw incomparable(one, other, at);
        };
        if (asTheyAre) {
            return new Value.Compare(relation, left, right);
        }
        if (Comparisons.asField(one) instanceof Scalar first && Comparisons.asField(other) instanceof Scalar second) {
            if ((first.isEnumerated() || second.isEnumerated()) && !first.equals(second)) {
                throw incomparable(one, other, at);
            }
            Scalar common = TypeRules.comparison(first, second);
            Value fitted = asDigitsOf(right, first);
            return fitted != null
                    ? new Value.Compare(relation, left, fitted)
                    : new Value.Compare(relation, comparand(left, second, common), comparand(right, first, common));
        }
        if (!TypeRules.isConvertible(other, one)) {
            throw incomparable(one, other, at);
        }
        return compare(relation, Calls.function(Comparisons.class, "cells", Scalar.INT, cell(left), cell(right)), 0);
    }

    private static CheckAborted incomparable(Type one, Type other, Position at) {
        return CheckAborted.expected(at, "a value that can be compared with type " + one, other);
    }

    /** A literal that a numeric text can hold exactly is compared as such a text, which needs no arithmetic. */
    private static @Nullable Value asDigitsOf(Value value, Scalar other) {
        boolean fits = other.is(Kind.N)
                && value instanceof Value.Constant constant
                && (value.type().is(Kind.C) || value.type().is(Kind.I))
                && Texts.isDigits(constant.value().toString())
                && constant.value().toString().length() <= other.length();
        return fits ? convert(value, other) : null;
    }

    private static Value comparand(Value value, Scalar other, Scalar common) {
        if (value.type().is(Kind.C) && common.is(Kind.C) && !other.is(Kind.T)) {
            return value;
        }
        return convert(
                value.type() instanceof Scalar own ? convert(value, TypeRules.comparand(own, other)) : value, common);
    }
}
