//! The notices of what has happened behind a player's back.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use super::{games, players, tournaments};
use crate::protocol::{
    ChatLine, GameId, Kind, News, Notice, Occupant, Participation, Phase, PlayerId, Record,
    Subject, Tournament, TournamentId, TournamentNews, Verdict, plain_text,
};
use crate::rules::{Exit, Seat};
use crate::store::column::{Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Error, Result};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Past this many for one player, the oldest give way, and messages before any other.
pub const MAX_NOTICES: u32 = 100;
/// The most that one call removes for their age, so that no move waits long behind it.
const BATCH: u32 = 1000;
/// A notice quotes this much of a message.
const QUOTED_CHARS: usize = 80;

/// A notice that has just been stored, and whom it is for.
pub type Delivery = (PlayerId, Notice);

/// The `event` column. These names are stored, so none may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Happening {
    GameEnded,
    GameTimedOut,
    GameAbandoned,
    GameMessage,
    GameTableClosed,
    GameSeatLost,
    GameDrawOffer,
    TournamentForfeit,
    TournamentWithdrawal,
    TournamentRemoval,
    TournamentCancelled,
    TournamentFinished,
}

/// One row, without its player.
pub(super) struct Stored {
    event: Happening,
    subject: i64,
    at: Timestamp,
    sender: Option<PlayerId>,
    detail: Option<String>,
}

impl Stored {
    fn now(event: Happening, subject: i64) -> Self {
        Self { event, subject, at: Timestamp::now(), sender: None, detail: None }
    }
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Stored> {
    let event = row.get::<_, String>("event")?.parse().map_err(|_| unsound("no such event"))?;
    Ok(Stored {
        event,
        subject: row.get("subject")?,
        at: row.get::<_, Millis>("at")?.0,
        sender: row.get("sender")?,
        detail: row.get("detail")?,
    })
}

/// A player's stored notices, newest first.
pub fn of(db: &Db, player: PlayerId) -> Result<Vec<Notice>> {
    let sql = "SELECT * FROM notices WHERE player = ?1 AND NOT EXISTS (
                   SELECT 1 FROM blocks WHERE blocks.player = ?1 AND blocked = sender)
               ORDER BY +at DESC";
    let rows = db.sound_rows(SqlTable::Notices, sql, [player], read)?;
    rows.into_iter().filter_map(|row| complete(db, player, row).transpose()).collect()
}

/// Looks up the names and scores that a row points to. A notice of something that is gone or
/// damaged is passed over.
fn complete(db: &Db, player: PlayerId, row: Stored) -> Result<Option<Notice>> {
    match look_up(db, player, row) {
        Err(Error::Refused(_) | Error::Damaged(_)) => Ok(None),
        found => found.map(Some),
    }
}

fn look_up(db: &Db, player: PlayerId, row: Stored) -> Result<Notice> {
    let Stored { event, subject, at, sender, detail } = row;
    let detail = detail.unwrap_or_default();
    let of_game =
        |others, news| Notice { at, subject: Subject::Game(GameId(subject)), others, news };
    let from_the_sender = |news| {
        let sender = sender.map(|id| players::by_id(db, id)).transpose()?;
        Ok(of_game(Vec::from_iter(sender.map(Occupant::from)), news))
    };
    let result = |loss| {
        let (others, outcome) = games::outcome(db, GameId(subject), player, loss)?;
        Ok(of_game(others, News::Result(outcome)))
    };
    let of_tournament = |news| {
        Ok(Notice::of_tournament(tournaments::listing(db, TournamentId(subject))?, news, at))
    };
    match event {
        Happening::GameEnded => result(Verdict::Lost),
        Happening::GameTimedOut => result(Verdict::LostOnTime),
        Happening::GameAbandoned => result(Verdict::LostByAbsence),
        Happening::GameMessage => from_the_sender(News::Message(plain_text(&detail, QUOTED_CHARS))),
        Happening::GameTableClosed => from_the_sender(News::TableClosed),
        Happening::GameSeatLost => from_the_sender(News::SeatLost),
        Happening::GameDrawOffer => from_the_sender(News::DrawOffered),
        Happening::TournamentForfeit => of_tournament(TournamentNews::Forfeited),
        Happening::TournamentWithdrawal => of_tournament(TournamentNews::Withdrawn),
        Happening::TournamentRemoval => of_tournament(TournamentNews::Removed),
        Happening::TournamentCancelled => of_tournament(TournamentNews::Cancelled),
        Happening::TournamentFinished => {
            of_tournament(TournamentNews::Finished { rank: detail.parse().unwrap_or_default() })
        }
    }
}

/// Stores a notice in the place of any earlier one of the same event. Only people get notices,
/// and none from someone whom they block.
fn add(db: &Db, player: PlayerId, row: Stored) -> Result<Option<Delivery>> {
    if let (Happening::GameMessage, Some(sender)) = (row.event, row.sender)
        && super::friends::is_shy_of(db, player, sender)?
    {
        return Ok(None);
    }
    let added = db.run(
        "INSERT OR REPLACE INTO notices SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players
         WHERE id = ?1 AND kind IN (?7, ?8)
           AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = ?1 AND blocked = ?5)
           AND NOT EXISTS (SELECT 1 FROM players WHERE id = ?5 AND kind = 'deleted')",
        params![
            player,
            <&str>::from(row.event),
            row.subject,
            Millis(row.at),
            row.sender,
            row.detail,
            Kind::Account,
            Kind::Guest
        ],
    )?;
    if added == 0 {
        return Ok(None);
    }
    db.run(
        "DELETE FROM notices WHERE player = ?1 AND (event, subject) IN (
             SELECT event, subject FROM notices WHERE player = ?1
             ORDER BY sender IS NOT NULL, at DESC LIMIT -1 OFFSET ?2)",
        params![player, MAX_NOTICES],
    )?;
    Ok(complete(db, player, row)?.map(|notice| (player, notice)))
}

fn add_each(db: &Db, rows: impl Iterator<Item = (PlayerId, Stored)>) -> Result<Vec<Delivery>> {
    rows.filter_map(|(player, row)| add(db, player, row).transpose()).collect()
}

/// Tells the players of these seats that the game is over for them.
pub fn add_results(db: &Db, record: &Record, seats: &[Seat]) -> Result<Vec<Delivery>> {
    // The people at a shared device are told once, when the game is over for them all.
    let is_told = |&&seat: &&Seat| {
        !record.seats[seat].is_a_sharer()
            || (record.game.ending().is_some() && record.screen_seat(seat) == seat)
    };
    let rows = seats.iter().filter(is_told).filter_map(|&seat| {
        let event = match record.game.exit(seat) {
            Some(Exit::TimedOut) => Happening::GameTimedOut,
            Some(Exit::Abandoned) => Happening::GameAbandoned,
            Some(Exit::Resigned) | None => Happening::GameEnded,
        };
        Some((record.seats[seat].id()?, Stored::now(event, record.id.0)))
    });
    add_each(db, rows)
}

/// Tells these players of a line that was said at a game.
pub fn add_message(
    db: &Db,
    game: GameId,
    line: &ChatLine,
    readers: &[PlayerId],
) -> Result<Vec<Delivery>> {
    let row = || Stored {
        sender: Some(line.from.id),
        detail: Some(plain_text(line.text(), QUOTED_CHARS)),
        ..Stored::now(Happening::GameMessage, game.0)
    };
    add_each(db, readers.iter().map(|&reader| (reader, row())))
}

/// Takes back the notices that quote this line.
pub(super) fn remove_message(db: &Db, game: GameId, author: PlayerId, text: &str) -> Result<()> {
    let sql =
        "DELETE FROM notices WHERE sender = ?1 AND event = ?2 AND subject = ?3 AND detail = ?4";
    let event = <&str>::from(Happening::GameMessage);
    db.run(sql, params![author, event, game, plain_text(text, QUOTED_CHARS)]).map(drop)
}

/// Tells those who had a seat that a table is gone. With nobody to have closed it, it has expired.
pub fn add_closing(
    db: &Db,
    table: GameId,
    closer: Option<PlayerId>,
    seated: &[PlayerId],
) -> Result<Vec<Delivery>> {
    let row = || Stored { sender: closer, ..Stored::now(Happening::GameTableClosed, table.0) };
    add_each(db, seated.iter().map(|&player| (player, row())))
}

/// Tells a player that their seats in these offers have gone with their connection.
pub fn add_lost_seats(db: &Db, player: PlayerId, tables: &[GameId]) -> Result<Vec<Delivery>> {
    add_each(db, tables.iter().map(|table| (player, Stored::now(Happening::GameSeatLost, table.0))))
}

/// Tells these players that a draw is on offer.
pub fn add_draw_offer(
    db: &Db,
    game: GameId,
    from: PlayerId,
    readers: &[PlayerId],
) -> Result<Vec<Delivery>> {
    let row = || Stored { sender: Some(from), ..Stored::now(Happening::GameDrawOffer, game.0) };
    add_each(db, readers.iter().map(|&reader| (reader, row())))
}

/// Tells the entrants what this change of their tournament means for them.
pub fn add_for_tournament(db: &Db, before: &Tournament, now: &Tournament) -> Result<Vec<Delivery>> {
    let row = |event| Stored::now(event, now.id.0);
    let mut rows = Vec::new();
    for (place, fixture) in now.fixtures.iter().enumerate() {
        if fixture.pairing.unplayed && before.fixtures.get(place) != Some(fixture) {
            let pair = fixture.pairing.pair().into_iter().flatten();
            let absent = pair.filter(|&entrant| {
                !fixture.has_paid(entrant) && now.competitors[entrant].participation.is_in()
            });
            rows.extend(absent.map(|entrant| (entrant, row(Happening::TournamentForfeit))));
        }
    }
    for (entrant, competitor) in now.competitors.iter().enumerate() {
        let was_in =
            || before.participation(competitor.player.id).is_some_and(Participation::is_in);
        if competitor.participation == Participation::Removed && was_in() {
            rows.push((entrant, row(Happening::TournamentRemoval)));
        }
        // Those who withdraw by themselves know it. An arena withdraws a player as their game ends.
        let has_just_played = || {
            let mut fixtures = before.fixtures.iter().zip(&now.fixtures);
            fixtures.any(|(old, new)| {
                let has_ended = old.pairing.outcome.is_none() && new.pairing.outcome.is_some();
                has_ended && new.game.is_some() && new.pairing.has(entrant)
            })
        };
        if competitor.participation == Participation::Withdrawn && was_in() && has_just_played() {
            rows.push((entrant, row(Happening::TournamentWithdrawal)));
        }
        let is_cancelled = now.phase == Phase::Cancelled && before.phase != now.phase;
        if is_cancelled && competitor.participation.is_in() {
            rows.push((entrant, row(Happening::TournamentCancelled)));
        }
    }
    if now.phase == Phase::Finished && before.phase != now.phase {
        for score in now.standings() {
            if now.competitors[score.entrant].participation != Participation::Removed {
                let detail = Some(score.rank.to_string());
                rows.push((score.entrant, Stored { detail, ..row(Happening::TournamentFinished) }));
            }
        }
    }
    add_each(db, rows.into_iter().map(|(entrant, row)| (now.competitors[entrant].player.id, row)))
}

/// Removes the notices that a player has seen: those up to a time, about one subject or about all.
pub fn remove(db: &Db, player: PlayerId, subject: Option<Subject>, until: Timestamp) -> Result<()> {
    let (events, id) = match subject {
        Some(Subject::Game(id)) => ("game*", Some(id.0)),
        Some(Subject::Tournament(id)) => ("tournament*", Some(id.0)),
        None => ("*", None),
    };
    db.run(
        "DELETE FROM notices
         WHERE player = ?1 AND event GLOB ?2 AND subject = ifnull(?3, subject) AND +at <= ?4",
        params![player, events, id, Millis(until)],
    )
    .map(drop)
}

/// Returns whether the player had such a notice.
pub fn remove_lost_seat(db: &Db, player: PlayerId, table: GameId) -> Result<bool> {
    let sql = "DELETE FROM notices WHERE player = ?1 AND event = ?2 AND subject = ?3";
    Ok(db.run(sql, params![player, <&str>::from(Happening::GameSeatLost), table])? > 0)
}

pub fn remove_old(db: &Db, now: Timestamp) -> Result<()> {
    db.run(
        "DELETE FROM notices WHERE (player, event, subject) IN (
             SELECT player, event, subject FROM notices WHERE at < ?1 LIMIT ?2)",
        params![Millis(now.checked_sub(KEPT_FOR).unwrap_or(Timestamp::MIN)), BATCH],
    )
    .map(drop)
}

/// Erases a deleted account's notices, and its words in those of others.
pub(super) fn forget(db: &Db, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM notices WHERE player = ?1 OR sender = ?1", [player]).map(drop)
}
