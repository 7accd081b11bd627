//! Showing a hint on the board and in the status line.

use crate::dictionary::{Dictionary, Lang};
pub use crate::text::hint::Hint;
use crate::text::hint::Step;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::Composer;

pub const KEY: Key = Key::Ctrl('g');

fn mark(hint: &Hint, board: &mut BoardView) {
    let whole = Trace::of(&hint.play, palette::GOLD);
    match hint.step {
        Step::Cell => board.cursor = Some(hint.play.cell),
        Step::Letter => board.trace = Some(Trace { path: Vec::new(), ..whole }),
        Step::Word => board.trace = Some(whole),
    }
}

fn notice(hint: &Hint, dictionary: &Dictionary, lang: Lang) -> Notice {
    let text = hint.text(lang, dictionary);
    let with_keys = match hint.step {
        Step::Cell => format!("{text} {}", t!(lang, "keys-hint-more")),
        Step::Letter => format!("{text} {}", t!(lang, "keys-hint-word")),
        Step::Word => text,
    };
    Notice::new(with_keys, ACCENT)
}

/// The board with the draft or else the hint.
pub fn over<'a>(board: BoardView<'a>, composer: &Composer, hint: Option<&Hint>) -> BoardView<'a> {
    let mut board = composer.over(board);
    if let Some(hint) = hint.filter(|_| composer.is_empty()) {
        mark(hint, &mut board);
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
    let hint = hint.map(|hint| notice(hint, dictionary, lang));
    if composer.is_empty() { hint.or(advice) } else { advice.or(hint) }
}
