//! The board: a picture of a position, or the cells and fields with which a move is made.

use maud::{Markup, html};

use super::controls::needs_script;
use crate::dictionary::{Lang, Letter};
use crate::present::lesson;
use crate::rules::{Board, Cell, Game, Play};
use crate::web::live::messages::position;

/// What is marked on a board.
#[derive(Default, Clone, Copy)]
pub struct Marks<'a> {
    pub path: &'a [Cell],
    /// It need not be on the board yet.
    pub new_letter: Option<(Cell, Letter)>,
    /// An empty cell to draw the eye to.
    pub cell: Option<Cell>,
    /// The place of the mover among the viewer's colours. Without one, the marks are gold.
    pub colour: Option<usize>,
}

impl<'a> Marks<'a> {
    pub fn of(play: &'a Play, colour: Option<usize>) -> Self {
        Self { path: &play.path, new_letter: Some((play.cell, play.letter)), cell: None, colour }
    }

    fn is_new(self, cell: Cell) -> bool {
        self.new_letter.is_some_and(|(new, _)| new == cell)
    }

    fn letter(self, board: &Board, cell: Cell) -> Option<char> {
        let new = self.new_letter.filter(|_| self.is_new(cell)).map(|(_, letter)| letter);
        board.letter(cell).or(new).map(Letter::to_capital)
    }

    /// The step from a cell to the next one of the path, as columns and rows.
    fn onward(self, cell: Cell) -> Option<String> {
        let next = self.path.windows(2).find(|pair| pair[0] == cell)?[1];
        let difference = |to: u8, from: u8| i16::from(to) - i16::from(from);
        Some(format!(
            "{} {}",
            difference(next.column(), cell.column()),
            difference(next.row(), cell.row())
        ))
    }

    fn classes(self, board: &Board, cell: Cell) -> String {
        let classes = [
            ("tile", self.letter(board, cell).is_some()),
            ("path", self.path.contains(&cell) || self.is_new(cell)),
            ("new", self.is_new(cell)),
            ("chosen", self.cell == Some(cell)),
        ];
        Vec::from_iter(classes.into_iter().filter(|&(_, applies)| applies).map(|(class, _)| class))
            .join(" ")
    }
}

pub fn picture(lang: Lang, board: &Board, marks: Marks) -> Markup {
    let letters =
        Vec::from_iter(board.cells().map(|cell| marks.letter(board, cell).unwrap_or('·')));
    let rows = Vec::from_iter(letters.chunks(board.size().into()).map(String::from_iter));
    html! {
        div.board data-size=(board.size().get()) data-colour=[marks.colour] role="img"
            aria-label={ (t!(lang, "form-size")) ": " (rows.join(", ")) } {
            @for cell in board.cells() {
                span class=(marks.classes(board, cell)) data-onward=[marks.onward(cell)] {
                    @if let Some(letter) = marks.letter(board, cell) { (letter) }
                }
            }
        }
    }
}

/// A first move, for those who have never seen one.
pub fn example(lang: Lang) -> Markup {
    let (game, play) = lesson::example(lang);
    let marks = play.as_ref().map(|play| Marks::of(play, None)).unwrap_or_default();
    html! {
        figure.showcase {
            (picture(lang, game.board(), marks))
            figcaption { strong { (lesson::example_caption(lang)) } }
        }
    }
}

/// The board to make a move on, with its input and its alphabet.
pub struct Composer<'a> {
    pub game: &'a Game,
    pub marks: Marks<'a>,
    /// The script keeps a half-made move for as long as this stays the same.
    pub turn: String,
    /// What stands in the empty input.
    pub prompt: String,
    pub can_play: bool,
    /// A word with fewer letters than this is sent only after this question.
    pub warning: Option<(u32, String)>,
}

impl Composer<'_> {
    pub fn render(&self, lang: Lang) -> Markup {
        let (words, warning) = (self.game.format().lang, self.warning.as_ref());
        html! {
            div #composer data-turn=(self.turn) data-position=(position(self.game))
                data-enough=[warning.map(|(letters, _)| letters)]
                data-warning=[warning.map(|(_, text)| text)] {
                (self.cells(lang))
                (needs_script(lang))
                form #move {
                    input #word lang=(words) aria-label=(self.prompt) placeholder=(self.prompt)
                        aria-describedby="advice"
                        maxlength="100" autocomplete="off" autocorrect="off"
                        autocapitalize="characters"
                        spellcheck="false" enterkeyhint="send";
                    button #clear type="button" aria-label=(t!(lang, "web-clear")) { "✕" }
                    button.primary disabled[!self.can_play] { (t!(lang, "web-play")) }
                }
                div #alphabet role="group" lang=(words) aria-label=(t!(lang, "web-letters"))
                    data-own hidden {
                    @for letter in words.alphabet() {
                        button type="button" { (letter.to_capital()) }
                    }
                }
                div.advice #help data-own {
                    span #advice role="status" data-usual=(t!(lang, "web-how-to-move")) {
                        (t!(lang, "web-how-to-move"))
                    }
                    button #places type="button" hidden {}
                }
            }
        }
    }

    /// Each cell names those that a word can go on to, so that the script needs no rule.
    fn cells(&self, lang: Lang) -> Markup {
        let (board, variant, marks) = (self.game.board(), self.game.format().variant, self.marks);
        let open = board.frontier(variant);
        let in_reach = board.filled() | open;
        html! {
            div.board #board data-size=(board.size().get()) data-colour=[marks.colour] role="group"
                aria-label=(t!(lang, "form-size")) {
                @for cell in board.cells() {
                    @let near = variant.neighbours(cell) & in_reach;
                    @let near = Vec::from_iter(near.map(|near| near.to_string()));
                    button class=(marks.classes(board, cell)) data-cell=(cell)
                        data-open[open.contains(cell)]
                        data-letter=[board.letter(cell).map(Letter::to_capital)]
                        data-near=[in_reach.contains(cell).then(|| near.join(" "))]
                        data-onward=[marks.onward(cell)] {
                        @if let Some(letter) = marks.letter(board, cell) { (letter) }
                    }
                }
            }
        }
    }
}
