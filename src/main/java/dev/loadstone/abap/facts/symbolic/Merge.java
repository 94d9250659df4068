package dev.loadstone.abap.facts.symbolic;

import java.util.List;

/** Takes the first datum if a test holds, and otherwise the second. */
final class Merge extends DatumJoin {
    private final ValueNode test;
    private final List<ValueNode> knownIfSo;
    private final List<ValueNode> knownIfNot;
    private List<ValueNode> knownOfRow = List.of();

    Merge(ValueNode test) {
        this(test, List.of(), List.of());
    }

    Merge(ValueNode test, List<ValueNode> knownIfSo, List<ValueNode> knownIfNot) {
        this.test = test;
        this.knownIfSo = knownIfSo;
        this.knownIfNot = knownIfNot;
    }

    @Override
    ValueNode values(ValueNode one, ValueNode other) {
        return ConditionAlgebra.choice(
                test,
                ConditionAlgebra.resolved(one, knownIfSo),
                ConditionAlgebra.resolved(other, knownIfNot),
                knownOfRow);
    }

    @Override
    ValueNode tests(ValueNode one, ValueNode other) {
        return ConditionAlgebra.testChoice(test, one, other);
    }

    /** A row's existence may decide the test: a package that has this row is not empty. */
    @Override
    SomeRow parts(RowOrigin share, SomeRow one, SomeRow other) {
        List<ValueNode> common = ConditionAlgebra.common(one.exists(), other.exists());
        ValueNode decided = ConditionAlgebra.simplified(test, common);
        if (one.isEmpty() || other.isEmpty() || (decided != ValueNode.TRUE && decided != ValueNode.FALSE)) {
            Merge inRow = new Merge(test, knownIfSo, knownIfNot);
            inRow.knownOfRow = common;
            return inRow.parts(one, other);
        }
        return new SomeRow(tests(one.exists(), other.exists()), (decided == ValueNode.TRUE ? one : other).row());
    }
}
