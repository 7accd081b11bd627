//! The games that are reviewed.

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::engine::{Effort, Level, choose};
use balda::internals::rules::{Format, Game, Players, Seat, Size, Variant};

use crate::support::{advance, longest, new_game};

/// Who chooses a seat's moves.
#[derive(Clone, Copy)]
pub enum Player {
    Bot(Level),
    /// Plays the longest word in the whole dictionary.
    Longest,
}

/// Numbered games of one kind. The number decides the language, the start word and the seats.
pub struct Series {
    pub langs: Vec<Lang>,
    pub variant: Variant,
    pub size: Size,
    pub players: Players,
    pub seed: u64,
}

impl Series {
    /// A finished game, and the seat that `one` had in it. `others` had the rest.
    pub fn play(&self, number: u64, one: Player, others: Player) -> (Game, Seat) {
        let Self { variant, size, players, .. } = *self;
        let lang = self.langs[number as usize % self.langs.len()];
        let dictionary = Dictionary::built_in(lang);
        let own_seat = number as usize / self.langs.len() % players.get();
        let format = Format { lang, variant, size, players };
        let (mut game, mut rng) = new_game(format, self.seed.wrapping_add(number));
        while let Some(seat) = game.to_move() {
            let play = match if seat == own_seat { one } else { others } {
                Player::Bot(level) => choose(&game, &dictionary, level, Effort::Full, &mut rng),
                Player::Longest => longest(&game.legal_moves(&dictionary), &mut rng),
            };
            advance(&mut game, &dictionary, play);
        }
        (game, own_seat)
    }

    /// A game of the kind that people play: the club bot against each of three styles in turn.
    pub fn ordinary(&self, number: u64) -> Game {
        let styles = [Player::Bot(Level::Casual), Player::Longest, Player::Bot(Level::Expert)];
        let style = styles[number as usize / self.langs.len() % styles.len()];
        self.play(number, style, Player::Bot(Level::Club)).0
    }
}
