-- An attempt of a request on Spark. Its tasks can commit only while this row is there.
CREATE TABLE loadstone.cluster_job (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    request        bigint NOT NULL,
    error_rows     bigint NOT NULL,
    failed_package integer
);

-- The rows of packages that only the server can read, while their tasks run.
CREATE UNLOGGED TABLE loadstone.cluster_input (
    job     bigint  NOT NULL REFERENCES loadstone.cluster_job ON DELETE CASCADE,
    package integer NOT NULL,
    part    integer NOT NULL,
    content bytea   NOT NULL,
    PRIMARY KEY (job, package, part)
);
ALTER TABLE loadstone.cluster_input ALTER content SET STORAGE EXTERNAL;
