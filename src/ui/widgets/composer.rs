//! Making a move by typing, arrows or mouse: the keys, the preview and the input line.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board::{BoardView, Trace};
use crate::dictionary::keyboard::Typist;
use crate::dictionary::{Lang, Letter, Word};
use crate::rules::{Cell, Draft, Foul, Game, Play};
use crate::text::preview::Preview;
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::{GOLD, GOOD, QUIET, STRONG};
use crate::ui::screen::{KeyHint, hint};

/// The move that a player is putting together, by typing or by tracing.
#[derive(Default)]
pub struct Composer {
    draft: Draft,
    cursor: Option<Cell>,
    typist: Typist,
    preview: Preview,
}

impl Composer {
    pub fn is_empty(&self) -> bool {
        self.draft.is_empty()
    }

    pub fn word(&self) -> &Word {
        &self.preview.word
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Makes a whole move the draft.
    pub fn take_up(&mut self, play: &Play, game: &Game) {
        let draft = Draft::Traced { cell: play.cell, letter: play.letter, path: play.path.clone() };
        *self = Self { draft, ..Self::default() };
        self.follow(game);
    }

    /// Looks at the draft again on a board that may have changed. A placed letter is dropped if
    /// another player has filled its cell.
    pub fn follow(&mut self, game: &Game) {
        if matches!(self.draft, Draft::Traced { cell, .. } if game.board().letter(cell).is_some()) {
            self.clear();
        }
        self.preview = Preview::of(&self.draft, self.cursor, game);
    }

    /// Returns the move, or what is wrong with it, when the player submits it.
    pub fn act(&mut self, act: Act, game: &Game) -> Option<Result<Play, Foul>> {
        match act {
            Act::Key(Key::Enter) if self.is_placing(game) => self.select(game),
            Act::Key(Key::Enter) if !self.is_empty() => {
                return Some(self.draft.play(game, self.cursor));
            }
            // Space stands in for Tab where there is no cell to select, since phones have no Tab.
            Act::Key(Key::Char(' ')) if self.cursor.is_none() => self.next_place(true),
            Act::Key(Key::Char(' ')) => self.select(game),
            Act::Key(Key::Char(digit @ '1'..='9')) => {
                self.choose_place(digit as usize - '1' as usize)
            }
            Act::Key(Key::Char(c)) => self.retype(game, |typist, _| typist.press(c)),
            Act::Key(Key::Backspace | Key::Delete) => self.erase(game),
            Act::Key(Key::Ctrl('u' | 'w')) => self.clear(),
            Act::Key(key @ (Key::Tab | Key::BackTab)) => self.next_place(key == Key::Tab),
            Act::Key(Key::Up) => self.step(game, 0, -1),
            Act::Key(Key::Down) => self.step(game, 0, 1),
            Act::Key(Key::Left) => self.step(game, -1, 0),
            Act::Key(Key::Right) => self.step(game, 1, 0),
            Act::Cell(cell) => self.click(game, cell),
            Act::DragOver(cell) => self.drag(game, cell),
            Act::Letter(letter) => self.pick(game, letter),
            _ => {}
        }
        self.follow(game);
        None
    }

    /// Changes the keys that were typed, and reads the letters that came from them afresh.
    fn retype(&mut self, game: &Game, change: impl FnOnce(&mut Typist, Lang)) {
        let lang = game.format().lang;
        let before = self.typist.letters(lang).len();
        change(&mut self.typist, lang);
        let letters = self.typist.letters(lang);
        if let (Draft::Traced { cell, .. }, false) = (&self.draft, letters.is_empty()) {
            self.cursor = Some(*cell);
        }
        (0..before).for_each(|_| self.draft.pop());
        letters.into_iter().for_each(|letter| self.draft.push(letter));
    }

    fn erase(&mut self, game: &Game) {
        if !self.typist.letters(game.format().lang).is_empty() {
            return self.retype(game, Typist::erase);
        }
        self.draft.pop();
        if let Draft::Traced { path, .. } = &self.draft {
            self.cursor = path.last().copied().or(self.cursor);
        }
    }

    fn pick(&mut self, game: &Game, picked: Letter) {
        self.typist = Typist::default();
        // A letter that was picked before its cell is put right, and not added to.
        self.settle(game);
        match &mut self.draft {
            Draft::Traced { letter, .. } => *letter = picked,
            Draft::Typed { .. } => self.draft.push(picked),
        }
        self.settle(game);
    }

    fn open_cursor(&self, game: &Game) -> Option<Cell> {
        self.cursor.filter(|&cell| game.board().frontier(game.format().variant).contains(cell))
    }

    /// One letter typed over a chosen cell: the start of a word, or a letter placed there.
    fn lone_letter(&self, game: &Game) -> Option<(Cell, Letter)> {
        match &self.draft {
            Draft::Typed { letters, .. } if letters.len() == 1 => {
                Some((self.open_cursor(game)?, letters[0]))
            }
            _ => None,
        }
    }

    /// Whether a letter is down and the path through it has not begun.
    fn is_placing(&self, game: &Game) -> bool {
        self.lone_letter(game).is_some()
            || matches!(&self.draft, Draft::Traced { path, .. } if path.is_empty())
    }

    /// Decides that a lone letter is placed. Returns whether there was one.
    fn settle(&mut self, game: &Game) -> bool {
        let lone = self.lone_letter(game);
        if let Some((cell, letter)) = lone {
            self.draft = Draft::Traced { cell, letter, path: Vec::new() };
            self.typist = Typist::default();
        }
        lone.is_some()
    }

    fn select(&mut self, game: &Game) {
        if let (false, Some(cell)) = (self.settle(game), self.cursor) {
            self.draft.trace(game, cell);
        }
    }

    fn step(&mut self, game: &Game, right: i8, down: i8) {
        self.settle(game);
        let board = game.board();
        let middle = Cell::new(board.size().middle_row(), board.size().middle_row());
        let moved = self.cursor.or(middle).and_then(|cell| cell.offset(right, down));
        let Some(next) = moved.filter(|&cell| board.cells().contains(cell)) else { return };
        match &self.draft {
            // A diagonal takes two arrows, so where they count each cell is added with Space.
            Draft::Traced { cell, path, .. }
                if !path.is_empty() && !game.format().variant.has_diagonals() =>
            {
                if next == *cell || board.letter(next).is_some() {
                    self.draft.trace(game, next);
                    self.cursor = Some(next);
                }
            }
            _ => self.cursor = Some(next),
        }
    }

    fn click(&mut self, game: &Game, cell: Cell) {
        self.settle(game);
        let placed_elsewhere =
            matches!(self.draft, Draft::Traced { cell: placed, .. } if placed != cell);
        if placed_elsewhere && game.board().letter(cell).is_none() {
            self.draft = Draft::default();
        }
        if let Draft::Typed { choice, .. } = &mut self.draft {
            *choice = 0;
        }
        self.cursor = Some(cell);
        self.draft.trace(game, cell);
    }

    /// Unlike a click, a drag that strays does not start the path again.
    fn drag(&mut self, game: &Game, cell: Cell) {
        if let Draft::Traced { path, .. } = &self.draft
            && path
                .last()
                .is_some_and(|&last| game.format().variant.neighbours(last).contains(cell))
        {
            self.draft.trace(game, cell);
            self.cursor = Some(cell);
        }
    }

    fn next_place(&mut self, forward: bool) {
        if let Some((index, count)) = self.preview.place {
            self.choose_place(index + if forward { 1 } else { count - 1 });
        }
    }

    fn choose_place(&mut self, index: usize) {
        if let Draft::Typed { choice, .. } = &mut self.draft {
            *choice = index;
        }
    }

    /// The board with the draft previewed on it.
    pub fn over<'a>(&self, board: BoardView<'a>) -> BoardView<'a> {
        let Preview { path, new_letter, .. } = &self.preview;
        let has_a_place = !path.is_empty() || new_letter.is_some();
        let draft =
            has_a_place.then(|| Trace { path: path.clone(), new: *new_letter, ground: GOLD });
        BoardView { draft, cursor: self.cursor, ..board }
    }

    /// What the player should know of the draft, or do next.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        self.preview.advice.map(|id| t!(lang, id))
    }

    /// All of the draft that shows outside the board and the input line: the advice, and what
    /// decides the keys.
    pub fn surroundings(&self) -> impl PartialEq + use<> {
        (self.preview.advice, std::mem::discriminant(&self.draft))
    }

    /// They stay the same while a word is typed, so that no key has to send the line again.
    pub fn keys(&self, game: &Game) -> Vec<KeyHint> {
        let (play, undo) = (hint(Key::Enter, "does-play"), hint(Key::Backspace, "does-undo"));
        match self.draft {
            _ if self.is_placing(game) => vec![hint(Key::Char(' '), "does-start-path"), undo],
            Draft::Traced { .. } if game.format().variant.has_diagonals() => {
                vec![play, hint(Key::Char(' '), "does-add-cell"), undo]
            }
            Draft::Traced { .. } => vec![play, undo, hint(Key::Right, "does-trace")],
            Draft::Typed { .. } => vec![play, undo, hint(Key::Right, "does-cell")],
        }
    }

    pub fn draw_input(&self, frame: &mut Frame, mut area: Rect, prompt: Span, lang: Lang) {
        let Preview { word, is_move, place, .. } = &self.preview;
        let typed = word.to_string().to_uppercase();
        let points = if *is_move { format!("+{}", word.len()) } else { String::new() };
        let used = width(&prompt.content) + 1 + width(&typed) + 2 + width(&points);
        let places = match *place {
            Some((index, count @ 2..)) if *is_move => {
                let in_words = t!(lang, "draft-places", index = index + 1, count = count);
                if used + width(&in_words) < area.width {
                    in_words
                } else {
                    format!("Tab {}/{count}", index + 1)
                }
            }
            _ => String::new(),
        };
        frame.clickable(area, Act::Key(Key::Tab));
        // The word matters more than the prompt.
        if used + width(&places) < area.width {
            frame.line(area.cut_left(width(&prompt.content) + 1), prompt);
        }
        frame.line(area.cut_left(width(&typed)), Span::styled(&typed, STRONG));
        frame.set_cursor_position(area.cut_left(2).as_position());
        frame.line(area.cut_left(width(&points)), Span::styled(&points, GOOD));
        if width(&places) < area.width {
            frame.line(area, Span::styled(places, QUIET).into_right_aligned_line());
        }
    }
}
