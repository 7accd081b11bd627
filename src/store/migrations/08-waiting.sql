-- The latest lines of each tournament's chat, so that someone who returns can read them.
CREATE TABLE tournament_lines (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player     INTEGER NOT NULL REFERENCES players,
    text       TEXT NOT NULL,
    said_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX tournament_lines_by_tournament ON tournament_lines (tournament);
CREATE INDEX tournament_lines_by_player ON tournament_lines (player);
CREATE INDEX tournament_lines_by_age ON tournament_lines (said_at);

-- Each player's latest rush, for a few minutes, so that a restart does not end it.
CREATE TABLE rushes (
    player      INTEGER PRIMARY KEY REFERENCES players,
    lang        TEXT NOT NULL,
    -- JSON: the puzzle that waits for an answer, with its goal and difficulty.
    exercise    TEXT NOT NULL,
    solved      INTEGER NOT NULL,
    missed      INTEGER NOT NULL,
    best_before INTEGER NOT NULL,
    -- The milliseconds that were left at `noted_at`.
    time_left   INTEGER NOT NULL,
    noted_at    INTEGER NOT NULL,
    -- Set from a restart until the player returns. The clock stands meanwhile.
    interrupted INTEGER NOT NULL
) STRICT;
CREATE INDEX rushes_by_age ON rushes (noted_at);
