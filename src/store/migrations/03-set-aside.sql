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
