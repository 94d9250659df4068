package dev.loadstone.abap.facts.symbolic;

import java.util.ArrayList;
import java.util.List;

/** Combines tests, and decides them from tests that are known to hold. */
final class ConditionAlgebra {
    private ConditionAlgebra() {}

    static ValueNode not(ValueNode test) {
        if (test == ValueNode.TRUE || test == ValueNode.FALSE) {
            return test == ValueNode.TRUE ? ValueNode.FALSE : ValueNode.TRUE;
        }
        return test.is(ValueNode.Kind.NOT)
                ? test.input(0)
                : new ValueNode(ValueNode.Kind.NOT, "", test.origin(), List.of(test));
    }

    static ValueNode or(ValueNode one, ValueNode other) {
        return not(and(not(one), not(other)));
    }

    static ValueNode and(ValueNode... tests) {
        return and(List.of(tests));
    }

    /** Keeps the order of the tests, which says whether rows were filtered before or after duplicates were deleted. */
    static ValueNode and(List<ValueNode> tests) {
        List<ValueNode> kept = new ArrayList<>();
        for (ValueNode test : tests) {
            for (ValueNode conjunct : conjuncts(test)) {
                kept.addAll(conjuncts(simplified(conjunct, kept)));
            }
        }
        if (kept.contains(ValueNode.FALSE)) {
            return ValueNode.FALSE;
        }
        for (ValueNode any : List.copyOf(kept)) {
            if (any.is(ValueNode.Kind.ANY) && simplified(withoutDuplicates(any.input(0)), kept) == ValueNode.TRUE) {
                kept.remove(any);
            }
        }
        return joined(kept);
    }

    private static ValueNode joined(List<ValueNode> tests) {
        if (tests.size() < 2) {
            return tests.isEmpty() ? ValueNode.TRUE : tests.get(0);
        }
        return new ValueNode(ValueNode.Kind.AND, "", tests.get(tests.size() - 1).origin(), tests);
    }

    static List<ValueNode> conjuncts(ValueNode test) {
        return test.is(ValueNode.Kind.AND) ? test.inputs() : test == ValueNode.TRUE ? List.of() : List.of(test);
    }

    /** All that is known once the test holds too. */
    static List<ValueNode> knowing(List<ValueNode> known, ValueNode test) {
        WorkLimit.spend(known.size());
        List<ValueNode> all = new ArrayList<>(known);
        for (ValueNode conjunct : conjuncts(test)) {
            all.add(conjunct);
            conjunct.implied().forEach(implied -> all.addAll(knowing(List.of(), implied)));
        }
        return all;
    }

    static boolean holds(ValueNode test, List<ValueNode> known) {
        return simplified(test, known) == ValueNode.TRUE;
    }

    static ValueNode simplified(ValueNode test, List<ValueNode> known) {
        if (test.is(ValueNode.Kind.CONSTANT) || known.isEmpty()) {
            return test;
        }
        WorkLimit.spend(known.size());
        for (ValueNode fact : known) {
            if (NodeEquivalence.equal(fact, test)) {
                return ValueNode.TRUE;
            } else if (fact.is(ValueNode.Kind.NOT) && NodeEquivalence.equal(fact.input(0), test)) {
                return ValueNode.FALSE;
            }
        }
        if (test.isIntricate()) {
            return test;
        } else if (test.is(ValueNode.Kind.ANY)) {
            return holds(withoutDuplicates(test.input(0)), known) ? ValueNode.TRUE : test;
        } else if (!test.is(ValueNode.Kind.NOT) && !test.is(ValueNode.Kind.AND)) {
            return test;
        }
        List<ValueNode> parts =
                test.inputs().stream().map(part -> simplified(part, known)).toList();
        if (parts.equals(test.inputs())) {
            return test;
        }
        return test.is(ValueNode.Kind.NOT) ? not(parts.get(0)) : and(parts);
    }

    /** Deleting duplicates, as the last thing, leaves a row for each key. */
    private static ValueNode withoutDuplicates(ValueNode exists) {
        List<ValueNode> tests = conjuncts(exists);
        int end = tests.size();
        while (end > 0 && tests.get(end - 1).isNot(ValueNode.Kind.DUPLICATE)) {
            end--;
        }
        return end == tests.size() ? exists : joined(tests.subList(0, end));
    }

    /** The value without the choices that are decided. */
    static ValueNode resolved(ValueNode value, List<ValueNode> known) {
        ValueNode result = value;
        while (result.is(ValueNode.Kind.CHOICE)) {
            ValueNode test = simplified(result.input(0), known);
            if (test != ValueNode.TRUE && test != ValueNode.FALSE) {
                break;
            }
            result = result.input(test == ValueNode.TRUE ? 1 : 2);
        }
        return result;
    }

    static ValueNode choice(ValueNode test, ValueNode chosen, ValueNode otherwise) {
        return choice(test, chosen, otherwise, List.of());
    }

    /** The known tests hold on both sides. */
    static ValueNode choice(ValueNode test, ValueNode chosen, ValueNode otherwise, List<ValueNode> known) {
        if (test == ValueNode.TRUE || NodeEquivalence.same(chosen, otherwise)) {
            return chosen;
        } else if (test == ValueNode.FALSE) {
            return otherwise;
        } else if (test.is(ValueNode.Kind.NOT)) {
            return choice(test.input(0), otherwise, chosen, known);
        } else if (test.is(ValueNode.Kind.SEEN) && NodeEquivalence.equal(chosen, resolved(otherwise, test.implied()))) {
            // A cache gives what the row would have worked out for itself.
            return otherwise;
        } else if (differsOnlyIf(test, chosen, otherwise, known)) {
            return chosen;
        }
        return new ValueNode(ValueNode.Kind.CHOICE, "", test.origin(), List.of(test, chosen, otherwise));
    }

    /** Whether the test holds wherever the first value is not the second. */
    private static boolean differsOnlyIf(ValueNode test, ValueNode value, ValueNode usual, List<ValueNode> known) {
        if (!value.is(ValueNode.Kind.CHOICE)) {
            return false;
        }
        boolean second = NodeEquivalence.same(value.input(2), usual);
        if (!second && !NodeEquivalence.same(value.input(1), usual)) {
            return false;
        }
        List<ValueNode> more = knowing(known, second ? value.input(0) : not(value.input(0)));
        return holds(test, more) || differsOnlyIf(test, value.input(second ? 1 : 2), usual, more);
    }

    /** A choice between tests. What both demand stays a conjunct. */
    static ValueNode testChoice(ValueNode test, ValueNode chosen, ValueNode otherwise) {
        if (NodeEquivalence.same(chosen, otherwise)) {
            return chosen;
        }
        List<ValueNode> both = common(chosen, otherwise);
        ValueNode decided = simplified(test, both);
        ValueNode first = simplified(chosen, both);
        ValueNode second = simplified(otherwise, both);
        ValueNode rest;
        if (first == ValueNode.TRUE || second == ValueNode.TRUE) {
            rest = first == ValueNode.TRUE ? or(decided, second) : or(not(decided), first);
        } else {
            rest = or(and(decided, first), and(not(decided), second));
        }
        return and(joined(both), rest);
    }

    static List<ValueNode> common(ValueNode one, ValueNode other) {
        return conjuncts(one).stream()
                .filter(test -> NodeEquivalence.isAmong(test, conjuncts(other)))
                .toList();
    }
}
