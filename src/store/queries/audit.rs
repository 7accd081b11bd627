//! Reads every row once, so that damage is named before a player meets it.

use rusqlite::Row;

use super::{
    browsers, codes, complaints, games, ladder, missed_words, notices, players, push, puzzles,
    reports, rushes, sanctions, standings, talk, tournament_chat, tournaments, training,
};
use crate::protocol::GameId;
use crate::store::column::{Queries, unsound};
use crate::store::db::open::MAX_CHECKED_BYTES;
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Error, Result};

/// Rows that must belong to a player.
const OWNED: &[(SqlTable, &str)] = &[
    (SqlTable::Keys, "player"),
    (SqlTable::Browsers, "player"),
    (SqlTable::Blocks, "player"),
    (SqlTable::Blocks, "blocked"),
    (SqlTable::Follows, "player"),
    (SqlTable::Follows, "followed"),
    (SqlTable::Notices, "player"),
    (SqlTable::GameLines, "player"),
    (SqlTable::Standings, "player"),
    (SqlTable::BotRecords, "player"),
    (SqlTable::Performances, "player"),
    (SqlTable::Reports, "player"),
    (SqlTable::PuzzleTries, "player"),
    (SqlTable::DailyClocks, "player"),
    (SqlTable::SolvedDays, "player"),
    (SqlTable::PuzzleRecords, "player"),
    (SqlTable::MissedWords, "player"),
    (SqlTable::Rushes, "player"),
    (SqlTable::TournamentLines, "player"),
    (SqlTable::TournamentMarks, "player"),
    (SqlTable::ComplaintLines, "player"),
    (SqlTable::Sanctions, sanctions::PLAYER),
];

/// A database too large to read quickly is left to show its damage where it is used.
pub fn audit(db: &Db) -> Result<()> {
    let bytes = db.value::<i64>(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        [],
    )?;
    if bytes > Some(MAX_CHECKED_BYTES) {
        return Ok(());
    }
    check(db, SqlTable::Players, players::check)?;
    check(db, SqlTable::Keys, players::read_key)?;
    check(db, SqlTable::Browsers, browsers::check)?;
    super::admissions::audit(db)?;
    push::audit(db)?;
    check(db, SqlTable::Notices, notices::read)?;
    check(db, SqlTable::ClosedTables, codes::read)?;
    talk::audit(db)?;
    check(db, SqlTable::Standings, standings::read)?;
    check(db, SqlTable::BotRecords, ladder::read)?;
    check(db, SqlTable::Reviews, super::reviews::unpack)?;
    check(db, SqlTable::Performances, super::performances::read)?;
    check(db, SqlTable::Reports, reports::read)?;
    check(db, SqlTable::Puzzles, puzzles::read)?;
    check(db, SqlTable::PuzzleTries, puzzles::read_try)?;
    check(db, SqlTable::DailyClocks, puzzles::read_clock)?;
    check(db, SqlTable::PuzzleRecords, |row| training::read(row).and(training::waiting(row)))?;
    check(db, SqlTable::MissedWords, missed_words::read)?;
    check(db, SqlTable::Rushes, rushes::read)?;
    tournaments::audit(db)?;
    tournament_chat::audit(db)?;
    super::tournament_marks::audit(db)?;
    super::history::audit(db)?;
    super::careers::audit(db)?;
    db.sound_rows(SqlTable::Complaints, "SELECT * FROM complaints", [], |row| {
        complaints::read(db, row).map(drop)
    })?;
    for &(table, owner) in OWNED {
        let sql = format!("SELECT * FROM {table} WHERE {owner} NOT IN (SELECT id FROM players)");
        db.sound_rows(table, &sql, [], |_| Err::<(), _>(unsound("its player is missing")))?;
    }
    let uncounted = "SELECT DISTINCT player, lang, 0 AS period
                     FROM seats JOIN games ON games.id = game JOIN players ON players.id = player
                     WHERE place IS NOT NULL AND sharer IS NULL AND kind != 'deleted'
                     EXCEPT SELECT player, lang, period FROM standings";
    db.sound_rows(SqlTable::Standings, uncounted, [], |_| {
        Err::<(), _>(unsound("the row is missing"))
    })?;
    let every_game =
        "SELECT id FROM games UNION SELECT game FROM seats UNION SELECT game FROM events";
    for id in db.all(every_game, [], |row| row.get::<_, GameId>(0))? {
        match games::load(db, id) {
            Err(Error::Refused(_)) => {
                db.set_aside(SqlTable::Games, &[&id], "it has seats or events, and no row");
            }
            Ok(_) | Err(Error::Damaged(_)) => {}
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

fn check<T>(db: &Db, table: SqlTable, read: fn(&Row) -> rusqlite::Result<T>) -> Result<()> {
    db.sound_rows(table, &format!("SELECT * FROM {table}"), [], |row| read(row).map(drop)).map(drop)
}
