//! What a draft amounts to on a board. It is worked out once for each key, and not for each frame.

use super::board::Trace;
use super::draft::Draft;
use crate::dictionary::Word;
use crate::rules::{Cell, Game, MIN_WORD_LENGTH, reading};
use crate::ui::palette::GOLD;

#[derive(Debug, Default)]
pub struct Preview {
    pub word: Word,
    pub trace: Option<Trace>,
    /// Whether Enter would make a move of it, as far as the board can tell.
    pub is_move: bool,
    /// Which of the places where a typed word fits is shown, and how many there are.
    pub place: Option<(usize, usize)>,
    /// The id of a message on what the player should know of the draft, or do next.
    pub advice: Option<&'static str>,
}

impl Preview {
    pub fn of(draft: &Draft, cursor: Option<Cell>, game: &Game) -> Self {
        let (word, (board, variant)) = (draft.word(game), (game.board(), game.format().variant));
        let trace = |path, new| Some(Trace { path, new, ground: GOLD });
        let is_played = game.check_unplayed(&word).is_err();
        let mut preview = Self::default();
        match draft {
            Draft::Traced { cell, letter, path } => {
                preview.trace = trace(path.clone(), Some((*cell, *letter)));
                preview.is_move = word.len() >= MIN_WORD_LENGTH && !is_played;
                preview.advice = path.is_empty().then_some("draft-trace");
            }
            // One letter fits anywhere, so it is shown only in a cell that was chosen for it.
            Draft::Typed { letters, .. } if letters.len() < MIN_WORD_LENGTH => {
                let empty = cursor.filter(|&cell| board.letter(cell).is_none());
                let open = empty.filter(|&cell| board.frontier(variant).contains(cell));
                let new = open.zip(letters.first().copied());
                preview.trace = new.and_then(|_| trace(Vec::new(), new));
                preview.advice = match (new, open, empty) {
                    (Some(_), ..) => Some("draft-trace"),
                    (_, Some(_), _) => Some("draft-letter"),
                    (.., Some(_)) if letters.is_empty() => Some("foul-bad-cell"),
                    _ => None,
                };
            }
            Draft::Typed { .. } => {
                let place = draft.place(game, cursor);
                preview.trace = match &place {
                    Some((play, ..)) => Some(Trace::of(play, GOLD)),
                    None => reading(board, variant, &word).and_then(|path| trace(path, None)),
                };
                preview.is_move = place.is_some() && !is_played;
                preview.place = place.map(|(_, index, count)| (index, count));
                preview.advice = preview.trace.is_none().then_some("draft-no-place");
            }
        }
        Self { word, advice: is_played.then_some("foul-played").or(preview.advice), ..preview }
    }
}
