//! Made-up players and games for the tests of any module.

use super::*;
use crate::rules::{Game, Rating};

/// An account. The first four have names.
pub fn player(id: i64) -> Player {
    let name = ["olena", "taras", "Мирослава", "sixteen_letters_"].get(id as usize - 1);
    Player {
        id: PlayerId(id),
        name: name.map_or(format!("player{id}"), |&name| name.into()),
        kind: Kind::Account,
    }
}

pub fn occupant(id: i64) -> Occupant {
    Occupant::Player { player: player(id), rating: Some(Rating::default()) }
}

/// A rated public game in which players 1, 2 and so on hold the seats.
pub fn record(id: i64, game: Game) -> Record {
    Record {
        id: GameId(id),
        seats: (1..=game.standings().len() as i64).map(occupant).collect(),
        rated: true,
        private: false,
        chosen_start: false,
        events: game.moves().len() as u32,
        game,
        clock_since: "2026-01-15T12:00:00Z".parse().unwrap(),
        rating_changes: Vec::new(),
    }
}
