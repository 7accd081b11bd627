-- What has happened behind a player's back, until they have seen it or it has grown old.
CREATE TABLE notices (
    player  INTEGER NOT NULL REFERENCES players,
    -- What has happened, which also says whether `subject` is a game or a tournament.
    event   TEXT NOT NULL,
    subject INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    -- Who wrote the message, or closed the table.
    sender  INTEGER REFERENCES players,
    -- The message, or the player's rank in the tournament.
    detail  TEXT,
    PRIMARY KEY (player, event, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX notices_by_age ON notices (at);
CREATE INDEX notices_by_sender ON notices (sender) WHERE sender IS NOT NULL;
