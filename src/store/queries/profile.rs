//! A player's public page.

use rusqlite::params;

use super::{history, ladder, performances, standings, tournaments, training};
use crate::dictionary::Lang;
use crate::protocol::{Player, PlayerId, Profile, Tally};
use crate::rules::Rating;
use crate::store::column::{self, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const PAST_GAMES: usize = 30;
const RATING_HISTORY: u32 = 60;
/// Words are counted over this many games, so that a long career costs no more to show.
const WORD_HISTORY: u32 = 500;

pub fn load(db: &Db, player: Player, viewer: Option<PlayerId>) -> Result<Profile> {
    let mut careers = db.sound_rows(
        SqlTable::Standings,
        "SELECT * FROM standings WHERE player = ?1 AND period = 0 AND wins + draws + losses != 0
         ORDER BY points DESC",
        [player.id],
        standings::read,
    )?;
    for career in &mut careers {
        career.different_words = different_words(db, player.id, career.lang)?;
        if career.rating.is_some() {
            career.history = rating_history(db, player.id, career.lang)?;
        }
    }
    let games = history::page(db, history::Filter::all(player.id, viewer), None, PAST_GAMES)?;
    let head_to_head = match viewer {
        Some(viewer) if viewer != player.id => head_to_head(db, viewer, player.id)?,
        _ => None,
    };
    let bots = ladder::records(db, player.id)?;
    let training = training::all_progress(db, player.id)?;
    let trophies = tournaments::trophies(db, player.id)?;
    let trends = performances::trends(db, player.id, viewer)?;
    Ok(Profile { player, careers, bots, training, trends, trophies, head_to_head, games })
}

fn rating_history(db: &Db, player: PlayerId, lang: Lang) -> Result<Vec<i64>> {
    db.sound_rows(
        SqlTable::Games,
        "SELECT rating_after, game AS id FROM (
             SELECT rating_after, clock_since, game FROM seats JOIN games ON id = game
             WHERE player = ?1 AND lang = ?2 AND rating_after IS NOT NULL
             ORDER BY game DESC LIMIT ?3)
         ORDER BY clock_since, game",
        params![player, lang, RATING_HISTORY],
        |row| Ok(column::rating(row, "rating_after")?.map_or(0, Rating::rounded)),
    )
}

/// A continued game is left out, since its first words may be someone else's.
fn different_words(db: &Db, player: PlayerId, lang: Lang) -> Result<u32> {
    let count = db.value(
        "SELECT count(DISTINCT event ->> 'word') FROM events JOIN (
             SELECT game, seat FROM seats JOIN games ON id = game
             WHERE player = ?1 AND lang = ?2 AND sharer IS NULL AND shortfall IS NOT 'continued'
             ORDER BY game DESC LIMIT ?3) USING (game)
         WHERE CASE WHEN json_valid(event) THEN event ->> 'seat' = seat END",
        params![player, lang, WORD_HISTORY],
    )?;
    Ok(count.unwrap_or_default())
}

fn head_to_head(db: &Db, viewer: PlayerId, other: PlayerId) -> Result<Option<Tally>> {
    db.first(
        "SELECT sum(own.place < their.place), sum(own.place = their.place),
                sum(own.place > their.place)
         FROM seats AS own JOIN seats AS their USING (game)
         WHERE own.player = ?1 AND their.player = ?2 AND own.place + their.place IS NOT NULL
           AND own.sharer IS NULL AND their.sharer IS NULL
         HAVING count(*) > 0",
        [viewer, other],
        |row| Ok(Tally { wins: row.get(0)?, draws: row.get(1)?, losses: row.get(2)? }),
    )
}
