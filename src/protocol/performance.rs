//! What reviews say of a player: in one game, over time, and beside others of the same rating.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{GameId, Record};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Grade, Reason, Review};
use crate::rules::Seat;

/// The times of fewer words than this have no spread worth telling.
const MIN_TIMED_WORDS: usize = 3;

/// How a player did in one reviewed game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Performance {
    pub game: GameId,
    /// The rating before the game, if the game was rated.
    pub rating: Option<i64>,
    pub accuracy: u32,
    /// The reason for each inaccuracy, mistake and blunder.
    pub faults: Vec<Reason>,
    pub words: u32,
    /// How many of the words few people know.
    pub rare_words: u32,
    /// Only a live game has one, since in a slow one the time says nothing of the thinking.
    pub pace: Option<Pace>,
}

/// How long a player takes over a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pace {
    pub mean_ms: u32,
    /// The standard deviation, in percent of the mean.
    pub spread: u32,
}

fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> Option<f64> {
    let values = Vec::from_iter(values.into_iter().map(Into::into));
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn rounded_mean(values: impl IntoIterator<Item = u32>) -> Option<u32> {
    mean(values).map(|mean| mean.round() as u32)
}

impl Pace {
    fn of(times: &[Duration]) -> Option<Self> {
        let seconds = || times.iter().map(Duration::as_secs_f64);
        let usual = mean(seconds()).filter(|_| times.len() >= MIN_TIMED_WORDS)?;
        let deviation = mean(seconds().map(|time| (time - usual).powi(2)))?.sqrt();
        let spread = if usual > 0.0 { 100.0 * deviation / usual } else { 0.0 };
        Some(Self { mean_ms: (1000.0 * usual).round() as u32, spread: spread.round() as u32 })
    }
}

impl Performance {
    /// There is none for a seat that never moved. `times` are those of the seat's words.
    pub fn of(
        record: &Record,
        seat: Seat,
        review: &Review,
        times: &[Duration],
        dictionary: &Dictionary,
    ) -> Option<Self> {
        let own = || review.moves.iter().filter(|entry| entry.seat == seat);
        let words = || own().filter_map(|entry| Some(&entry.played.as_ref()?.word));
        let judged = own().filter_map(|entry| entry.assessment.as_ref());
        let faulty = judged.filter(|judged| judged.grade > Grade::Good);
        Some(Self {
            game: record.id,
            rating: record.rating_changes.get(seat).map(|change| change.before.rounded()),
            accuracy: review.accuracy(seat)?,
            faults: faulty.filter_map(|judged| judged.reason).collect(),
            words: words().count() as u32,
            rare_words: words().filter(|word| !dictionary.is_common(word)).count() as u32,
            pace: Pace::of(times).filter(|_| record.clock().is_live()),
        })
    }
}

/// A player's latest reviewed games in one language, as a profile shows them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trend {
    pub lang: Lang,
    /// The oldest comes first, and there is at least one.
    pub games: Vec<Performance>,
}

impl Trend {
    pub fn accuracy(&self) -> u32 {
        rounded_mean(self.games.iter().map(|game| game.accuracy)).unwrap_or_default()
    }

    /// Each kind of fault with how often it was made, the commonest first.
    pub fn faults(&self) -> Vec<(Reason, u32)> {
        let mut counts = BTreeMap::new();
        for &reason in self.games.iter().flat_map(|game| &game.faults) {
            *counts.entry(reason).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }
}

/// The averages of some reviewed games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Averages {
    pub games: usize,
    pub accuracy: u32,
    /// In percent of all the words.
    pub rare_words: u32,
    /// Over those of the games that have a pace.
    pub pace: Option<Pace>,
}

impl Averages {
    pub fn of(games: &[Performance]) -> Option<Self> {
        let words = mean(games.iter().map(|game| game.words))?;
        let rare = mean(games.iter().map(|game| game.rare_words))?;
        let paces = || games.iter().filter_map(|game| game.pace);
        let mean_ms = rounded_mean(paces().map(|pace| pace.mean_ms));
        let spread = rounded_mean(paces().map(|pace| pace.spread));
        Some(Self {
            games: games.len(),
            accuracy: rounded_mean(games.iter().map(|game| game.accuracy))?,
            rare_words: if words > 0.0 { (100.0 * rare / words).round() as u32 } else { 0 },
            pace: mean_ms.zip(spread).map(|(mean_ms, spread)| Pace { mean_ms, spread }),
        })
    }
}

/// A player's recent rated games in one language, beside those of others. It is evidence for the
/// operator, and nothing acts on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison {
    pub lang: Lang,
    /// The mean of the ratings with which the player began those games.
    pub rating: i64,
    pub own: Averages,
    /// This is `None` if nobody else near that rating has a reviewed game.
    pub usual: Option<Averages>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn performance(accuracy: u32, words: u32, rare_words: u32, faults: &[Reason]) -> Performance {
        let (game, faults) = (GameId(1), faults.to_vec());
        Performance { game, rating: None, accuracy, faults, words, rare_words, pace: None }
    }

    #[test]
    fn even_times_have_no_spread_and_two_times_have_no_pace() {
        let pace = |seconds: [u64; 4]| Pace::of(&seconds.map(Duration::from_secs));
        assert_eq!(pace([5, 5, 5, 5]), Some(Pace { mean_ms: 5000, spread: 0 }));
        assert_eq!(pace([2, 6, 2, 6]), Some(Pace { mean_ms: 4000, spread: 50 }));
        assert_eq!(pace([0, 0, 0, 0]), Some(Pace { mean_ms: 0, spread: 0 }));
        assert_eq!(Pace::of(&[Duration::from_secs(1); 2]), None);
    }

    #[test]
    fn rare_words_are_a_share_of_all_words_and_a_slow_game_leaves_the_pace_alone() {
        let pace = Some(Pace { mean_ms: 4000, spread: 50 });
        let games =
            [performance(90, 2, 2, &[]), Performance { pace, ..performance(60, 8, 1, &[]) }];
        let expected = Averages { games: 2, accuracy: 75, rare_words: 30, pace };
        assert_eq!((Averages::of(&games), Averages::of(&[])), (Some(expected), None));
    }

    #[test]
    fn the_commonest_fault_is_counted_over_all_the_games() {
        use Reason::{LongerWord, OpenedAWord};
        let games = vec![
            performance(50, 5, 0, &[LongerWord, OpenedAWord]),
            performance(71, 5, 0, &[OpenedAWord]),
        ];
        let trend = Trend { lang: Lang::En, games };
        assert_eq!(
            (trend.accuracy(), trend.faults()),
            (61, vec![(OpenedAWord, 2), (LongerWord, 1)])
        );
    }
}
