-- A draft moves here when it ends, so that no save, activation or deletion loses anybody's work.
CREATE TABLE loadstone.model_former_draft (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind         text        NOT NULL,
    name         text        NOT NULL,
    base_version integer     NOT NULL,
    document     text        NOT NULL,
    saved_by     text        NOT NULL,
    saved_at     timestamptz NOT NULL,
    ending       text        NOT NULL,
    ended_by     text        NOT NULL,
    ended_at     timestamptz NOT NULL
);

CREATE INDEX ON loadstone.model_former_draft (kind, name, id);
