-- The kinds of notice that a player wants no notification of, by name, with spaces between.
ALTER TABLE players ADD COLUMN silenced TEXT NOT NULL DEFAULT '';

-- The key that signs each push. The first sound row is the one in use.
CREATE TABLE push_keys (
    id     INTEGER PRIMARY KEY,
    -- A P-256 scalar, in base64url.
    secret TEXT NOT NULL
) STRICT;

-- Where a signed-in browser takes pushes. However the browser is signed out, this goes with it.
CREATE TABLE subscriptions (
    browser    INTEGER PRIMARY KEY REFERENCES browsers ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    -- The browser's two keys of RFC 8291, in base64url.
    public_key TEXT NOT NULL,
    auth       TEXT NOT NULL,
    -- The address by which the browser knows this server.
    site       TEXT NOT NULL
) STRICT;
