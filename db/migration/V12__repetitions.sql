-- The content of each file that a source has staged. It outlives the file, as the file's rows do in their stores.
CREATE TABLE loadstone.staged_content (
    file_id   bigint PRIMARY KEY,
    source    text   NOT NULL,
    name      text   NOT NULL,
    row_count bigint NOT NULL,
    -- The first file that had these rows; the file itself if it is that one, or was forced.
    original  bigint NOT NULL,
    -- Made only once another file has as many rows, or the file is deleted.
    digest    bytea
);
CREATE INDEX ON loadstone.staged_content (source, row_count);

CREATE FUNCTION loadstone.digest_of_file(file bigint) RETURNS bytea LANGUAGE sql STABLE
    RETURN (SELECT sha256(string_agg(digest, ''::bytea ORDER BY end_row))
            FROM (SELECT end_row, sha256(tuples) AS digest FROM loadstone.staged_chunk WHERE file_id = file OFFSET 0) chunk);

INSERT INTO loadstone.staged_content
SELECT id, source, name, row_count, id,
       CASE WHEN count(*) OVER (PARTITION BY source, row_count) > 1 THEN loadstone.digest_of_file(id) END
FROM loadstone.staged_file;

UPDATE loadstone.staged_content content SET original = same.original
FROM (SELECT file_id, min(file_id) OVER (PARTITION BY source, digest) AS original
      FROM loadstone.staged_content WHERE digest IS NOT NULL) same
WHERE same.file_id = content.file_id;

-- What a published request read of a source, or of a store that holds rows. A request that kept no row has no entry.
CREATE TABLE loadstone.request_read (
    request bigint NOT NULL REFERENCES loadstone.publication (request) ON DELETE CASCADE,
    origin  text   NOT NULL,
    kind    text   NOT NULL CHECK (kind IN ('FILES', 'STORE', 'TABLE')),
    -- The originals of the files that have rows, or the store's publications.
    items   bigint[] NOT NULL,
    PRIMARY KEY (request, origin)
);
CREATE INDEX ON loadstone.request_read (origin);

CREATE TEMPORARY TABLE loaded ON COMMIT DROP AS
SELECT r.id, r.source, r.started_at, r.versions, input.file_ids,
       EXISTS (SELECT FROM loadstone.delta_item WHERE request_id = r.id) AS took_items
FROM loadstone.request r JOIN loadstone.publication p ON p.request = r.id
LEFT JOIN loadstone.request_input input ON input.request_id = r.id
WHERE NOT (r.settings ->> 'reloadsErrors')::boolean AND (r.totals #>> '{rows,written}')::bigint + r.error_rows > 0;

INSERT INTO loadstone.request_read
SELECT id, source, 'FILES', array_agg(DISTINCT coalesce(original, file))
FROM (SELECT id, source, unnest(file_ids) AS file FROM loaded) input
LEFT JOIN (SELECT file_id, original, row_count FROM loadstone.staged_content) content ON file_id = file
WHERE row_count IS DISTINCT FROM 0 GROUP BY id, source;

INSERT INTO loadstone.request_read
SELECT id, source, 'TABLE', '{}' FROM loaded WHERE file_ids IS NULL AND versions ? ('source ' || source);

-- A delta read the publications that it took. Any other request read those that were there when it started.
INSERT INTO loadstone.request_read
SELECT id, origin, 'STORE', array_agg(item)
FROM loaded JOIN loadstone.delta_item ON request_id = id WHERE file_ids IS NULL GROUP BY id, origin;

INSERT INTO loadstone.request_read
SELECT id, member, 'STORE',
       ARRAY(SELECT number FROM loadstone.publication WHERE store = member AND published_at <= started_at)
FROM loaded LEFT JOIN loadstone.store origin ON origin.name = source,
     unnest(coalesce(nullif(origin.members, '{}'), ARRAY[source])) member
WHERE versions ? ('store ' || source)
  AND (NOT took_items
       -- No delta takes the publications of master data.
       OR EXISTS (SELECT FROM loadstone.model_version
                  WHERE kind = 'STORE' AND name = member AND number = (versions ->> ('store ' || member))::integer
                    AND document ~ '(?n)^type: master$'))
ON CONFLICT DO NOTHING;

-- A published request whose rows a later one has taken out, because it read their input again.
CREATE TABLE loadstone.replaced_request (
    request     bigint PRIMARY KEY REFERENCES loadstone.publication (request) ON DELETE CASCADE,
    replaced_by bigint NOT NULL REFERENCES loadstone.publication (request) ON DELETE CASCADE
);
CREATE INDEX ON loadstone.replaced_request (replaced_by);

-- The version in which a published request saw each store that it looked up. Without an entry, that is not known.
CREATE TABLE loadstone.looked_up_store (
    request bigint NOT NULL REFERENCES loadstone.publication (request) ON DELETE CASCADE,
    store   text   NOT NULL,
    version bigint NOT NULL,
    PRIMARY KEY (request, store)
);

-- Earlier requests saw today's version of each store whose rows have not changed since they started.
WITH change AS (
    SELECT p.store, coalesce(writer.ended_at, p.published_at) AS at
    FROM loadstone.publication p LEFT JOIN loadstone.request writer ON writer.id = p.request
    WHERE p.inserted + p.updated + p.deleted > 0
    UNION ALL
    SELECT object, at FROM loadstone.audit_entry
    WHERE action IN ('ROLL_BACK', 'DELETE_ROWS', 'DELETE_OBJECT') AND detail NOT LIKE '%which had stored nothing'),
last_change AS (
    SELECT s.name, s.version, coalesce(max(at), '-infinity') AS at
    FROM loadstone.store s LEFT JOIN (SELECT store, max(at) AS at FROM change GROUP BY store) c
         ON c.store = s.name OR c.store = ANY (s.members)
    GROUP BY s.name, s.version)
INSERT INTO loadstone.looked_up_store
SELECT r.id, s.name, s.version
FROM loadstone.request r JOIN loadstone.publication p ON p.request = r.id
CROSS JOIN jsonb_object_keys(r.versions) used JOIN last_change s ON used = 'store ' || s.name
WHERE s.at < r.started_at;

-- A request's logic is known from the versions that it ran with, and whether its files are gone from the files.
ALTER TABLE loadstone.delta_ahead DROP COLUMN logic;
ALTER TABLE loadstone.publication DROP COLUMN input_removed;
