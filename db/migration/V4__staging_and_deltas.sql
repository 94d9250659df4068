-- Names in these tables are identities: upper case, without a leading 0 or /BIC/.

CREATE TABLE loadstone.staged_file (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source      text        NOT NULL,
    name        text        NOT NULL,
    row_count   bigint      NOT NULL,
    -- The source's fields when the file was staged, which are the columns of its chunks.
    field_names text[]      NOT NULL,
    field_types text[]      NOT NULL,
    staged_by   text        NOT NULL,
    staged_at   timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON loadstone.staged_file (source, id);

-- Runs of rows as tuples of binary COPY: the database handles one value where it would handle a thousand rows.
CREATE TABLE loadstone.staged_chunk (
    file_id bigint NOT NULL REFERENCES loadstone.staged_file ON DELETE CASCADE,
    -- The number of the file's rows up to the end of the chunk.
    end_row bigint NOT NULL,
    row_count integer NOT NULL,
    tuples  bytea  NOT NULL,
    PRIMARY KEY (file_id, end_row)
);
-- Compressing would take longer than all the rest of staging.
ALTER TABLE loadstone.staged_chunk ALTER tuples SET STORAGE EXTERNAL;

-- The staged files that a request read, however it ended.
CREATE TABLE loadstone.request_input (
    request_id   bigint PRIMARY KEY,
    file_ids     bigint[] NOT NULL,
    package_size integer  NOT NULL
);

-- A staged file or a store's publication that a DTP's delta has taken.
CREATE TABLE loadstone.delta_item (
    origin     text   NOT NULL,
    item       bigint NOT NULL,
    dtp        text   NOT NULL,
    request_id bigint NOT NULL,
    PRIMARY KEY (origin, item, dtp)
);
CREATE INDEX ON loadstone.delta_item (dtp, origin);
CREATE INDEX ON loadstone.delta_item (request_id);

-- The deltas of a DTP from a table or store, in publishing order.
CREATE TABLE loadstone.delta_step (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dtp        text    NOT NULL,
    origin     text    NOT NULL,
    request_id bigint  NOT NULL,
    -- Whether later steps are only right while this one stands.
    is_base    boolean NOT NULL
);
CREATE INDEX ON loadstone.delta_step (dtp, origin, id);
CREATE INDEX ON loadstone.delta_step (request_id);

-- Where the next delta of a table starts, and digests of the rows from there on that were already read.
CREATE TABLE loadstone.delta_mark (
    step_id        bigint PRIMARY KEY REFERENCES loadstone.delta_step ON DELETE CASCADE,
    delta_column   text   NOT NULL,
    lowest_value   text,
    row_columns    text[] NOT NULL,
    row_digests    bytea  NOT NULL,
    key_columns    text[] NOT NULL,
    key_digests    bytea  NOT NULL
);

-- A staged file that a partition reload read before the DTP's delta took it.
CREATE TABLE loadstone.delta_ahead (
    request_id bigint NOT NULL,
    item       bigint NOT NULL,
    dtp        text   NOT NULL,
    origin     text   NOT NULL,
    part       text   NOT NULL,
    -- The target's YAML at that time, since its parts may be redrawn before the delta runs.
    store      text   NOT NULL,
    PRIMARY KEY (request_id, item)
);
CREATE INDEX ON loadstone.delta_ahead (dtp, origin);
