-- Names in these tables are identities: upper case, without a leading 0 or /BIC/.

CREATE TABLE loadstone.chain_run (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain         text        NOT NULL,
    status        text        NOT NULL,
    started_by    text        NOT NULL,
    scheduled_for timestamptz,
    started_at    timestamptz NOT NULL,
    ended_at      timestamptz,
    deadline_at   timestamptz,
    restarts      integer     NOT NULL DEFAULT 0,
    -- A time of the schedule starts one run, however often the scheduler tries.
    UNIQUE (chain, scheduled_for)
);
CREATE INDEX chain_run_by_chain ON loadstone.chain_run (chain, id);
CREATE INDEX chain_run_by_deadline ON loadstone.chain_run (chain, deadline_at, id);
CREATE UNIQUE INDEX chain_run_once_at_a_time ON loadstone.chain_run (chain) WHERE status = 'RUNNING';

CREATE TABLE loadstone.chain_step (
    run        bigint  NOT NULL REFERENCES loadstone.chain_run ON DELETE CASCADE,
    dtp        text    NOT NULL,
    position   integer NOT NULL,
    waits_for  text[]  NOT NULL,
    status     text    NOT NULL,
    request    bigint,
    started_at timestamptz,
    ended_at   timestamptz,
    reason     text    NOT NULL DEFAULT '',
    PRIMARY KEY (run, dtp)
);
CREATE INDEX chain_step_by_request ON loadstone.chain_step (request);

CREATE TABLE loadstone.missed_deadline (
    chain  text        NOT NULL,
    due_at timestamptz NOT NULL,
    PRIMARY KEY (chain, due_at)
);

-- The columns are those that db-scheduler expects.
CREATE TABLE loadstone.scheduled_task (
    task_name            text        NOT NULL,
    task_instance        text        NOT NULL,
    task_data            bytea,
    execution_time       timestamptz NOT NULL,
    picked               boolean     NOT NULL,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    last_heartbeat       timestamptz,
    version              bigint      NOT NULL,
    priority             smallint,
    PRIMARY KEY (task_name, task_instance)
);
