package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a delta that holds another version of a row which its target has already added up or appended. */
final class ChangedRows implements AutoCloseable {
    private static final Set<String> IMAGES = Set.of("A", "X", "R", "D");
    private static final int MOST_KEYS_NAMED = 10_000;

    private final DeltaSource source;
    private final LoadedRows loaded;
    private final DeltaMarks marks;
    private final RowProbe.@Nullable Identity identity;
    private final int modeSlot;
    private final DigestPairs arrived = new DigestPairs();
    private final Map<Long, String> keyTexts = new HashMap<>();
    private boolean anyPasses;
    private boolean anyMode;
    private String example = "";

    ChangedRows(DeltaSource source, LoadedRows loaded, DeltaMarks marks, RowProbe probe) {
        this.source = source;
        this.loaded = loaded;
        this.marks = marks;
        RowLedger ledger = loaded.ledger();
        identity = ledger == null || ledger.identity().key().isEmpty() ? null : probe.always(ledger.identity());
        modeSlot =
                Field.names(source.request().fields()).indexOf(source.target().modeField());
    }

    /** For a row that is not loaded as it is now. One that has left the filter has changed too. */
    void note(QueryRows probed, Row row, boolean passes) {
        String mode = modeSlot < 0 ? "" : String.valueOf(row.get(modeSlot));
        anyMode |= IMAGES.contains(mode) || mode.equals("N");
        if (!IMAGES.contains(mode)) {
            anyPasses |= passes;
            if (identity != null) {
                long key = identity.key(probed);
                arrived.add(key, 0);
                if (keyTexts.size() < MOST_KEYS_NAMED) {
                    keyTexts.put(key, identity.keyColumns().text(probed));
                }
            }
        }
    }

    /** Ask after the last row. */
    void check() throws SQLException {
        RowLedger ledger = loaded.ledger();
        if (ledger == null) {
            checkByCount();
        } else if (identity == null) {
            if (anyPasses && !anyMode && loaded.anyVanished()) {
                throw refusal(
                        "Loaded rows of " + source.request().origin() + " have changed or are gone, and without"
                                + " a key, a changed row cannot be told from a new one.",
                        " If rows were only deleted, load" + " once with repeat: add, and give the source a key.");
            }
        } else {
            checkByKey(ledger);
        }
    }

    private void checkByKey(RowLedger ledger) throws SQLException {
        LongSummaryStatistics changed = new LongSummaryStatistics();
        ledger.forEachLoadedKey(marks, arrived, key -> {
            changed.accept(key);
            example = keyTexts.getOrDefault(key, example);
        });
        // Under a key that need not be unique, a further row is no change while the earlier ones are all there.
        if (changed.getCount() > 0 && (ledger.identity().isUnique() || (!anyMode && loaded.anyVanished()))) {
            String rows = changed.getCount() == 1 ? "a changed row" : changed.getCount() + " changed rows";
            String key = example.isEmpty() ? "" : (changed.getCount() == 1 ? " (" : " (such as ") + example + ")";
            throw refusal(source.request().origin() + " has " + rows + key + ".", "");
        }
    }

    /** Without a ledger, the delta has read the whole table, and only the number of loaded rows is known. */
    private void checkByCount() {
        long gone = marks.rowsRead() - loaded.found();
        if (anyPasses && !anyMode && gone > 0) {
            throw refusal(
                    "Of the rows that earlier deltas read from "
                            + source.request().origin() + ", " + gone
                            + " have changed or are gone. Those deltas kept no keys, so a changed row cannot be told"
                            + " from a new one.",
                    " To reload, delete the content of " + source.target().store() + " and run the delta. If rows were"
                            + " only deleted, load once with repeat: add.");
        }
    }

    private Refusal refusal(String cause, String further) {
        Name holder = marks.request().dtp();
        String loader = holder.equals(source.request().dtp()) ? "" : " which " + holder + " loaded,";
        return new Refusal(
                cause + " " + source.target().store() + " adds up or appends and holds the earlier version," + loader
                        + " so a changed row would count twice. Load a standard store, and "
                        + source.target().store()
                        + " from that; or set mode: full with repeat: replace; or set repeat: add to keep every version."
                        + further);
    }

    @Override
    public void close() {
        arrived.close();
    }
}
