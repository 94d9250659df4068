-- Dashboards add up a long history, which is too slow in JSON.
CREATE FUNCTION loadstone.sum_of_lookups(totals jsonb, figure text) RETURNS bigint LANGUAGE sql IMMUTABLE
    RETURN (SELECT coalesce(sum((lookup ->> figure)::bigint), 0) FROM jsonb_array_elements(totals -> 'lookups') lookup);

ALTER TABLE loadstone.request
    ADD was_paused     boolean NOT NULL DEFAULT false,
    -- Reloads of the error stack or of a partition say nothing of a DTP's pace, nor of how fresh its target is.
    ADD is_regular     boolean GENERATED ALWAYS AS (NOT (settings ->> 'reloadsErrors')::boolean AND settings ->> 'partition' IS NULL) STORED,
    ADD rows_read      bigint  GENERATED ALWAYS AS ((totals #>> '{rows,read}')::bigint) STORED,
    ADD error_rows     bigint  GENERATED ALWAYS AS ((totals #>> '{rows,errors}')::bigint) STORED,
    ADD extract_millis float8  GENERATED ALWAYS AS ((totals #>> '{millis,extract}')::float8) STORED,
    ADD exit_millis    float8  GENERATED ALWAYS AS ((totals #>> '{millis,exit}')::float8) STORED,
    ADD start_millis   float8  GENERATED ALWAYS AS ((totals #>> '{millis,start}')::float8) STORED,
    ADD lookups_millis float8  GENERATED ALWAYS AS ((totals #>> '{millis,lookups}')::float8) STORED,
    ADD rules_millis   float8  GENERATED ALWAYS AS ((totals #>> '{millis,rules}')::float8) STORED,
    ADD end_millis     float8  GENERATED ALWAYS AS ((totals #>> '{millis,end}')::float8) STORED,
    ADD write_millis   float8  GENERATED ALWAYS AS ((totals #>> '{millis,write}')::float8) STORED,
    ADD lookup_reads   bigint  GENERATED ALWAYS AS (loadstone.sum_of_lookups(totals, 'reads')) STORED,
    ADD lookup_hits    bigint  GENERATED ALWAYS AS (loadstone.sum_of_lookups(totals, 'hits')) STORED,
    ADD lookup_queries bigint  GENERATED ALWAYS AS (loadstone.sum_of_lookups(totals, 'queries')) STORED;

CREATE INDEX request_by_start ON loadstone.request (started_at);
CREATE INDEX request_by_dtp_and_start ON loadstone.request (dtp, started_at);
CREATE INDEX chain_run_by_start ON loadstone.chain_run (chain, started_at);

-- Each lookup and SELECT of each request that has turned green.
CREATE TABLE loadstone.request_lookup (
    request    bigint      NOT NULL REFERENCES loadstone.request ON DELETE CASCADE,
    started_at timestamptz NOT NULL,
    reads      bigint      NOT NULL,
    hits       bigint      NOT NULL,
    queries    bigint      NOT NULL,
    millis     float8      NOT NULL,
    dtp        text COLLATE "C" NOT NULL,
    name       text COLLATE "C" NOT NULL,
    store      text COLLATE "C" NOT NULL
);

CREATE INDEX request_lookup_by_request ON loadstone.request_lookup (request);
CREATE INDEX request_lookup_by_start ON loadstone.request_lookup (started_at);

CREATE FUNCTION loadstone.note_lookups() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO loadstone.request_lookup
    SELECT NEW.id, NEW.started_at, reads, hits, queries, nanos / 1e6, NEW.dtp, name, store
    FROM jsonb_to_recordset(NEW.totals -> 'lookups')
        AS lookup (name text, store text, reads bigint, hits bigint, queries bigint, nanos bigint);
    RETURN NULL;
END $$;

CREATE TRIGGER note_lookups AFTER UPDATE OF status ON loadstone.request
    FOR EACH ROW WHEN (NEW.status = 'GREEN' AND OLD.status <> 'GREEN') EXECUTE FUNCTION loadstone.note_lookups();
