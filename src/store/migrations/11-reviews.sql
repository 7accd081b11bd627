-- The coach's judgement of a game's moves. Any row can be made again from its game.
CREATE TABLE reviews (
    game        INTEGER PRIMARY KEY REFERENCES games,
    -- The bytes of all the reviews ever stored, up to this one. The oldest are removed by it.
    running_sum INTEGER NOT NULL,
    -- JSON, packed with zlib.
    assessments BLOB NOT NULL
) STRICT;
CREATE INDEX reviews_by_age ON reviews (running_sum);

-- How a player did in a reviewed game. It stays when the review itself is removed.
CREATE TABLE performances (
    player      INTEGER NOT NULL REFERENCES players,
    game        INTEGER NOT NULL REFERENCES games,
    lang        TEXT NOT NULL,
    private     INTEGER NOT NULL,
    ended_at    INTEGER NOT NULL,
    -- The rating before the game. It is null if the game was not rated.
    rating      INTEGER,
    accuracy    INTEGER NOT NULL,
    -- JSON: the reason for each inaccuracy, mistake and blunder.
    faults      TEXT NOT NULL,
    words       INTEGER NOT NULL,
    rare_words  INTEGER NOT NULL,
    -- The mean time of a word, and its standard deviation in percent of that. Both are null unless
    -- the game was live and had enough words.
    move_ms     INTEGER,
    time_spread INTEGER,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX performances_by_time ON performances (player, lang, ended_at);
CREATE INDEX performances_by_rating ON performances (lang, rating) WHERE rating IS NOT NULL;
