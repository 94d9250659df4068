-- The field names that the file's header would match. NULL for a file that was staged before they were kept.
ALTER TABLE loadstone.staged_file ADD COLUMN column_names text[];

ALTER TABLE loadstone.staged_content
    -- The fields that the digest was made with.
    ADD COLUMN field_names    text[],
    ADD COLUMN field_types    text[],
    -- What the digest would be with the other fields of earlier files that have as many rows.
    ADD COLUMN former_digests bytea[] NOT NULL DEFAULT '{}';

UPDATE loadstone.staged_content SET field_names = file.field_names, field_types = file.field_types
FROM loadstone.staged_file file WHERE file.id = file_id;
