CREATE TABLE loadstone.request (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dtp            text        NOT NULL,
    source         text        NOT NULL,
    target         text        NOT NULL,
    status         text        NOT NULL,
    settings       jsonb       NOT NULL,
    started_by     text        NOT NULL,
    created_at     timestamptz NOT NULL,
    started_at     timestamptz,
    publishing_at  timestamptz,
    ended_at       timestamptz,
    versions       jsonb       NOT NULL,
    estimated_rows bigint      NOT NULL,
    -- Equal fingerprints mean that a resumed request would make the very same packages.
    fingerprint    text,
    holds_packages boolean     NOT NULL,
    totals         jsonb       NOT NULL,
    changes        jsonb,
    publication    bigint,
    rolled_back_by text,
    rolled_back_at timestamptz
);

CREATE INDEX request_by_dtp ON loadstone.request (dtp, id);
CREATE INDEX request_by_target ON loadstone.request (target, id);
CREATE INDEX request_by_status ON loadstone.request (status, id);
CREATE UNIQUE INDEX request_once_at_a_time ON loadstone.request (dtp) WHERE status IN ('QUEUED', 'RUNNING');

CREATE TABLE loadstone.request_package (
    request    bigint      NOT NULL REFERENCES loadstone.request ON DELETE CASCADE,
    number     integer     NOT NULL,
    worker     text        NOT NULL,
    status     text        NOT NULL,
    started_at timestamptz NOT NULL,
    figures    jsonb       NOT NULL,
    PRIMARY KEY (request, number)
);

CREATE TABLE loadstone.request_message (
    request           bigint  NOT NULL REFERENCES loadstone.request ON DELETE CASCADE,
    id                bigint GENERATED ALWAYS AS IDENTITY,
    type              text    NOT NULL,
    package           integer NOT NULL,
    record            integer NOT NULL,
    place             text    NOT NULL,
    line              integer NOT NULL,
    text              text    NOT NULL,
    may_hold_row_data boolean NOT NULL,
    PRIMARY KEY (request, id)
);

-- An entry gets its ordinal when its request is published, and is on the stack until it is taken off.
CREATE TABLE loadstone.error_row (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    dtp          text    NOT NULL,
    request      bigint  NOT NULL REFERENCES loadstone.request ON DELETE CASCADE,
    package      integer NOT NULL,
    record       integer NOT NULL,
    position     bigint  NOT NULL,
    ordinal      bigint,
    held         boolean NOT NULL,
    place        text    NOT NULL,
    line         integer NOT NULL,
    message      text    NOT NULL,
    -- json, not jsonb: it keeps the fields' order and can hold an escaped NUL.
    content      json    NOT NULL,
    reloaded_by  bigint REFERENCES loadstone.request,
    discarded_by text,
    discarded_at timestamptz
);

CREATE INDEX error_row_open ON loadstone.error_row (dtp, ordinal)
    WHERE ordinal IS NOT NULL AND reloaded_by IS NULL AND discarded_at IS NULL;
CREATE INDEX error_row_by_request ON loadstone.error_row (request);
CREATE INDEX error_row_by_reload ON loadstone.error_row (reloaded_by) WHERE reloaded_by IS NOT NULL;

CREATE TABLE loadstone.error_correction (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    error_row    bigint      NOT NULL REFERENCES loadstone.error_row ON DELETE CASCADE,
    field        text        NOT NULL,
    old_text     text        NOT NULL,
    new_text     text        NOT NULL,
    corrected_by text        NOT NULL,
    corrected_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX error_correction_by_row ON loadstone.error_correction (error_row);
