package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.QueryRows;
import java.util.List;

/**
 * Keeps the newer stamp winning where no unique key orders a table. A row that arrives late may be an older version
 * than one that is loaded, so the later rows of its key follow it again. Only for a target that overwrites.
 */
final class NewerVersions {
    private final RowProbe.Columns key;
    private final RowProbe.Columns stamp;
    private final RowProbe.Flag initial;
    private final boolean evenInitial;
    private boolean following;
    private long lateKey;
    private long lateStamp;

    NewerVersions(DeltaSource source, DeltaStart start, RowProbe probe) {
        key = probe.always(source.keys().order());
        stamp = probe.always(List.of(source.stamp().column().name()));
        initial = probe.flag(source.stamp().initial());
        // A row that gets an initial stamp is new. Without any key, every other row would follow it.
        evenInitial = !source.keys().order().isEmpty() || start.reach() != DeltaStart.Reach.NONE;
    }

    /** The rows come in the order of key and stamp. */
    void noteNew(QueryRows row) {
        long rowKey = key.quickDigest(row);
        if ((!following || rowKey != lateKey) && (evenInitial || !initial.isSet(row))) {
            following = true;
            lateKey = rowKey;
            lateStamp = stamp.quickDigest(row);
        }
    }

    boolean mustFollow(QueryRows loaded) {
        return following && key.quickDigest(loaded) == lateKey && stamp.quickDigest(loaded) != lateStamp;
    }
}
