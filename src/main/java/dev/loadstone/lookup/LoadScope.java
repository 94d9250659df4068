package dev.loadstone.lookup;

import dev.loadstone.lookup.sql.Tables;

/** What every read of one load has in common. */
record LoadScope(SharedBuffers buffers, Tables tables, long estimatedRows) {}
