package dev.loadstone.abap.facts;

import java.util.List;
import java.util.stream.Stream;

/** Any one of some rows of a table, and the test for its existence. */
record Part(Node exists, Datum row) {
    /** Stands for the fact that one source row may have several such rows. */
    private static final Node SEVERAL = new Node(Node.Kind.FUNCTION, "several", Origin.ENGINE, List.of());

    static final Part NONE = new Part(Node.FALSE, Node.ZERO);

    boolean isEmpty() {
        return exists == Node.FALSE;
    }

    Part onlyIf(Node test) {
        return new Part(Logic.and(exists, test), row);
    }

    /** Without the tests that drop duplicates. */
    Part withDuplicates() {
        return new Part(
                Logic.and(Logic.conjuncts(exists).stream()
                        .filter(test -> !test.isNot(Node.Kind.DUPLICATE))
                        .toList()),
                row);
    }

    /** A row of this part or of the other. */
    Part or(Part other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        List<Integer> label = List.of(exists.shape(), other.exists.shape());
        return new Merge(new Node(Node.Kind.SELECTOR, label, Origin.ENGINE, List.of())).parts(this, other);
    }

    /** The rows of both. */
    Part plus(Part other) {
        return isEmpty() || other.isEmpty() ? or(other) : or(other).onlyIf(SEVERAL);
    }

    boolean isFetched() {
        return Logic.conjuncts(exists).stream().anyMatch(test -> test.is(Node.Kind.FETCHED));
    }

    List<Node> leaves() {
        return Stream.concat(row.leaves().stream(), Stream.of(exists)).toList();
    }
}
