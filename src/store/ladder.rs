//! A player's record against each bot, and the bot that they should meet next.

use std::cmp::Ordering;

use rusqlite::{Row, params};

use super::column::Queries;
use super::damage::Table;
use super::{Db, Result};
use crate::engine::Level;
use crate::protocol::{BotRecord, PlayerId, Record, Tally};
use crate::rules::{Rating, Seat};

/// A win by this many points skips a rung, so that a strong newcomer soon finds their level.
const EASY_WIN: u32 = 10;

pub(super) fn rating(level: Level) -> Rating {
    Rating::fixed(level.rating().into())
}

/// The bot nearest to an established rating. Until the player has one, it is the bot that their
/// last game against a bot pointed to.
pub(super) fn next_rung(own: Option<Rating>, pointed_to: Option<Level>) -> Level {
    let established = own.filter(|own| !own.is_provisional());
    established.map(|own| Level::nearest(own.value)).or(pointed_to).unwrap_or(Level::FIRST)
}

/// Notes how a finished game went, if it was a game for two against a bot, with no hint.
pub(super) fn note_result(db: &Db, record: &Record, seat: Seat, player: PlayerId) -> Result<()> {
    let game = &record.game;
    if record.seats.len() != 2 || game.hinted() {
        return Ok(());
    }
    let rival = 1 - seat;
    let Some(level) = record.seats[rival].bot() else { return Ok(()) };
    let Some(places) = game.places() else { return Ok(()) };
    let own = places[seat];
    let theirs = places[rival];
    let lang = game.format().lang;
    // Reading the row sets a damaged one aside, and the count then starts afresh.
    let sql = "SELECT * FROM bot_records WHERE player = ?1 AND lang = ?2 AND bot = ?3";
    let before = db.sound_rows(Table::BotRecords, sql, params![player, lang, level], read)?.pop();
    let Tally { wins, draws, losses } = before.map(|record| record.tally).unwrap_or_default();
    db.run(
        "INSERT OR REPLACE INTO bot_records
         SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1 AND kind != 'deleted'",
        params![
            player,
            lang,
            level,
            wins.saturating_add((own < theirs).into()),
            draws.saturating_add((own == theirs).into()),
            losses.saturating_add((own > theirs).into()),
        ],
    )?;

    let lead = game.standings()[seat].score.saturating_sub(game.standings()[rival].score);
    let step = match own.cmp(&theirs) {
        Ordering::Less if lead >= EASY_WIN => 2,
        Ordering::Less => 1,
        Ordering::Equal => 0,
        Ordering::Greater => -1,
    };
    let rung = level.number().saturating_add_signed(step).max(1);
    let next = Level::from_number(rung).unwrap_or(Level::Master);
    let sql = "UPDATE standings SET next_rung = ?3 WHERE player = ?1 AND lang = ?2 AND period = 0";
    db.run(sql, params![player, lang, next]).map(drop)
}

pub(super) fn records(db: &Db, player: PlayerId) -> Result<Vec<BotRecord>> {
    let sql = "SELECT * FROM bot_records WHERE player = ?1";
    let mut records = db.sound_rows(Table::BotRecords, sql, [player], read)?;
    records.sort_by_key(|record| (record.lang as usize, record.level));
    Ok(records)
}

pub(super) fn read(row: &Row) -> rusqlite::Result<BotRecord> {
    let tally =
        Tally { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? };
    Ok(BotRecord { lang: row.get("lang")?, level: row.get("bot")?, tally })
}
