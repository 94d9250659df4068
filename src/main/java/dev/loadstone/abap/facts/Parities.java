package dev.loadstone.abap.facts;

import dev.loadstone.abap.facts.symbolic.Graph;
import dev.loadstone.abap.facts.symbolic.Port;
import dev.loadstone.abap.facts.symbolic.ValueNode;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out the {@link Parity} of nodes. */
final class Parities {
    private final Set<Name> negated;
    private final Set<Name> steady;
    private final Set<Place> testingRecordMode;
    private final Map<ValueNode, Parity> found = new HashMap<>();

    /** The codes that test the record mode were written for negated rows, and are trusted with them. */
    Parities(Set<Name> negated, Set<Name> steady, Set<Place> testingRecordMode, List<ValueNode> wanted) {
        this.negated = negated;
        this.steady = steady;
        this.testingRecordMode = testingRecordMode;
        Map<ValueNode, List<ValueNode>> users = new HashMap<>();
        Deque<ValueNode> waiting = new ArrayDeque<>();
        for (ValueNode node : Graph.reached(wanted, this::inputsOf)) {
            waiting.push(node);
            inputsOf(node)
                    .forEach(input -> users.computeIfAbsent(input, unused -> new ArrayList<>())
                            .add(node));
        }
        while (!waiting.isEmpty()) {
            ValueNode node = waiting.pop();
            Parity parity = of(node).join(calculate(node));
            if (parity != of(node)) {
                found.put(node, parity);
                waiting.addAll(users.getOrDefault(node, List.of()));
            }
        }
    }

    Parity of(ValueNode node) {
        return found.getOrDefault(node, Parity.ZERO);
    }

    List<ValueNode> inputsOf(ValueNode node) {
        return node.is(ValueNode.Kind.GIVEN) || isTrusted(node) ? List.of() : node.inputs();
    }

    /** NOT, AND and choices take their origin from a part, so it says nothing about the other parts. */
    private boolean isTrusted(ValueNode node) {
        Place code = node.origin().code();
        boolean borrowed = node.is(ValueNode.Kind.NOT) || node.is(ValueNode.Kind.AND) || node.is(ValueNode.Kind.CHOICE);
        return code.equals(Place.EXIT) ? !borrowed : testingRecordMode.contains(code) && node.is(ValueNode.Kind.OUTPUT);
    }

    private Parity calculate(ValueNode node) {
        if (node.is(ValueNode.Kind.GIVEN)) {
            return negated.contains(Port.of(node).name()) ? Parity.NEGATED : Parity.STAYS;
        } else if (isTrusted(node)) {
            return node.is(ValueNode.Kind.OUTPUT) && isAmount(Port.of(node)) ? Parity.NEGATED : Parity.STAYS;
        }
        Parity parity = switch (node.kind()) {
            case CONSTANT -> node == ValueNode.ZERO ? Parity.ZERO : Parity.STAYS;
            case INPUT, OUTPUT, LOOKUP -> of(node.input(0));
            case SIGNED, PICK -> stay(node.inputsFrom(1)) ? of(node.input(0)) : Parity.UNKNOWN;
            case CHOICE, CARRIED -> stay(List.of(node.input(0))) ? joined(node.copied()) : Parity.UNKNOWN;
            case SUM -> joined(node.inputs());
            case PRODUCT -> of(node.input(0)).times(of(node.input(1)));
            case ABSOLUTE, EQUALITY -> joined(node.inputs()) == Parity.UNKNOWN ? Parity.UNKNOWN : Parity.STAYS;
            case SOURCE,
                    GIVEN,
                    CLOCK,
                    MIXED,
                    FUNCTION,
                    NOT,
                    AND,
                    SELECTOR,
                    ANY,
                    SIZE,
                    POSITION,
                    SEEN,
                    RECALLED,
                    DUPLICATE,
                    FETCHED,
                    STORED -> stay(node.inputs()) ? Parity.STAYS : Parity.UNKNOWN;
        };
        boolean ownTest = testingRecordMode.contains(node.origin().code())
                && (node.is(ValueNode.Kind.FUNCTION)
                        || node.is(ValueNode.Kind.EQUALITY)
                        || node.is(ValueNode.Kind.DUPLICATE)
                        || node.is(ValueNode.Kind.ABSOLUTE));
        return ownTest ? Parity.STAYS : parity;
    }

    private boolean isAmount(Port port) {
        return port.code().equals(RoutineKind.START.where())
                ? negated.contains(port.name())
                : port.isNumber() && !steady.contains(port.name());
    }

    private boolean stay(List<ValueNode> nodes) {
        return nodes.stream().allMatch(node -> of(node).fits(Parity.STAYS));
    }

    private Parity joined(List<ValueNode> nodes) {
        return nodes.stream().map(this::of).reduce(Parity.ZERO, Parity::join);
    }
}
