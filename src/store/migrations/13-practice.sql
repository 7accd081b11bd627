-- Set for a player who wants a warning before a blunder in practice games.
ALTER TABLE players ADD COLUMN warns INTEGER NOT NULL DEFAULT 0;
