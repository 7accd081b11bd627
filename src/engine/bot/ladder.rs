//! How each rung of the ladder plays, and the rating that this earns it.
//!
//! `cargo bench --bench matches` measures the steps and prints the ratings that follow from them.

use super::sight::Sight;

/// How far a bot looks ahead.
#[derive(Clone, Copy)]
pub enum Foresight {
    /// It plays the longest word that it notices.
    None,
    /// The rest of its turn, and one word in reply.
    Reply,
    /// As far as its budget allows.
    Deep,
}

#[derive(Clone, Copy)]
pub struct Rung {
    pub rating: u16,
    pub sight: Sight,
    pub foresight: Foresight,
}

const fn rung(rating: u16, sight: Sight, foresight: Foresight) -> Rung {
    Rung { rating, sight, foresight }
}

const fn sight(easy_length: usize, easy: f64, per_letter: f64, rare: f64) -> Sight {
    Sight { easy_length, easy, per_letter, rare }
}

/// Weakest first. Stored games name a rung by its place here, so none may be inserted or removed.
pub const RUNGS: [Rung; 18] = [
    rung(350, sight(2, 1.0, 0.001, 0.0), Foresight::None),
    rung(510, sight(3, 0.3, 0.03, 0.0), Foresight::None),
    rung(680, sight(3, 0.4, 0.08, 0.0), Foresight::None),
    rung(840, sight(3, 0.5, 0.15, 0.0), Foresight::None),
    rung(1000, sight(3, 0.5, 0.25, 0.0), Foresight::None),
    rung(1170, sight(3, 0.5, 0.37, 0.0), Foresight::None),
    rung(1330, sight(4, 0.35, 0.3, 0.0), Foresight::None),
    rung(1500, sight(4, 0.5, 0.35, 0.0), Foresight::None),
    rung(1670, sight(4, 0.6, 0.5, 0.0), Foresight::None),
    rung(1830, sight(4, 0.7, 0.65, 0.0), Foresight::None),
    rung(2000, sight(5, 0.7, 0.6, 0.0), Foresight::None),
    rung(2160, sight(5, 0.8, 0.7, 0.1), Foresight::None),
    rung(2330, sight(5, 0.9, 0.8, 0.2), Foresight::None),
    rung(2490, sight(6, 0.9, 0.8, 0.35), Foresight::None),
    rung(2660, sight(6, 0.9, 0.8, 0.4), Foresight::Reply),
    rung(2820, sight(6, 1.0, 0.85, 0.6), Foresight::Reply),
    rung(3000, Sight::PERFECT, Foresight::Reply),
    rung(3200, Sight::PERFECT, Foresight::Deep),
];
