package dev.loadstone.data.source.file.preview;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.file.FileRows;
import dev.loadstone.data.source.file.RowSink;
import dev.loadstone.data.source.file.format.Upload;
import dev.loadstone.model.definition.SourceDefinition.FileOrigin;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * What staging makes of a file's first rows, so that a preview and staging cannot disagree.
 *
 * @param totals the lines of the previewed sheet that are skipped or refused as totals
 */
record TrialStaging(BitSet totals, Optional<String> refusal) {
    private static final RowSink NOWHERE = new RowSink() {
        @Override
        public void add(Row row) {}

        @Override
        public void startOver() {}
    };

    static TrialStaging of(Upload upload, FileOrigin settings, List<Field> fields, String sheet, long maxRows) {
        FileRows rows = new FileRows(upload, "file", settings, fields, maxRows);
        try {
            rows.readInto(NOWHERE);
            return new TrialStaging(rows.totalsIn(sheet), Optional.empty());
        } catch (Refusal refusal) {
            return new TrialStaging(rows.totalsIn(sheet), Optional.of(refusal.getMessage()));
        } catch (SQLException failure) {
            throw new IllegalStateException("A trial uses no database", failure);
        }
    }
}
