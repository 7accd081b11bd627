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
