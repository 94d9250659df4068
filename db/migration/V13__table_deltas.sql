ALTER TABLE loadstone.delta_mark
    -- The connection and table that the mark is of. Marks of release 0.1.0 have none.
    ADD source_table text,
    -- A DTP as YAML, whose filter is the one that the delta read with.
    ADD filter text,
    -- Only for a target that adds or appends: its rows in delta_loaded, and the columns by which they are known there.
    ADD ledger bigint,
    ADD ledger_key text[],
    ADD ledger_version text[],
    ADD ledger_key_is_unique boolean,
    -- Only where no unique key tells a changed row from a new one: how many rows lay below the lowest value.
    ADD rows_below bigint,
    -- Digests do not compress, and are read in pieces.
    ALTER row_digests SET STORAGE EXTERNAL,
    ALTER key_digests SET STORAGE EXTERNAL;

UPDATE loadstone.delta_mark mark SET filter = cut.dtp
FROM loadstone.delta_step step JOIN loadstone.request_cut cut ON cut.request = step.request_id
WHERE step.id = mark.step_id;

-- A value to which the mark may move once the transactions that were open when it was seen have ended.
CREATE TABLE loadstone.delta_horizon (
    step_id           bigint      NOT NULL REFERENCES loadstone.delta_mark ON DELETE CASCADE,
    place             integer     NOT NULL,
    value             text        NOT NULL,
    seen_at           timestamptz NOT NULL,
    -- NULL if the source's database does not show them.
    open_transactions text[],
    PRIMARY KEY (step_id, place)
);

-- The rows that deltas have loaded into a target that adds or appends: 8 bytes for the key, then 8 for the version.
CREATE TABLE loadstone.delta_loaded (
    step_id bigint  NOT NULL REFERENCES loadstone.delta_step ON DELETE CASCADE,
    ledger  bigint  NOT NULL,
    -- A one, then the first 8, 12 or 16 bits of the keys.
    bucket  integer NOT NULL,
    digests bytea   NOT NULL
);
CREATE INDEX ON loadstone.delta_loaded (ledger, bucket);
CREATE INDEX ON loadstone.delta_loaded (step_id);
