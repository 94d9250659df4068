-- Publication numbers and store versions share one sequence, so no version is ever given twice.
CREATE SEQUENCE loadstone.store_version;

CREATE TABLE loadstone.store (
    name    text PRIMARY KEY,
    version bigint NOT NULL DEFAULT nextval('loadstone.store_version'),
    -- Of a union, whose version rises with each member's.
    members text[] NOT NULL DEFAULT '{}'
);

-- A request that may still append. Publishing or discarding deletes its row, which shuts out late writers.
CREATE TABLE loadstone.store_write (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    request bigint NOT NULL UNIQUE,
    store   text   NOT NULL REFERENCES loadstone.store
);

-- Committed together with the package's rows.
CREATE TABLE loadstone.package_marker (
    write     bigint  NOT NULL REFERENCES loadstone.store_write ON DELETE CASCADE,
    package   integer NOT NULL,
    row_count integer NOT NULL,
    magnitude float8  NOT NULL,
    PRIMARY KEY (write, package)
);

CREATE TABLE loadstone.publication (
    number       bigint PRIMARY KEY,
    store        text   NOT NULL REFERENCES loadstone.store ON DELETE CASCADE,
    -- A deletion has no request, and takes its own number, negated.
    request      bigint NOT NULL UNIQUE,
    version      bigint NOT NULL,
    -- The partition whose rows it replaced; empty if it may have removed rows of any; NULL for an ordinary request.
    replaced     text,
    inserted     bigint NOT NULL,
    updated      bigint NOT NULL,
    deleted      bigint NOT NULL,
    unchanged    bigint NOT NULL,
    -- Of a cube: at most this share of a field's range was added to any sum.
    magnitude    float8 NOT NULL,
    published_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Retention has removed its change log and before images, or the staged files that it read.
    history_removed boolean NOT NULL DEFAULT false,
    input_removed   boolean NOT NULL DEFAULT false
);

CREATE INDEX publication_by_store ON loadstone.publication (store, number);
