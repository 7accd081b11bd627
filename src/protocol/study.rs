//! Learning from a finished game: lines of analysis, and second tries at one's mistakes.

use std::time::Duration;

use super::{Command, Refusal};
use crate::dictionary::{Dictionary, Letter};
use crate::engine::{Analysis, Assessment, Level, Line};
use crate::rules::{Board, Cell, Event, Foul, Game, Play, Timed};

/// The most moves and passes in a line. The largest board is full after 78 letters at most.
pub const LONGEST_LINE: usize = 120;

/// A second try may be this many points worse than the advice, and still pass.
const LEEWAY: f32 = 1.0;

const PASS: &str = "_";
const SEPARATOR: &str = ".";

/// A command about the open game, which must be over.
#[derive(Debug, Clone, PartialEq)]
pub enum StudyCommand {
    /// Asks for the best moves at the end of a line, and for a judgement of its last move.
    Examine(Variation),
    /// Starts a practice game at the end of a line. The player has the seat that is to move, and
    /// this bot has the others.
    PlayOn(Variation, Level),
    /// Tries a move in place of the player's own at this ply. With no move, they give up.
    Retry { ply: usize, play: Option<Play> },
}

impl From<StudyCommand> for Command {
    fn from(command: StudyCommand) -> Self {
        Self::Study(command)
    }
}

/// A line of analysis: the first moves of a game, and then others that were only tried.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Variation {
    /// How many of the game's own moves come first.
    pub ply: usize,
    /// A pass is `None`.
    pub tried: Vec<Option<Play>>,
}

/// What the coach says of the end of a line.
#[derive(Debug, Clone, PartialEq)]
pub struct Examination {
    pub variation: Variation,
    /// The judgement of the last move that was tried, if any was.
    pub last_move: Option<Assessment>,
    pub analysis: Analysis,
}

/// How a second try at a move has gone.
#[derive(Debug, Clone, PartialEq)]
pub struct Retried {
    pub ply: usize,
    /// This is `None` if the player gave up.
    pub attempt: Option<Assessment>,
    /// What the coach would have played. Unless the try has passed, it is now a missed word.
    pub answer: Line,
    pub has_passed: bool,
}

impl Variation {
    pub fn at(ply: usize) -> Self {
        Self { ply, tried: Vec::new() }
    }

    /// The same line with one more move, or with a pass.
    pub fn then(&self, play: Option<Play>) -> Self {
        Self { ply: self.ply, tried: self.tried.iter().cloned().chain([play]).collect() }
    }

    /// The position at the end of the line. Each move that was tried is checked by every rule.
    pub fn position(&self, game: &Game, dictionary: &Dictionary) -> Result<Game, Refusal> {
        game.ending().ok_or(Refusal::GameNotOver)?;
        if self.tried.len() > LONGEST_LINE {
            return Err(Refusal::LineTooLong(LONGEST_LINE));
        }
        let mut position = game.before_move(self.ply).ok_or(Refusal::NoSuchMove)?;
        for play in &self.tried {
            let seat = position.to_move().ok_or(Foul::GameOver)?;
            play.iter().try_for_each(|play| position.check(seat, play, dictionary))?;
            let event = Event::turn(seat, play.clone());
            position.apply(&Timed { event, spent: Duration::ZERO })?;
        }
        Ok(position)
    }

    /// The tried moves in a form that fits an address. Each is its new letter and then its path,
    /// as in `sb2b3c3`.
    pub fn notation(&self) -> String {
        let write = |play: &Play| {
            format!("{}{}", play.letter, String::from_iter(play.path.iter().map(Cell::to_string)))
        };
        let moves = self.tried.iter().map(|play| play.as_ref().map_or(PASS.to_owned(), write));
        Vec::from_iter(moves).join(SEPARATOR)
    }

    /// Reads a [`Self::notation`]. It is left to [`Self::position`] to check the rules.
    pub fn read(game: &Game, ply: usize, notation: &str) -> Result<Self, Refusal> {
        let mut board = game.before_move(ply).ok_or(Refusal::NoSuchMove)?.board().clone();
        let mut tried = Vec::new();
        for text in notation.split_terminator(SEPARATOR) {
            let read = || read_play(text, &board).ok_or(Refusal::NoSuchMove);
            let play = (text != PASS).then(read).transpose()?;
            play.iter().for_each(|play| board.place(play.cell, play.letter));
            tried.push(play);
        }
        Ok(Self { ply, tried })
    }
}

/// The new letter goes in the one cell of the path that is empty.
fn read_play(text: &str, board: &Board) -> Option<Play> {
    let characters = Vec::from_iter(text.chars());
    let (&letter, cells) = characters.split_first()?;
    let read_cell = |name: &[char]| String::from_iter(name).parse::<Cell>().ok();
    let path: Vec<Cell> = cells.chunks(2).map(read_cell).collect::<Option<_>>()?;
    let cell = path.iter().copied().find(|&cell| board.empty().contains(cell))?;
    let is_on_the_board = path.iter().all(|&step| board.cells().contains(step));
    let letter = Letter::from_char(letter).filter(|_| is_on_the_board)?;
    Some(Play { cell, letter, word: board.spell(&path, cell, letter)?, path })
}

impl Retried {
    /// A try passes if it is about as good as the best move, or as the advice. The advice may be
    /// a familiar word that a rare one beats, and nobody is failed for not knowing the rare one.
    pub fn new(ply: usize, original: Assessment, attempt: Option<Assessment>) -> Self {
        let Assessment { best, advice, loss, .. } = original;
        let best_value = best.value;
        let answer = advice.unwrap_or(best);
        let allowed_loss = best_value - answer.value + LEEWAY;
        let has_passed = attempt.as_ref().is_some_and(|attempt| {
            attempt.is_about_as_good() || (attempt.loss <= allowed_loss && attempt.loss < loss)
        });
        Self { ply, attempt, answer, has_passed }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Lang;
    use crate::engine::{Certainty, Grade};
    use crate::rules::Variant;
    use crate::rules::testing::*;

    fn finished(lang: Lang, variant: Variant) -> Game {
        let mut game = random_game(format(lang, variant, 5, 2), 4, 3);
        apply(&mut game, Event::Resign { seat: 0 });
        game
    }

    #[test]
    fn a_line_is_read_back_from_its_notation_in_every_language() {
        for (lang, variant) in
            Lang::ALL.into_iter().zip([Variant::Royal, Variant::Classic].repeat(2))
        {
            let (game, dictionary) = (finished(lang, variant), Dictionary::built_in(lang));
            let mut line = Variation::at(2);
            for style in [BEST, IDLE, SHORTEST, BEST] {
                let position = line.position(&game, &dictionary).unwrap();
                line = line.then(style(position.legal_moves(&dictionary)));
            }
            assert_eq!(Variation::read(&game, 2, &line.notation()), Ok(line));
        }
    }

    #[test]
    fn a_line_that_cannot_be_played_is_refused_with_its_cause() {
        let (mut game, dictionary) = (balda(), Dictionary::built_in(Lang::Ru));
        assert_eq!(Variation::at(0).position(&game, &dictionary), Err(Refusal::GameNotOver));
        apply(&mut game, Event::Abort);
        let position =
            |ply, text: &str| Variation::read(&game, ply, text)?.position(&game, &dictionary);
        assert_eq!(position(0, "фb2b3c3d3e3").unwrap().standings()[0].score, 5);
        for (ply, text) in [(1, ""), (0, "ф"), (0, "фb2b"), (0, "фb2i9"), (0, "!b2b3"), (0, "..")]
        {
            assert_eq!(position(ply, text), Err(Refusal::NoSuchMove), "{text}");
        }
        assert!(matches!(position(0, "ъb2b3c3"), Err(Refusal::Foul(Foul::NotAWord(_)))));
        assert_eq!(position(0, &"_.".repeat(7)), Err(Foul::GameOver.into()));
        assert_eq!(position(0, &"_.".repeat(121)), Err(Refusal::LineTooLong(LONGEST_LINE)));
    }

    #[test]
    fn a_try_as_good_as_the_familiar_advice_passes_though_a_rare_word_is_better() {
        let play = play_at(&balda(), "b2", "фалда");
        let line = |value| Line { play: play.clone(), value, reply: None, is_familiar: true };
        let losing = |loss: f32, grade| Assessment {
            played: Some(line(10.0 - loss)),
            best: line(10.0),
            advice: Some(line(7.0)),
            punishment: None,
            alternatives: Vec::new(),
            loss,
            familiar_loss: loss,
            grade,
            reason: None,
            certainty: Certainty::Exact,
            leads: Vec::new(),
        };
        let passes = |attempt| Retried::new(0, losing(6.0, Grade::Blunder), attempt).has_passed;
        let tries = [(0.0, Grade::Best), (4.0, Grade::Mistake), (5.0, Grade::Mistake)];
        assert_eq!(
            tries.map(|(loss, grade)| passes(Some(losing(loss, grade)))),
            [true, true, false]
        );
        assert!(!passes(None));
    }
}
