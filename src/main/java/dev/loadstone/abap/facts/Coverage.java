package dev.loadstone.abap.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What FOR ALL ENTRIES reads depends on all rows of the package. A search in its result does not, if it asks for a key
 * that the searching row itself has put among the entries.
 *
 * @param columns the columns that the search compares
 * @param wanted the value for each
 */
record Coverage(List<Node> columns, List<Node> wanted, List<Node> known) {
    /** Where the entry's values begin among the inputs of a {@link Node.Kind#FETCHED}. */
    private static final int ENTRY = 3;

    /** The label of a column that equals one of the entry's values. */
    record EntryColumn(Object select, int value) {}

    /** The tests that decide whether the search finds such a row. */
    List<Node> deciding(Node exists) {
        // That an earlier search has found a fetched row says nothing about this one.
        Node open = Logic.simplified(
                exists,
                known.stream().filter(fact -> !fact.is(Node.Kind.FETCHED)).toList());
        List<Node> tests = Logic.conjuncts(open);
        Node fetched = tests.stream()
                .filter(test -> test.is(Node.Kind.FETCHED) && isCovered(test))
                .findFirst()
                .orElse(null);
        if (fetched == null) {
            return List.of(open);
        }
        List<Node> deciding = new ArrayList<>(List.of(fetched.input(2)));
        List<Node> ifFound = Logic.knowing(Logic.knowing(known, fetched.input(1)), fetched);
        for (Node test : tests) {
            if (test.isNot(Node.Kind.DUPLICATE)
                    && keepsEachEntry(fetched, test.input(0).inputsFrom(1))) {
                deciding.addAll(test.input(0).inputsFrom(1));
            } else {
                deciding.add(Logic.simplified(test, ifFound));
            }
        }
        return deciding;
    }

    private boolean isCovered(Node fetched) {
        List<Node> entry = fetched.inputsFrom(ENTRY);
        return IntStream.range(0, entry.size())
                        .allMatch(value -> IntStream.range(0, columns.size())
                                .anyMatch(index -> isEntryColumn(columns.get(index), fetched, value)
                                        && Likeness.equal(bare(wanted.get(index)), bare(entry.get(value)))))
                && isEntered(
                        fetched.input(1),
                        entry.stream().map(Coverage::unconverted).toList());
    }

    /** Whether it is up to the searching row alone whether its key is an entry. */
    private boolean isEntered(Node exists, List<Node> entry) {
        boolean deduplicated = false;
        for (Node test : Logic.conjuncts(exists)) {
            if (test.isNot(Node.Kind.DUPLICATE) && !Logic.holds(test, known)) {
                List<Node> compared = test.input(0).inputsFrom(1).stream()
                        .map(Coverage::unconverted)
                        .toList();
                deduplicated = true;
                if (!entry.stream().allMatch(value -> Graph.followsFrom(value, compared))) {
                    return false;
                }
            } else if (!Graph.followsFrom(test, entry) && (deduplicated || !Logic.holds(test, known))) {
                return false;
            }
        }
        return true;
    }

    private static boolean keepsEachEntry(Node fetched, List<Node> compared) {
        return IntStream.range(0, fetched.inputsFrom(ENTRY).size())
                .allMatch(value -> compared.stream().anyMatch(column -> isEntryColumn(column, fetched, value)));
    }

    private static boolean isEntryColumn(Node column, Node fetched, int value) {
        return unconverted(column).label().equals(new EntryColumn(fetched.label(), value));
    }

    private static Node unconverted(Node value) {
        return value.label() instanceof Numbers.Converted || value.isBorder() ? unconverted(value.input(0)) : value;
    }

    /** A key may also come from a row of an earlier FOR ALL ENTRIES. */
    private static Node bare(Node value) {
        Node plain = unconverted(value);
        return plain.is(Node.Kind.PICK) ? bare(plain.input(0)) : plain;
    }
}
