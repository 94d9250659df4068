package dev.loadstone.abap.facts;

import dev.loadstone.abap.query.Criterion;
import dev.loadstone.abap.runtime.Operator;
import dev.loadstone.abap.runtime.Table;
import dev.loadstone.abap.tree.Value;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.Internal;
import dev.loadstone.abap.type.Reference;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.row.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of constants, conversions, arithmetic and comparisons. */
record Numbers(Machine machine) {
    /** A value of sy-subrc that is not 0. */
    static final Node FAILURE = new Node(Node.Kind.FUNCTION, "failure", Origin.ENGINE, List.of());

    private static final int DEEPEST_CHOICE = 6;

    /** The label of a conversion. */
    record Converted(Type to) {}

    static Datum constant(Object value, Type type) {
        if (value instanceof Boolean flag) {
            return flag ? Node.TRUE : Node.FALSE;
        } else if (value instanceof Row row && type instanceof Structure structure) {
            return Struct.of(structure, slot -> constant(row.get(slot), structure.typeAt(slot)));
        } else if (type instanceof Reference || (value instanceof Table table && table.size() == 0)) {
            return Datum.initial(type);
        } else if (value instanceof Number number && type instanceof Scalar scalar) {
            BigDecimal exact = value instanceof Long units && scalar.is(Scalar.Kind.P)
                    ? BigDecimal.valueOf(units, scalar.decimals())
                    : new BigDecimal(number.toString());
            return exact.signum() == 0 ? Node.ZERO : Node.constant(exact.stripTrailingZeros());
        }
        boolean initial = type instanceof Scalar scalar && value.equals(scalar.initialValue());
        return initial ? Node.ZERO : Datum.spread(Node.constant(value), type);
    }

    Datum convert(Datum value, Type from, Type to) {
        if (to instanceof Generic || to instanceof Internal || to instanceof Reference) {
            return value;
        } else if (value instanceof Rows rows && to instanceof TableType table) {
            Rows typed = table.isGeneric() ? rows : new Rows(table, rows.parts(), rows.order());
            return typed.mapParts((share, part) -> new Part(
                    part.exists(),
                    convert(part.row(), rows.type().line(), typed.type().line())));
        } else if (value instanceof Struct struct && to instanceof Structure structure && fits(struct, structure)) {
            return struct.type().equals(structure)
                    ? struct
                    : Struct.of(
                            structure,
                            slot -> convert(
                                    struct.component(slot), struct.type().typeAt(slot), structure.typeAt(slot)));
        } else if (value instanceof Node node && to instanceof Scalar scalar) {
            return convert(node, from, scalar);
        }
        return value == Node.ZERO && from.isComposite()
                ? Datum.initial(to)
                : Datum.spread(machine.function(to, machine.memory().whole(value)), to);
    }

    /** The line of a table without structure has one component. */
    private static boolean fits(Struct struct, Structure to) {
        return to.isCompatibleWith(struct.type())
                || (to.size() == 1 && struct.type().size() == 1);
    }

    Node convert(Node value, Type from, Scalar to) {
        if (from instanceof Scalar scalar && keepsValue(scalar, to)) {
            return value;
        } else if (value == Node.ZERO && (to.isNumeric() || (isText(from) && isText(to)))) {
            return value;
        }
        return machine.steps()
                .mayFail(machine.node(
                        to.isNumeric() ? Node.Kind.SIGNED : Node.Kind.FUNCTION, new Converted(to), List.of(value)));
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

    Node calculate(Operator operator, Node left, Node right) {
        Node.Kind kind = switch (operator) {
            case ADD, SUBTRACT -> Node.Kind.SUM;
            case MULTIPLY, DIVIDE -> Node.Kind.PRODUCT;
            case DIV, MOD, POWER -> Node.Kind.FUNCTION;
        };
        return machine.steps().mayFail(machine.node(kind, operator, List.of(left, right)));
    }

    Node compare(Value.Relation relation, Node left, Node right) {
        machine.notes().tested.addAll(List.of(left, right));
        return compare(relation, left, right, 0);
    }

    /** A test of a flag, such as sy-subrc, becomes the test that set the flag. */
    private Node compare(Value.Relation relation, Node left, Node right, int depth) {
        if (relation == Value.Relation.NE) {
            return Logic.not(compare(Value.Relation.EQ, left, right, depth));
        } else if (right.is(Node.Kind.CONSTANT) && isFlag(left) && depth < DEEPEST_CHOICE) {
            return Logic.testChoice(
                    left.input(0),
                    compare(relation, left.input(1), right, depth + 1),
                    compare(relation, left.input(2), right, depth + 1));
        }
        Node decided = decided(relation, left, right);
        Node.Kind kind = relation == Value.Relation.EQ ? Node.Kind.EQUALITY : Node.Kind.FUNCTION;
        return decided != null ? decided : machine.node(kind, relation, List.of(left, right));
    }

    private static boolean isFlag(Node node) {
        return node.is(Node.Kind.CHOICE)
                && node.copied().stream().anyMatch(arm -> arm.is(Node.Kind.CONSTANT) || arm == FAILURE);
    }

    private static @Nullable Node decided(Value.Relation relation, Node left, Node right) {
        BigDecimal number = number(right);
        if (left.is(Node.Kind.CONSTANT) && right.is(Node.Kind.CONSTANT)) {
            BigDecimal first = number(left);
            if (first != null && number != null) {
                return truth(relation, first.compareTo(number));
            }
            boolean texts =
                    Stream.of(left, right).allMatch(side -> side.label() instanceof String text && !text.endsWith(" "));
            return texts && relation == Value.Relation.EQ ? truth(relation, Likeness.same(left, right) ? 0 : 1) : null;
        } else if (left == FAILURE && right == Node.ZERO) {
            return truth(relation, 1);
        } else if (left.is(Node.Kind.POSITION) && right == Node.ZERO && relation != Value.Relation.EQ) {
            return relation == Value.Relation.LT || relation == Value.Relation.GE
                    ? Logic.testChoice(left.input(0), truth(relation, 1), truth(relation, -1))
                    : null;
        } else if (left.is(Node.Kind.SIZE) && number != null) {
            // It asks only for emptiness if all sizes from 1 on give one answer.
            Node filled = truth(relation, BigDecimal.ONE.compareTo(number));
            return number.compareTo(BigDecimal.ONE) <= 0 && filled == truth(relation, 1)
                    ? Logic.testChoice(left.input(0), filled, truth(relation, -number.signum()))
                    : null;
        }
        return null;
    }

    private static @Nullable BigDecimal number(Node node) {
        return node == Node.ZERO
                ? BigDecimal.ZERO
                : node.is(Node.Kind.CONSTANT) && node.label() instanceof BigDecimal number ? number : null;
    }

    private static Node truth(Value.Relation relation, int sign) {
        return Criterion.Relation.valueOf(relation.name()).holds(sign) ? Node.TRUE : Node.FALSE;
    }
}
