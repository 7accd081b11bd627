-- Multiplies game 1 and its two players, to as many as `wanted` says.

CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
WITH RECURSIVE counting (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counting, wanted WHERE n < games)
INSERT INTO numbers SELECT n FROM counting;

INSERT INTO players (id, kind, name, name_key, interface, words, bell, created_at)
SELECT n, kind, 'player' || n, 'copy ' || n, interface, words, bell, created_at
FROM numbers, players, wanted WHERE id = 1 AND n BETWEEN 3 AND accounts;

INSERT INTO keys SELECT 'SHA256:' || hex(randomblob(21)), 'ssh-ed25519', id, created_at
FROM players WHERE id > 2;

INSERT INTO standings (player, lang, period, listed, wins, draws, losses, points, best_game, word,
                       word_length, rating, rating_order, puzzle_points)
SELECT n, lang, period, listed, n % 11, n % 2, n % 9, abs(random()) % 5000, 30 + n % 40, word,
       4 + n % 7, rating, 1000 + abs(random()) % 1200, n % 50
FROM numbers, standings, wanted WHERE player = 1 AND n BETWEEN 3 AND accounts;

INSERT INTO games
SELECT n, lang, setup, rated, private, chosen_start, status, started_at, clock_since, source,
       NULL, NULL
FROM numbers, games WHERE id = 1 AND n > 1;

-- Everyone has twenty games, spread over the whole archive.
INSERT INTO seats
SELECT n, seat, 1 + (n + seat * (1 + n / accounts)) % accounts, bot, rating_before, rating_after,
       score, place, shortfall, paid_at, unstudied, sharer
FROM numbers CROSS JOIN seats, wanted WHERE game = 1 AND n > 1;

CREATE TEMP TABLE first_log AS SELECT * FROM events;
INSERT INTO events
SELECT n, number, event, spent_ms FROM numbers CROSS JOIN first_log WHERE n > 1;

INSERT OR IGNORE INTO history SELECT * FROM due_history;
