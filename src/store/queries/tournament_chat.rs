//! The latest lines of each tournament's chat.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use crate::protocol::{ChatLine, Player, PlayerId, Refusal, TournamentId};
use crate::store::column::{self, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const LINES_KEPT: u32 = 50;
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

/// Refuses a line that nobody could come back to, as in a scheduled tournament that had no games.
pub fn add(db: &Db, id: TournamentId, line: &ChatLine, now: Timestamp) -> Result<()> {
    let added = db.run(
        "INSERT INTO tournament_lines (tournament, player, text, said_at)
         SELECT tournaments.id, players.id, ?3, ?4 FROM tournaments, players
         WHERE tournaments.id = ?1 AND players.id = ?2 AND kind != 'deleted'",
        params![id, line.from.id, line.text(), Millis(now)],
    )?;
    if added == 0 {
        return Err(Refusal::TournamentOver.into());
    }
    db.run(
        "DELETE FROM tournament_lines WHERE tournament = ?1 AND id <= (
             SELECT id FROM tournament_lines WHERE tournament = ?1
             ORDER BY id DESC LIMIT 1 OFFSET ?2)",
        params![id, LINES_KEPT],
    )
    .map(drop)
}

/// Removes each line in which the player has said this.
pub fn remove(db: &Db, id: TournamentId, author: PlayerId, text: &str) -> Result<()> {
    let sql = "DELETE FROM tournament_lines WHERE tournament = ?1 AND +player = ?2 AND text = ?3";
    db.run(sql, params![id, author, text]).map(drop)
}

/// A tournament's lines, oldest first.
pub fn lines(db: &Db, id: TournamentId) -> Result<Vec<ChatLine>> {
    let sql = "SELECT line.*, name, kind
               FROM tournament_lines AS line LEFT JOIN players ON players.id = player
               WHERE tournament = ?1 ORDER BY line.id";
    db.sound_rows(SqlTable::TournamentLines, sql, [id], read)
}

pub(super) fn audit(db: &Db) -> Result<()> {
    let sql = "SELECT line.*, name, kind
               FROM tournament_lines AS line JOIN players ON players.id = player";
    db.sound_rows(SqlTable::TournamentLines, sql, [], |row| read(row).map(drop)).map(drop)
}

fn read(row: &Row) -> rusqlite::Result<ChatLine> {
    // The row's `id` is the line's own.
    let from = Player { id: row.get::<_, PlayerId>("player")?, ..column::player(row)? };
    ChatLine::new(from, &row.get::<_, String>("text")?).ok_or(unsound("it says nothing"))
}

pub fn remove_old(db: &Db, now: Timestamp) -> Result<()> {
    let oldest = now.checked_sub(KEPT_FOR).unwrap_or(Timestamp::MIN);
    db.run("DELETE FROM tournament_lines WHERE said_at < ?1", [Millis(oldest)]).map(drop)
}
