//! Players' reports of other players, with the chat lines that go with them.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use super::players;
use crate::protocol::{
    Complaint, GameId, Grievance, MAX_CHAT_LENGTH, PlayerId, QuotedLine, plain_text,
};
use crate::store::column::{self, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// The most complaints that are listed at once.
const LISTED: u32 = 200;
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);

pub fn add(
    db: &Db,
    reporter: PlayerId,
    accused: PlayerId,
    grievance: Grievance,
    game: Option<GameId>,
    lines: &[QuotedLine],
) -> Result<()> {
    players::by_id(db, reporter)?;
    players::by_id(db, accused)?;
    db.run(
        "INSERT INTO complaints VALUES (NULL, ?1, ?2, ?3, ?4, ?5)",
        params![Millis(Timestamp::now()), reporter, accused, grievance, game],
    )?;
    let id = db.last_insert_rowid();
    for (number, line) in (0u32..).zip(lines) {
        // A line may have outlived its author, who has been deleted or pruned.
        db.run(
            "INSERT INTO complaint_lines
             SELECT ?1, ?2, ?3, id, ?5 FROM players WHERE id = ?4 AND kind != 'deleted'",
            params![id, number, line.game, line.from.id, line.text],
        )?;
    }
    Ok(())
}

pub fn count(db: &Db) -> Result<usize> {
    db.count("SELECT count(*) FROM complaints", [])
}

/// The newest first, about one player or about anyone.
pub fn list(db: &Db, about: Option<PlayerId>) -> Result<Vec<Complaint>> {
    let sql = match about {
        Some(_) => "SELECT * FROM complaints WHERE accused = ?1 ORDER BY id DESC LIMIT ?2",
        None => "SELECT * FROM complaints ORDER BY id DESC LIMIT ?2",
    };
    let mut complaints =
        db.sound_rows(SqlTable::Complaints, sql, params![about, LISTED], |row| read(db, row))?;
    for complaint in &mut complaints {
        complaint.lines = db.sound_rows(
            SqlTable::ComplaintLines,
            "SELECT complaint_lines.*, id, name, kind FROM complaint_lines
             LEFT JOIN players ON id = player WHERE complaint = ?1 ORDER BY number",
            [complaint.id],
            read_line,
        )?;
    }
    Ok(complaints)
}

/// Reads a complaint without its chat lines.
pub(super) fn read(db: &Db, row: &Row) -> rusqlite::Result<Complaint> {
    let player = |column| {
        players::by_id(db, row.get(column)?).map_err(|_| unsound("one of its players is missing"))
    };
    Ok(Complaint {
        id: row.get("id")?,
        made_at: row.get::<_, Millis>("made_at")?.0,
        from: player("reporter")?,
        about: player("accused")?,
        grievance: row.get("grievance")?,
        game: row.get("game")?,
        lines: Vec::new(),
    })
}

fn read_line(row: &Row) -> rusqlite::Result<QuotedLine> {
    let text = plain_text(&row.get::<_, String>("text")?, MAX_CHAT_LENGTH);
    Ok(QuotedLine { game: row.get("game")?, from: column::player(row)?, text })
}

/// Returns whether there was such a complaint.
pub fn remove(db: &Db, id: i64) -> Result<bool> {
    Ok(db.run("DELETE FROM complaints WHERE id = ?1", [id])? > 0)
}

pub fn remove_old(db: &Db, now: Timestamp) -> Result<()> {
    let oldest = now.checked_sub(KEPT_FOR).unwrap_or(Timestamp::MIN);
    db.run("DELETE FROM complaints WHERE made_at < ?1", [Millis(oldest)]).map(drop)
}

/// Removes the complaints by and about a player, and the player's lines in all others.
pub(super) fn forget(db: &Db, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM complaints WHERE reporter = ?1 OR accused = ?1", [player])?;
    db.run("DELETE FROM complaint_lines WHERE player = ?1", [player]).map(drop)
}
