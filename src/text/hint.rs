//! A hint, given away in steps: the cell, then the letter, then the word.

use crate::dictionary::{Dictionary, Lang};
use crate::rules::Play;

/// How much of a hint has been given away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Cell,
    Letter,
    Word,
}

/// A suggested move, which is told a step at a time.
pub struct Hint {
    pub play: Play,
    pub step: Step,
}

impl Hint {
    pub fn new(play: Play) -> Self {
        Self { play, step: Step::Cell }
    }

    pub fn reveal_more(&mut self) {
        self.step = if self.step == Step::Cell { Step::Letter } else { Step::Word };
    }

    pub fn text(&self, lang: Lang, dictionary: &Dictionary) -> String {
        let Self { play, step } = self;
        let cell = play.cell.to_string();
        match step {
            Step::Cell => t!(lang, "hint-cell", cell = cell, letters = play.points()),
            Step::Letter => {
                t!(lang, "hint-letter", cell = cell, letter = play.letter.to_capital().to_string())
            }
            Step::Word => {
                t!(lang, "hint-word", word = dictionary.listed(&play.word).to_uppercase())
            }
        }
    }
}
