-- How a request cut its source into packages, so that a simulation can cut it in the same way.
CREATE TABLE loadstone.request_cut (
    request bigint PRIMARY KEY REFERENCES loadstone.request ON DELETE CASCADE,
    -- The DTP as YAML, with the request's package size and grouping, and the selections that its filter routines gave.
    dtp     text NOT NULL
);

-- The rows of the package that turned a request red, as they were extracted.
CREATE TABLE loadstone.kept_package (
    request bigint PRIMARY KEY REFERENCES loadstone.request ON DELETE CASCADE,
    package integer NOT NULL,
    -- Gzip of JSON arrays: the fields' names, then each row's texts.
    content bytea   NOT NULL
);
ALTER TABLE loadstone.kept_package ALTER content SET STORAGE EXTERNAL;
