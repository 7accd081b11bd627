//! Games as event logs: creating, appending and loading.

use std::time::Duration;

use rusqlite::{Row, params};

use super::{offers, players, reports, results};
use crate::protocol::{
    Code, GameId, GameOutcome, NewBests, Occupant, PlayerId, RatingChange, Record, Refusal,
    ReportedWord, Status, Strength, Summary, Terms, Verdict, WordFault,
};
use crate::rules::{Event, Game, Setup, Shortfall, Source, Timed};
use crate::store::column::{self, Json, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// The scoring of a game. All of it is empty until the game has finished.
#[derive(Default)]
pub struct Scoring {
    pub rating_changes: Vec<RatingChange>,
    pub shortfalls: Vec<Option<Shortfall>>,
    pub new_bests: Vec<NewBests>,
    /// Where each of its players stands now.
    pub strengths: Vec<(PlayerId, Strength)>,
}

/// Stores a new game. Storing it again changes nothing, so a write in doubt can be repeated.
pub fn create(db: &Db, record: &Record) -> Result<()> {
    db.setting_aside(SqlTable::Games, &record.id, || {
        let inserted = db.run(
            "INSERT OR IGNORE INTO games
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, 'playing', ?7, ?7, ?8, ?9, ?10)",
            params![
                record.id,
                record.game.format().lang,
                Json(record.game.setup()),
                record.rated,
                record.private,
                record.chosen_start,
                Millis(record.clock_since),
                record.source,
                record.code.as_ref().map(Code::reveal),
                record.rematch_of
            ],
        )?;
        if inserted > 0 {
            let sql = "INSERT INTO seats (game, seat, player, bot, rating_before)
                       VALUES (?1, ?2, ?3, ?4, ?5)";
            for (seat, occupant) in (0_u8..).zip(&record.seats) {
                let rating = occupant.rating();
                let rating = rating.as_ref().map(Json);
                db.run(sql, params![record.id, seat, occupant.id(), occupant.bot(), rating])?;
            }
        }
        offers::remove(db, record.id)
    })
}

/// Stores the events that led to `record`, and its result if they ended it. Safe to repeat.
///
/// `longest_words` are as the leaderboard should list them, one for each seat.
pub fn append(
    db: &Db,
    record: &Record,
    events: &[Timed],
    longest_words: &[Option<String>],
) -> Result<Scoring> {
    db.setting_aside(SqlTable::Games, &record.id, || {
        for (number, timed) in (record.events - events.len() as u32..).zip(events) {
            // The same event may be there from a write in doubt. A different one there is damage.
            let stored = db.run(
                "INSERT INTO events VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET spent_ms = ?4 WHERE event = ?3",
                params![record.id, number, Json(&timed.event), timed.spent.as_millis() as i64],
            )?;
            if stored == 0 {
                return Err(unsound("another event stands in the place of the next").into());
            }
        }
        report_allowed_word(db, record, events)?;
        let was_playing = db.run(
            "UPDATE games SET clock_since = ?2 WHERE id = ?1 AND status = 'playing'",
            params![record.id, Millis(record.clock_since)],
        )? > 0;
        // A statement of its own, since setting the status rewrites a page of its index even when
        // the status stays the same.
        if was_playing && record.status() != Status::Playing {
            let status = record.status().to_string();
            db.run("UPDATE games SET status = ?2 WHERE id = ?1", params![record.id, status])?;
            list_in_histories(db, record.id)?;
        }
        if record.status() != Status::Finished {
            return Ok(Scoring::default());
        }
        let new_bests =
            if was_playing { results::score(db, record, longest_words)? } else { Vec::new() };
        scoring(db, record, new_bests)
    })
}

/// Adds a finished game to its players' histories. Safe to repeat.
pub(in crate::store) fn list_in_histories(db: &Db, id: GameId) -> Result<()> {
    db.run("INSERT OR IGNORE INTO history SELECT * FROM due_history WHERE game = ?1", [id])
        .map(drop)
}

/// A word that the players let count is reported as missing, in the name of whoever played it.
fn report_allowed_word(db: &Db, record: &Record, events: &[Timed]) -> Result<()> {
    if let [first, second, ..] = events
        && let (Event::Allow { seat }, Event::Move { play, .. }) = (&first.event, &second.event)
        && let Some(player) = record.seats[*seat].id()
    {
        let lang = record.game.format().lang;
        let word = play.word.clone();
        reports::add(db, player, &ReportedWord { lang, word, fault: WordFault::Missing })?;
    }
    Ok(())
}

fn scoring(db: &Db, record: &Record, new_bests: Vec<NewBests>) -> Result<Scoring> {
    let seats = seats(db, record.id, record.seats.len())?;
    let players = record.seats.iter().filter_map(Occupant::id);
    let strengths = players.map(|id| Ok((id, players::strength(db, id)?)));
    Ok(Scoring {
        rating_changes: rating_changes(&seats),
        shortfalls: shortfalls(&seats),
        new_bests,
        strengths: strengths.collect::<Result<_>>()?,
    })
}

pub fn load(db: &Db, id: GameId) -> Result<Record> {
    db.setting_aside(SqlTable::Games, &id, || {
        let head = head(db, id)?;
        let Head { setup, source, rated, private, chosen_start, status, clock_since, .. } = head;
        let log = event_log(db, id)?;
        let seats = seats(db, id, setup.format.players.get())?;
        let game = Game::replay(setup, &log)
            .map_err(|foul| unsound(&format!("it does not replay: {foul}")))?;
        let rating_changes = rating_changes(&seats);
        let shortfalls = shortfalls(&seats);
        let seats = seats.into_iter().map(|seat| seat.occupant).collect();
        let events = log.len() as u32;
        let rated = rated && !game.has_allowed_words();
        let record = Record {
            id,
            seats,
            source,
            rated,
            private,
            chosen_start,
            code: head.code,
            rematch_of: head.rematch_of,
            game,
            events,
            clock_since,
            rating_changes,
            shortfalls,
        };
        if record.status().to_string() == status {
            Ok(record)
        } else {
            Err(unsound("its events do not lead to its status").into())
        }
    })
}

fn event_log(db: &Db, id: GameId) -> Result<Vec<Timed>> {
    let sql = "SELECT number, event, spent_ms FROM events WHERE game = ?1 ORDER BY number";
    let mut expected = 0_u32;
    db.all(sql, [id], |row| {
        let number: u32 = row.get(0)?;
        let Json::<Event>(event) = row.get(1)?;
        let spent = Duration::from_millis(row.get::<_, i64>(2)?.unsigned_abs());
        if number != expected {
            return Err(unsound("an event is missing"));
        }
        expected += 1;
        Ok(Timed { event, spent })
    })
}

/// A finished game as a line of a list. It reads the stored scores, and replays nothing.
pub fn result(db: &Db, id: GameId) -> Result<Summary> {
    db.setting_aside(SqlTable::Games, &id, || {
        let Head { setup, private, rematch_of, clock_since, .. } = head(db, id)?;
        let Setup { format, clock, kindness, .. } = setup;
        let seats = seats(db, id, format.players.get())?;
        let results: Option<(Vec<u32>, Vec<u8>)> =
            seats.iter().map(|seat| seat.score.zip(seat.place)).collect();
        let (scores, places) = results.ok_or(unsound("a seat has no result"))?;
        let seats = seats.into_iter().map(|seat| seat.occupant).collect();

        Ok(Summary {
            id,
            format,
            clock,
            kindness,
            private,
            seats,
            scores,
            playing: Vec::new(),
            to_move: None,
            to_answer: Vec::new(),
            places: Some(places),
            last_event: clock_since,
            deadline: None,
            rematch_of,
            position: None,
        })
    })
}

/// A player's opponents, and how the game has ended for that player. `loss` is what to call it if
/// they have lost, or are out of a game that goes on.
pub(super) fn outcome(
    db: &Db,
    id: GameId,
    player: PlayerId,
    loss: Verdict,
) -> Result<(Vec<Occupant>, GameOutcome)> {
    db.setting_aside(SqlTable::Games, &id, || {
        let Head { setup, status, .. } = head(db, id)?;
        let mut others = seats(db, id, setup.format.players.get())?;
        let own = others.iter().position(|seat| seat.occupant.id() == Some(player));
        let own = others.remove(own.ok_or(Refusal::NoSuchGame)?);
        let best_other = others.iter().filter_map(|seat| seat.place).min();
        let verdict = match own.place.zip(best_other) {
            _ if status == Status::Aborted.to_string() => Verdict::Aborted,
            Some((own, other)) if own < other => Verdict::Won,
            Some((own, other)) if own == other => Verdict::Drawn,
            _ => loss,
        };
        let scores = [&own].into_iter().chain(&others).filter_map(|seat| seat.score).collect();
        let gain = own.rating_change.map(|change| change.after.rounded() - change.before.rounded());
        let others = others.into_iter().map(|seat| seat.occupant).collect();
        Ok((others, GameOutcome { verdict, scores, rating_gain: gain }))
    })
}

/// The terms that a game was begun on, but with a random start word and no kindness.
pub(super) fn terms(db: &Db, id: GameId) -> Result<Terms> {
    db.setting_aside(SqlTable::Games, &id, || {
        let Head { setup: Setup { format, clock, .. }, rated, private, .. } = head(db, id)?;
        Ok(Terms { rated, private, ..Terms::usual(format, clock) })
    })
}

struct Head {
    setup: Setup,
    source: Source,
    rated: bool,
    private: bool,
    chosen_start: bool,
    code: Option<Code>,
    rematch_of: Option<GameId>,
    status: String,
    clock_since: jiff::Timestamp,
}

fn head(db: &Db, id: GameId) -> Result<Head> {
    let head = db.first("SELECT * FROM games WHERE id = ?1", [id], |row| {
        let Json::<Setup>(setup) = row.get("setup")?;
        if !setup.is_possible() || !id.is_possible() {
            return Err(unsound("no game starts like this"));
        }
        Ok(Head {
            setup,
            source: row.get("source")?,
            rated: row.get("rated")?,
            private: row.get("private")?,
            chosen_start: row.get("chosen_start")?,
            code: row.get::<_, Option<String>>("code")?.as_deref().map(Code::read),
            rematch_of: row.get("rematch_of")?,
            status: row.get("status")?,
            clock_since: row.get::<_, Millis>("clock_since")?.0,
        })
    })?;
    Ok(head.ok_or(Refusal::NoSuchGame)?)
}

struct SeatRow {
    number: u8,
    occupant: Occupant,
    rating_change: Option<RatingChange>,
    shortfall: Option<Shortfall>,
    score: Option<u32>,
    place: Option<u8>,
}

fn seats(db: &Db, id: GameId, count: usize) -> Result<Vec<SeatRow>> {
    let sql = "SELECT seats.*, id, name, kind FROM seats LEFT JOIN players ON id = player
               WHERE game = ?1 ORDER BY seat";
    let seats = db.all(sql, [id], read_seat)?;
    if !seats.iter().map(|seat| usize::from(seat.number)).eq(0..count) {
        return Err(unsound("a seat is missing or extra").into());
    }
    let mut players = Vec::from_iter(seats.iter().filter_map(|seat| seat.occupant.id()));
    players.sort_unstable();
    if players.windows(2).any(|pair| pair[0] == pair[1]) {
        Err(unsound("a player has two seats").into())
    } else {
        Ok(seats)
    }
}

fn read_seat(row: &Row) -> rusqlite::Result<SeatRow> {
    let (before, after) =
        (column::rating(row, "rating_before")?, column::rating(row, "rating_after")?);
    let occupant = match (row.get("bot")?, row.get::<_, Option<i64>>("id")?) {
        (Some(level), _) => Occupant::Bot(level),
        (None, Some(_)) => Occupant::Player { player: column::player(row)?, rating: before },
        (None, None) => return Err(unsound("the player of a seat is missing")),
    };
    let rating_change = before.zip(after).map(|(before, after)| RatingChange { before, after });
    Ok(SeatRow {
        number: row.get("seat")?,
        occupant,
        rating_change,
        shortfall: row.get("shortfall")?,
        score: row.get("score")?,
        place: row.get("place")?,
    })
}

/// One for each seat, or none.
fn rating_changes(seats: &[SeatRow]) -> Vec<RatingChange> {
    seats.iter().map(|seat| seat.rating_change).collect::<Option<_>>().unwrap_or_default()
}

/// One for each seat of a finished game, and none otherwise.
fn shortfalls(seats: &[SeatRow]) -> Vec<Option<Shortfall>> {
    seats.iter().filter(|seat| seat.place.is_some()).map(|seat| seat.shortfall).collect()
}
