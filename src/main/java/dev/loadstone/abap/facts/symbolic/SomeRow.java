package dev.loadstone.abap.facts.symbolic;

import java.util.List;
import java.util.stream.Stream;

/** Any one of some rows of a table, and the test for its existence. */
public record SomeRow(ValueNode exists, Datum row) {
    /** Stands for the fact that one source row may have several such rows. */
    private static final ValueNode SEVERAL =
            new ValueNode(ValueNode.Kind.FUNCTION, "several", Origin.ENGINE, List.of());

    static final SomeRow NONE = new SomeRow(ValueNode.FALSE, ValueNode.ZERO);

    boolean isEmpty() {
        return exists == ValueNode.FALSE;
    }

    SomeRow onlyIf(ValueNode test) {
        return new SomeRow(ConditionAlgebra.and(exists, test), row);
    }

    /** Without the tests that drop duplicates. */
    SomeRow withDuplicates() {
        return new SomeRow(
                ConditionAlgebra.and(ConditionAlgebra.conjuncts(exists).stream()
                        .filter(test -> !test.isNot(ValueNode.Kind.DUPLICATE))
                        .toList()),
                row);
    }

    /** A row of this part or of the other. */
    SomeRow or(SomeRow other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        List<Integer> label = List.of(exists.shape(), other.exists.shape());
        return new Merge(new ValueNode(ValueNode.Kind.SELECTOR, label, Origin.ENGINE, List.of())).parts(this, other);
    }

    /** The rows of both. */
    SomeRow plus(SomeRow other) {
        return isEmpty() || other.isEmpty() ? or(other) : or(other).onlyIf(SEVERAL);
    }

    boolean isFetched() {
        return ConditionAlgebra.conjuncts(exists).stream().anyMatch(test -> test.is(ValueNode.Kind.FETCHED));
    }

    public List<ValueNode> leaves() {
        return Stream.concat(row.leaves().stream(), Stream.of(exists)).toList();
    }
}
