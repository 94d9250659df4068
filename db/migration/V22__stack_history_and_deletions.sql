-- An entry outlives the rollback of its request and the deletion of its DTP, for the stack's history.
ALTER TABLE loadstone.error_row ADD removed_at timestamptz;

DROP INDEX loadstone.error_row_open;
CREATE INDEX error_row_open ON loadstone.error_row (dtp, ordinal)
    WHERE ordinal IS NOT NULL AND reloaded_by IS NULL AND discarded_at IS NULL AND removed_at IS NULL;
-- The entries of one source row share their ordinal.
CREATE INDEX error_row_by_ordinal ON loadstone.error_row (dtp, ordinal);

-- How loads, rollbacks and deletions took entries off the stack or put them back. Rows are only ever added.
CREATE TABLE loadstone.error_event (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    error_row bigint      NOT NULL REFERENCES loadstone.error_row ON DELETE CASCADE,
    kind      text        NOT NULL,
    -- The request that ran or was undone; for a deleted DTP, the entry's own.
    request   bigint      NOT NULL,
    -- The entry as which the row failed again.
    next_row  bigint,
    actor     text        NOT NULL,
    at        timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX error_event_by_row ON loadstone.error_event (error_row);

INSERT INTO loadstone.error_event (error_row, kind, request, next_row, actor, at)
SELECT e.id,
       CASE WHEN NOT (r.settings ->> 'reloadsErrors')::boolean THEN 'REPLACED'
            WHEN again.id IS NULL THEN 'LOADED' ELSE 'FAILED_AGAIN' END,
       r.id, again.id, r.started_by, coalesce(r.ended_at, r.created_at)
FROM loadstone.error_row e JOIN loadstone.request r ON r.id = e.reloaded_by
LEFT JOIN loadstone.error_row again ON again.dtp = e.dtp AND again.ordinal = e.ordinal AND again.request = r.id
ORDER BY r.id, e.ordinal;

-- A deletion of selected rows. Unlike its publication, it stays once it is undone.
CREATE TABLE loadstone.deletion (
    publication bigint PRIMARY KEY,
    store       text        NOT NULL REFERENCES loadstone.store ON UPDATE CASCADE ON DELETE CASCADE,
    -- For people to read. Empty, as the user may be, where it was not recorded.
    selection   text        NOT NULL,
    row_count   bigint      NOT NULL,
    deleted_by  text        NOT NULL,
    deleted_at  timestamptz NOT NULL,
    undone_by   text,
    undone_at   timestamptz
);
CREATE INDEX deletion_by_store ON loadstone.deletion (store, publication);

INSERT INTO loadstone.deletion (publication, store, selection, row_count, deleted_by, deleted_at)
SELECT number, store, '', deleted,
       coalesce((SELECT actor FROM loadstone.audit_entry
                 WHERE action = 'DELETE_ROWS' AND object = store AND at >= published_at ORDER BY id LIMIT 1), ''),
       published_at
FROM loadstone.publication WHERE request < 0;
