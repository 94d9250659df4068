-- One row per activation. An object's last version is the active one; a version without a document is its deletion.
CREATE TABLE loadstone.model_version (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind         text        NOT NULL,
    name         text        NOT NULL,
    number       integer     NOT NULL,
    document     text,
    activated_by text        NOT NULL,
    activated_at timestamptz NOT NULL,
    UNIQUE (kind, name, number)
);

-- Each save replaces the row, so an id stands for one state of a draft.
CREATE TABLE loadstone.model_draft (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind         text        NOT NULL,
    name         text        NOT NULL,
    base_version integer     NOT NULL,
    document     text        NOT NULL,
    saved_by     text        NOT NULL,
    saved_at     timestamptz NOT NULL,
    UNIQUE (kind, name)
);

-- AES-GCM under the home's key: the nonce, then the cipher text.
CREATE TABLE loadstone.connection_password (
    name   text PRIMARY KEY,
    sealed bytea NOT NULL
);
