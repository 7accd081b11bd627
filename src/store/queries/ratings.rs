//! Ratings in the standings: how they age, and the order in which they are listed.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use crate::dictionary::Lang;
use crate::protocol::PlayerId;
use crate::rules::Rating;
use crate::store::column::{self, Json, Millis, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// Subtracted from a provisional rating so that one index lists it after the established ones.
const PROVISIONAL_HANDICAP: i64 = 1_000_000;

/// The most rows that one call reorders, so that moves do not wait behind it.
const REORDERED_AT_ONCE: u32 = 500;

/// The number by which a rating is listed.
pub(super) fn order(rating: Rating) -> i64 {
    rating.rounded() - if rating.is_provisional() { PROVISIONAL_HANDICAP } else { 0 }
}

/// The rounded rating behind an [`order`], and whether it is provisional.
pub(super) fn from_order(order: i64) -> (i64, bool) {
    let provisional = order < -PROVISIONAL_HANDICAP / 2;
    (if provisional { order + PROVISIONAL_HANDICAP } else { order }, provisional)
}

/// Reads the columns `rating` and `rated_at`, and gives the rating as it stands today.
pub(super) fn read(row: &Row) -> rusqlite::Result<Option<Rating>> {
    let rating = column::rating(row, "rating")?;
    Ok(rating.map(|rating| aged(rating, rated_at(row), Timestamp::now())))
}

/// A damaged time costs the player nothing: their rating does not age until their next game.
fn rated_at(row: &Row) -> Option<Timestamp> {
    row.get::<_, Millis>("rated_at").ok().map(|time| time.0)
}

fn aged(rating: Rating, since: Option<Timestamp>, now: Timestamp) -> Rating {
    let days = since.map_or(0, |since| now.duration_since(since).as_hours() / 24);
    rating.after_idle_days(days.try_into().unwrap_or(0))
}

fn turns_provisional(rating: Rating, since: Timestamp) -> Option<Millis> {
    let idle = SignedDuration::from_hours(24 * i64::from(rating.days_until_provisional()));
    since.checked_add(idle).ok().filter(|_| !rating.is_provisional()).map(Millis)
}

/// Sets the rating of a row that exists. A week's row keeps what it was in that week.
pub(super) fn set(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    period: i64,
    rating: Rating,
    at: Timestamp,
) -> Result<()> {
    let ages_from = (period == 0).then_some(at);
    let reorder_at = ages_from.and_then(|since| turns_provisional(rating, since));
    db.run(
        "UPDATE standings SET rating = ?4, rating_order = ?5, rated_at = ?6, reorder_at = ?7
         WHERE player = ?1 AND lang = ?2 AND period = ?3",
        params![
            player,
            lang,
            period,
            Json(&rating),
            order(rating),
            ages_from.map(Millis),
            reorder_at
        ],
    )
    .map(drop)
}

/// Moves the ratings that idleness has made provisional below the established ones.
pub fn reorder_idle(db: &Db, now: Timestamp) -> Result<()> {
    let due = db.sound_rows(
        SqlTable::Standings,
        "SELECT * FROM standings WHERE reorder_at <= ?1 ORDER BY reorder_at LIMIT ?2",
        params![Millis(now), REORDERED_AT_ONCE],
        |row| {
            let key: (PlayerId, Lang, i64) =
                (row.get("player")?, row.get("lang")?, row.get("period")?);
            Ok((key, column::rating(row, "rating")?, rated_at(row)))
        },
    )?;
    for ((player, lang, period), rating, since) in due {
        let today = rating.map(|rating| aged(rating, since, now));
        let still_established =
            rating.zip(since).filter(|_| today.is_some_and(|today| !today.is_provisional()));
        let again = still_established.and_then(|(rating, since)| turns_provisional(rating, since));
        db.run(
            "UPDATE standings SET rating_order = ?4, reorder_at = ?5
             WHERE player = ?1 AND lang = ?2 AND period = ?3",
            params![player, lang, period, today.map(order), again],
        )?;
    }
    Ok(())
}
