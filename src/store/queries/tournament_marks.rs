//! What each tournament remembers of players besides their places in it.

use rusqlite::{Row, params};

use crate::protocol::{Mark, Player, TournamentId};
use crate::store::column::{self, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const MARKS: &str = "SELECT marked.*, name, kind
                     FROM tournament_marks AS marked JOIN players ON players.id = player";

/// Replaces all of a tournament's marks, leaving out those of players who have been deleted.
pub fn save(db: &Db, id: TournamentId, marks: &[(Player, Mark)]) -> Result<()> {
    db.run("DELETE FROM tournament_marks WHERE tournament = ?1", [id])?;
    for (player, mark) in marks {
        db.run(
            "INSERT INTO tournament_marks (tournament, player, mark)
             SELECT ?1, id, ?3 FROM players WHERE id = ?2 AND kind != 'deleted'",
            params![id, player.id, mark],
        )?;
    }
    Ok(())
}

/// A tournament's marks, oldest first.
pub fn load(db: &Db, id: TournamentId) -> Result<Vec<(Player, Mark)>> {
    let sql = format!("{MARKS} WHERE tournament = ?1 ORDER BY marked.id");
    db.sound_rows(SqlTable::TournamentMarks, &sql, [id], read)
}

pub fn audit(db: &Db) -> Result<()> {
    db.sound_rows(SqlTable::TournamentMarks, MARKS, [], |row| read(row).map(drop)).map(drop)
}

fn read(row: &Row) -> rusqlite::Result<(Player, Mark)> {
    // The row's `id` is the mark's own.
    Ok((Player { id: row.get("player")?, ..column::player(row)? }, row.get("mark")?))
}
