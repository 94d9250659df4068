package dev.loadstone.abap.opensql.dynamic;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.select.GenericTarget;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;

/** The INTO of a SELECT whose columns are known only when it runs. */
public final class DynamicTarget {
    private DynamicTarget() {}

    public static void fillRow(Run run, Cell target, int row, DynamicRead read, boolean corresponding) {
        DynamicPlan plan = read.plan();
        if (corresponding && !(target.type() instanceof Structure)) {
            throw AbapException.fatal("Expected a structure for CORRESPONDING FIELDS, found type " + target.type());
        } else if (!corresponding && plan.star() != null) {
            GenericTarget.fillAll(run, target, read.row(row), plan.columns(), plan.star());
        } else {
            GenericTarget.fill(run, target, read.row(row), plan.columns(), corresponding);
        }
    }

    /** One of the targets in {@code INTO (a, b)}. */
    public static void fillColumn(Run run, Cell target, int row, DynamicRead read, int column, int targets) {
        Structure columns = read.plan().columns();
        if (columns.size() != targets) {
            throw new AbapException(
                    StandardExceptions.SQL_SEMANTICS,
                    "Expected a target for each of the " + columns.size() + " columns, but found " + targets);
        }
        GenericTarget.put(run, target, read.row(row), columns, column);
    }
}
