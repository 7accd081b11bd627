-- No rating is under 100. A damaged one is left as it is, to be set aside when it is read.
UPDATE standings SET rating = json_set(rating, '$.value', 100.0),
                     rating_order = iif(rating_order < -500000, 100 - 1000000, 100)
WHERE CASE WHEN json_valid(rating) THEN rating ->> 'value' BETWEEN -20000 AND 100 END;
UPDATE seats SET rating_before = json_set(rating_before, '$.value', 100.0)
WHERE CASE WHEN json_valid(rating_before) THEN rating_before ->> 'value' BETWEEN -20000 AND 100 END;
UPDATE seats SET rating_after = json_set(rating_after, '$.value', 100.0)
WHERE CASE WHEN json_valid(rating_after) THEN rating_after ->> 'value' BETWEEN -20000 AND 100 END;
UPDATE puzzle_records SET rating = json_set(rating, '$.value', 100.0)
WHERE CASE WHEN json_valid(rating) THEN rating ->> 'value' BETWEEN -20000 AND 100 END;
UPDATE standings SET puzzle_order = max(puzzle_order, iif(puzzle_order < -500000, 100 - 1000000, 100))
WHERE puzzle_order IS NOT NULL;
UPDATE competitors SET rating = 100 WHERE rating < 100;

-- How many games against bots `next_rung` rests on.
ALTER TABLE standings ADD COLUMN bot_tests INTEGER;

-- A loss to a strong bot used to point to the one below it. No win ever pointed more than two rungs
-- above the bot that was beaten, so anything higher is forgotten. So is what an established rating
-- used to overrule.
CREATE TEMP TABLE named_rungs (name TEXT PRIMARY KEY, number INTEGER);
INSERT INTO named_rungs
VALUES ('novice', 4), ('casual', 8), ('club', 12), ('expert', 16), ('master', 19);
UPDATE standings SET next_rung = NULL WHERE rating_order > -500000;
UPDATE standings SET next_rung = earned.rung
FROM (
    SELECT player, lang, (
        SELECT ifnull(max(ifnull(number, CAST(bot AS INTEGER))) + 2, 1)
        FROM bot_records LEFT JOIN named_rungs ON name = bot
        WHERE player = pointed.player AND lang = pointed.lang AND wins + draws > 0) AS rung
    FROM standings AS pointed WHERE next_rung IS NOT NULL) AS earned
WHERE standings.player = earned.player AND standings.lang = earned.lang
  AND earned.rung < ifnull((SELECT number FROM named_rungs WHERE name = next_rung),
                           CAST(next_rung AS INTEGER));
DROP TABLE named_rungs;

-- A game may be forfeited after it has opened. `contested` is set if both players competed, and
-- `cut_short` if the game ended before half of its board was played.
ALTER TABLE fixtures ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN contested INTEGER NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;
UPDATE fixtures SET contested = EXISTS (
    SELECT 1 FROM seats WHERE game = fixtures.game AND place IS NOT NULL AND shortfall IS NULL);

-- Why a tournament was cancelled.
ALTER TABLE tournaments ADD COLUMN cancellation TEXT;

-- A star needs points from a contested game.
UPDATE competitors SET won = 0 WHERE won AND NOT EXISTS (
    SELECT 1 FROM fixtures
    WHERE tournament = competitors.tournament AND contested AND (
        (first = competitors.number AND outcome IN ('first_won', 'drawn'))
        OR (second = competitors.number AND outcome IN ('second_won', 'drawn'))));

-- A longest word that only a private game has seen gives way to the player's longest from a public
-- game that counted. These are the words of everyone who has played in private, by week.
CREATE TEMP TABLE words_played AS
SELECT player, lang, (clock_since / 86400000 + 3) / 7 AS week, private, event ->> 'word' AS word,
       shortfall IS NULL AND NOT chosen_start
           AND setup ->> 'size' = 5 AND setup ->> 'variant' = 'classic' AS counted
FROM seats JOIN games ON id = seats.game JOIN events ON events.game = id
WHERE status = 'finished'
  AND player IN (SELECT player FROM seats JOIN games ON id = game WHERE private)
  AND CASE WHEN json_valid(event) AND json_valid(setup)
           THEN event ->> 'seat' = seat AND event ->> 'word' IS NOT NULL END;
CREATE INDEX temp.words_by_player ON words_played (player, lang, word);
UPDATE standings SET (word, word_length) = (
    SELECT word, length(word) FROM words_played
    WHERE player = standings.player AND lang = standings.lang AND period IN (0, week)
      AND counted AND NOT private
    ORDER BY length(word) DESC, week, word LIMIT 1)
WHERE (
    SELECT min(private) FROM words_played
    WHERE player = standings.player AND lang = standings.lang AND period IN (0, week)
      AND word = replace(replace(standings.word, '''', ''), 'ё', 'е'));
DROP TABLE words_played;

-- A try that is begun before midnight keeps that day's answer hidden until its time is up.
CREATE INDEX running_daily_clocks ON daily_clocks (opened_at) WHERE answered_at IS NULL;

-- A guest who has nothing but a cookie used to be kept for a month, and is now looked at again.
UPDATE players SET prune_at = min(prune_at, unixepoch('now', '+1 day') * 1000)
WHERE prune_at IS NOT NULL;

-- The past daily puzzles that a player has solved for practice.
CREATE TABLE solved_days (
    player INTEGER NOT NULL REFERENCES players,
    lang   TEXT NOT NULL,
    day    INTEGER NOT NULL,
    PRIMARY KEY (player, lang, day)
) STRICT, WITHOUT ROWID;
