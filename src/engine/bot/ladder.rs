//! How each rung of the ladder plays, and the rating that this earns it.
//!
//! `cargo bench --bench matches` measures the steps and prints the ratings that follow from them.

use super::sight::Sight;
use crate::dictionary::Lang;

/// How far a bot looks ahead.
#[derive(Clone, Copy)]
pub enum Foresight {
    /// It plays the longest word that it notices.
    None,
    /// The rest of its turn, and this many words after it.
    Words(u8),
    /// As far as its budget allows.
    Deep,
}

/// One strength of bot: its rating, how well it notices words, and how far it looks ahead.
#[derive(Clone, Copy)]
pub struct Rung {
    pub rating: u16,
    /// How well the bot notices words in each language, in the order of [`Lang::ALL`].
    sights: [Sight; Lang::ALL.len()],
    pub foresight: Foresight,
}

impl Rung {
    pub fn sight(self, lang: Lang) -> Sight {
        self.sights[lang as usize]
    }
}

const fn rung(rating: u16, sight: Sight, foresight: Foresight) -> Rung {
    Rung { rating, sights: [sight; Lang::ALL.len()], foresight }
}

/// A rung with separate settings for each language. The weakest bots depend on the shortest words,
/// and Russian has four times as many common two-letter words as Ukrainian.
const fn by_language(rating: u16, uk: Sight, ru: Sight, en: Sight) -> Rung {
    Rung { rating, sights: [uk, ru, en], foresight: Foresight::None }
}

const fn sight(easy_length: usize, easy: f64, per_letter: f64, rare: f64) -> Sight {
    Sight { easy_length, easy, per_letter, rare }
}

/// The sight of a bot that knows only common words.
const fn common(easy_length: usize, easy: f64, per_letter: f64) -> Sight {
    sight(easy_length, easy, per_letter, 0.0)
}

/// Types take their length from this and not from [`RUNGS`]. An optimising compiler that had to
/// work out the rungs in order to check a type would find itself in a circle.
pub const RUNG_COUNT: usize = 19;

/// Weakest first. Stored games name a rung by its place here, so none may be inserted or removed.
/// People know the named ones, so tuning moves only those between them.
pub const RUNGS: [Rung; RUNG_COUNT] = [
    by_language(220, common(2, 1.0, 0.035), common(2, 1.0, 0.1), common(2, 1.0, 0.067)),
    by_language(420, common(2, 0.06, 0.6), common(2, 0.115, 0.55), common(2, 0.05, 0.72)),
    by_language(600, common(2, 0.14, 0.55), common(2, 0.18, 0.55), common(2, 0.085, 0.7)),
    // Novice
    rung(770, common(3, 0.5, 0.15), Foresight::None),
    rung(930, common(3, 0.21, 0.48), Foresight::None),
    rung(1120, common(3, 0.31, 0.5), Foresight::None),
    rung(1300, common(3, 0.43, 0.53), Foresight::None),
    // Casual
    rung(1500, common(4, 0.5, 0.35), Foresight::None),
    rung(1700, common(4, 0.535, 0.56), Foresight::None),
    rung(1900, common(4, 0.69, 0.675), Foresight::None),
    // The next rung knows rare words, of which Ukrainian has most, so this one is keener there.
    by_language(2110, common(5, 0.78, 0.765), common(5, 0.75, 0.75), common(5, 0.75, 0.75)),
    // Club
    rung(2300, sight(5, 0.8, 0.7, 0.1), Foresight::None),
    rung(2500, sight(5, 0.87, 0.79, 0.19), Foresight::None),
    rung(2650, sight(6, 0.9, 0.8, 0.27), Foresight::None),
    rung(2830, sight(6, 0.9, 0.8, 0.36), Foresight::Words(1)),
    // Expert
    rung(3000, sight(6, 1.0, 0.85, 0.6), Foresight::Words(1)),
    rung(3200, sight(6, 1.0, 0.925, 0.8), Foresight::Words(2)),
    rung(3370, Sight::PERFECT, Foresight::Words(3)),
    // Master
    rung(3510, Sight::PERFECT, Foresight::Deep),
];
