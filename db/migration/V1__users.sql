CREATE SCHEMA IF NOT EXISTS loadstone_data;
CREATE SCHEMA IF NOT EXISTS bw;

CREATE TABLE loadstone.account (
    name          text COLLATE "C" PRIMARY KEY,
    password_hash text        NOT NULL,
    role          text        NOT NULL CHECK (role IN ('VIEWER', 'SUPPORT', 'MODELER', 'ADMIN')),
    created_at    timestamptz NOT NULL
);

CREATE TABLE loadstone.api_token (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    owner        text COLLATE "C" NOT NULL REFERENCES loadstone.account ON DELETE CASCADE,
    label        text        NOT NULL,
    secret_hash  text        NOT NULL UNIQUE,
    created_at   timestamptz NOT NULL,
    expires_at   timestamptz,
    last_used_at timestamptz
);
