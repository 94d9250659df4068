package dev.loadstone.abap.facts.symbolic;

import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of constants, conversions, arithmetic and comparisons. */
public record NumberNodes(Machine machine) {
    /** A value of sy-subrc that is not 0. */
    static final ValueNode FAILURE = new ValueNode(ValueNode.Kind.FUNCTION, "failure", Origin.ENGINE, List.of());

    private static final int DEEPEST_CHOICE = 6;

    /** The label of a conversion. */
    public record Converted(Type to) {}

    static Datum constant(Object value, Type type) {
        return switch (type) {
            case Internal ignored when value instanceof Boolean flag -> flag ? ValueNode.TRUE : ValueNode.FALSE;
            case Structure structure
            when value instanceof Row row ->
                Struct.of(structure, slot -> constant(row.get(slot), structure.typeAt(slot)));
            case TableType ignored when value instanceof Table table && table.size() == 0 -> Datum.initial(type);
            case Reference ignored -> Datum.initial(type);
            case Scalar scalar
            when value instanceof Number number -> {
                BigDecimal exact = value instanceof Long units && scalar.is(Scalar.Kind.P)
                        ? BigDecimal.valueOf(units, scalar.decimals())
                        : new BigDecimal(number.toString());
                yield exact.signum() == 0 ? ValueNode.ZERO : ValueNode.constant(exact.stripTrailingZeros());
            }
            case Scalar scalar -> value.equals(scalar.initialValue()) ? ValueNode.ZERO : ValueNode.constant(value);
            case Structure ignored -> Datum.spread(ValueNode.constant(value), type);
            case TableType ignored -> Datum.spread(ValueNode.constant(value), type);
            case Generic ignored -> Datum.spread(ValueNode.constant(value), type);
            case Internal ignored -> Datum.spread(ValueNode.constant(value), type);
        };
    }

    Datum convert(Datum value, Type from, Type to) {
        return switch (to) {
            case Scalar scalar
            when from instanceof Scalar given && given.isEnumerated() && !given.equals(scalar) ->
                machine.function(List.of("name", given, scalar), value.whole());
            case Scalar scalar ->
                value instanceof ValueNode node ? convert(node, from, scalar) : reshaped(value, from, to);
            case Structure structure -> toStructure(value, from, structure);
            case TableType table -> toTable(value, from, table);
            case Reference reference -> ObjectCalls.cast(machine, value, from, reference);
            case Generic ignored -> value;
            case Internal ignored -> value;
        };
    }

    private Datum toStructure(Datum value, Type from, Structure to) {
        if (!(value instanceof Struct struct) || !fits(struct, to)) {
            return reshaped(value, from, to);
        }
        return struct.type().equals(to)
                ? struct
                : Struct.of(
                        to,
                        slot -> convert(struct.component(slot), struct.type().typeAt(slot), to.typeAt(slot)));
    }

    private Datum toTable(Datum value, Type from, TableType to) {
        if (!(value instanceof Rows rows)) {
            return reshaped(value, from, to);
        }
        Rows typed = to.isGeneric() ? rows : new Rows(to, rows.parts(), rows.order());
        return typed.mapParts((share, part) -> new SomeRow(
                part.exists(),
                convert(part.row(), rows.type().line(), typed.type().line())));
    }

    private Datum reshaped(Datum value, Type from, Type to) {
        return value == ValueNode.ZERO && from.isComposite()
                ? Datum.initial(to)
                : Datum.spread(machine.function(to, machine.memory().whole(value)), to);
    }

    /** The line of a table without structure has one component. */
    private static boolean fits(Struct struct, Structure to) {
        return to.isCompatibleWith(struct.type())
                || (to.size() == 1 && struct.type().size() == 1);
    }

    ValueNode convert(ValueNode value, Type from, Scalar to) {
        if (from instanceof Scalar scalar && keepsValue(scalar, to)) {
            return value;
        } else if (value == ValueNode.ZERO && (to.isNumeric() || (isText(from) && isText(to)))) {
            return value;
        }
        return machine.steps()
                .mayFail(machine.node(
                        to.isNumeric() ? ValueNode.Kind.SIGNED : ValueNode.Kind.FUNCTION,
                        new Converted(to),
                        List.of(value)));
    }

    private static boolean keepsValue(Scalar from, Scalar to) {
        if (from.equals(to) || (from.isNumeric() && to.is(Scalar.Kind.EXACT))) {
            return true;
        } else if (from.is(Scalar.Kind.I)) {
            return to.is(Scalar.Kind.INT8) || (to.is(Scalar.Kind.I) && to.length() >= from.length());
        }
        return from.is(Scalar.Kind.C)
                && (to.is(Scalar.Kind.STRING) || (to.is(Scalar.Kind.C) && to.length() >= from.length()));
    }

    private static boolean isText(Type type) {
        return type.is(Scalar.Kind.C) || type.is(Scalar.Kind.STRING);
    }

    ValueNode calculate(Operator operator, ValueNode left, ValueNode right) {
        ValueNode.Kind kind = switch (operator) {
            case ADD, SUBTRACT -> ValueNode.Kind.SUM;
            case MULTIPLY, DIVIDE -> ValueNode.Kind.PRODUCT;
            case DIV, MOD, POWER -> ValueNode.Kind.FUNCTION;
        };
        return machine.steps().mayFail(machine.node(kind, operator, List.of(left, right)));
    }

    ValueNode compare(Value.Relation relation, ValueNode left, ValueNode right) {
        machine.notes().tested.addAll(List.of(left, right));
        return compare(relation, left, right, 0);
    }

    /** A structure counts as tested as a whole, and not field by field. */
    ValueNode allInitial(Datum value) {
        machine.notes().tested.add(value.whole());
        return ConditionAlgebra.and(value.leaves().stream()
                .map(leaf -> compare(Value.Relation.EQ, leaf, ValueNode.ZERO, 0))
                .toList());
    }

    /** A test of a flag, such as sy-subrc, becomes the test that set the flag. */
    private ValueNode compare(Value.Relation relation, ValueNode left, ValueNode right, int depth) {
        if (relation == Value.Relation.NE) {
            return ConditionAlgebra.not(compare(Value.Relation.EQ, left, right, depth));
        } else if (right.is(ValueNode.Kind.CONSTANT) && isFlag(left) && depth < DEEPEST_CHOICE) {
            return ConditionAlgebra.testChoice(
                    left.input(0),
                    compare(relation, left.input(1), right, depth + 1),
                    compare(relation, left.input(2), right, depth + 1));
        }
        ValueNode decided = decided(relation, left, right);
        ValueNode.Kind kind = relation == Value.Relation.EQ ? ValueNode.Kind.EQUALITY : ValueNode.Kind.FUNCTION;
        return decided != null ? decided : machine.node(kind, relation, List.of(left, right));
    }

    private static boolean isFlag(ValueNode node) {
        return node.is(ValueNode.Kind.CHOICE)
                && node.copied().stream().anyMatch(arm -> arm.is(ValueNode.Kind.CONSTANT) || arm == FAILURE);
    }

    private static @Nullable ValueNode decided(Value.Relation relation, ValueNode left, ValueNode right) {
        BigDecimal number = number(right);
        if (left.is(ValueNode.Kind.CONSTANT) && right.is(ValueNode.Kind.CONSTANT)) {
            BigDecimal first = number(left);
            if (first != null && number != null) {
                return truth(relation, first.compareTo(number));
            }
            boolean texts =
                    Stream.of(left, right).allMatch(side -> side.label() instanceof String text && !text.endsWith(" "));
            return texts && relation == Value.Relation.EQ
                    ? truth(relation, NodeEquivalence.same(left, right) ? 0 : 1)
                    : null;
        } else if (left == FAILURE && right == ValueNode.ZERO) {
            return truth(relation, 1);
        } else if (left.is(ValueNode.Kind.POSITION) && right == ValueNode.ZERO && relation != Value.Relation.EQ) {
            return relation == Value.Relation.LT || relation == Value.Relation.GE
                    ? ConditionAlgebra.testChoice(left.input(0), truth(relation, 1), truth(relation, -1))
                    : null;
        } else if (left.is(ValueNode.Kind.SIZE) && number != null) {
            // It asks only for emptiness if all sizes from 1 on give one answer.
            ValueNode filled = truth(relation, BigDecimal.ONE.compareTo(number));
            return number.compareTo(BigDecimal.ONE) <= 0 && filled == truth(relation, 1)
                    ? ConditionAlgebra.testChoice(left.input(0), filled, truth(relation, -number.signum()))
                    : null;
        }
        return null;
    }

    private static @Nullable BigDecimal number(ValueNode node) {
        return node == ValueNode.ZERO
                ? BigDecimal.ZERO
                : node.is(ValueNode.Kind.CONSTANT) && node.label() instanceof BigDecimal number ? number : null;
    }

    private static ValueNode truth(Value.Relation relation, int sign) {
        boolean holds = switch (relation) {
            case EQ -> sign == 0;
            case NE -> sign != 0;
            case LT -> sign < 0;
            case LE -> sign <= 0;
            case GT -> sign > 0;
            case GE -> sign >= 0;
        };
        return holds ? ValueNode.TRUE : ValueNode.FALSE;
    }
}
