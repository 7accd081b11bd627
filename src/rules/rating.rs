//! Glicko-2 ratings. Each game is one rating period, in which each pair of players is one result.

use std::cmp::Ordering;
use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const PROVISIONAL_ABOVE: f64 = 110.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_ABOVE
    }

    /// Far wider than real play goes. Outside these bounds the rating formulas may not converge.
    pub fn is_possible(self) -> bool {
        self.value.abs() <= 20_000.0
            && (1.0..=2000.0).contains(&self.deviation)
            && (0.0001..=10.0).contains(&self.volatility)
    }

    pub fn rounded(self) -> i64 {
        self.value.round() as i64
    }

    /// The players' ratings after a game in which they took these places.
    pub fn after_game(before: &[Self], places: &[u8]) -> Vec<Self> {
        let players = || before.iter().zip(places).enumerate();
        let rate = |(seat, (&rating, place)): (usize, (&Self, &u8))| {
            let results: Vec<(Glicko2Rating, Outcomes)> = players()
                .filter(|&(other, _)| other != seat)
                .map(|(_, (&theirs, their_place))| (theirs.into(), outcome(place.cmp(their_place))))
                .collect();
            glicko2_rating_period(&rating.into(), &results, &Glicko2Config::new()).into()
        };
        players().map(rate).collect()
    }
}

fn outcome(place_against_theirs: Ordering) -> Outcomes {
    match place_against_theirs {
        Ordering::Less => Outcomes::WIN,
        Ordering::Equal => Outcomes::DRAW,
        Ordering::Greater => Outcomes::LOSS,
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { value: rating, deviation, volatility }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(Rating { value, deviation, volatility }: Rating) -> Self {
        Self { rating: value, deviation, volatility }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rounded(), if self.is_provisional() { "?" } else { "" })
    }
}
