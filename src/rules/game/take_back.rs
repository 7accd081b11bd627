//! Taking a move back. It is one more event, so a game's log still only grows.

use super::Game;
use crate::rules::{Clock, Seat};

/// How many times moves may be taken back in one game, which bounds the length of its log.
pub const MOST_TAKE_BACKS: usize = 50;

impl Game {
    /// The place in the list of moves of the one that this seat could take back, which is its
    /// last. There is none once another player has left since, because nothing brings them back.
    pub fn move_to_take_back(&self, seat: Seat) -> Option<usize> {
        let ply = self.moves.iter().rposition(|entry| entry.seat == seat)?;
        let is_open = self.setup.kindness.take_backs && self.take_backs < MOST_TAKE_BACKS;
        let nobody_has_left_since = self.exit_plies.iter().all(|&left_at| left_at <= ply);
        (is_open && self.is_playing(seat) && nobody_has_left_since).then_some(ply)
    }

    /// How many times a move has been taken back.
    pub fn take_backs(&self) -> usize {
        self.take_backs
    }

    /// The seat that has taken a move back, until the next move is made.
    pub fn has_just_taken_back(&self) -> Option<Seat> {
        self.has_just_taken_back
    }

    /// Returns to the position before the seat's last move, which undoes all later moves too.
    pub(super) fn take_back(&mut self, seat: Seat) {
        let earlier = self.move_to_take_back(seat).and_then(|ply| self.before_move(ply));
        let Some(earlier) = earlier else { return };
        let clock = self.setup.clock;
        for (standing, then) in self.standings.iter_mut().zip(&earlier.standings) {
            standing.score = then.score;
            standing.passes_in_a_row = then.passes_in_a_row;
            standing.expiries_in_a_row = 0;
            // A turn begins afresh, but the time that has left a bank or a reserve stays spent.
            if !matches!(clock, Clock::Bank { .. }) {
                standing.time_left = clock.initial() + standing.reserve;
            }
        }
        self.board = earlier.board;
        self.moves = earlier.moves;
        self.allowed = earlier.allowed;
        self.turn = earlier.turn;
        self.letters_left = earlier.letters_left;
        self.take_backs += 1;
        self.has_just_taken_back = Some(seat);
    }
}
