-- A year of history for a scratch database, copied from one real request of the DTP FREQUENT.
-- Five chains of 20 loads run 500 times each, and a chain of one load runs 50,000 times: 100,000 requests.
CREATE TEMPORARY TABLE pattern ON COMMIT DROP AS
SELECT request.*, figures FROM loadstone.request JOIN loadstone.request_package ON request_package.request = request.id
WHERE dtp = 'FREQUENT';

INSERT INTO loadstone.chain_run (chain, status, started_by, started_at, ended_at, deadline_at)
SELECT chain, 'GREEN', 'system', at, at + interval '5 min', date_trunc('day', at) + interval '30 h'
FROM (SELECT 'C' || c AS chain, now() - n * interval '364 days' / 500 AS at FROM generate_series(0, 4) c, generate_series(1, 500) n
      UNION ALL
      SELECT 'FREQUENT', now() - n * interval '364 days' / 50000 FROM generate_series(1, 50000) n) runs
ORDER BY at;

CREATE TEMPORARY TABLE step ON COMMIT DROP AS
SELECT (SELECT max(id) FROM loadstone.request) + row_number() OVER (ORDER BY run.id, position) AS id, run.id AS run, position,
       CASE WHEN chain = 'FREQUENT' THEN chain ELSE 'D' || (position * 5 + right(chain, 1)::int) END AS dtp,
       CASE WHEN position = 0 THEN 'SMALL_IN' ELSE 'D' || (position * 5 - 5 + right(chain, 1)::int) END AS source,
       started_at + position * interval '15 s' AS started_at,
       started_at + position * interval '15 s' + (5 + random() ^ 20 * 9) * interval '1 s' AS ended_at
FROM loadstone.chain_run run, generate_series(0, CASE WHEN chain = 'FREQUENT' THEN 0 ELSE 19 END) position;

INSERT INTO loadstone.request (id, dtp, source, target, status, settings, started_by, created_at, started_at, publishing_at,
                               ended_at, versions, estimated_rows, holds_packages, totals, changes)
OVERRIDING SYSTEM VALUE
SELECT step.id, step.dtp, step.source, step.dtp, 'RED', settings, 'system', step.started_at, step.started_at,
       step.ended_at - interval '1 s', step.ended_at, versions, estimated_rows, false, totals, changes
FROM step, pattern ORDER BY step.id;
SELECT setval(pg_get_serial_sequence('loadstone.request', 'id'), max(id)) FROM step;

-- As in a real load, it is an update that turns them green. One in a thousand stays red.
UPDATE loadstone.request SET status = 'GREEN', publication = id + (SELECT last_value FROM loadstone.store_version)
WHERE status = 'RED' AND id % 1000 <> 7;
SELECT setval('loadstone.store_version', max(publication)) FROM loadstone.request;

INSERT INTO loadstone.publication (number, store, request, version, inserted, updated, deleted, unchanged, magnitude, published_at)
SELECT publication, target, id, publication, 0, 0, 0, 0, 0, ended_at FROM loadstone.request
WHERE publication IS NOT NULL AND started_by = 'system';

INSERT INTO loadstone.chain_step (run, dtp, position, waits_for, status, request, started_at, ended_at)
SELECT run, dtp, position, array_remove(ARRAY[source], 'SMALL_IN'), 'GREEN', id, started_at, ended_at FROM step;

INSERT INTO loadstone.request_package (request, number, worker, status, started_at, figures)
SELECT step.id, number, (1 + number % 3)::text, 'GREEN', step.started_at, figures
FROM step, pattern, generate_series(1, :packages) number;

INSERT INTO loadstone.error_row (dtp, request, package, record, position, ordinal, held, place, line, message, content)
SELECT dtp, id, 1, 1, 1, id, false, 'rules.A', 0, 'A fault', '{}' FROM step WHERE id % 50 = 0;
