package dev.loadstone.source.file;

import org.jspecify.annotations.Nullable;

/** The rows of CSV and its relatives. */
record DelimitedGrid(Header header, TextRecords records) implements Grid {
    DelimitedGrid {
        records.next();
    }

    @Override
    public @Nullable Line next() {
        for (Line line = records.next(); line != null; line = records.next()) {
            // In a file of one column, a pair of quotes is how programs write a row with an empty value.
            if (!line.isBlankFrom(0) || (header.cells().size() == 1 && records.wasQuoted())) {
                return line;
            }
        }
        return null;
    }

    @Override
    public void close() {}
}
