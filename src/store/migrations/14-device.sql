-- The name of someone who played at another's device. The seat's `player` is then the one whose
-- device it was, who has several seats in the game and no result of their own. The name is made
-- empty when that player is deleted.
ALTER TABLE seats ADD COLUMN sharer TEXT;
