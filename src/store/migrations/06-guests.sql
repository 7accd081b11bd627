-- When a guest was last here. Their code, and with it their name, lasts for a time after that.
ALTER TABLE players ADD COLUMN seen_at INTEGER;
UPDATE players SET seen_at = unixepoch() * 1000 WHERE kind = 'guest';
-- Set for a guest whose browser has yet to show its first cookie, and so may not have kept it.
ALTER TABLE players ADD COLUMN unclaimed INTEGER NOT NULL DEFAULT 0;

-- SHA-256 of the code that replaces a forgotten password, which itself is never stored.
ALTER TABLE players ADD COLUMN recovery_hash TEXT;

-- Set for a token that was given out under an https `public_url`.
ALTER TABLE browsers ADD COLUMN over_tls INTEGER NOT NULL DEFAULT 0;
