-- Entries are only ever added. They name objects and users as text, so that they outlive them.
CREATE TABLE loadstone.audit_entry (
    id     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at     timestamptz NOT NULL DEFAULT clock_timestamp(),
    actor  text        NOT NULL,
    action text        NOT NULL,
    object text        NOT NULL,
    detail text        NOT NULL
);
