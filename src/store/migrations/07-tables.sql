-- The code of the table that a game began as, and the game that it is a rematch of. Both are null
-- in earlier games.
ALTER TABLE games ADD COLUMN code TEXT;
ALTER TABLE games ADD COLUMN rematch_of INTEGER;
CREATE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX tournaments_by_code ON tournaments (code);

-- Tables whose game never began, so that their codes can tell what became of them.
CREATE TABLE closed_tables (
    id        INTEGER PRIMARY KEY,
    code      TEXT NOT NULL,
    -- 1 if its time ran out, and 0 if it was closed before that.
    expired   INTEGER NOT NULL,
    closed_at INTEGER NOT NULL
) STRICT;
CREATE INDEX closed_tables_by_code ON closed_tables (code);
CREATE INDEX closed_tables_by_age ON closed_tables (closed_at);

-- The chat of games between people.
CREATE TABLE game_lines (
    id              INTEGER PRIMARY KEY,
    game            INTEGER NOT NULL REFERENCES games,
    player          INTEGER NOT NULL REFERENCES players,
    from_the_stands INTEGER NOT NULL,
    text            TEXT NOT NULL,
    expires_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX game_lines_by_game ON game_lines (game, from_the_stands);
CREATE INDEX game_lines_by_player ON game_lines (player);
CREATE INDEX game_lines_by_expiry ON game_lines (expires_at);

-- Offers of a draw in unfinished correspondence games.
CREATE TABLE draw_offers (
    game        INTEGER NOT NULL REFERENCES games,
    seat        INTEGER NOT NULL,
    -- The seat agrees to a draw now.
    stands      INTEGER NOT NULL,
    -- The seat has made the one offer that it may make in a turn.
    has_offered INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
