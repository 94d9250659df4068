package dev.loadstone.abap.facts;

import dev.loadstone.model.Name;
import dev.loadstone.model.RoutineKind;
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
    private final Set<String> testingRecordMode;
    private final Map<Node, Parity> found = new HashMap<>();

    /** The codes that test the record mode were written for negated rows, and are trusted with them. */
    Parities(Set<Name> negated, Set<Name> steady, Set<String> testingRecordMode, List<Node> wanted) {
        this.negated = negated;
        this.steady = steady;
        this.testingRecordMode = testingRecordMode;
        Map<Node, List<Node>> users = new HashMap<>();
        Deque<Node> waiting = new ArrayDeque<>();
        for (Node node : Graph.reached(wanted, this::inputsOf)) {
            waiting.push(node);
            inputsOf(node)
                    .forEach(input -> users.computeIfAbsent(input, unused -> new ArrayList<>())
                            .add(node));
        }
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            Parity parity = of(node).join(calculate(node));
            if (parity != of(node)) {
                found.put(node, parity);
                waiting.addAll(users.getOrDefault(node, List.of()));
            }
        }
    }

    Parity of(Node node) {
        return found.getOrDefault(node, Parity.ZERO);
    }

    List<Node> inputsOf(Node node) {
        return node.is(Node.Kind.GIVEN) || isTrusted(node) ? List.of() : node.inputs();
    }

    /** NOT, AND and choices take their origin from a part, so it says nothing about the other parts. */
    private boolean isTrusted(Node node) {
        String code = node.origin().code();
        boolean borrowed = node.is(Node.Kind.NOT) || node.is(Node.Kind.AND) || node.is(Node.Kind.CHOICE);
        return code.equals(PackageRun.EXIT) ? !borrowed : testingRecordMode.contains(code) && node.is(Node.Kind.OUTPUT);
    }

    private Parity calculate(Node node) {
        if (node.is(Node.Kind.GIVEN)) {
            return negated.contains(Port.of(node).name()) ? Parity.NEGATED : Parity.STAYS;
        } else if (isTrusted(node)) {
            return node.is(Node.Kind.OUTPUT) && isAmount(Port.of(node)) ? Parity.NEGATED : Parity.STAYS;
        }
        Parity parity = switch (node.kind()) {
            case CONSTANT -> node == Node.ZERO ? Parity.ZERO : Parity.STAYS;
            case INPUT, OUTPUT, LOOKUP -> of(node.input(0));
            case SIGNED, PICK -> stay(node.inputsFrom(1)) ? of(node.input(0)) : Parity.UNKNOWN;
            case CHOICE, CARRIED -> stay(List.of(node.input(0))) ? joined(node.copied()) : Parity.UNKNOWN;
            case SUM -> joined(node.inputs());
            case PRODUCT -> of(node.input(0)).times(of(node.input(1)));
            case ABSOLUTE, EQUALITY -> joined(node.inputs()) == Parity.UNKNOWN ? Parity.UNKNOWN : Parity.STAYS;
            default -> stay(node.inputs()) ? Parity.STAYS : Parity.UNKNOWN;
        };
        boolean ownTest = testingRecordMode.contains(node.origin().code())
                && (node.is(Node.Kind.FUNCTION)
                        || node.is(Node.Kind.EQUALITY)
                        || node.is(Node.Kind.DUPLICATE)
                        || node.is(Node.Kind.ABSOLUTE));
        return ownTest ? Parity.STAYS : parity;
    }

    private boolean isAmount(Port port) {
        return port.code().equals(RoutineKind.START.where())
                ? negated.contains(port.name())
                : port.isNumber() && !steady.contains(port.name());
    }

    private boolean stay(List<Node> nodes) {
        return nodes.stream().allMatch(node -> of(node).fits(Parity.STAYS));
    }

    private Parity joined(List<Node> nodes) {
        return nodes.stream().map(this::of).reduce(Parity.ZERO, Parity::join);
    }
}
