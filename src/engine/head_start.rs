//! The head start that makes a game even.
//!
//! `cargo bench --bench matches -- --head-starts` checks the figures here against the bots.

use super::Level;
use crate::dictionary::Lang;
use crate::rules::{Format, Game, MOST_HEAD_START, Players, Seat};

/// The figures are for a game of this many words each, as on the usual board for two.
const USUAL_WORDS: f64 = 10.0;

/// Equals often end a game this far apart, by luck alone.
const CLEAR_MARGIN: u8 = 5;

/// The points that each rung makes against an opponent who does not look ahead, in each language
/// in the order of [`Lang::ALL`]. They and [`DENIED`] are fitted to the margins of seeded matches.
const MADE: [[f64; Level::ALL.len()]; Lang::ALL.len()] = [
    [
        20.0, 21.9, 23.4, 24.6, 26.6, 28.5, 30.2, 32.4, 34.1, 36.0, 38.3, 41.0, 43.5, 45.6, 38.0,
        39.7, 40.2, 37.2, 38.2,
    ],
    [
        20.0, 21.9, 24.1, 25.8, 27.4, 29.3, 31.4, 33.6, 35.5, 37.5, 39.5, 41.7, 43.8, 45.3, 37.4,
        39.4, 38.9, 36.2, 37.2,
    ],
    [
        20.0, 22.4, 24.6, 26.8, 28.7, 30.5, 32.3, 34.1, 36.1, 38.0, 40.1, 42.1, 44.1, 45.9, 37.8,
        39.4, 39.3, 36.7, 37.9,
    ],
];

/// The share of an opponent's points that each of the top rungs takes away by looking ahead. That
/// is worth more against a strong opponent, so one figure for each rung would not do.
const DENIED: [f64; 5] = [0.22, 0.22, 0.26, 0.34, 0.33];

/// How someone of a given rating scores.
#[derive(Clone, Copy)]
struct Scoring {
    made: f64,
    denied: f64,
}

impl Scoring {
    fn of_rung(lang: Lang, index: usize) -> Self {
        let among_the_top = (index + DENIED.len()).checked_sub(Level::ALL.len());
        let denied = among_the_top.map_or(0.0, |place| DENIED[place]);
        Self { made: MADE[lang as usize][index], denied }
    }

    /// A rating between two rungs scores between them, and one beyond the ladder as its end does.
    fn of_rating(lang: Lang, rating: f64) -> Self {
        let ratings = Level::ALL.map(|level| f64::from(level.rating()));
        let upper = ratings.partition_point(|&rung| rung < rating).clamp(1, ratings.len() - 1);
        let (low, high) = (ratings[upper - 1], ratings[upper]);
        let share = ((rating - low) / (high - low)).clamp(0.0, 1.0);
        let (below, above) = (Self::of_rung(lang, upper - 1), Self::of_rung(lang, upper));
        let between = |low: f64, high: f64| low + share * (high - low);
        Self { made: between(below.made, above.made), denied: between(below.denied, above.denied) }
    }

    fn against(self, other: Self) -> f64 {
        self.made * (1.0 - other.denied)
    }
}

/// The points by which one player may expect to beat another, for each word that they both make.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Edge(f64);

impl Edge {
    pub fn by_ratings(lang: Lang, own: f64, other: f64) -> Self {
        let (own, other) = (Scoring::of_rating(lang, own), Scoring::of_rating(lang, other));
        Self((own.against(other) - other.against(own)) / USUAL_WORDS)
    }

    /// From games between the two, each with the seats of the one and of the other. Only their
    /// words count, and not a head start. There is none if no game was played to its end.
    pub fn by_games<'a>(games: impl IntoIterator<Item = (&'a Game, Seat, Seat)>) -> Option<Self> {
        let (mut lead, mut words) = (0.0, 0.0);
        for (game, own, other) in games {
            if game.is_played_out() && game.exit(own).is_none() && game.exit(other).is_none() {
                let made = |seat| game.plays().filter(move |&(by, _)| by == seat);
                let points =
                    |seat| f64::from(made(seat).map(|(_, play)| play.points()).sum::<u32>());
                lead += points(own) - points(other);
                words += words_each(game.format());
            }
        }
        (words > 0.0).then(|| Self(lead / words))
    }
}

/// Whether a finished game shows that its head starts should be clearly other than they were.
pub fn was_uneven(game: &Game) -> bool {
    let seats = 0..game.standings().len();
    let edges = seats.map(|seat| Edge::by_games([(game, seat, 0)])).collect::<Option<Vec<_>>>();
    let given = game.setup().kindness.help.map(|help| help.head_start);
    edges.is_some_and(|edges| {
        let mut pairs = fair_head_starts(game.format(), &edges).into_iter().zip(given);
        pairs.any(|(fair, given)| fair.abs_diff(given) >= CLEAR_MARGIN)
    })
}

fn words_each(format: Format) -> f64 {
    let side = usize::from(format.size);
    let start = format.start_lengths().pop().unwrap_or(side);
    (side * side - start) as f64 / format.players.get() as f64
}

/// Each seat's head start, given the edge that each has over one and the same player. The
/// strongest gets none.
pub fn fair_head_starts(format: Format, edges: &[Edge]) -> [u8; Players::MOST] {
    let best = edges.iter().map(|edge| edge.0).fold(f64::MIN, f64::max);
    let points = |edge: &Edge| ((best - edge.0) * words_each(format)).round();
    std::array::from_fn(|seat| (edges.get(seat).map_or(0.0, points) as u8).min(MOST_HEAD_START))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Size;

    fn for_two(format: Format, first: f64, second: f64) -> [u8; 2] {
        let edges = [Edge::default(), Edge::by_ratings(format.lang, second, first)];
        let [first, second, ..] = fair_head_starts(format, &edges);
        [first, second]
    }

    #[test]
    fn the_weaker_gets_more_for_a_wider_gap_and_a_larger_board_and_equals_get_nothing() {
        for format in Lang::ALL.map(Format::usual) {
            assert_eq!(for_two(format, 1500.0, 1500.0), [0, 0]);
            let given = [1300.0, 800.0, 300.0].map(|weak| for_two(format, 2000.0, weak));
            assert!(
                given.is_sorted_by(|a, b| a[1] < b[1]) && given.iter().all(|pair| pair[0] == 0)
            );
            assert_eq!(for_two(format, 800.0, 2000.0), [given[1][1], 0]);
            let large = Format { size: Size::try_from(9).unwrap(), ..format };
            assert!(for_two(large, 2000.0, 800.0)[1] > 3 * given[1][1]);
            assert!(for_two(large, 1e9, -1e9)[1] <= MOST_HEAD_START);
        }
    }
}
