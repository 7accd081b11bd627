//! The flat trie that move generation walks, derived from the fst.
//!
//! An fst is small but slow to step through. Here a node is a bit mask of its letters and the
//! index of its first child, so a step is a mask test and a population count.

use fst::raw::{Fst, Node as FstNode, Output};

use super::{Letter, Word, entry};

const IS_WORD: u64 = 1 << 63;
const IS_COMMON: u64 = 1 << 62;

/// A set of letters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LetterSet(u64);

impl LetterSet {
    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.0)
    }
}

/// A prefix of some word. Where it is a whole word, it identifies that word within its trie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Prefix(u32);

#[derive(Clone, Copy, Default)]
struct Node {
    /// The letters that continue the prefix, and the two flags above.
    mask: u64,
    first_child: u32,
}

pub struct Trie(Vec<Node>);

impl Trie {
    pub const ROOT: Prefix = Prefix(0);

    pub(super) fn new<D: AsRef<[u8]>>(words: &Fst<D>) -> Self {
        let mut trie = Self(vec![Node::default()]);
        trie.fill(0, words, words.root(), Output::zero());
        trie.0.shrink_to_fit();
        trie
    }

    fn fill<D: AsRef<[u8]>>(&mut self, at: usize, words: &Fst<D>, from: FstNode, value: Output) {
        let first_child = self.0.len();
        self.0.resize(first_child + from.len(), Node::default());
        let mut mask = 0;
        if from.is_final() {
            let common = value.cat(from.final_output()).value() & entry::COMMON != 0;
            mask = IS_WORD | if common { IS_COMMON } else { 0 };
        }
        for (child, step) in (first_child..).zip(from.transitions()) {
            mask |= 1 << step.inp;
            self.fill(child, words, words.node(step.addr), value.cat(step.out));
        }
        self.0[at] = Node { mask, first_child: first_child as u32 };
    }

    pub fn step(&self, prefix: Prefix, letter: Letter) -> Option<Prefix> {
        let node = self.node(prefix);
        let bit = 1 << letter.0;
        (node.mask & bit != 0)
            .then(|| Prefix(node.first_child + (node.mask & (bit - 1)).count_ones()))
    }

    /// Every letter that continues the prefix, with where it leads.
    pub fn steps(&self, prefix: Prefix) -> impl Iterator<Item = (Letter, Prefix)> + use<> {
        let node = self.node(prefix);
        let mut letters = node.mask & !(IS_WORD | IS_COMMON);
        (node.first_child..).map_while(move |child| {
            let letter = Letter((letters != 0).then(|| letters.trailing_zeros())? as u8);
            letters &= letters - 1;
            Some((letter, Prefix(child)))
        })
    }

    /// Whether the prefix is a word, or goes on with one of the letters.
    pub fn ends_or_goes_on(&self, prefix: Prefix, letters: LetterSet) -> bool {
        self.node(prefix).mask & (IS_WORD | letters.0) != 0
    }

    pub fn is_word(&self, prefix: Prefix) -> bool {
        self.node(prefix).mask & IS_WORD != 0
    }

    pub fn is_common(&self, prefix: Prefix) -> bool {
        self.node(prefix).mask & IS_COMMON != 0
    }

    pub fn find(&self, word: &Word) -> Option<Prefix> {
        word.letters().iter().try_fold(Self::ROOT, |prefix, &letter| self.step(prefix, letter))
    }

    fn node(&self, prefix: Prefix) -> Node {
        self.0[prefix.0 as usize]
    }
}
