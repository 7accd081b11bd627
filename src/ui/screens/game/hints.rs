//! A hint, given away in steps: the cell, then the letter, then the word.

use crate::dictionary::{Dictionary, Lang};
use crate::rules::{Game, Play};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::Composer;

pub const KEY: Key = Key::Ctrl('g');

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Cell,
    Letter,
    Word,
}

pub struct Hint {
    play: Play,
    step: Step,
}

impl Hint {
    pub fn new(play: Play) -> Self {
        Self { play, step: Step::Cell }
    }

    /// Once all of the move is given away, it becomes the draft.
    pub fn reveal_more(&mut self, composer: &mut Composer, game: &Game) {
        self.step = if self.step == Step::Cell { Step::Letter } else { Step::Word };
        if self.step == Step::Word {
            composer.take_up(&self.play, game);
        }
    }

    fn mark(&self, board: &mut BoardView) {
        let whole = Trace::of(&self.play, palette::GOLD);
        match self.step {
            Step::Cell => board.cursor = Some(self.play.cell),
            Step::Letter => board.trace = Some(Trace { path: Vec::new(), ..whole }),
            Step::Word => board.trace = Some(whole),
        }
    }

    fn notice(&self, dictionary: &Dictionary, lang: Lang) -> Notice {
        let (cell, letters) = (self.play.cell.to_string(), self.play.points());
        let text = match self.step {
            Step::Cell => t!(lang, "hint-cell", cell = cell, letters = letters),
            Step::Letter => t!(
                lang,
                "hint-letter",
                cell = cell,
                letter = self.play.letter.to_capital().to_string()
            ),
            Step::Word => {
                t!(lang, "hint-word", word = dictionary.listed(&self.play.word).to_uppercase())
            }
        };
        Notice::new(text, ACCENT)
    }
}

/// The board with the draft or else the hint.
pub fn over<'a>(board: BoardView<'a>, composer: &Composer, hint: Option<&Hint>) -> BoardView<'a> {
    let mut board = composer.over(board);
    if let Some(hint) = hint.filter(|_| composer.is_empty()) {
        hint.mark(&mut board);
    }
    board
}

/// The hint, until there is a draft and something to say about it.
pub fn advice(
    composer: &Composer,
    hint: Option<&Hint>,
    dictionary: &Dictionary,
    lang: Lang,
) -> Option<Notice> {
    let advice = composer.advice(lang).map(Notice::quiet);
    let hint = hint.map(|hint| hint.notice(dictionary, lang));
    if composer.is_empty() { hint.or(advice) } else { advice.or(hint) }
}
