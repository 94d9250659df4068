-- Whether the request cut its packages by the keys that their rows get in the target.
ALTER TABLE loadstone.request_cut ADD COLUMN by_target_key boolean NOT NULL DEFAULT false;

-- Hashes of the keys that a package gave to its end routine, to find a key whose rows lay in several packages.
CREATE UNLOGGED TABLE loadstone.package_keys (
    write   bigint   NOT NULL REFERENCES loadstone.store_write ON DELETE CASCADE,
    package integer  NOT NULL,
    keys    bigint[] NOT NULL,
    PRIMARY KEY (write, package)
);
ALTER TABLE loadstone.package_keys ALTER keys SET STORAGE EXTERNAL;

-- Hashes of the keys that were written past rows on the error stack, which may yet turn out to have one of them.
CREATE TABLE loadstone.overtaking_keys (
    dtp     text     NOT NULL,
    request bigint   NOT NULL REFERENCES loadstone.request ON DELETE CASCADE,
    -- The rows on the stack up to this ordinal come earlier in the source.
    behind  bigint   NOT NULL,
    -- The record mode: blank, A or D.
    mode    text     NOT NULL,
    keys    bigint[] NOT NULL
);
ALTER TABLE loadstone.overtaking_keys ALTER keys SET STORAGE EXTERNAL;
CREATE INDEX overtaking_keys_by_dtp ON loadstone.overtaking_keys (dtp, behind);
CREATE INDEX overtaking_keys_by_request ON loadstone.overtaking_keys (request);

-- Rows that were stacked before such keys were noted.
ALTER TABLE loadstone.error_row ADD overtaking_unknown boolean NOT NULL DEFAULT true;
ALTER TABLE loadstone.error_row ALTER overtaking_unknown SET DEFAULT false;

-- Stores that were loaded while code could leave an alpha key without its zeros, until they are found free of such keys.
CREATE TABLE loadstone.unchecked_alpha_keys (
    store text PRIMARY KEY REFERENCES loadstone.store ON DELETE CASCADE
);
INSERT INTO loadstone.unchecked_alpha_keys SELECT name FROM loadstone.store;
