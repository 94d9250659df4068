package dev.loadstone.abap.facts;

import dev.loadstone.model.value.Name;
import java.util.Set;

/**
 * What one routine or coded rule may do, with all that it calls.
 *
 * @param reads the fields of its input row whose values it uses; copying a whole row back into the package uses none
 * @param lookups the declared lookups that a formula reads
 * @param writes the fields of its output that it may set
 * @param testsRecordMode whether it compares, searches or sorts by the record mode's value; passing it on is no test
 * @param skipsRows whether it may drop or add rows
 * @param readsClock whether it uses anything besides rows and stores that can differ in another request
 */
public record CodeFacts(
        Set<Name> reads,
        Set<Name> lookups,
        Set<Name> writes,
        boolean testsRecordMode,
        boolean skipsRows,
        boolean readsClock) {
    /** For code that the transformation does not have. */
    public static final CodeFacts NONE = new CodeFacts(Set.of(), Set.of(), Set.of(), false, false, false);

    public CodeFacts {
        reads = Set.copyOf(reads);
        lookups = Set.copyOf(lookups);
        writes = Set.copyOf(writes);
    }
}
