package dev.loadstone.abap.query;

import java.util.List;

/** All that routines can reach of the stores: reads, in one snapshot. For one thread. */
@FunctionalInterface
public interface DataAccess {
    /** A reader per statement. They are given together so that statements on one table can share their reads. */
    List<StatementReader> prepare(List<ReadStatement> statements);
}
