//! Learning from a finished game: trying one's mistakes again, and the analysis board.

mod analysis;
mod retry;

pub use analysis::{AnalysisBoard, BACK, FORWARD};
pub use retry::{Progress, Retrying};

use super::game::review::Spot;
use super::{Choice, Place, Presenter, Remark, World};
use crate::dictionary::Dictionary;
use crate::protocol::{Command, TableView};
use crate::rules::{Game, Play, Seat};

/// A screen on which moves are tried in a position of a finished game.
pub trait Studying: Presenter {
    fn table(&self) -> &TableView;

    fn scene(&self, world: &World) -> Scene<'_>;

    /// The command that tries this move in the position on the board.
    fn attempt(&self, play: Play) -> Option<Command>;
}

/// A board, and all that is said of it.
pub struct Scene<'a> {
    pub title: String,
    pub game: &'a Game,
    /// What to ask for at the input line, if a move can be made.
    pub prompt: Option<String>,
    /// The word that is drawn, with its player's seat unless it is only the coach's. Its letter
    /// need not be on the board.
    pub traced: Option<(&'a Play, Option<Seat>)>,
    /// What to do, or how good the last move was.
    pub headline: Remark,
    pub notes: Vec<String>,
    /// The coach's best moves, each of which is also among the screen's choices.
    pub suggestions: Vec<Suggestion<'a>>,
}

/// One of the best moves of a position.
pub struct Suggestion<'a> {
    pub play: &'a Play,
    pub choice: Choice,
    /// The word that is expected next, and what this one means.
    pub note: String,
}

impl Scene<'_> {
    /// Each seat with its name and its points in the position, from the viewer's own.
    pub fn scores(&self, table: &TableView, world: &World) -> Vec<(Seat, String, u32)> {
        let score = |seat: Seat| {
            (seat, super::game::name(seat, table, world), self.game.standings()[seat].score)
        };
        world.viewpoint(table).seats().map(score).collect()
    }

    /// The words that cannot be played again.
    pub fn played_words(&self, dictionary: &Dictionary) -> String {
        Vec::from_iter(self.game.played_words().map(|word| dictionary.listed(word))).join(", ")
    }
}

/// The ways in from a review that shows the move with this number, or else the final board.
pub fn offers(number: Option<usize>, table: &TableView, world: &World) -> Vec<Choice> {
    let (lang, id, game) = (world.lang, table.record.id, &table.record.game);
    let mistakes = retry::mistakes(table, world).filter(|mistakes| !mistakes.is_empty());
    let retry = mistakes
        .map(|mistakes| Choice::of(lang, "study-retry", Place::Retry(id)).detail(mistakes.len()));
    let last = game.moves().len();
    let ply = number.map_or(last, |number| number.saturating_sub(1).min(last));
    let analyse =
        game.ending().map(|_| Choice::of(lang, "study-analyse", Place::Analysis(id, ply)));
    analyse.into_iter().chain(retry).collect()
}

/// Leads to the review of the move that was made at this ply.
fn back_to_the_review(ply: usize, table: &TableView, world: &World) -> Choice {
    let record = &table.record;
    let spot = if ply < record.game.moves().len() { Spot::at(ply + 1) } else { Spot::default() };
    Choice::of(world.lang, "study-to-review", Place::Review(record.id, spot))
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}
