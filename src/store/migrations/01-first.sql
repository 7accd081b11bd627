-- Times are milliseconds since 1970, UTC.

-- One row. Downtime is measured from it.
CREATE TABLE heartbeat (last_alive INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat VALUES (0);

CREATE TABLE players (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL CHECK (kind IN ('account', 'guest', 'program', 'deleted')),
    name        TEXT NOT NULL,
    -- The name with case and look-alikes folded. Null once the name is given up.
    name_key    TEXT UNIQUE,
    password    TEXT,
    resume_code TEXT UNIQUE,
    -- Set for a guest who is connected, whose name nobody else may take.
    present     INTEGER NOT NULL DEFAULT 0,
    interface   TEXT NOT NULL,
    words       TEXT NOT NULL,
    bell        INTEGER NOT NULL,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX present_guests ON players (id) WHERE present;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    algorithm   TEXT NOT NULL,
    player      INTEGER NOT NULL REFERENCES players,
    added_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_player ON keys (player);

CREATE TABLE blocks (
    player  INTEGER NOT NULL REFERENCES players,
    blocked INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- Correspondence tables and challenges that wait for players, as JSON.
CREATE TABLE offers (id INTEGER PRIMARY KEY, offer TEXT NOT NULL) STRICT;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY,
    lang         TEXT NOT NULL,
    -- JSON: the format, the start word and the clock.
    setup        TEXT NOT NULL,
    rated        INTEGER NOT NULL,
    private      INTEGER NOT NULL,
    chosen_start INTEGER NOT NULL,
    status       TEXT NOT NULL CHECK (status IN ('playing', 'finished', 'aborted')),
    started_at   INTEGER NOT NULL,
    -- The time of the last event, moved on by any downtime since.
    clock_since  INTEGER NOT NULL
) STRICT;
CREATE INDEX unfinished_games ON games (id) WHERE status = 'playing';

CREATE TABLE seats (
    game          INTEGER NOT NULL REFERENCES games,
    seat          INTEGER NOT NULL,
    player        INTEGER REFERENCES players,
    bot           TEXT,
    -- JSON: value, deviation and volatility.
    rating_before TEXT,
    rating_after  TEXT,
    -- Both null until the game has a result.
    score         INTEGER,
    place         INTEGER,
    PRIMARY KEY (game, seat),
    CHECK ((player IS NULL) != (bot IS NULL))
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, game) WHERE player IS NOT NULL;

CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games,
    number   INTEGER NOT NULL,
    -- JSON: a move, a pass, a resignation and so on.
    event    TEXT NOT NULL,
    spent_ms INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- Running totals, so that no leaderboard or profile has to read the games.
CREATE TABLE standings (
    player       INTEGER NOT NULL REFERENCES players,
    lang         TEXT NOT NULL,
    -- 0 for all time, else the number of a week.
    period       INTEGER NOT NULL,
    -- Programs are not listed.
    listed       INTEGER NOT NULL,
    wins         INTEGER NOT NULL DEFAULT 0,
    draws        INTEGER NOT NULL DEFAULT 0,
    losses       INTEGER NOT NULL DEFAULT 0,
    points       INTEGER NOT NULL DEFAULT 0,
    best_game    INTEGER,
    word         TEXT,
    word_length  INTEGER,
    rating       TEXT,
    -- The rounded rating, less a million while it is provisional.
    rating_order INTEGER,
    PRIMARY KEY (player, lang, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX by_rating ON standings (lang, period, rating_order DESC) WHERE listed;
CREATE INDEX by_points ON standings (lang, period, points DESC) WHERE listed;
CREATE INDEX by_best_game ON standings (lang, period, best_game DESC) WHERE listed;
CREATE INDEX by_word ON standings (lang, period, word_length DESC) WHERE listed;
