//! The baseline: a depth-first walk of the board and the fst, with one wildcard letter.
//!
//! It has the same bitboards as the real generator, and allocates nothing while it walks.

use std::cmp::Reverse;

use balda::internals::dictionary::{Dictionary, Lang, Letter, Word};
use balda::internals::rules::{Board, Cell, CellSet, Game, Play, Variant};
use fst::raw::{Fst, Node};

pub struct FstWalk {
    words: Fst<Vec<u8>>,
    /// By the byte that stands for each in the fst.
    letters: [Option<Letter>; 64],
}

impl FstWalk {
    pub fn new(lang: Lang) -> Self {
        let key = |word: Word| word.letters().iter().map(|l| l.index() as u8).collect::<Vec<_>>();
        let words = Fst::from_iter_set(Dictionary::built_in(lang).words().map(key));
        let mut letters = [None; 64];
        for letter in lang.alphabet() {
            letters[letter.index()] = Some(letter);
        }
        Self { words: words.expect("the words come sorted"), letters }
    }

    /// Visits each path that spells a word, with the letter that it adds if it adds one.
    pub fn walk(&self, game: &Game, visit: impl FnMut(Option<(Cell, Letter)>, &[Cell])) {
        let board = game.board();
        let variant = game.format().variant;
        let open = board.filled() | board.frontier(variant);
        let mut walker = Walker { fst: self, board, variant, path: Vec::with_capacity(32), visit };
        walker.extend(&self.words.root(), open, open, None);
    }

    /// What `Game::legal_moves` returns.
    pub fn legal_moves(&self, game: &Game) -> Vec<Play> {
        let board = game.board();
        let mut plays = Vec::new();
        let mut readable = Vec::<Word>::new();
        self.walk(game, |new, path| match new {
            Some((cell, letter)) => {
                let word = path.iter().map(|&step| board.letter(step).unwrap_or(letter)).collect();
                plays.push(Play { cell, letter, word, path: path.to_vec() });
            }
            None if game.format().variant.forbids_readable_words() => {
                readable.push(path.iter().filter_map(|&step| board.letter(step)).collect());
            }
            None => {}
        });
        let mut forbidden: Vec<&Word> = game.played_words().chain(&readable).collect();
        forbidden.sort_unstable();
        plays.retain(|play| forbidden.binary_search(&&play.word).is_err());
        plays.sort_by(|a, b| order(a).cmp(&order(b)));
        plays.dedup_by(|a, b| order(a) == order(b));
        plays
    }
}

fn order(play: &Play) -> impl Ord {
    (Reverse(play.points()), play.cell, play.letter, &play.word)
}

struct Walker<'a, V> {
    fst: &'a FstWalk,
    board: &'a Board,
    variant: Variant,
    path: Vec<Cell>,
    visit: V,
}

impl<V: FnMut(Option<(Cell, Letter)>, &[Cell])> Walker<'_, V> {
    fn extend(&mut self, node: &Node, near: CellSet, open: CellSet, new: Option<(Cell, Letter)>) {
        if node.is_final() {
            (self.visit)(new, &self.path);
        }
        let FstWalk { words, letters } = self.fst;
        for cell in near & open {
            let near = self.variant.neighbours(cell);
            self.path.push(cell);
            if let Some(letter) = self.board.letter(cell) {
                if let Some(step) = node.find_input(letter.index() as u8) {
                    let next = words.node(node.transition_addr(step));
                    self.extend(&next, near, open.without(cell), new);
                }
            } else {
                for step in node.transitions() {
                    let new = letters[usize::from(step.inp)].map(|letter| (cell, letter));
                    self.extend(&words.node(step.addr), near, open & self.board.filled(), new);
                }
            }
            self.path.pop();
        }
    }
}
