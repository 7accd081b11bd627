-- Players' reports on the word lists, until the operator accepts or dismisses them.
CREATE TABLE reports (
    lang    TEXT NOT NULL,
    word    TEXT NOT NULL,
    -- 1 for "this should be a word", 0 for "this is no word".
    missing INTEGER NOT NULL,
    player  INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (lang, word, missing, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_player ON reports (player);

-- A day's puzzle is kept once made, so that a new word list cannot change it. Days count from 1970.
CREATE TABLE puzzles (
    lang   TEXT NOT NULL,
    day    INTEGER NOT NULL,
    -- JSON: the setup, the moves that lead to the position, and the best move.
    puzzle TEXT NOT NULL,
    PRIMARY KEY (lang, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzle_tries (
    player INTEGER NOT NULL REFERENCES players,
    lang   TEXT NOT NULL,
    day    INTEGER NOT NULL,
    -- JSON: the move.
    play   TEXT NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (player, lang, day)
) STRICT, WITHOUT ROWID;

ALTER TABLE standings ADD COLUMN puzzle_points INTEGER;
CREATE INDEX by_puzzle_points ON standings (lang, period, puzzle_points DESC) WHERE listed;

-- Bans and mutes, as JSON.
CREATE TABLE sanctions (sanction TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
