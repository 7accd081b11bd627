//! A player's public page.

use super::{careers, history, ladder, performances, standings, tournaments, training};
use crate::protocol::{Player, PlayerId, Profile};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const PAST_GAMES: usize = 30;

pub fn load(db: &Db, player: Player, viewer: Option<PlayerId>) -> Result<Profile> {
    let mut careers = db.sound_rows(
        SqlTable::Standings,
        "SELECT * FROM standings WHERE player = ?1 AND period = 0 AND wins + draws + losses != 0
         ORDER BY points DESC",
        [player.id],
        standings::read,
    )?;
    for career in &mut careers {
        career.different_words = careers::different_words(db, player.id, career.lang)?;
        if career.rating.is_some() {
            career.history = careers::rating_history(db, player.id, career.lang)?;
        }
    }
    let games = history::page(db, history::Filter::all(player.id, viewer), None, PAST_GAMES)?;
    let head_to_head = match viewer {
        Some(viewer) if viewer != player.id => careers::head_to_head(db, viewer, player.id)?,
        _ => None,
    };
    let bots = ladder::records(db, player.id)?;
    let training = training::all_progress(db, player.id)?;
    let trophies = tournaments::trophies(db, player.id)?;
    let trends = performances::trends(db, player.id, viewer)?;
    Ok(Profile { player, careers, bots, training, trends, trophies, head_to_head, games })
}
