//! Games as event logs: creating, appending, loading, and recovery after a restart.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::column::{self, Json, Millis, Queries, optional_json};
use super::{Error, Result, offers, results};
use crate::protocol::{GameId, Occupant, Offer, RatingChange, Record, Refusal, Status};
use crate::rules::{Game, Setup, Timed};

/// Stores a new game. Storing it again changes nothing, so a write in doubt can be repeated.
pub fn create(db: &Connection, record: &Record) -> Result<()> {
    let inserted = db.run(
        "INSERT OR IGNORE INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, 'playing', ?7, ?7)",
        params![
            record.id,
            record.game.format().lang,
            Json(record.game.setup()),
            record.rated,
            record.private,
            record.chosen_start,
            Millis(record.clock_since)
        ],
    )?;
    for (seat, occupant) in (0_u8..).zip(&record.seats).filter(|_| inserted > 0) {
        let bot = if let Occupant::Bot(level) = occupant { Some(level) } else { None };
        db.run(
            "INSERT INTO seats (game, seat, player, bot, rating_before) VALUES (?1, ?2, ?3, ?4, ?5)",
            params![record.id, seat, occupant.id(), bot, occupant.rating().map(Json)],
        )?;
    }
    offers::remove(db, record.id)
}

/// Stores the events that led to `record`, and its result if they ended it. Safe to repeat.
///
/// `longest_words` are as the leaderboard should list them, one for each seat.
pub fn append(
    db: &Connection,
    record: &Record,
    events: &[Timed],
    longest_words: &[Option<String>],
) -> Result<Vec<RatingChange>> {
    for (number, timed) in (record.events - events.len() as u32..).zip(events) {
        db.run(
            "INSERT OR IGNORE INTO events VALUES (?1, ?2, ?3, ?4)",
            params![record.id, number, Json(&timed.event), timed.spent.as_millis() as i64],
        )?;
    }
    let was_playing = db.run(
        "UPDATE games SET clock_since = ?2 WHERE id = ?1 AND status = 'playing'",
        params![record.id, Millis(record.clock_since)],
    )? > 0;
    // Apart, since setting the status rewrites a page of its index even where nothing changes.
    if was_playing && record.status() != Status::Playing {
        let status = record.status().to_string();
        db.run("UPDATE games SET status = ?2 WHERE id = ?1", params![record.id, status])?;
    }
    if record.status() != Status::Finished {
        return Ok(Vec::new());
    }
    if was_playing {
        results::score(db, record, longest_words)?;
    }
    Ok(seats(db, record.id)?.1)
}

pub fn load(db: &Connection, id: GameId) -> Result<Record> {
    let head = db.first(
        "SELECT setup, rated, private, chosen_start, clock_since FROM games WHERE id = ?1",
        [id],
        |row| <(Json<Setup>, bool, bool, bool, Millis)>::try_from(row),
    )?;
    let (Json(setup), rated, private, chosen_start, Millis(clock_since)) =
        head.ok_or(Refusal::NoSuchGame)?;
    let log = db.all(
        "SELECT event, spent_ms FROM events WHERE game = ?1 ORDER BY number",
        [id],
        |row| {
            let (Json(event), spent): (_, i64) = row.try_into()?;
            Ok(Timed { event, spent: Duration::from_millis(spent.unsigned_abs()) })
        },
    )?;
    let game = Game::replay(setup, &log).map_err(|foul| Error::Replay(id, foul))?;
    let (seats, rating_changes) = seats(db, id)?;
    let events = log.len() as u32;
    Ok(Record {
        id,
        seats,
        rated,
        private,
        chosen_start,
        game,
        events,
        clock_since,
        rating_changes,
    })
}

fn seats(db: &Connection, id: GameId) -> Result<(Vec<Occupant>, Vec<RatingChange>)> {
    let rows = db.all(
        "SELECT id, name, kind, bot, rating_before, rating_after
         FROM seats LEFT JOIN players ON id = player WHERE game = ?1 ORDER BY seat",
        [id],
        |row| {
            let (before, after) =
                (optional_json(row, "rating_before")?, optional_json(row, "rating_after")?);
            let occupant = match row.get("bot")? {
                Some(level) => Occupant::Bot(level),
                None => Occupant::Player { player: column::player(row)?, rating: before },
            };
            Ok((occupant, before.zip(after).map(|(before, after)| RatingChange { before, after })))
        },
    )?;
    let changes = rows.iter().filter_map(|(_, change)| *change).collect();
    Ok((rows.into_iter().map(|(occupant, _)| occupant).collect(), changes))
}

/// What a starting server takes up again.
pub struct Recovered {
    pub games: Vec<Record>,
    pub offers: Vec<Offer>,
    pub last_id: GameId,
}

/// Loads what was unfinished, and moves its clocks on by the downtime so that nobody pays for it.
pub fn recover(db: &Connection, now: Timestamp) -> Result<Recovered> {
    db.run(
        "UPDATE games
         SET clock_since = clock_since + max(0, ?1 - max(clock_since, (SELECT * FROM heartbeat)))
         WHERE status = 'playing'",
        [Millis(now)],
    )?;
    heartbeat(db, now)?;
    db.run("UPDATE players SET present = 0 WHERE present", [])?;
    let unfinished =
        db.all("SELECT id FROM games WHERE status = 'playing'", [], |row| row.get(0))?;
    let last_id = db.value(
        "SELECT max(ifnull((SELECT max(id) FROM games), 0), ifnull((SELECT max(id) FROM offers), 0))",
        [],
    )?;
    Ok(Recovered {
        games: unfinished.into_iter().map(|id| load(db, id)).collect::<Result<_>>()?,
        offers: offers::all(db)?,
        last_id: last_id.unwrap_or(GameId(0)),
    })
}

/// Notes that the server was running at this time.
pub fn heartbeat(db: &Connection, now: Timestamp) -> Result<()> {
    db.run("UPDATE heartbeat SET last_alive = ?1", [Millis(now)])?;
    Ok(())
}
