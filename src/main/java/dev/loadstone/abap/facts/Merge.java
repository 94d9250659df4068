package dev.loadstone.abap.facts;

import java.util.List;

/** Takes the first datum if a test holds, and otherwise the second. */
final class Merge extends Zip {
    private final Node test;
    private final List<Node> knownIfSo;
    private final List<Node> knownIfNot;
    private List<Node> knownOfRow = List.of();

    Merge(Node test) {
        this(test, List.of(), List.of());
    }

    Merge(Node test, List<Node> knownIfSo, List<Node> knownIfNot) {
        this.test = test;
        this.knownIfSo = knownIfSo;
        this.knownIfNot = knownIfNot;
    }

    @Override
    Node values(Node one, Node other) {
        return Logic.choice(test, Logic.resolved(one, knownIfSo), Logic.resolved(other, knownIfNot), knownOfRow);
    }

    @Override
    Node tests(Node one, Node other) {
        return Logic.testChoice(test, one, other);
    }

    /** A row's existence may decide the test: a package that has this row is not empty. */
    @Override
    Part parts(Share share, Part one, Part other) {
        List<Node> common = Logic.common(one.exists(), other.exists());
        Node decided = Logic.simplified(test, common);
        if (one.isEmpty() || other.isEmpty() || (decided != Node.TRUE && decided != Node.FALSE)) {
            Merge inRow = new Merge(test, knownIfSo, knownIfNot);
            inRow.knownOfRow = common;
            return inRow.parts(one, other);
        }
        return new Part(tests(one.exists(), other.exists()), (decided == Node.TRUE ? one : other).row());
    }
}
