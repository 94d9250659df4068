package dev.loadstone.abap.runtime.host;

import dev.loadstone.data.row.Row;
import java.util.List;

/**
 * The compiled routines and formulas of one transformation, with their data, for one worker of one request.
 *
 * <p>Packages are lists of {@link RowType#ofPackage} rows. A routine may change the list and the rows that it is given,
 * and returns rows that nothing else refers to. A routine that the transformation lacks returns its input. Whatever
 * ends a routine early is thrown as a {@link RoutineFailure}.
 */
public interface Routines {

    /** Resets the data that lives for one package. */
    void beginPackage(int number);

    List<Row> exit(List<Row> extracted);

    List<Row> start(List<Row> sourcePackage);

    /** Announces the rows that the rules are about to see, so that their reads can be fetched together. */
    void beginRules(List<Row> sourcePackage);

    /** The formula or field routine at this place of {@link TransformationPlan#codedRules}. */
    CodedRule rule(int index);

    List<Row> end(List<Row> resultPackage);

    List<Row> expert(List<Row> sourcePackage);

    interface CodedRule {
        /**
         * Sets the rule's field of the target row.
         *
         * @param lookups one row of {@link LookupPlan#fields} per lookup of the plan, initial after a miss
         * @return false if the source row is to be skipped
         */
        boolean apply(Row source, Row[] lookups, Row target);
    }
}
