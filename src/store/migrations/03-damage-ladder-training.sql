-- A copy of each row that was found damaged, so that nothing is lost if the row is replaced.
CREATE TABLE set_aside (
    -- The table and the key, as the log names them.
    place    TEXT NOT NULL,
    -- JSON: the row's columns, or null for a row that is missing.
    content  TEXT NOT NULL,
    reason   TEXT NOT NULL,
    found_at INTEGER NOT NULL,
    PRIMARY KEY (place, content)
) STRICT, WITHOUT ROWID;

-- A guest whose name has passed to someone else is no longer listed under it.
UPDATE standings SET listed = 0
WHERE player IN (SELECT id FROM players WHERE kind = 'guest' AND name_key IS NULL);

-- A report may now also be 2, for "this meaning is wrong".
ALTER TABLE reports RENAME COLUMN missing TO fault;

-- Earlier formats did not note where a game came from, so their games read as tables.
ALTER TABLE games ADD COLUMN source TEXT NOT NULL DEFAULT 'table';

-- Why the game earned this seat nothing, or else when it paid. Both are null in earlier games.
ALTER TABLE seats ADD COLUMN shortfall TEXT;
ALTER TABLE seats ADD COLUMN paid_at INTEGER;
CREATE INDEX paid_seats ON seats (player, paid_at) WHERE paid_at IS NOT NULL;

-- An all-time rating grows less certain from `rated_at`, and `rating_order` must be worked out
-- again at `reorder_at`. Ratings from earlier formats begin to age with this upgrade.
ALTER TABLE standings ADD COLUMN rated_at INTEGER;
ALTER TABLE standings ADD COLUMN reorder_at INTEGER;
UPDATE standings SET rated_at = unixepoch() * 1000, reorder_at = iif(rating_order > -500000, 0, NULL)
WHERE period = 0 AND rating IS NOT NULL;
CREATE INDEX ratings_to_reorder ON standings (reorder_at) WHERE reorder_at IS NOT NULL;

-- The bot that the player's last game against one points to.
ALTER TABLE standings ADD COLUMN next_rung TEXT;

-- Results of games for two against each bot, without those that had a hint.
CREATE TABLE bot_records (
    player INTEGER NOT NULL REFERENCES players,
    lang   TEXT NOT NULL,
    bot    TEXT NOT NULL,
    wins   INTEGER NOT NULL,
    draws  INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, lang, bot)
) STRICT, WITHOUT ROWID;
INSERT INTO bot_records
SELECT own.player, lang, rival.bot,
       sum(own.place < rival.place), sum(own.place = rival.place), sum(own.place > rival.place)
FROM seats AS rival
JOIN seats AS own USING (game)
JOIN games ON games.id = game
JOIN players ON players.id = own.player
WHERE rival.bot IS NOT NULL AND own.place + rival.place IS NOT NULL AND kind != 'deleted'
  AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND seat > 1)
  AND NOT EXISTS (SELECT 1 FROM events WHERE game = games.id AND event LIKE '%"type":"hint"%')
GROUP BY own.player, lang, rival.bot;

-- The puzzle rating as `rating_order` has a rating, and the most puzzles solved in one rush.
ALTER TABLE standings ADD COLUMN puzzle_order INTEGER;
ALTER TABLE standings ADD COLUMN rush_best INTEGER;
CREATE INDEX by_puzzle_rating ON standings (lang, period, puzzle_order DESC)
WHERE listed AND puzzle_order IS NOT NULL;
CREATE INDEX by_rush ON standings (lang, period, rush_best DESC)
WHERE listed AND rush_best IS NOT NULL;

CREATE TABLE puzzle_records (
    player      INTEGER NOT NULL REFERENCES players,
    lang        TEXT NOT NULL,
    -- JSON: value, deviation and volatility.
    rating      TEXT NOT NULL,
    tried       INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    -- JSON: the puzzle that waits for an answer, with its goal and difficulty.
    exercise    TEXT,
    PRIMARY KEY (player, lang)
) STRICT;

-- Set from a game's end until it has been looked through for the words that this seat missed.
ALTER TABLE seats ADD COLUMN unstudied INTEGER;
CREATE INDEX unstudied_seats ON seats (player, game) WHERE unstudied;

CREATE TABLE missed_words (
    player   INTEGER NOT NULL REFERENCES players,
    lang     TEXT NOT NULL,
    word     TEXT NOT NULL,
    game     INTEGER NOT NULL,
    -- How often it has been missed again in training.
    misses   INTEGER NOT NULL,
    due_at   INTEGER NOT NULL,
    -- JSON: the position, with the move that makes the word.
    exercise TEXT NOT NULL,
    PRIMARY KEY (player, lang, word)
) STRICT;

-- The clock of the latest daily puzzle that a player has seen.
CREATE TABLE daily_clocks (
    player      INTEGER NOT NULL REFERENCES players,
    lang        TEXT NOT NULL,
    day         INTEGER NOT NULL,
    opened_at   INTEGER NOT NULL,
    answered_at INTEGER,
    PRIMARY KEY (player, lang)
) STRICT, WITHOUT ROWID;

CREATE TABLE follows (
    player   INTEGER NOT NULL REFERENCES players,
    followed INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, followed)
) STRICT, WITHOUT ROWID;
CREATE INDEX follows_by_followed ON follows (followed);
