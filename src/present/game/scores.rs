//! The players of a game with their scores, ratings and clocks.

use std::time::Instant;

use crate::present::{Remark, Tone, World};
use crate::protocol::{Occupant, TableView};
use crate::rules::{Clock, Exit, Seat};
use crate::text::{describe, kindness};

/// One player's line.
pub struct Score {
    pub seat: Seat,
    pub name: String,
    pub points: u32,
    /// The new one, once the game is over. It is empty for someone who has none.
    pub rating: String,
    pub is_to_move: bool,
    /// After a game of three or four, where the result names only the winner.
    pub place: Option<String>,
    /// The clock or why there is none, and after the game the change of rating.
    pub state: Option<Remark>,
    /// When the time in `state` runs out, if it is running.
    pub deadline: Option<Instant>,
}

/// The viewer comes first.
pub fn all(table: &TableView, world: &World) -> Vec<Score> {
    let (record, game) = (&table.record, &table.record.game);
    let places = game.places().filter(|places| places.len() > 2);
    let score = |seat| {
        let is_to_move = game.to_move() == Some(seat);
        Score {
            seat,
            name: super::name(seat, table, world),
            points: game.standings()[seat].score,
            rating: rating(seat, table).unwrap_or_default(),
            is_to_move,
            place: places.as_ref().map(|places| format!("#{}", places[seat])),
            state: state(seat, table, world),
            deadline: (table.reserve_begins(world.now).or(table.deadline))
                .filter(|_| is_to_move && record.clock() != Clock::None),
        }
    };
    world.seats_from_mine().map(score).collect()
}

/// The mark of a friendly game that goes on. Afterwards its result has it.
pub fn kindnesses(table: &TableView, world: &World) -> Option<String> {
    table.record.game.to_move()?;
    kindness::of_game(world.lang, &table.record)
}

/// What is left of each player's reserve, in a game that has them and goes on.
pub fn reserves(table: &TableView, world: &World) -> Option<String> {
    let (lang, game) = (world.lang, &table.record.game);
    let to_move = game.to_move().filter(|_| !table.record.clock().reserve().is_zero())?;
    let reserve_of = |seat| {
        let (name, reserve) = (super::name(seat, table, world), game.standings()[seat].reserve);
        if seat == to_move && !reserve.is_zero() && table.time_left(seat, world.now) <= reserve {
            t!(lang, "game-reserve-runs", name = name)
        } else {
            t!(lang, "game-reserve-hours", name = name, hours = reserve.as_secs() / 3600)
        }
    };
    let seats = world.seats_from_mine().filter(|&seat| game.is_playing(seat));
    Some(t!(lang, "game-reserves", players = Vec::from_iter(seats.map(reserve_of)).join(" · ")))
}

fn rating(seat: Seat, table: &TableView) -> Option<String> {
    let record = &table.record;
    match (&record.seats[seat], record.rating_changes.get(seat)) {
        (Occupant::Bot(level), _) => Some(level.rating().to_string()),
        (_, Some(change)) => Some(change.after.to_string()),
        // Someone with no rating has a starting one only in a game that will move it.
        (player, None) => {
            let rating = player.rating().filter(|rating| record.rated || !rating.is_unrated());
            rating.map(|rating| rating.to_string())
        }
    }
}

fn state(seat: Seat, table: &TableView, world: &World) -> Option<Remark> {
    let (lang, record, game) = (world.lang, &table.record, &table.record.game);
    if let Some(gain) = record.rating_gain(seat) {
        return Some(Remark::new(
            format!("{gain:+}"),
            if gain < 0 { Tone::Bad } else { Tone::Good },
        ));
    }
    if let Some(exit) = exit(seat, table) {
        return Some(Remark::new(describe::exit(lang, exit), Tone::Quiet));
    }
    let is_to_move = game.to_move()? == seat;
    let has_a_clock = match record.clock() {
        Clock::None => false,
        Clock::Bank { .. } => true,
        Clock::PerTurn { .. } | Clock::Correspondence { .. } => is_to_move,
    };
    let tone = if is_to_move { Tone::Plain } else { Tone::Quiet };
    // The clock shows the turn's own time for as long as that lasts, and then the reserve.
    let left = table.time_left(seat, world.now);
    let of_the_turn = left.saturating_sub(game.standings()[seat].reserve);
    let shown = if of_the_turn.is_zero() { left } else { of_the_turn };
    has_a_clock.then(|| Remark::new(describe::time_left(lang, shown), tone))
}

/// How a player is out. Someone who calls a game off in its opening has not resigned it.
pub(super) fn exit(seat: Seat, table: &TableView) -> Option<Exit> {
    let game = &table.record.game;
    let is_aborted = game.ending().is_some() && game.places().is_none();
    game.exit(seat).filter(|&exit| !(is_aborted && exit == Exit::Resigned))
}
