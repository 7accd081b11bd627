//! A game that begins in the middle, from a position of another.

use std::time::Duration;

use super::Game;
use crate::rules::{Clock, Event, Foul, Setup, Timed};

impl Game {
    /// A new game from this position, with a clock of its own. Its log begins with its
    /// [`Self::inheritance`], so it is stored and replayed like any other.
    pub fn continued(&self, clock: Clock) -> Result<Self, Foul> {
        let log = self.log_of(self.moves.len(), self.exits.len());
        Self::replay(Setup { clock, ..self.setup.clone() }, &log)
    }

    /// How many of the first moves nobody in this game made, if it continues another.
    pub fn inherited_moves(&self) -> Option<usize> {
        self.inherited.map(|(moves, _)| moves)
    }

    /// Whether the move at this place in the list was made in this game, and not taken over.
    pub fn was_made_here(&self, ply: usize) -> bool {
        self.inherited_moves().is_none_or(|inherited| ply >= inherited)
    }

    /// The events that a continued game starts with. Any other game starts with none.
    pub fn inheritance(&self) -> Vec<Timed> {
        self.inherited.map(|(moves, exits)| self.log_of(moves, exits)).unwrap_or_default()
    }

    /// The opening begins afresh, so that the game can be called off at first like any other.
    pub(super) fn take_over(&mut self) {
        self.inherited = Some((self.moves.len(), self.exits.len()));
        for seat in 0..self.standings.len() {
            self.standings[seat].has_had_a_turn = self.exit(seat).is_some();
        }
    }

    /// Events that make so many of the first moves and exits again, and then take the game over.
    fn log_of(&self, moves: usize, exits: usize) -> Vec<Timed> {
        let mut events = Vec::new();
        for ply in 0..=moves {
            let exits = self.exits.iter().zip(&self.exit_plies).take(exits);
            let left_here = exits.filter(|&(_, &at)| at == ply);
            events.extend(left_here.map(|(&(seat, exit), _)| Event::Forfeit { seat, exit }));
            let Some(entry) = self.moves[..moves].get(ply) else { break };
            if self.allowed.contains(&ply) {
                events.push(Event::Allow { seat: entry.seat });
            }
            events.push(Event::turn(entry.seat, entry.play.clone()));
        }
        events.push(Event::TakeOver);
        events.into_iter().map(|event| Timed { event, spent: Duration::ZERO }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Lang;
    use crate::rules::testing::*;
    use crate::rules::{Ending, Variant};

    #[test]
    fn every_position_of_a_game_with_passes_and_a_leaver_is_continued_as_it_stood() {
        for (variant, players) in [(Variant::Classic, 4), (Variant::Royal, 2)] {
            let mut game = random_game(format(Lang::En, variant, 5, players), 5, 1);
            pass(&mut game);
            apply(&mut game, Event::Resign { seat: 1 });
            if game.to_move().is_some() {
                pass(&mut game);
            }
            for ply in 0..=game.moves().len() {
                let position = game.before_move(ply).unwrap();
                let continued = position.continued(PER_TURN).unwrap();
                let state = |game: &Game| {
                    let turn = (game.to_move(), game.letters_left());
                    (game.moves().to_vec(), Vec::from_iter(game.remaining()), turn)
                };
                assert_eq!(state(&continued), state(&position));
                assert_eq!(continued.inherited_moves(), Some(ply));
                let replayed = Game::replay(continued.setup().clone(), &continued.inheritance());
                assert_eq!(replayed, Ok(continued));
            }
        }
    }

    #[test]
    fn leaving_a_continued_game_at_once_calls_it_off() {
        let position = random_game(format(Lang::En, Variant::Classic, 5, 2), 6, 1);
        let mut game = position.continued(Clock::None).unwrap();
        apply(&mut game, Event::Resign { seat: 0 });
        assert_eq!(game.ending(), Some(Ending::Aborted));
    }
}
