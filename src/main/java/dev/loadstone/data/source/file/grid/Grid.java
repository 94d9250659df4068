package dev.loadstone.data.source.file.grid;

import org.jspecify.annotations.Nullable;

/** The rows of a file below its header, without blank rows and whatever else is no data. */
public interface Grid extends AutoCloseable {
    Header header();

    /** Its name in a workbook; otherwise empty. */
    default String sheet() {
        return "";
    }

    /** The next row, or null after the last. */
    @Nullable
    Line next();

    @Override
    void close();
}
