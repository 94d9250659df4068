package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.Grid;
import dev.loadstone.data.source.file.grid.Header;
import dev.loadstone.data.source.file.grid.Line;
import dev.loadstone.data.source.file.totals.SapSums;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import org.jspecify.annotations.Nullable;

/** The rows of CSV and its relatives, among them the lists that SAP GUI saves as text with tabs. */
final class DelimitedGrid implements Grid {
    private final Header header;
    private final TextRecords records;
    private final @Nullable StrayQuotes quotes;
    private final @Nullable SapSums sums;

    DelimitedGrid(Header header, TextRecords records, FileOrigin settings) {
        this.header = header;
        this.records = records;
        quotes = settings.quotes() == null ? new StrayQuotes(header) : null;
        sums = header.hasTabbedMargin() ? new SapSums(header, settings.totals()) : null;
        records.next();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public @Nullable Line next() {
        for (Line line = records.next(); line != null; line = records.next()) {
            if (quotes != null && records.wasQuoted()) {
                quotes.add(line);
            }
            // In a file of one column, a pair of quotes is how programs write a row with an empty value.
            boolean filled = !line.isBlankFrom(0) || (header.cells().size() == 1 && records.wasQuoted());
            if (filled && (sums == null || !sums.isSum(line, false))) {
                return line;
            }
        }
        if (quotes != null) {
            quotes.check();
        }
        return null;
    }

    @Override
    public void close() {}
}
