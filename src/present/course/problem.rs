//! The positions of the lessons, and how a move in one of them is judged.

use crate::dictionary::{Dictionary, Lang};
use crate::engine::{best_reply, margin};
use crate::present::lesson::{COACH, PUPIL, after};
use crate::rules::{Cell, Clock, Event, Format, Game, Play, Setup, Start, placements};

pub(super) const POSITIONS: &str = include_str!("positions.txt");

/// How many positions a lesson shows. Any others stand in when a word of one is banned.
pub const SHOWN: usize = 2;

/// A move that does this many points worse than the lesson's own is still a good one.
const LEEWAY: i32 = 1;

/// What a lesson teaches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    SafeCells,
    Reply,
    Endgame,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::SafeCells, Self::Reply, Self::Endgame];
}

/// A position with the pupil to move, in which the obvious move is a bad one.
pub struct Problem {
    pub game: Game,
    pub tempting: Exchange,
    pub model: Exchange,
}

/// A move of the pupil's, and the longest familiar word that answers it.
#[derive(Debug, Clone, PartialEq)]
pub struct Exchange {
    pub play: Play,
    pub reply: Option<Play>,
    /// The game after both.
    pub game: Game,
}

impl Exchange {
    /// The play is a legal one.
    pub fn new(game: &Game, play: Play, dictionary: &Dictionary) -> Self {
        let reply = best_reply(game, &play, dictionary);
        let mut game = after(game, Event::Move { seat: PUPIL, play: play.clone() });
        if let Some(play) = reply.clone() {
            game = after(&game, Event::Move { seat: COACH, play });
        }
        Self { play, reply, game }
    }

    pub fn margin(&self) -> i32 {
        margin(&self.play, self.reply.as_ref())
    }

    /// Whether the reply is longer than the move, and reads through the move's letter.
    pub fn opens_a_longer_word(&self) -> bool {
        self.margin() < 0 && self.reply.iter().any(|reply| reply.path.contains(&self.play.cell))
    }

    /// The pupil's points, and the coach's.
    pub fn score(&self) -> [u32; 2] {
        [PUPIL, COACH].map(|seat| self.game.standings()[seat].score)
    }
}

impl Problem {
    /// The positions of a lesson that the word list can spell, and in which its point holds.
    pub fn all(theme: Theme, words: Lang, dictionary: &Dictionary) -> impl Iterator<Item = Self> {
        let heading = format!("{words} {theme} ");
        let lines = POSITIONS.lines().filter_map(move |line| line.strip_prefix(&heading));
        let problems = lines.filter_map(move |line| Self::read(line, words, dictionary));
        problems.filter(|it| it.is_solved_by(&it.model) && !it.is_solved_by(&it.tempting))
    }

    fn read(line: &str, words: Lang, dictionary: &Dictionary) -> Option<Self> {
        let (history, moves) = line.split_once(" | ")?;
        let (format, mut history) = (Format::usual(words), history.split(' '));
        let word = history.next()?.parse().ok().filter(|word| dictionary.contains(word))?;
        let start = Start { word, row: format.size.middle_row() };
        let mut game = Game::new(Setup::new(format, start, Clock::None));
        for text in history {
            let (seat, play) = (game.to_move()?, read_play(text, &game, dictionary)?);
            game = after(&game, Event::Move { seat, play });
        }
        let exchange =
            |text| Some(Exchange::new(&game, read_play(text, &game, dictionary)?, dictionary));
        let (tempting, model) = moves.split_once(' ')?;
        let (tempting, model) = (exchange(tempting)?, exchange(model)?);
        Some(Self { game, tempting, model })
    }

    /// Whether the reply is the last move of the game.
    pub fn is_the_end(&self) -> bool {
        self.game.board().empty().len() <= 2
    }

    /// At the end any move that wins will do. Before it, one must do about as well as the model.
    pub fn is_solved_by(&self, exchange: &Exchange) -> bool {
        let [own, other] = exchange.score();
        if self.is_the_end() {
            own > other
        } else {
            exchange.margin() + LEEWAY >= self.model.margin()
        }
    }
}

/// Reads a legal move from its word and the cell of its new letter, as in `brain:b2`.
fn read_play(text: &str, game: &Game, dictionary: &Dictionary) -> Option<Play> {
    let (word, cell) = text.split_once(':')?;
    let (word, cell): (_, Cell) = (word.parse().ok()?, cell.parse().ok()?);
    let plays = placements(game.board(), game.format().variant, &word);
    let play = plays.into_iter().find(|play| play.cell == cell)?;
    game.check(game.to_move()?, &play, dictionary).is_ok().then_some(play)
}
