//! A player's record against each bot, and the bot that they should meet next.

use rusqlite::{Row, params};

use super::ratings;
use crate::dictionary::Lang;
use crate::engine::{Evidence, Level, Placement};
use crate::protocol::{BotRecord, PlayerId, Record, Tally};
use crate::rules::{Rating, Seat};
use crate::store::column::Queries;
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// Reads a row of the standings. A damaged placement starts afresh.
pub(super) fn read_placement(row: &Row) -> rusqlite::Result<Placement> {
    let tests = row.get::<_, Option<u16>>("bot_tests").unwrap_or(None).unwrap_or(0).into();
    Ok(match row.get("next_rung").unwrap_or(None) {
        Some(next) => Placement { next, tests },
        None => Placement::untested(ratings::read(row)?),
    })
}

/// The opponent of a seat, if the game is for two and that opponent is a bot.
fn bot_against(record: &Record, seat: Seat) -> Option<Level> {
    (record.seats.len() == 2).then(|| record.seats[1 - seat].bot())?
}

fn tally(db: &Db, player: PlayerId, lang: Lang, level: Level) -> Result<Tally> {
    // Reading the row sets a damaged one aside, and the count then starts afresh.
    let sql = "SELECT * FROM bot_records WHERE player = ?1 AND lang = ?2 AND bot = ?3";
    let found = db.sound_rows(SqlTable::BotRecords, sql, params![player, lang, level], read)?.pop();
    Ok(found.map(|record| record.tally).unwrap_or_default())
}

pub(super) fn meets_an_unbeaten_bot(
    db: &Db,
    record: &Record,
    seat: Seat,
    player: PlayerId,
) -> Result<bool> {
    let Some(level) = bot_against(record, seat) else { return Ok(false) };
    // A win in practice must not use up what the first rated win earns.
    let rated_wins = db.count(
        "SELECT count(*) FROM seats AS own JOIN games ON id = own.game
         WHERE own.player = ?1 AND own.rating_after IS NOT NULL AND lang = ?2 AND EXISTS (
             SELECT 1 FROM seats WHERE game = own.game AND bot = ?3 AND place > own.place)",
        params![player, record.game.format().lang, level],
    )?;
    Ok(rated_wins == 0)
}

/// Counts a finished game for two against a bot, unless a hint was taken or it was friendly.
pub(super) fn count_result(db: &Db, record: &Record, seat: Seat, player: PlayerId) -> Result<()> {
    let game = &record.game;
    let level = bot_against(record, seat).filter(|_| !game.hinted() && !record.is_friendly());
    let Some((level, places)) = level.zip(game.places()) else { return Ok(()) };
    let (own, theirs) = (places[seat], places[1 - seat]);
    let lang = game.format().lang;
    let Tally { wins, draws, losses } = tally(db, player, lang, level)?;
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
    )
    .map(drop)
}

/// Moves the player's next bot after a finished game. It must be called before the game's new
/// rating is stored, since the old one may be all that their placement rests on.
pub(super) fn place(
    db: &Db,
    record: &Record,
    seat: Seat,
    player: PlayerId,
    new_rating: Option<Rating>,
) -> Result<()> {
    const THE_ROW: &str = "player = ?1 AND lang = ?2 AND period = 0";
    let lang = record.game.format().lang;
    let read = |row: &Row| Ok((read_placement(row)?, ratings::read(row)?));
    let sql = format!("SELECT * FROM standings WHERE {THE_ROW}");
    let found = db.sound_rows(SqlTable::Standings, &sql, params![player, lang], read)?.pop();
    let Some((before, old_rating)) = found else { return Ok(()) };
    let Placement { next, tests } = before.after(Evidence {
        game: &record.game,
        seat,
        bot: bot_against(record, seat).filter(|_| !record.chosen_start),
        rating: new_rating.or(old_rating),
        has_moved_the_rating: new_rating.is_some(),
    });
    let sql = format!("UPDATE standings SET next_rung = ?3, bot_tests = ?4 WHERE {THE_ROW}");
    db.run(&sql, params![player, lang, next, tests]).map(drop)
}

pub(super) fn records(db: &Db, player: PlayerId) -> Result<Vec<BotRecord>> {
    let sql = "SELECT * FROM bot_records WHERE player = ?1";
    let mut records = db.sound_rows(SqlTable::BotRecords, sql, [player], read)?;
    records.sort_by_key(|record| (record.lang as usize, record.level));
    Ok(records)
}

pub(super) fn read(row: &Row) -> rusqlite::Result<BotRecord> {
    let tally =
        Tally { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? };
    Ok(BotRecord { lang: row.get("lang")?, level: row.get("bot")?, tally })
}
