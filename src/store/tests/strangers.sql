-- Gives each table rows of other people, as many as `numbers` has. Game 1 is the pattern.

INSERT INTO players (id, kind, name, name_key, interface, words, bell, created_at)
SELECT n, 'account', 'p' || n, 'p' || n, 'ru', 'ru', 0, 0 FROM numbers;
INSERT INTO keys SELECT 'SHA256:' || n, 'test', n, 0 FROM numbers;
INSERT INTO browsers SELECT n, n, n, NULL, 0, 1e14, 0 FROM numbers;
INSERT INTO subscriptions SELECT n, 'https://push.test/' || n, '', '', '' FROM numbers;
INSERT INTO admissions SELECT n, n, n, 1e14, 0 FROM numbers;
INSERT INTO blocks SELECT n, n FROM numbers;
INSERT INTO follows SELECT n, n FROM numbers;
INSERT INTO notices SELECT n, 'game_message', n, unixepoch() * 1000, n, 'hello' FROM numbers;
INSERT INTO offers SELECT n, json_object('host', n) FROM numbers;

INSERT INTO games
SELECT n, lang, setup, rated, private, chosen_start, iif(n % 2, 'playing', status), started_at,
       clock_since, source, 'code' || n, NULL
FROM numbers, games WHERE id = 1;
INSERT INTO seats (game, seat, player, score, place, paid_at, unstudied)
SELECT n, 0, n, 1, 1, unixepoch() * 1000, 1 FROM numbers;
INSERT INTO events SELECT n, 0, '{}', 0 FROM numbers;
INSERT INTO game_lines SELECT n, n, n, 0, 'hello', 1e14 FROM numbers;
INSERT INTO draw_offers SELECT n, 0, 1, 1 FROM numbers;
INSERT INTO closed_tables SELECT n, 'closed' || n, 0, unixepoch() * 1000 FROM numbers;
INSERT INTO history SELECT n, 0, '', 'ru', n, n FROM numbers;
INSERT INTO career_games SELECT n, 'ru', n, 1, 'лак' FROM numbers;
INSERT INTO rivalries SELECT n, n + 1, 1, 0, 0, n FROM numbers;
INSERT INTO reviews SELECT n, n, x'00' FROM numbers;
INSERT INTO performances SELECT n, n, 'ru', 0, n, 1499 + n % 3, 50, '[]', 9, 1, 900, 40 FROM numbers;

INSERT INTO standings (player, lang, period, listed, wins, points, best_game, word_length,
                       rating_order, puzzle_points, puzzle_order, rush_best, reorder_at)
SELECT n, 'ru', 0, 1, 1, n, n, n, 2000 + n, n, n, n, 1e15 FROM numbers;
INSERT INTO bot_records SELECT n, 'ru', 'club', 1, 0, 0 FROM numbers;
INSERT INTO puzzles SELECT 'ru', n, '{}' FROM numbers;
INSERT INTO puzzle_tries SELECT n, 'ru', n, '{}', 1 FROM numbers;
INSERT INTO daily_clocks SELECT n, 'ru', n, 0, NULL FROM numbers;
INSERT INTO solved_days SELECT n, 'ru', n FROM numbers;
INSERT INTO puzzle_records SELECT n, 'ru', '{}', 0, 0, 0, 0, NULL FROM numbers;
INSERT INTO rushes SELECT n, 'ru', '{}', 0, 0, 0, 0, 1e14, 1 FROM numbers;
INSERT INTO missed_words SELECT n, 'ru', 'лак', n, 0, 0, '{}' FROM numbers;

INSERT INTO reports SELECT 'ru', 'сад', 0, n FROM numbers;
INSERT INTO complaints SELECT n, unixepoch() * 1000, n, n, 'chat', NULL FROM numbers;
INSERT INTO complaint_lines SELECT n, 0, NULL, n, 'hello' FROM numbers;
INSERT INTO sanctions (sanction, until) SELECT json_object('mute', n), 1e14 FROM numbers;
INSERT INTO sanctions (sanction) SELECT json_object('ban_key', 'SHA256:' || n) FROM numbers;

INSERT INTO tournaments
SELECT n, json_object(
           'name', '', 'system', 'rounds', 'length', 1, 'private', json('false'),
           'format', json(setup), 'clock', setup -> 'clock'),
       n % 2, '', n, iif(n % 4 = 1, 'cancelled', 'finished'), n, 1, NULL, NULL, 1
FROM numbers, games WHERE id = 1;
INSERT INTO tournament_lines SELECT n, n, n, 'hello', 1e14 FROM numbers;
INSERT INTO competitors SELECT n, 0, n, 1500, 'active', 1, 0, 0, '' FROM numbers;
INSERT INTO tournament_marks SELECT n, n, n, 'muted' FROM numbers;
INSERT INTO fixtures SELECT n, 0, 1, 0, NULL, NULL, 'first_won', 1, 0, 0, NULL, NULL FROM numbers;
