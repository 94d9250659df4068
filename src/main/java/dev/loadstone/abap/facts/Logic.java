package dev.loadstone.abap.facts;

import java.util.ArrayList;
import java.util.List;

/** Combines tests, and decides them from tests that are known to hold. */
final class Logic {
    private Logic() {}

    static Node not(Node test) {
        if (test == Node.TRUE || test == Node.FALSE) {
            return test == Node.TRUE ? Node.FALSE : Node.TRUE;
        }
        return test.is(Node.Kind.NOT) ? test.input(0) : new Node(Node.Kind.NOT, "", test.origin(), List.of(test));
    }

    static Node or(Node one, Node other) {
        return not(and(not(one), not(other)));
    }

    static Node and(Node... tests) {
        return and(List.of(tests));
    }

    /** Keeps the order of the tests, which says whether rows were filtered before or after duplicates were deleted. */
    static Node and(List<Node> tests) {
        List<Node> kept = new ArrayList<>();
        for (Node test : tests) {
            for (Node conjunct : conjuncts(test)) {
                kept.addAll(conjuncts(simplified(conjunct, kept)));
            }
        }
        if (kept.contains(Node.FALSE)) {
            return Node.FALSE;
        }
        for (Node any : List.copyOf(kept)) {
            if (any.is(Node.Kind.ANY) && simplified(withoutDuplicates(any.input(0)), kept) == Node.TRUE) {
                kept.remove(any);
            }
        }
        return joined(kept);
    }

    private static Node joined(List<Node> tests) {
        if (tests.size() < 2) {
            return tests.isEmpty() ? Node.TRUE : tests.get(0);
        }
        return new Node(Node.Kind.AND, "", tests.get(tests.size() - 1).origin(), tests);
    }

    static List<Node> conjuncts(Node test) {
        return test.is(Node.Kind.AND) ? test.inputs() : test == Node.TRUE ? List.of() : List.of(test);
    }

    /** All that is known once the test holds too. */
    static List<Node> knowing(List<Node> known, Node test) {
        Effort.spend(known.size());
        List<Node> all = new ArrayList<>(known);
        for (Node conjunct : conjuncts(test)) {
            all.add(conjunct);
            conjunct.implied().forEach(implied -> all.addAll(knowing(List.of(), implied)));
        }
        return all;
    }

    static boolean holds(Node test, List<Node> known) {
        return simplified(test, known) == Node.TRUE;
    }

    static Node simplified(Node test, List<Node> known) {
        if (test.is(Node.Kind.CONSTANT) || known.isEmpty()) {
            return test;
        }
        Effort.spend(known.size());
        for (Node fact : known) {
            if (Likeness.equal(fact, test)) {
                return Node.TRUE;
            } else if (fact.is(Node.Kind.NOT) && Likeness.equal(fact.input(0), test)) {
                return Node.FALSE;
            }
        }
        if (test.isIntricate()) {
            return test;
        } else if (test.is(Node.Kind.ANY)) {
            return holds(withoutDuplicates(test.input(0)), known) ? Node.TRUE : test;
        } else if (!test.is(Node.Kind.NOT) && !test.is(Node.Kind.AND)) {
            return test;
        }
        List<Node> parts =
                test.inputs().stream().map(part -> simplified(part, known)).toList();
        if (parts.equals(test.inputs())) {
            return test;
        }
        return test.is(Node.Kind.NOT) ? not(parts.get(0)) : and(parts);
    }

    /** Deleting duplicates, as the last thing, leaves a row for each key. */
    private static Node withoutDuplicates(Node exists) {
        List<Node> tests = conjuncts(exists);
        int end = tests.size();
        while (end > 0 && tests.get(end - 1).isNot(Node.Kind.DUPLICATE)) {
            end--;
        }
        return end == tests.size() ? exists : joined(tests.subList(0, end));
    }

    /** The value without the choices that are decided. */
    static Node resolved(Node value, List<Node> known) {
        Node result = value;
        while (result.is(Node.Kind.CHOICE)) {
            Node test = simplified(result.input(0), known);
            if (test != Node.TRUE && test != Node.FALSE) {
                break;
            }
            result = result.input(test == Node.TRUE ? 1 : 2);
        }
        return result;
    }

    static Node choice(Node test, Node chosen, Node otherwise) {
        return choice(test, chosen, otherwise, List.of());
    }

    /** The known tests hold on both sides. */
    static Node choice(Node test, Node chosen, Node otherwise, List<Node> known) {
        if (test == Node.TRUE || Likeness.same(chosen, otherwise)) {
            return chosen;
        } else if (test == Node.FALSE) {
            return otherwise;
        } else if (test.is(Node.Kind.NOT)) {
            return choice(test.input(0), otherwise, chosen, known);
        } else if (test.is(Node.Kind.SEEN) && Likeness.equal(chosen, resolved(otherwise, test.implied()))) {
            // A cache gives what the row would have worked out for itself.
            return otherwise;
        } else if (differsOnlyIf(test, chosen, otherwise, known)) {
            return chosen;
        }
        return new Node(Node.Kind.CHOICE, "", test.origin(), List.of(test, chosen, otherwise));
    }

    /** Whether the test holds wherever the first value is not the second. */
    private static boolean differsOnlyIf(Node test, Node value, Node usual, List<Node> known) {
        if (!value.is(Node.Kind.CHOICE)) {
            return false;
        }
        boolean second = Likeness.same(value.input(2), usual);
        if (!second && !Likeness.same(value.input(1), usual)) {
            return false;
        }
        List<Node> more = knowing(known, second ? value.input(0) : not(value.input(0)));
        return holds(test, more) || differsOnlyIf(test, value.input(second ? 1 : 2), usual, more);
    }

    /** A choice between tests. What both demand stays a conjunct. */
    static Node testChoice(Node test, Node chosen, Node otherwise) {
        if (Likeness.same(chosen, otherwise)) {
            return chosen;
        }
        List<Node> both = common(chosen, otherwise);
        Node decided = simplified(test, both);
        Node first = simplified(chosen, both);
        Node second = simplified(otherwise, both);
        Node rest;
        if (first == Node.TRUE || second == Node.TRUE) {
            rest = first == Node.TRUE ? or(decided, second) : or(not(decided), first);
        } else {
            rest = or(and(decided, first), and(not(decided), second));
        }
        return and(joined(both), rest);
    }

    static List<Node> common(Node one, Node other) {
        return conjuncts(one).stream()
                .filter(test -> Likeness.isAmong(test, conjuncts(other)))
                .toList();
    }
}
