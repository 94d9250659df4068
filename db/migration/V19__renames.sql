-- Earlier versions and former drafts stay as they were written. They are read through the renames that came after them.
CREATE TABLE loadstone.model_rename (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind          text        NOT NULL,
    -- The source or stores that had the field; empty where an object was renamed.
    owners        text[]      NOT NULL,
    old_name      text        NOT NULL,
    new_name      text        NOT NULL,
    -- The last row of model_version before the rename.
    after_version bigint      NOT NULL,
    -- The rows of model_draft that it has replaced.
    draft_states  bigint[]    NOT NULL,
    renamed_by    text        NOT NULL,
    renamed_at    timestamptz NOT NULL
);

ALTER TABLE loadstone.store_write
    DROP CONSTRAINT store_write_store_fkey,
    ADD FOREIGN KEY (store) REFERENCES loadstone.store ON UPDATE CASCADE;
ALTER TABLE loadstone.publication
    DROP CONSTRAINT publication_store_fkey,
    ADD FOREIGN KEY (store) REFERENCES loadstone.store ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE loadstone.unchecked_alpha_keys
    DROP CONSTRAINT unchecked_alpha_keys_store_fkey,
    ADD FOREIGN KEY (store) REFERENCES loadstone.store ON UPDATE CASCADE ON DELETE CASCADE;
