//! Scoring a finished game: places, ratings and running totals.

use jiff::Timestamp;
use rusqlite::{named_params, params};

use super::column::{Json, Queries};
use super::{Db, Result, players, standings};
use crate::protocol::{Kind, Period, Record};
use crate::rules::Rating;

/// Subtracted from a provisional rating so that one index lists it after the settled ones.
const PROVISIONAL_HANDICAP: i64 = 1_000_000;

/// The `period` column of the standings that a moment falls in.
pub fn period_number(period: Period, at: Timestamp) -> i64 {
    // 1970 began on a Thursday, three days into its week.
    let week = (at.as_second() / 86_400 + 3) / 7;
    match period {
        Period::AllTime => 0,
        Period::Week => week,
    }
}

pub fn score(db: &Db, record: &Record, longest_words: &[Option<String>]) -> Result<()> {
    let Some(places) = record.game.places() else { return Ok(()) };
    let ratings = if record.rated { rate(db, record, &places)? } else { Vec::new() };
    let shared_first = record.game.winners().len() > 1;
    for (seat, occupant) in record.seats.iter().enumerate() {
        let (place, score) = (places[seat], record.game.standings()[seat].score);
        db.run(
            "UPDATE seats SET score = ?3, place = ?4 WHERE game = ?1 AND seat = ?2",
            params![record.id, seat as u8, score, place],
        )?;
        let word =
            longest_words.get(seat).and_then(Option::as_ref).filter(|_| record.sets_records());
        let rating = ratings.get(seat);
        for period in [Period::AllTime, Period::Week] {
            let (lang, period) =
                (record.game.format().lang, period_number(period, record.clock_since));
            let Some(player) = occupant.id() else { continue };
            standings::mend(db, player, lang, period)?;
            db.run(
                "INSERT INTO standings (player, lang, period, listed, wins, draws, losses, points,
                                        best_game, word, word_length, rating, rating_order)
                 SELECT id, :lang, :period, kind != :program, :win, :draw, :loss, :points, :best,
                        :word, length(replace(:word, '''', '')), :rating, :order
                 FROM players WHERE id = :player AND kind != :deleted
                 ON CONFLICT DO UPDATE SET
                     wins = wins + :win, draws = draws + :draw, losses = losses + :loss,
                     points = points + :points,
                     best_game = iif(:best > ifnull(best_game, 0), :best, best_game),
                     word = iif(excluded.word_length > ifnull(word_length, 0), :word, word),
                     word_length = iif(excluded.word_length > ifnull(word_length, 0),
                                       excluded.word_length, word_length),
                     rating = ifnull(:rating, rating), rating_order = ifnull(:order, rating_order)",
                named_params! {
                    ":player": player,
                    ":lang": lang,
                    ":period": period,
                    ":program": Kind::Program,
                    ":deleted": Kind::Deleted,
                    ":win": place == 1 && !shared_first,
                    ":draw": place == 1 && shared_first,
                    ":loss": place > 1,
                    ":points": score,
                    ":best": (record.sets_records() && score > 0).then_some(score),
                    ":word": word,
                    ":rating": rating.map(Json),
                    ":order": rating.map(|&rating| order(rating)),
                },
            )?;
        }
    }
    Ok(())
}

fn order(rating: Rating) -> i64 {
    rating.rounded() - if rating.is_provisional() { PROVISIONAL_HANDICAP } else { 0 }
}

/// Rates from the ratings of this moment, since other games may have ended during this one.
fn rate(db: &Db, record: &Record, places: &[u8]) -> Result<Vec<Rating>> {
    let mut before = Vec::new();
    for occupant in &record.seats {
        before.push(match occupant.player() {
            Some(player) if player.kind != Kind::Deleted => {
                players::ratings(db, player.id)?[record.game.format().lang]
            }
            _ => occupant.rating().unwrap_or_default(),
        });
    }
    let after = Rating::after_game(&before, places);
    for (seat, (before, after)) in (0_u8..).zip(before.iter().zip(&after)) {
        db.run(
            "UPDATE seats SET rating_before = ?3, rating_after = ?4 WHERE game = ?1 AND seat = ?2",
            params![record.id, seat, Json(before), Json(after)],
        )?;
    }
    Ok(after)
}
