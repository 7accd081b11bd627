//! Glicko-2 ratings. Each game is one rating period, in which each pair of players is one result.

use std::cmp::Ordering;
use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const PROVISIONAL_ABOVE: f64 = 110.0;

/// No rating falls below this, however many games are lost.
const FLOOR: f64 = 100.0;

/// The most that one game can cost. An uncertain rating would otherwise fall by several rungs of
/// the ladder at one upset.
const GREATEST_LOSS: f64 = 200.0;

/// Fixed ratings come from matches of finite length, so they are not quite certain either.
const FIXED_DEVIATION: f64 = 50.0;

/// Rating points for each unit of the scale on which Glicko-2 measures volatility.
const GLICKO_SCALE: f64 = 173.7178;

/// How strong a player is, and how sure that is.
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

    /// Whether no game has moved this rating yet. Its value then says nothing of the player.
    pub fn is_unrated(self) -> bool {
        self == Self::default()
    }

    /// The rating with which a player begins a game at a table that has these ratings.
    ///
    /// An unrated player starts level with the rated ones, so that the first result is an even
    /// test. Choosing a strong opponent gains nothing, since nobody starts above the default.
    pub fn starting_among(self, table: &[Self]) -> Self {
        let rated = Vec::from_iter(table.iter().filter(|rating| !rating.is_unrated()));
        if !self.is_unrated() || rated.is_empty() {
            return self;
        }
        let mean = rated.iter().map(|rating| rating.value).sum::<f64>() / rated.len() as f64;
        Self { value: mean.min(self.value), ..self }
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

    /// A rating that is given and not measured, as a bot's or a puzzle's is.
    pub fn fixed(value: f64) -> Self {
        Self { value, deviation: FIXED_DEVIATION, ..Self::default() }
    }

    /// The rating after one game, given each opponent and how the player's place compares to
    /// theirs.
    pub fn after(self, results: &[(Self, Ordering)]) -> Self {
        let results =
            Vec::from_iter(results.iter().map(|&(theirs, place)| (theirs.into(), outcome(place))));
        Self::from(glicko2_rating_period(&self.into(), &results, &Glicko2Config::new()))
            .at_least(self.value - GREATEST_LOSS)
            .at_least(FLOOR)
    }

    pub fn at_least(self, value: f64) -> Self {
        Self { value: self.value.max(value), ..self }
    }

    /// Each idle day is a rating period with no game, up to the uncertainty of a new player.
    pub fn after_idle_days(self, days: u32) -> Self {
        let grown = self.deviation.hypot(self.daily_doubt() * f64::from(days).sqrt());
        Self { deviation: grown.min(Self::default().deviation).max(self.deviation), ..self }
    }

    /// The first idle day on which the rating is provisional.
    pub fn days_until_provisional(self) -> u32 {
        let room = PROVISIONAL_ABOVE.powi(2) - self.deviation.powi(2);
        ((room / self.daily_doubt().powi(2)).floor() + 1.0) as u32
    }

    fn daily_doubt(self) -> f64 {
        self.volatility * GLICKO_SCALE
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
