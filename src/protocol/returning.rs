//! What lets a player come back as themselves, and what a guest would leave by signing in.

use std::fmt;

use super::{Agenda, Code, GameId, Kind, TournamentId};
use crate::dictionary::keyboard;

/// A guest's code, cookies and name last for this many days after their last visit.
pub const GUEST_DAYS: i64 = 30;

/// The secret that replaces a forgotten password: 20 characters, about 99 bits.
#[derive(Clone, PartialEq, Eq)]
pub struct RecoveryCode(String);

impl RecoveryCode {
    const GROUP: usize = 5;

    pub fn random() -> Self {
        Self([Code::random().reveal(), Code::random().reveal()].concat())
    }

    /// Reads a code in any case, with spaces or dashes, and even from a Cyrillic keyboard layout.
    pub fn read(text: &str) -> Self {
        let latin = String::from_iter(text.chars().map(keyboard::latin));
        Self(Code::read(&latin).reveal().to_owned())
    }

    /// The code in groups, which are easier to copy by hand.
    pub fn reveal(&self) -> String {
        let groups = self.0.as_bytes().chunks(Self::GROUP).map(String::from_utf8_lossy);
        Vec::from_iter(groups).join("-")
    }
}

impl fmt::Debug for RecoveryCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("RecoveryCode(…)")
    }
}

/// Something unfinished that stays with a guest who signs in as someone else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Belonging {
    Game(GameId),
    Table(GameId),
    Entry(TournamentId),
}

impl Agenda {
    /// What the player would leave by signing in. An account has nothing to lose by that.
    pub fn belongings(&self) -> Vec<Belonging> {
        let Some(me) = self.me.as_ref().filter(|me| me.player.kind == Kind::Guest) else {
            return Vec::new();
        };
        let games = self.live_game.into_iter().chain(self.slow_games.iter().map(|game| game.id));
        let tables = self.offers.iter().filter(|offer| offer.seats(me.player.id));
        games
            .map(Belonging::Game)
            .chain(tables.map(|offer| Belonging::Table(offer.id)))
            .chain(self.tournaments.iter().copied().map(Belonging::Entry))
            .collect()
    }
}
