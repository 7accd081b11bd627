//! What a draft amounts to on a board, and what to tell the player about it.

use crate::dictionary::{Letter, Word};
use crate::rules::{Cell, Draft, Game, MIN_WORD_LENGTH, reading};

/// What is said of a move that has not been sent yet.
#[derive(Debug, Default)]
pub struct Preview {
    pub word: Word,
    /// The cells that the word runs through, as far as it has a place.
    pub path: Vec<Cell>,
    pub new_letter: Option<(Cell, Letter)>,
    /// Whether it could be sent as a move, as far as the board can tell.
    pub is_move: bool,
    /// Which of the places where a typed word fits is shown, and how many there are.
    pub place: Option<(usize, usize)>,
    /// The id of a message on what the player should know of the draft, or do next.
    pub advice: Option<&'static str>,
}

impl Preview {
    /// `cursor` is the cell that the player has chosen for the new letter, if there is one.
    pub fn of(draft: &Draft, cursor: Option<Cell>, game: &Game) -> Self {
        let (board, variant) = (game.board(), game.format().variant);
        let mut preview = Self { word: draft.word(game), ..Self::default() };
        match draft {
            Draft::Traced { cell, letter, path } => {
                preview.path.clone_from(path);
                preview.new_letter = Some((*cell, *letter));
                preview.is_move = preview.word.len() >= MIN_WORD_LENGTH;
                preview.advice = path.is_empty().then_some("draft-trace");
            }
            // One letter fits anywhere, so it is shown only in a cell that was chosen for it.
            Draft::Typed { letters, .. } if letters.len() < MIN_WORD_LENGTH => {
                let empty = cursor.filter(|&cell| board.letter(cell).is_none());
                let open = empty.filter(|&cell| board.frontier(variant).contains(cell));
                preview.new_letter = open.zip(letters.first().copied());
                preview.advice = match (preview.new_letter, open, empty) {
                    (Some(_), ..) => Some("draft-trace"),
                    (_, Some(_), _) => Some("draft-letter"),
                    (.., Some(_)) if letters.is_empty() => Some("foul-bad-cell"),
                    _ => None,
                };
            }
            Draft::Typed { .. } => match draft.place(game, cursor) {
                Some((play, index, count)) => {
                    preview.path = play.path;
                    preview.new_letter = Some((play.cell, play.letter));
                    preview.is_move = true;
                    preview.place = Some((index, count));
                }
                None => {
                    preview.path = reading(board, variant, &preview.word).unwrap_or_default();
                    preview.advice = preview.path.is_empty().then_some("draft-no-place");
                }
            },
        }
        if game.check_unplayed(&preview.word).is_err() {
            preview.is_move = false;
            preview.advice = Some("foul-played");
        }
        preview
    }
}
