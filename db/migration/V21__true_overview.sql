-- The times in which a request or a run lay stopped, until it was resumed or restarted.
ALTER TABLE loadstone.request ADD pauses jsonb NOT NULL DEFAULT '{"intervals": []}';
ALTER TABLE loadstone.chain_run ADD pauses jsonb NOT NULL DEFAULT '{"intervals": []}';

CREATE FUNCTION loadstone.length_of(pauses jsonb) RETURNS interval LANGUAGE sql STABLE
    RETURN (SELECT coalesce(sum((pause ->> 'until')::timestamptz - (pause ->> 'from')::timestamptz), interval '0')
            FROM jsonb_array_elements(pauses -> 'intervals') pause);

-- A request that failed before it started has a place in the trend too.
DROP INDEX loadstone.request_by_dtp_and_start;
CREATE INDEX request_by_dtp_and_start ON loadstone.request (dtp, coalesce(started_at, created_at));

-- Readiness reads the ends of these, however many requests were rolled back.
CREATE INDEX request_standing ON loadstone.request (dtp, publication) WHERE status = 'GREEN' AND is_regular;
CREATE INDEX request_by_rollback ON loadstone.request (dtp, rolled_back_at) WHERE rolled_back_at IS NOT NULL;
CREATE INDEX publication_of_deletion ON loadstone.publication (store, number) WHERE request < 0;

-- A deleted chain's runs keep its name in a column of their own, so that a new chain of that name does not find them.
ALTER TABLE loadstone.chain_run
    ALTER chain DROP NOT NULL,
    ADD deleted_chain text,
    ADD CHECK ((chain IS NULL) <> (deleted_chain IS NULL));

UPDATE loadstone.chain_run SET deleted_chain = chain, chain = NULL
WHERE started_at < (SELECT max(activated_at) FROM loadstone.model_version
                    WHERE kind = 'CHAIN' AND name = chain AND document IS NULL);

DELETE FROM loadstone.missed_deadline
WHERE due_at < (SELECT max(activated_at) FROM loadstone.model_version
                WHERE kind = 'CHAIN' AND name = chain AND document IS NULL);

-- A step as it had failed, kept when its run was restarted.
CREATE TABLE loadstone.chain_step_failure (
    run        bigint  NOT NULL REFERENCES loadstone.chain_run ON DELETE CASCADE,
    restart    integer NOT NULL,
    dtp        text    NOT NULL,
    status     text    NOT NULL,
    request    bigint,
    ended_at   timestamptz NOT NULL,
    reason     text    NOT NULL,
    PRIMARY KEY (run, restart, dtp)
);

-- Only a webhook has one. Until it is given a name, it goes by its number.
ALTER TABLE loadstone.alert_destination ADD name text NOT NULL DEFAULT '';
