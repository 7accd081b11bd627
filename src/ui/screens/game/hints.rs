//! A hint, given away in steps: the cell, then the letter, then the word.

use crate::protocol::TableView;
use crate::rules::Play;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};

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

    /// Returns the move once all of it is given away.
    pub fn reveal_more(&mut self) -> Option<&Play> {
        self.step = if self.step == Step::Cell { Step::Letter } else { Step::Word };
        (self.step == Step::Word).then_some(&self.play)
    }

    pub fn mark(&self, board: &mut BoardView) {
        let whole = Trace::of(&self.play, palette::GOLD);
        match self.step {
            Step::Cell => board.cursor = Some(self.play.cell),
            Step::Letter => board.trace = Some(Trace { path: Vec::new(), ..whole }),
            Step::Word => board.trace = Some(whole),
        }
    }

    pub fn notice(&self, table: &TableView, world: &World) -> Notice {
        let (lang, cell, letters) = (world.lang, self.play.cell.to_string(), self.play.points());
        let text = match self.step {
            Step::Cell => t!(lang, "hint-cell", cell = cell, letters = letters),
            Step::Letter => t!(
                lang,
                "hint-letter",
                cell = cell,
                letter = self.play.letter.to_capital().to_string()
            ),
            Step::Word => t!(
                lang,
                "hint-word",
                word = table.dictionary.listed(&self.play.word).to_uppercase()
            ),
        };
        Notice::new(text, ACCENT)
    }
}
