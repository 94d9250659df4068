package dev.loadstone.engine.lookup;

import dev.loadstone.engine.lookup.sql.BwTableSql;

/** What every read of one load has in common. */
record LoadScope(SharedBuffers buffers, BwTableSql tables, long estimatedRows) {}
