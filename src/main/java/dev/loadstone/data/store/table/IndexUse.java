package dev.loadstone.data.store.table;

import java.util.List;

/** A secondary index with its size on disk, and how often PostgreSQL has used it, over all partitions. */
public record IndexUse(String name, List<String> fields, boolean unique, long bytes, long scans) {}
