//! Scoring a finished game: places, ratings and running totals.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{named_params, params};

use super::{careers, ladder, players, ratings, standings};
use crate::protocol::{Kind, NewBests, Occupant, Period, PlayerId, Record};
use crate::rules::{Contender, Meetings, Merit, Occasion, Rating, Seat, Shortfall, merits};
use crate::store::column::{Json, Millis, Queries};
use crate::store::{Db, Result};

const DAY: SignedDuration = SignedDuration::from_hours(24);

/// The `period` column of the standings that a moment falls in.
pub fn period_number(period: Period, at: Timestamp) -> i64 {
    // 1970 began on a Thursday, three days into its week.
    let week = (at.as_second() / 86_400 + 3) / 7;
    match period {
        Period::AllTime => 0,
        Period::Week => week,
    }
}

/// Returns, for each seat, which of its player's records the game has beaten.
pub fn score(db: &Db, record: &Record, longest_words: &[Option<String>]) -> Result<Vec<NewBests>> {
    let Some(places) = record.game.places() else { return Ok(Vec::new()) };
    let mut new_bests = vec![NewBests::default(); record.seats.len()];
    let contenders = contenders(db, record)?;
    let Record { source, rated, chosen_start, .. } = *record;
    let occasion = Occasion { source, rated, chosen_start, contenders: &contenders };
    for (seat, merit) in merits(&record.game, occasion).into_iter().enumerate() {
        // What a sharer plays is not the doing of the player whose device it is.
        let own_seat = Some(&record.seats[seat]).filter(|occupant| !occupant.is_a_sharer());
        let player = own_seat.and_then(Occupant::id);
        let before = rated.then_some(&contenders[seat].rating);
        let is_person =
            matches!(own_seat.and_then(Occupant::kind), Some(Kind::Account | Kind::Guest));
        let paid = player.is_some() && merit.shortfall.is_none();
        db.run(
            "UPDATE seats SET score = ?3, place = ?4, shortfall = ?5, paid_at = ?6, unstudied = ?9,
                              rating_before = ifnull(?7, rating_before), rating_after = ?8
             WHERE game = ?1 AND seat = ?2",
            params![
                record.id,
                seat as u8,
                record.game.standings()[seat].score,
                places[seat],
                merit.shortfall,
                paid.then_some(Millis(record.clock_since)),
                before.map(Json),
                merit.rating.as_ref().or(before).map(Json),
                (is_person && record.game.format().has_usual_board()).then_some(true),
            ],
        )?;
        let is_tallied =
            !matches!(merit.shortfall, Some(Shortfall::Forfeit | Shortfall::Continued));
        if let Some(player) = player.filter(|_| is_tallied) {
            // The record of the longest word shows that word to everyone.
            let word =
                longest_words.get(seat).and_then(Option::as_deref).filter(|_| !record.private);
            if merit.sets_records {
                new_bests[seat] = records_beaten(db, record, seat, player)?;
            }
            add_to_totals(db, record, seat, player, merit, word)?;
            ladder::count_result(db, record, seat, player)?;
        }
    }
    careers::add_game(db, record.id)?;
    Ok(new_bests)
}

/// A first game beats nothing, since there is no record yet.
fn records_beaten(db: &Db, record: &Record, seat: Seat, player: PlayerId) -> Result<NewBests> {
    let own = record.game.plays().filter(|&(by, _)| by == seat);
    let longest = own.map(|(_, play)| play.points()).max().filter(|_| !record.private);
    let beaten = db.first(
        "SELECT ifnull(?3 > best_game, 0), ifnull(?4 > word_length, 0) FROM standings
         WHERE player = ?1 AND lang = ?2 AND period = 0",
        params![player, record.game.format().lang, record.game.standings()[seat].score, longest],
        |row| Ok(NewBests { game: row.get(0)?, word: row.get(1)? }),
    )?;
    Ok(beaten.unwrap_or_default())
}

fn contenders(db: &Db, record: &Record) -> Result<Vec<Contender>> {
    let contenders = (0..record.seats.len()).map(|seat| contender(db, record, seat));
    let mut contenders = contenders.collect::<Result<Vec<_>>>()?;
    let table = Vec::from_iter(contenders.iter().map(|contender| contender.rating));
    for contender in &mut contenders {
        contender.rating = contender.rating.starting_among(&table);
    }
    Ok(contenders)
}

/// A seat with the player's present rating, since other games may have ended during this one.
fn contender(db: &Db, record: &Record, seat: Seat) -> Result<Contender> {
    Ok(match &record.seats[seat] {
        Occupant::Bot(level) => {
            Contender { is_bot: true, rating: level.fixed_rating(), ..Contender::default() }
        }
        Occupant::Sharer { .. } => Contender::default(),
        Occupant::Player { player, rating } => {
            let rating: Rating = if record.rated && player.kind != Kind::Deleted {
                players::strength(db, player.id)?.ratings[record.game.format().lang]
            } else {
                rating.unwrap_or_default()
            };
            Contender {
                is_bot: false,
                rating,
                meetings: meetings(db, record, player.id)?,
                meets_an_unbeaten_bot: record.rated
                    && rating.is_provisional()
                    && ladder::meets_an_unbeaten_bot(db, record, seat, player.id)?,
            }
        }
    })
}

fn meetings(db: &Db, record: &Record, player: PlayerId) -> Result<Meetings> {
    let ago = |days| Millis(record.clock_since.checked_sub(DAY * days).unwrap_or(Timestamp::MIN));
    let mut most = Meetings::default();
    for rival in record.seats.iter().filter(|rival| rival.id() != Some(player)) {
        let met = db.first(
            "SELECT count(*) FILTER (WHERE paid_at > ?4), count(*) FROM seats AS own
             WHERE player = ?1 AND paid_at > ?5 AND EXISTS (
                 SELECT 1 FROM seats WHERE game = own.game AND (player = ?2 OR bot = ?3))",
            params![player, rival.id(), rival.bot(), ago(1), ago(7)],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )?;
        let (in_a_day, in_a_week) = met.unwrap_or_default();
        most.in_a_day = most.in_a_day.max(in_a_day);
        most.in_a_week = most.in_a_week.max(in_a_week);
    }
    Ok(most)
}

fn add_to_totals(
    db: &Db,
    record: &Record,
    seat: Seat,
    player: PlayerId,
    merit: Merit,
    longest_word: Option<&str>,
) -> Result<()> {
    let lang = record.game.format().lang;
    let score = record.game.standings()[seat].score;
    let winners = record.game.winners();
    let is_first = winners.contains(&seat);
    for period in [Period::AllTime, Period::Week] {
        let period = period_number(period, record.clock_since);
        standings::mend(db, player, lang, period)?;
        db.run(
            "INSERT INTO standings (player, lang, period, listed, wins, draws, losses, points,
                                    best_game, word, word_length)
             SELECT id, :lang, :period, kind != :program, :win, :draw, :loss, :points, :best,
                    :word, length(replace(:word, '''', ''))
             FROM players WHERE id = :player AND kind != :deleted
             ON CONFLICT DO UPDATE SET
                 wins = wins + :win, draws = draws + :draw, losses = losses + :loss,
                 points = points + :points,
                 best_game = iif(:best > ifnull(best_game, 0), :best, best_game),
                 word = iif(excluded.word_length > ifnull(word_length, 0), :word, word),
                 word_length = iif(excluded.word_length > ifnull(word_length, 0),
                                   excluded.word_length, word_length)",
            named_params! {
                ":player": player,
                ":lang": lang,
                ":period": period,
                ":program": Kind::Program,
                ":deleted": Kind::Deleted,
                ":win": is_first && winners.len() == 1,
                ":draw": is_first && winners.len() > 1,
                ":loss": !is_first,
                ":points": if merit.shortfall.is_none() { score } else { 0 },
                ":best": merit.sets_records.then_some(score),
                ":word": longest_word.filter(|_| merit.sets_records),
            },
        )?;
        if period == 0 {
            ladder::place(db, record, seat, player, merit.rating)?;
        }
        if let Some(rating) = merit.rating {
            ratings::set(db, player, lang, period, rating, record.clock_since)?;
        }
    }
    Ok(())
}
