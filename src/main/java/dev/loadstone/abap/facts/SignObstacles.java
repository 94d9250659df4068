package dev.loadstone.abap.facts;

import dev.loadstone.abap.facts.symbolic.Graph;
import dev.loadstone.abap.facts.symbolic.Label;
import dev.loadstone.abap.facts.symbolic.NumberNodes;
import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.abap.facts.symbolic.Origin;
import dev.loadstone.abap.facts.symbolic.Port;
import dev.loadstone.abap.facts.symbolic.RulesRun;
import dev.loadstone.abap.facts.symbolic.ValueNode;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.Operator;
import dev.loadstone.model.definition.Rule;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the place that gives a value the wrong {@link Parity}, and says what happens there. */
record SignObstacles(Parities parities) {
    /** {@code rule} is blamed if no code is. */
    Optional<Obstacle> of(ValueNode value, Parity wanted, String field, Origin rule) {
        Parity parity = parities.of(value);
        if (parity.fits(wanted)) {
            return Optional.empty();
        } else if (parity == Parity.UNKNOWN) {
            return Optional.of(unknown(value, rule));
        }
        Origin setter = Graph.originals(value).stream()
                .filter(node -> node.is(ValueNode.Kind.OUTPUT))
                .map(ValueNode::origin)
                .findFirst()
                .orElse(rule);
        return Optional.of(
                parity == Parity.NEGATED
                        ? setter.obstacle("makes " + field + " from " + name(value) + ", whose sign changes")
                        : unsigned(value, field, setter));
    }

    /** The nodes with the value's parity that it is made from, nearest first. */
    private Set<ValueNode> alike(ValueNode value) {
        return Graph.reached(
                List.of(value),
                node -> parities.inputsOf(node).stream()
                        .filter(input -> parities.of(input) == parities.of(value))
                        .toList());
    }

    private Obstacle unknown(ValueNode value, Origin rule) {
        Set<ValueNode> unknown = alike(value);
        ValueNode cause = unknown.stream()
                .filter(node -> node.inputs().stream().noneMatch(unknown::contains))
                .findFirst()
                .or(() -> unknown.stream()
                        .filter(node -> with(node, Parity.NEGATED) != null)
                        .findFirst())
                .orElse(value);
        String number = name(Objects.requireNonNullElse(with(cause, Parity.NEGATED), cause));
        ValueNode steady = cause.copied().stream()
                .filter(arm -> parities.of(arm) == Parity.STAYS)
                .findFirst()
                .orElse(with(cause, Parity.STAYS));
        String other = steady == null ? "0" : name(steady);
        String reason;
        if (cause.is(ValueNode.Kind.SUM)) {
            reason = cause.label() == Operator.ADD
                    ? "adds " + name(cause.input(1)) + " to " + name(cause.input(0))
                    : "subtracts " + name(cause.input(1)) + " from " + name(cause.input(0));
        } else if (cause.label() instanceof Value.Relation) {
            reason = "compares " + name(cause.input(0)) + " with " + name(cause.input(1));
        } else if (cause.is(ValueNode.Kind.CHOICE) || cause.is(ValueNode.Kind.CARRIED)) {
            reason = "gives " + number + " for some rows and " + other + " for others";
        } else if (cause.label() instanceof Label label) {
            reason = label.verb() + " " + number;
        } else if (cause.label() instanceof NumberNodes.Converted) {
            reason = "turns " + number + " into text";
        } else {
            reason = "uses " + number + " in a way that depends on its sign";
        }
        return placeOf(cause, steady == null ? rule : placeOf(steady, rule)).obstacle(reason);
    }

    private Obstacle unsigned(ValueNode value, String field, Origin setter) {
        Set<ValueNode> steady = Graph.reached(
                List.of(value),
                node -> node.copied().isEmpty()
                        ? parities.inputsOf(node).stream()
                                .filter(input -> parities.of(input) == Parity.STAYS)
                                .toList()
                        : node.copied());
        for (ValueNode node : steady) {
            if (node.is(ValueNode.Kind.PRODUCT) && with(node, Parity.NEGATED) != null) {
                String verb = node.label() == Operator.MULTIPLY ? "multiplies " : "divides ";
                return node.origin().obstacle(verb + name(node.input(0)) + " by " + name(node.input(1)));
            } else if (node.is(ValueNode.Kind.ABSOLUTE) && with(node, Parity.NEGATED) != null) {
                return node.origin().obstacle("takes the absolute value of " + name(node.input(0)));
            }
        }
        return setter.obstacle("makes " + field + " from " + name(value) + ", which keeps its sign");
    }

    private static Origin placeOf(ValueNode node, Origin otherwise) {
        return node.origin().where().isEmpty() ? otherwise : node.origin();
    }

    private @Nullable ValueNode with(ValueNode node, Parity parity) {
        return node.inputs().stream()
                .filter(input -> parities.of(input) == parity)
                .findFirst()
                .orElse(null);
    }

    /** The field or constant that stands for a value in a message. */
    private String name(ValueNode value) {
        if (value == ValueNode.ZERO) {
            return "0";
        }
        Set<ValueNode> parts = Graph.reached(
                List.of(value), node -> node.copied().isEmpty() ? parities.inputsOf(node) : node.copied());
        for (ValueNode node : parts.stream()
                .filter(part -> parities.of(part) == parities.of(value))
                .toList()) {
            if (node.is(ValueNode.Kind.INPUT) || node.is(ValueNode.Kind.GIVEN)) {
                return Port.of(node).name().toString();
            } else if (node.label() instanceof Rule.FromLookup looked) {
                return looked.lookup() + "." + looked.field();
            } else if (node.label() instanceof RulesRun.Constant constant) {
                return "the constant " + constant.text();
            }
        }
        return parts.stream().allMatch(node -> !node.inputs().isEmpty() || node.label() instanceof BigDecimal)
                ? parts.stream()
                        .filter(node -> node.label() instanceof BigDecimal)
                        .map(node -> ((BigDecimal) node.label()).toPlainString())
                        .findFirst()
                        .orElse("another value")
                : "another value";
    }
}
