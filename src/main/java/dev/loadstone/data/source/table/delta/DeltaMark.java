package dev.loadstone.data.source.table.delta;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a DTP's next delta of a table starts. Each request that loads rows leaves its own, so a rollback uncovers the
 * one before. With it go two digests of each loaded row that the next delta will read again.
 *
 * @param table null in a mark of release 0.1.0
 * @param column what the lowest value is a value of
 * @param lowest null to read everything
 * @param horizons the values to which the mark may move later, oldest first
 * @param rowColumns those of the first digest
 * @param keyColumns those of the second, which serves once the table has lost one of the others
 * @param ledger null unless the target adds or appends
 * @param rowsBelow what {@link RowsBelow} counted within the filter; null if it did not
 */
public record DeltaMark(
        long step,
        @Nullable String table,
        String column,
        @Nullable String lowest,
        List<Horizon> horizons,
        Map<Name, Selection> filter,
        List<String> rowColumns,
        List<String> keyColumns,
        @Nullable RowLedger ledger,
        @Nullable Long rowsBelow) {

    /** Release 0.1.0 read no initial stamps again, and kept digests of rows outside the filter too. */
    boolean isOfFirstRelease() {
        return table == null;
    }
}
