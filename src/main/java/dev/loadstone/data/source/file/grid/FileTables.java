package dev.loadstone.data.source.file.grid;

import org.jspecify.annotations.Nullable;

/** The tables of a file: the one of a text file, or the sheets of a workbook that have a header. */
@FunctionalInterface
public interface FileTables extends AutoCloseable {
    /** Null after the last. There is always a first, or else a {@link FileFault}. */
    @Nullable
    Grid next();

    @Override
    default void close() {}
}
