-- Multiplies game 1 and its two players, to as much as `wanted` says.

CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
WITH RECURSIVE counting (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting, wanted WHERE n < games)
INSERT INTO numbers SELECT n FROM counting;

INSERT INTO players (id, kind, name, name_key, interface, words, bell, created_at)
SELECT n, kind, 'player' || n, substr(name_key, 1, 6) || replace(replace(n, '1', 'l'), '0', 'o'),
       interface, words, bell, created_at
FROM wanted CROSS JOIN numbers CROSS JOIN players WHERE id = 1 AND n BETWEEN 3 AND accounts;

INSERT INTO keys SELECT 'SHA256:' || hex(randomblob(21)), 'ssh-ed25519', id, created_at
FROM players WHERE id > 2;

INSERT INTO standings (player, lang, period, listed, wins, draws, losses, points, best_game, word,
                       word_length, rating, rating_order, puzzle_points)
SELECT n, lang, period, listed, n % 11, n % 2, n % 9, abs(random()) % 5000, 30 + n % 40, word,
       4 + n % 7, rating, 1000 + abs(random()) % 1200, n % 50
FROM wanted CROSS JOIN standings CROSS JOIN numbers WHERE player = 1 AND n BETWEEN 3 AND accounts;

INSERT INTO games
SELECT n, lang, setup, rated, private, chosen_start, status, started_at,
       clock_since - (games - n) * days * 86400000 / games, source, NULL, NULL
FROM wanted CROSS JOIN games CROSS JOIN numbers WHERE id = 1 AND n > 1;

-- The games of players 1 and 2 are spread over the whole archive, and two in three are with each
-- other. Everyone else has about twenty.
CREATE TEMP TABLE first_seats AS SELECT * FROM seats;
INSERT INTO seats
SELECT n, seat,
       iif(n % (games / veterans_games) = 0 AND (seat = 0 OR n % 3 > 0), 1 + seat,
           3 + (n + seat * (1 + n / accounts)) % (accounts - 2)),
       bot, rating_before, rating_after, score, place, shortfall,
       paid_at - (games - n) * days * 86400000 / games, NULL, sharer
FROM wanted CROSS JOIN numbers CROSS JOIN first_seats WHERE n > 1;

CREATE TEMP TABLE first_log AS SELECT * FROM events;
INSERT INTO events
SELECT n, number, event, spent_ms FROM numbers CROSS JOIN first_log WHERE n > 1;

INSERT OR IGNORE INTO history SELECT * FROM due_history ORDER BY 1, 2, 3, 4, 5, 6;
DELETE FROM rivalries;
INSERT INTO rivalries SELECT * FROM due_rivalries;

CREATE TEMP TABLE first_words AS SELECT words FROM career_games LIMIT 1;
INSERT OR IGNORE INTO career_games SELECT * FROM due_career_games ORDER BY 1, 2, 3;

-- On the old server, players 1 and 2 have as many words in each game as a 9×9 board gives, out of
-- 8,000. A database of that size is not read through at the start, so this is not taken for damage.
UPDATE career_games
SET words = (SELECT group_concat('word' || ((game * 37 + n * 221) % 7993), ' ')
             FROM numbers WHERE n <= 36)
WHERE player <= 2 AND (SELECT games FROM wanted) >= 100000;

INSERT OR IGNORE INTO performances
SELECT player, game, 'en', 0, clock_since, 1400 + game % 300, 50 + game % 40, '[]', 10, 1,
       9000, 40
FROM seats JOIN games ON id = game WHERE game > 1 AND (player <= 2 OR game % 10 = 1);

-- Players 1 and 2 have tried the puzzle of every day, and follow as many as one may.
INSERT INTO puzzle_tries
SELECT id, 'en', unixepoch() / 86400 - n, (SELECT event FROM first_log LIMIT 1), days + 1 - n
FROM wanted CROSS JOIN players CROSS JOIN numbers WHERE id <= 2 AND n <= days;
INSERT INTO follows SELECT 1, n FROM wanted, numbers WHERE n BETWEEN 2 AND 20;

-- One player in ten has reported a word that was played.
INSERT OR IGNORE INTO reports
SELECT 'en', event ->> 'word', 0, n
FROM wanted CROSS JOIN numbers CROSS JOIN first_log
WHERE n <= accounts AND n % 10 = 0 AND number = n / 10 % 10 AND event ->> 'word' IS NOT NULL;

-- Each tournament is an arena in which everyone, and players 1 and 2 too, has six games.
INSERT INTO tournaments
SELECT n, json_object('name', '', 'system', 'arena', 'length', 60, 'private', json('false'),
                      'format', json(setup), 'clock', setup -> 'clock'),
       0, 'code' || n, NULL, 'finished', clock_since - (tournaments - n) * 3600000, entrants, NULL,
       NULL, entrants
FROM wanted CROSS JOIN games CROSS JOIN numbers WHERE id = 1 AND n <= tournaments;

INSERT INTO competitors
SELECT id, n - 1, iif(n <= 2, n, 3 + (n + id * 7) % (accounts - 2)), 1500, 'active', n = 1, 300, 60,
       words || ' ' || words || ' ' || words || ' ' || words || ' ' || words || ' ' || words
FROM wanted CROSS JOIN first_words CROSS JOIN tournaments CROSS JOIN numbers
WHERE n <= wanted.entrants;

INSERT INTO fixtures
SELECT id, n - 1, n, n % wanted.entrants, (n + 1 + n / wanted.entrants) % wanted.entrants,
       1 + (id - 1) * 3 * wanted.entrants % (games - 3 * wanted.entrants) + n,
       iif(n % 3, 'first_won', 'second_won'), 0, 1, 0, 52, 48
FROM wanted CROSS JOIN tournaments CROSS JOIN numbers WHERE n <= 3 * wanted.entrants;

-- The unfinished games will be copies of game 1. If they were rated, the coach would not review it.
-- It also gets a code to be found by.
UPDATE games SET rated = 0, code = 'ABCDEFGHJK' WHERE id = 1;
