-- A green request that kept what each source key contributed to its target, in the table <store>$contributions.
CREATE TABLE loadstone.contributing_request (
    request    bigint NOT NULL,
    dtp        text   NOT NULL,
    -- The standard store that it read, and that store's key at the time.
    origin     text   NOT NULL,
    source_key text   NOT NULL,
    PRIMARY KEY (request, origin)
);
CREATE INDEX ON loadstone.contributing_request (dtp, origin);

-- A request that wrote before images, with negated numbers, into a write-optimized store.
CREATE TABLE loadstone.negating_request (
    request bigint PRIMARY KEY,
    -- The fields that are negated; empty where the images came so from outside.
    fields  text[] NOT NULL
);

-- Earlier requests did so if their delta read changes from a change log. A DTP's first delta reads active rows instead.
INSERT INTO loadstone.negating_request
SELECT DISTINCT step.request_id, '{}'::text[]
FROM loadstone.delta_step step
JOIN loadstone.delta_item taken ON taken.request_id = step.request_id AND taken.origin = step.origin
JOIN loadstone.publication change ON change.number = taken.item AND change.store = step.origin
WHERE step.is_base AND change.updated + change.deleted > 0
  AND EXISTS (SELECT FROM loadstone.delta_step earlier
              WHERE earlier.dtp = step.dtp AND earlier.origin = step.origin AND earlier.id < step.id);

-- Whether the request kept all images of a source key in one package.
ALTER TABLE loadstone.request_cut ADD COLUMN by_source_key boolean NOT NULL DEFAULT false;
