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

-- All four are null for a sanction from an earlier format, which stands until it is lifted.
ALTER TABLE sanctions ADD COLUMN since INTEGER;
ALTER TABLE sanctions ADD COLUMN until INTEGER;
ALTER TABLE sanctions ADD COLUMN reason TEXT;
-- Where a muted or banned guest came from, with spaces in between.
ALTER TABLE sanctions ADD COLUMN guest_networks TEXT;
CREATE INDEX sanctions_by_end ON sanctions (until) WHERE until IS NOT NULL;

-- A guest who hosts a table keeps their name.
CREATE INDEX offers_by_host ON offers (iif(json_valid(offer), json_extract(offer, '$.host'), NULL));

-- Players' reports of other players, until the operator dismisses them or they grow old.
CREATE TABLE complaints (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    made_at   INTEGER NOT NULL,
    reporter  INTEGER NOT NULL REFERENCES players,
    accused   INTEGER NOT NULL REFERENCES players,
    grievance TEXT NOT NULL,
    game      INTEGER
) STRICT;
CREATE INDEX complaints_by_age ON complaints (made_at);
CREATE INDEX complaints_by_reporter ON complaints (reporter);
CREATE INDEX complaints_by_accused ON complaints (accused);

CREATE TABLE complaint_lines (
    complaint INTEGER NOT NULL REFERENCES complaints ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    -- Null for the lobby's chat or a tournament's.
    game      INTEGER,
    player    INTEGER NOT NULL REFERENCES players,
    text      TEXT NOT NULL,
    PRIMARY KEY (complaint, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX complaint_lines_by_player ON complaint_lines (player);

-- When a guest who has left is to be removed, if no other row refers to them by then.
ALTER TABLE players ADD COLUMN prune_at INTEGER;
UPDATE players SET prune_at = unixepoch('now', '+1 day') * 1000 WHERE kind = 'guest';
CREATE INDEX guests_to_prune ON players (prune_at) WHERE prune_at IS NOT NULL;

CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY,
    -- JSON: the name, the system, the length, the format, the clock and the time of the start.
    plan      TEXT NOT NULL,
    private   INTEGER NOT NULL,
    code      TEXT NOT NULL,
    -- Null for one from the operator's schedule.
    organiser INTEGER REFERENCES players,
    phase     TEXT NOT NULL CHECK (phase IN ('open', 'playing', 'finished', 'cancelled')),
    -- When it came to that phase.
    since     INTEGER NOT NULL,
    -- How many competitors it began with.
    field     INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_phase ON tournaments (phase, since);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE competitors (
    tournament    INTEGER NOT NULL REFERENCES tournaments,
    number        INTEGER NOT NULL,
    player        INTEGER NOT NULL REFERENCES players,
    rating        INTEGER NOT NULL,
    participation TEXT NOT NULL,
    won           INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX competitors_by_player ON competitors (player, won);

CREATE TABLE fixtures (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    -- The competitors' numbers, in the order of play. A bye has no second.
    first      INTEGER NOT NULL,
    second     INTEGER,
    -- The id that the game has or will have. Null for a bye or a forfeit.
    game       INTEGER,
    outcome    TEXT,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX fixtures_by_game ON fixtures (game);

CREATE TABLE follows (
    player   INTEGER NOT NULL REFERENCES players,
    followed INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, followed)
) STRICT, WITHOUT ROWID;
CREATE INDEX follows_by_followed ON follows (followed);

-- Browsers that are signed in, and links that would sign one in.
CREATE TABLE browsers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    -- SHA-256 of the token, which itself is never stored.
    token_hash TEXT NOT NULL UNIQUE,
    player     INTEGER NOT NULL REFERENCES players,
    -- The SSH key that asked for the link, if one did.
    key        TEXT,
    is_link    INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX browsers_by_player ON browsers (player, is_link, expires_at);
CREATE INDEX browsers_by_expiry ON browsers (expires_at);
