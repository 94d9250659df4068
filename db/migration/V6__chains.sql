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

-- The last file of each name that a source has staged from its inbox.
CREATE TABLE loadstone.inbox_file (
    source          text   NOT NULL,
    name            text   NOT NULL,
    bytes           bigint NOT NULL,
    modified_millis bigint NOT NULL,
    digest          text   NOT NULL,
    PRIMARY KEY (source, name)
);

-- One row. NULL keeps for ever.
CREATE TABLE loadstone.retention (
    package_days integer,
    file_days    integer,
    history_days integer
);
INSERT INTO loadstone.retention DEFAULT VALUES;

CREATE TABLE loadstone.cleanup (
    ended_at     timestamptz PRIMARY KEY DEFAULT clock_timestamp(),
    packages     bigint NOT NULL,
    files        bigint NOT NULL,
    history_rows bigint NOT NULL
);

CREATE TABLE loadstone.alert_destination (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    channel    text        NOT NULL,
    address    text        NOT NULL,
    kinds      text[]      NOT NULL,
    created_at timestamptz NOT NULL
);

-- At most one row.
CREATE TABLE loadstone.mail_server (
    host            text    NOT NULL,
    port            integer NOT NULL,
    encryption      text    NOT NULL,
    sender          text    NOT NULL,
    login           text    NOT NULL,
    sealed_password bytea
);

-- An alert for one destination. It waits here until it is delivered or given up, so a restart loses none.
CREATE TABLE loadstone.alert (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    destination     bigint      NOT NULL REFERENCES loadstone.alert_destination ON DELETE CASCADE,
    kind            text        NOT NULL,
    subject         text        NOT NULL,
    detail          text        NOT NULL,
    path            text        NOT NULL,
    occurred_at     timestamptz NOT NULL,
    attempts        integer     NOT NULL DEFAULT 0,
    next_attempt_at timestamptz DEFAULT now(),
    delivered_at    timestamptz,
    failure         text        NOT NULL DEFAULT '',
    UNIQUE (destination, kind, path, occurred_at)
);
CREATE INDEX alert_due ON loadstone.alert (next_attempt_at) WHERE next_attempt_at IS NOT NULL;
