//! Reads every row once, so that damage is named before a player meets it.

use rusqlite::Row;

use super::column::Queries;
use super::damage::{Table, unsound};
use super::open::MAX_CHECKED_BYTES;
use super::{
    Db, Error, Result, browsers, complaints, games, ladder, missed_words, players, puzzles,
    reports, sanctions, standings, tournaments, training,
};
use crate::protocol::GameId;

/// Rows that must belong to a player.
const OWNED: &[(Table, &str)] = &[
    (Table::Keys, "player"),
    (Table::Browsers, "player"),
    (Table::Blocks, "player"),
    (Table::Blocks, "blocked"),
    (Table::Follows, "player"),
    (Table::Follows, "followed"),
    (Table::Standings, "player"),
    (Table::BotRecords, "player"),
    (Table::Reports, "player"),
    (Table::PuzzleTries, "player"),
    (Table::DailyClocks, "player"),
    (Table::SolvedDays, "player"),
    (Table::PuzzleRecords, "player"),
    (Table::MissedWords, "player"),
    (Table::ComplaintLines, "player"),
    (Table::Sanctions, sanctions::PLAYER),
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
    check(db, Table::Players, players::check)?;
    check(db, Table::Keys, players::read_key)?;
    check(db, Table::Browsers, browsers::check)?;
    check(db, Table::Standings, standings::read)?;
    check(db, Table::BotRecords, ladder::read)?;
    check(db, Table::Reports, reports::read)?;
    check(db, Table::Puzzles, puzzles::read)?;
    check(db, Table::PuzzleTries, puzzles::read_try)?;
    check(db, Table::DailyClocks, puzzles::read_clock)?;
    check(db, Table::PuzzleRecords, |row| training::read(row).and(training::waiting(row)))?;
    check(db, Table::MissedWords, missed_words::read)?;
    tournaments::audit(db)?;
    db.sound_rows(Table::Complaints, "SELECT * FROM complaints", [], |row| {
        complaints::read(db, row).map(drop)
    })?;
    for &(table, owner) in OWNED {
        let sql = format!("SELECT * FROM {table} WHERE {owner} NOT IN (SELECT id FROM players)");
        db.sound_rows(table, &sql, [], |_| Err::<(), _>(unsound("its player is missing")))?;
    }
    let uncounted = "SELECT DISTINCT player, lang, 0 AS period
                     FROM seats JOIN games ON games.id = game JOIN players ON players.id = player
                     WHERE place IS NOT NULL AND kind != 'deleted'
                     EXCEPT SELECT player, lang, period FROM standings";
    db.sound_rows(Table::Standings, uncounted, [], |_| {
        Err::<(), _>(unsound("the row is missing"))
    })?;
    let every_game =
        "SELECT id FROM games UNION SELECT game FROM seats UNION SELECT game FROM events";
    for id in db.all(every_game, [], |row| row.get::<_, GameId>(0))? {
        match games::load(db, id) {
            Err(Error::Refused(_)) => {
                db.set_aside(Table::Games, &[&id], "it has seats or events, and no row");
            }
            Ok(_) | Err(Error::Damaged(_)) => {}
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

fn check<T>(db: &Db, table: Table, read: fn(&Row) -> rusqlite::Result<T>) -> Result<()> {
    db.sound_rows(table, &format!("SELECT * FROM {table}"), [], |row| read(row).map(drop)).map(drop)
}
