-- Whether the request cut its packages by the keys that their rows get in the target.
ALTER TABLE loadstone.request_cut ADD COLUMN by_target_key boolean NOT NULL DEFAULT false;
