package dev.loadstone.abap.facts.symbolic;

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
record EntriesCoverage(List<ValueNode> columns, List<ValueNode> wanted, List<ValueNode> known) {
    /** Where the entry's values begin among the inputs of a {@link ValueNode.Kind#FETCHED}. */
    private static final int ENTRY = 3;

    /** The label of a column that equals one of the entry's values. */
    record EntryColumn(Object select, int value) {}

    /** The tests that decide whether the search finds such a row. */
    List<ValueNode> deciding(ValueNode exists) {
        // That an earlier search has found a fetched row says nothing about this one.
        ValueNode open = ConditionAlgebra.simplified(
                exists,
                known.stream().filter(fact -> !fact.is(ValueNode.Kind.FETCHED)).toList());
        List<ValueNode> tests = ConditionAlgebra.conjuncts(open);
        ValueNode fetched = tests.stream()
                .filter(test -> test.is(ValueNode.Kind.FETCHED) && isCovered(test))
                .findFirst()
                .orElse(null);
        if (fetched == null) {
            return List.of(open);
        }
        List<ValueNode> deciding = new ArrayList<>(List.of(fetched.input(2)));
        List<ValueNode> ifFound = ConditionAlgebra.knowing(ConditionAlgebra.knowing(known, fetched.input(1)), fetched);
        for (ValueNode test : tests) {
            if (test.isNot(ValueNode.Kind.DUPLICATE)
                    && keepsEachEntry(fetched, test.input(0).inputsFrom(1))) {
                deciding.addAll(test.input(0).inputsFrom(1));
            } else {
                deciding.add(ConditionAlgebra.simplified(test, ifFound));
            }
        }
        return deciding;
    }

    private boolean isCovered(ValueNode fetched) {
        List<ValueNode> entry = fetched.inputsFrom(ENTRY);
        return IntStream.range(0, entry.size())
                        .allMatch(value -> IntStream.range(0, columns.size())
                                .anyMatch(index -> isEntryColumn(columns.get(index), fetched, value)
                                        && NodeEquivalence.equal(bare(wanted.get(index)), bare(entry.get(value)))))
                && isEntered(
                        fetched.input(1),
                        entry.stream().map(EntriesCoverage::unconverted).toList());
    }

    /** Whether it is up to the searching row alone whether its key is an entry. */
    private boolean isEntered(ValueNode exists, List<ValueNode> entry) {
        boolean deduplicated = false;
        for (ValueNode test : ConditionAlgebra.conjuncts(exists)) {
            if (test.isNot(ValueNode.Kind.DUPLICATE) && !ConditionAlgebra.holds(test, known)) {
                List<ValueNode> compared = test.input(0).inputsFrom(1).stream()
                        .map(EntriesCoverage::unconverted)
                        .toList();
                deduplicated = true;
                if (!entry.stream().allMatch(value -> Graph.followsFrom(value, compared))) {
                    return false;
                }
            } else if (!Graph.followsFrom(test, entry) && (deduplicated || !ConditionAlgebra.holds(test, known))) {
                return false;
            }
        }
        return true;
    }

    private static boolean keepsEachEntry(ValueNode fetched, List<ValueNode> compared) {
        return IntStream.range(0, fetched.inputsFrom(ENTRY).size())
                .allMatch(value -> compared.stream().anyMatch(column -> isEntryColumn(column, fetched, value)));
    }

    private static boolean isEntryColumn(ValueNode column, ValueNode fetched, int value) {
        return unconverted(column).label().equals(new EntryColumn(fetched.label(), value));
    }

    private static ValueNode unconverted(ValueNode value) {
        return value.label() instanceof NumberNodes.Converted || value.isBorder() ? unconverted(value.input(0)) : value;
    }

    /** A key may also come from a row of an earlier FOR ALL ENTRIES. */
    private static ValueNode bare(ValueNode value) {
        ValueNode plain = unconverted(value);
        return plain.is(ValueNode.Kind.PICK) ? bare(plain.input(0)) : plain;
    }
}
