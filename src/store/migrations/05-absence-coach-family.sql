-- From this format on, a game's setup and a table's terms may hold `kindness`, a log the events
-- `take_over`, `take_back` and `spare`, and a missed word the goal `advised`. An earlier release
-- would misread those, and the format's number keeps it from opening the database.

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

-- When a guest was last here. Their code, and with it their name, lasts for a time after that.
ALTER TABLE players ADD COLUMN seen_at INTEGER;
UPDATE players SET seen_at = unixepoch() * 1000 WHERE kind = 'guest';
-- Set for a guest whose browser has yet to show its first cookie, and so may not have kept it.
ALTER TABLE players ADD COLUMN unclaimed INTEGER NOT NULL DEFAULT 0;

-- SHA-256 of the code that replaces a forgotten password, which itself is never stored.
ALTER TABLE players ADD COLUMN recovery_hash TEXT;

-- Set for a token that was given out under an https `public_url`.
ALTER TABLE browsers ADD COLUMN over_tls INTEGER NOT NULL DEFAULT 0;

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

-- The kinds of notice that a player wants no notification of, by name, with spaces between.
ALTER TABLE players ADD COLUMN silenced TEXT NOT NULL DEFAULT '';

-- Set for a player who wants chat and challenges only from those whom they follow.
ALTER TABLE players ADD COLUMN friends_only INTEGER NOT NULL DEFAULT 0;

-- The operator's invitations. One with no player makes an account for anyone who has it. One with
-- a player outlives its code, to show that the account was made by invitation.
CREATE TABLE admissions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player     INTEGER UNIQUE REFERENCES players,
    -- Null once the invitation has ended.
    code_hash  TEXT UNIQUE,
    expires_at INTEGER NOT NULL,
    uses       INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX admissions_by_expiry ON admissions (expires_at) WHERE code_hash IS NOT NULL;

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

-- An index of finished games, made from `games` and `seats`. It has a row for each way in which a
-- game can be asked for, so that a page reads only the rows that it may show.
CREATE TABLE history (
    player   INTEGER NOT NULL REFERENCES players,
    -- 0 for a public game. A private one has rows for the id of each of its players.
    viewer   INTEGER NOT NULL,
    -- Empty for any opponent, and else a player's id, or `bot:` and a level.
    opponent TEXT NOT NULL,
    lang     TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    PRIMARY KEY (player, viewer, opponent, lang, ended_at, game)
) STRICT, WITHOUT ROWID;

-- What `history` should hold. A bot that has two seats gives the same row twice.
CREATE VIEW due_history AS
SELECT own.player AS player,
       iif(private, onlooker.player, 0) AS viewer,
       iif(rival.seat = own.seat, '',
           coalesce('bot:' || rival.bot, CAST(rival.player AS TEXT), '')) AS opponent,
       lang, clock_since AS ended_at, games.id AS game
FROM games
CROSS JOIN seats AS own ON own.game = games.id
CROSS JOIN players ON players.id = own.player AND kind != 'deleted'
CROSS JOIN seats AS rival ON rival.game = games.id
CROSS JOIN seats AS onlooker ON onlooker.game = games.id
WHERE status = 'finished' AND iif(private, onlooker.player IS NOT NULL, onlooker.seat = own.seat);

INSERT OR IGNORE INTO history SELECT * FROM due_history ORDER BY 1, 2, 3, 4, 5, 6;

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

-- Set for a player who wants a warning before a blunder in practice games.
ALTER TABLE players ADD COLUMN warns INTEGER NOT NULL DEFAULT 0;

-- The name of someone who played at another's device. The seat's `player` is then the one whose
-- device it was, who has several seats in the game and no result of their own. The name is made
-- empty when that player is deleted.
ALTER TABLE seats ADD COLUMN sharer TEXT;

-- While the organiser holds the next games back, when they go on by themselves.
ALTER TABLE tournaments ADD COLUMN held_until INTEGER;

-- Whom a tournament's organiser has muted, who asks to be let in, and the like.
CREATE TABLE tournament_marks (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    player     INTEGER NOT NULL REFERENCES players,
    mark       TEXT NOT NULL,
    UNIQUE (tournament, player, mark)
) STRICT;
CREATE INDEX tournament_marks_by_player ON tournament_marks (player);

-- What each side scored on the board. Both are null until the game has a result.
ALTER TABLE fixtures ADD COLUMN first_score INTEGER;
ALTER TABLE fixtures ADD COLUMN second_score INTEGER;
UPDATE fixtures SET
    first_score = (SELECT score FROM seats WHERE game = fixtures.game AND seat = 0),
    second_score = (SELECT score FROM seats WHERE game = fixtures.game AND seat = 1)
WHERE outcome IS NOT NULL;

-- The sum of those scores, and the words that made them, with spaces between.
ALTER TABLE competitors ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE competitors ADD COLUMN word_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE competitors ADD COLUMN words TEXT NOT NULL DEFAULT '';
UPDATE competitors SET score = made.score, word_count = made.word_count, words = made.words
FROM (
    SELECT tournament, iif(event ->> 'seat' = 0, first, second) AS entrant,
           sum(length(event ->> 'word')) AS score, count(*) AS word_count,
           group_concat(event ->> 'word', ' ' ORDER BY fixtures.number, events.number) AS words
    FROM fixtures JOIN events USING (game)
    WHERE first_score IS NOT NULL
      AND CASE WHEN json_valid(event) THEN event ->> 'word' IS NOT NULL END
    GROUP BY tournament, entrant) AS made
WHERE made.tournament = competitors.tournament AND entrant = number;

-- A player's own finished games in each language, with the words that they made. It is made from
-- the games, so that a profile need not read them.
CREATE TABLE career_games (
    player INTEGER NOT NULL REFERENCES players,
    lang   TEXT NOT NULL,
    game   INTEGER NOT NULL,
    rated  INTEGER NOT NULL,
    words  TEXT NOT NULL,
    PRIMARY KEY (player, lang, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX rated_career_games ON career_games (player, lang, game) WHERE rated;

-- What `career_games` should hold. A continued game is left out, since its first words may be
-- someone else's.
CREATE VIEW due_career_games AS
SELECT player, lang, game, rating_after IS NOT NULL AS rated,
       (SELECT ifnull(group_concat(event ->> 'word', ' '), '') FROM events
        WHERE events.game = seats.game
          AND CASE WHEN json_valid(event) THEN event ->> 'seat' = seat END) AS words
FROM seats
CROSS JOIN games ON games.id = game
CROSS JOIN players ON players.id = player AND kind != 'deleted'
WHERE place IS NOT NULL AND sharer IS NULL AND shortfall IS NOT 'continued';

INSERT OR IGNORE INTO career_games SELECT * FROM due_career_games ORDER BY 1, 2, 3;

-- The score between two players, once from each side. It is made from the games too.
CREATE TABLE rivalries (
    player    INTEGER NOT NULL REFERENCES players,
    rival     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) STRICT, WITHOUT ROWID;
CREATE INDEX rivalries_by_last_game ON rivalries (player, last_game);

-- What each game adds to `rivalries`.
CREATE VIEW due_meetings AS
SELECT own.player AS player, their.player AS rival, own.place < their.place AS wins,
       own.place = their.place AS draws, own.place > their.place AS losses, own.game AS game
FROM seats AS own
CROSS JOIN players ON players.id = own.player AND kind != 'deleted'
CROSS JOIN seats AS their ON their.game = own.game AND their.player != own.player
WHERE own.place + their.place IS NOT NULL AND own.sharer IS NULL AND their.sharer IS NULL;

CREATE VIEW due_rivalries AS
SELECT player, rival, sum(wins) AS wins, sum(draws) AS draws, sum(losses) AS losses,
       max(game) AS last_game
FROM due_meetings GROUP BY player, rival;

INSERT INTO rivalries SELECT * FROM due_rivalries;

-- These let a list of tournaments read only the rows that it shows.
ALTER TABLE tournaments ADD COLUMN entrants INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET entrants = (
    SELECT count(*) FROM competitors WHERE tournament = id AND participation != 'removed');
CREATE INDEX public_tournaments ON tournaments (phase, since) WHERE NOT private;
CREATE INDEX latest_entries ON competitors (player, tournament);

CREATE INDEX puzzle_tries_by_streak ON puzzle_tries (player, lang, streak);
