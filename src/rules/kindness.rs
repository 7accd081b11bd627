//! What friends may agree on at their own table, to make a game even and kind.

use super::{Players, Seat};
use crate::dictionary::Dictionary;

/// The most points that a seat may begin with.
pub const MOST_HEAD_START: u8 = 100;

/// What one seat is given that the others may not have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Help {
    /// The points that the seat begins with.
    pub head_start: u8,
    pub hints: bool,
}

/// All the kindnesses of one table or game. By default there are none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Kindness {
    /// In the order of a table's slots, and then in that of its game's seats.
    pub help: [Help; Players::MOST],
    /// A move may be taken back when the others agree.
    pub take_backs: bool,
    /// Bots, hints and the coach keep to familiar words that are fit for a classroom.
    pub gentle_words: bool,
}

/// One change to a table's kindnesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Favour {
    HeadStart(Seat, u8),
    /// Sets the head start of every seat at once.
    HeadStarts([u8; Players::MOST]),
    Hints(Seat, bool),
    TakeBacks(bool),
    GentleWords(bool),
}

impl Kindness {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn help_for(self, seat: Seat) -> Help {
        self.help.get(seat).copied().unwrap_or_default()
    }

    /// The part of a dictionary from which the server itself plays and suggests. People may still
    /// play all of it.
    pub fn words_to_suggest(self, dictionary: &Dictionary) -> &Dictionary {
        if self.gentle_words { dictionary.gentle() } else { dictionary }
    }

    /// These kindnesses after a change, or `None` if it names a seat that no table has.
    pub fn with(mut self, favour: Favour) -> Option<Self> {
        match favour {
            Favour::HeadStart(seat, points) => self.help.get_mut(seat)?.head_start = points,
            Favour::HeadStarts(all) => {
                for (help, points) in self.help.iter_mut().zip(all) {
                    help.head_start = points;
                }
            }
            Favour::Hints(seat, given) => self.help.get_mut(seat)?.hints = given,
            Favour::TakeBacks(allowed) => self.take_backs = allowed,
            Favour::GentleWords(only) => self.gentle_words = only,
        }
        Some(self)
    }

    /// The same for players who change seats. `old_seats` names the seat that each one had, in
    /// their new order, and the help of any seat that it leaves out is dropped.
    pub fn reseated(self, old_seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut help = [Help::default(); Players::MOST];
        for (new, old_seat) in help.iter_mut().zip(old_seats) {
            *new = self.help_for(old_seat);
        }
        Self { help, ..self }
    }

    /// Whether it helps only seats that this many players have, and none by too much.
    pub fn is_possible(self, players: Players) -> bool {
        self == self.reseated(0..players.get())
            && self.help.iter().all(|help| help.head_start <= MOST_HEAD_START)
    }
}
