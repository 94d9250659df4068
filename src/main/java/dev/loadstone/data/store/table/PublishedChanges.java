package dev.loadstone.data.store.table;

/** What a publication did, in rows. Write-optimized stores and cubes only insert and delete. */
public record PublishedChanges(long inserted, long updated, long deleted, long unchanged) {
    public static final PublishedChanges NONE = new PublishedChanges(0, 0, 0, 0);

    /** The rows of the store that came, went or changed. */
    public long changed() {
        return inserted + updated + deleted;
    }

    /** Whether it had nothing to work on, so that it neither builds on anything nor can be built on. */
    public boolean isEmpty() {
        return changed() + unchanged == 0;
    }
}
