//! A position to solve, as the daily puzzle and every drill show it.

use std::time::Instant;

use crate::dictionary::{Dictionary, Lang};
use crate::present::{Choice, Presenter, Remark, World, look_up};
use crate::protocol::{Command, Leaderboard};
use crate::rules::{Game, Play};
use crate::text::describe;

/// A screen on which positions are solved.
pub trait Solving: Presenter {
    fn title(&self, lang: Lang) -> String;

    /// What to say while there is no position.
    fn about(&self, world: &World) -> String;

    /// The game whose position is shown, if there is one yet.
    fn game(&self) -> Option<&Game>;

    fn position(&self, world: &World) -> Option<Position<'_>>;

    /// The command that answers the position with this move.
    fn answer_with(&self, play: Play) -> Option<Command>;
}

/// The board and all that is said of it, before the player's answer or after.
pub struct Position<'a> {
    pub game: &'a Game,
    pub dictionary: &'a Dictionary,
    /// Whether it can still be answered.
    pub is_open: bool,
    /// What to find, and afterwards how that went.
    pub headline: Remark,
    pub deadline: Option<Instant>,
    /// Where the player stands: each figure's label and value, the most telling first.
    pub figures: Vec<(String, String)>,
    /// A word with fewer letters than this is sent only after this question.
    pub warning: Option<(u32, String)>,
    /// The one to learn from comes first.
    pub moves: Vec<ShownMove<'a>>,
    /// Says how well the try went, and nothing of the word. The front end adds its address.
    pub to_share: Option<String>,
    pub leaders: Option<&'a Leaderboard>,
}

impl<'a> Position<'a> {
    pub(super) fn open(game: &'a Game, dictionary: &'a Dictionary, headline: Remark) -> Self {
        Self {
            game,
            dictionary,
            is_open: true,
            headline,
            deadline: None,
            figures: Vec::new(),
            warning: None,
            moves: Vec::new(),
            to_share: None,
            leaders: None,
        }
    }

    pub fn played_words(&self) -> String {
        Vec::from_iter(self.game.played_words().map(|word| self.dictionary.listed(word))).join(", ")
    }

    /// Whether the choice belongs to one of the moves, and is shown with that.
    pub fn is_a_report(&self, choice: &Choice) -> bool {
        self.moves.iter().any(|shown| shown.report.as_ref() == Some(choice))
    }

    pub(super) fn reports(self) -> impl Iterator<Item = Choice> {
        self.moves.into_iter().filter_map(|shown| shown.report)
    }

    pub(super) fn show(&self, play: &'a Play, whose: String, world: &World) -> ShownMove<'a> {
        let meaning = describe::meaning(&play.word, self.dictionary);
        let report = look_up::report(self.game.format().lang, &play.word, world);
        ShownMove {
            play,
            whose,
            scored: describe::scored_word(play, self.dictionary),
            report: report.filter(|_| meaning.is_some()),
            notes: Vec::from_iter(meaning),
        }
    }
}

/// The player's move or the solution, once the position has been answered.
pub struct ShownMove<'a> {
    pub play: &'a Play,
    pub whose: String,
    /// The word and its points.
    pub scored: String,
    /// What the word means, and what it leaves the opponent where that is the point.
    pub notes: Vec<String>,
    pub report: Option<Choice>,
}
