package dev.loadstone.abap.query;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that routines can reach of the stores: reads, in one snapshot. For one thread. */
@FunctionalInterface
public interface DataAccess {
    /** A reader per statement. They are given together so that statements on one table can share their reads. */
    List<StatementReader> prepare(List<ReadStatement> statements);

    /** By default a new store that nobody else sees, so that every SELECT of a builder passes through this access. */
    default AreaStore areas() {
        return new PrivateAreaStore(null);
    }

    /** The same reads, for a program that is started many times. It has no areas. */
    default DataAccess reusingReaders() {
        Map<List<ReadStatement>, List<StatementReader>> readers = new HashMap<>();
        return statements -> statements.stream().anyMatch(ReadStatement::once)
                ? prepare(statements)
                : readers.computeIfAbsent(statements, this::prepare);
    }

    /** The same reads, with other instances. */
    default DataAccess withAreas(AreaStore areas) {
        DataAccess reads = this;
        return new DataAccess() {
            @Override
            public List<StatementReader> prepare(List<ReadStatement> statements) {
                return reads.prepare(statements);
            }

            @Override
            public AreaStore areas() {
                return areas;
            }
        };
    }
}
