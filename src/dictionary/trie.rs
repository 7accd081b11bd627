//! The flat trie that move generation walks, derived from the fst.
//!
//! An fst is small but slow to step through. Here a node is one integer, with a bit mask of its
//! letters and the place of its children, so a step is a mask test and a population count.
//!
//! Each prefix also has a *blank* child, which merges all its children: `c?t` is one node that
//! ends cat, cot and cut. So a walk crosses an empty cell in one step, not one for each letter.
//! A pattern that fits just one prefix shares that prefix's subtree, which keeps the trie small.

use std::collections::VecDeque;

use super::{Letter, Word, entry};

/// A [`Prefix`] is these fields, from the lowest bit up. Ukrainian needs 33 letter bits, the blank
/// two.
const LETTER_BITS: u32 = 35;
const WORD_COUNT_BITS: u32 = 6;
const BLOCK_BITS: u32 = 23;

/// This many low bits of a [`WordId`] hold the word's length.
const LENGTH_BITS: u32 = 6;

/// The two lowest letter bits stand for the blank. A prefix with several children has the first,
/// and its blank child comes before them. A prefix with one child has the second, and its block
/// starts a slot early. Counting lower bits then leads a blank to its own slot or the only child's.
const FORK: LetterSet = LetterSet(0b01);
const ONLY_CHILD: LetterSet = LetterSet(0b10);

/// A set of letters, as one trie numbers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LetterSet(u64);

impl LetterSet {
    pub const EMPTY: Self = Self(0);
    pub const BLANK: Self = Self(FORK.0 | ONLY_CHILD.0);

    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn len(self) -> usize {
        // The baseline x86-64 has no instruction for this, and three look-ups beat the fallback.
        const CHUNK_BITS: u32 = LETTER_BITS.div_ceil(3);
        static ONES: [u8; 1 << CHUNK_BITS] = {
            let mut ones = [0; 1 << CHUNK_BITS];
            let mut chunk = 0;
            while chunk < ones.len() {
                ones[chunk] = chunk.count_ones() as u8;
                chunk += 1;
            }
            ones
        };
        let ones =
            |chunk| usize::from(ONES[(self.0 >> (chunk * CHUNK_BITS)) as usize % ONES.len()]);
        ones(0) + ones(1) + ones(2)
    }

    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.0 & self.0.wrapping_neg();
            self.0 ^= first;
            (first != 0).then_some(Self(first))
        })
    }
}

/// A word of one trie: its length, and its place in alphabetical order among words of that length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(u32);

impl WordId {
    pub fn length(self) -> u8 {
        (self.0 % (1 << LENGTH_BITS)) as u8
    }

    /// A number that no other word of the trie has. It is below [`Trie::index_limit`].
    pub fn index(self) -> usize {
        self.0 as usize
    }

    fn place(self) -> usize {
        (self.0 >> LENGTH_BITS) as usize
    }
}

/// The start of some words, in which one letter may be blank.
#[derive(Debug, Clone, Copy)]
pub struct Prefix(u64);

impl Prefix {
    fn new(letters: LetterSet, word_count: usize, block: usize) -> Self {
        let counts = (block as u64) << WORD_COUNT_BITS | word_count as u64;
        Self(counts << LETTER_BITS | letters.0)
    }

    /// Whether one of the letters continues the prefix.
    pub fn takes(self, letters: LetterSet) -> bool {
        self.0 & letters.0 != 0
    }

    /// The prefix as it is once the blank has been used: only to ask what it takes, not to step.
    pub fn without_blank_if(self, has_blank: bool) -> Self {
        Self(self.0 & !(LetterSet::BLANK.0 * u64::from(has_blank)))
    }

    pub fn is_word(self) -> bool {
        self.word_count() > 0
    }

    fn letters(self) -> LetterSet {
        LetterSet(self.branches().0 & !LetterSet::BLANK.0)
    }

    fn branches(self) -> LetterSet {
        LetterSet(self.0 % (1 << LETTER_BITS))
    }

    fn word_count(self) -> usize {
        (self.0 >> LETTER_BITS) as usize % (1 << WORD_COUNT_BITS)
    }

    fn block(self) -> usize {
        (self.0 >> (u64::BITS - BLOCK_BITS)) as usize
    }
}

/// A word list in the form that move generation walks, one letter at a time.
pub struct Trie {
    /// The root, then a block for each prefix: its blank child if it needs one, its children, and
    /// the ids of the words that it spells.
    slots: Vec<u64>,
    /// The spellings are grouped by length, so that the short words, which every walk finds, lie
    /// close together.
    spellings: [Vec<Letter>; 1 << LENGTH_BITS],
    index_limit: usize,
    alphabet: [LetterSet; entry::LETTERS.len()],
}

impl Trie {
    /// The words must be in alphabetical order. Fails if they mix alphabets, or are more than
    /// about eight times the largest built-in list.
    pub(super) fn new(words: impl Iterator<Item = Word>) -> Option<Self> {
        let mut ids = Vec::new();
        let mut spellings = std::array::from_fn(|_| Vec::new());
        for word in words.filter(|word| !word.is_empty()) {
            let same_length = &mut spellings[word.len()];
            ids.push(WordId(((same_length.len() / word.len()) << LENGTH_BITS | word.len()) as u32));
            same_length.extend_from_slice(word.letters());
        }
        let index_limit = ids.iter().map(|word| word.index() + 1).max().unwrap_or(0);
        let used = spellings.iter().flatten().fold(0_u64, |used, letter| used | 1 << letter.0);
        let first_bit = LetterSet::BLANK.len() as u32;
        if first_bit + used.count_ones() > LETTER_BITS {
            return None;
        }
        // The letters in use get the bits after the blank's, in order. Any other letter gets none.
        let alphabet = std::array::from_fn(|index| {
            let is_used = used >> index & 1;
            let used_before = (used % (1 << index)).count_ones();
            LetterSet(is_used << (first_bit + used_before))
        });

        let mut trie = Self { slots: vec![0], spellings, index_limit, alphabet };
        for parent in trie.add_prefixes(&ids)? {
            let children = parent.letters().each().map(|letter| trie.step(parent, letter));
            trie.slots[parent.block()] = trie.merge(&mut children.collect(), 0).0;
            trie.check_room()?;
        }
        trie.slots.shrink_to_fit();
        trie.spellings.iter_mut().for_each(Vec::shrink_to_fit);
        Some(trie)
    }

    fn check_room(&self) -> Option<()> {
        (self.slots.len() < 1 << BLOCK_BITS).then_some(())
    }

    /// Goes breadth first, so that the short prefixes, which every walk visits, lie close together.
    /// Returns those that still lack their blank child.
    fn add_prefixes(&mut self, words: &[WordId]) -> Option<Vec<Prefix>> {
        let mut forks = Vec::new();
        let mut queue = VecDeque::from([(0, 0, words)]);
        while let Some((slot, depth, words)) = queue.pop_front() {
            let (whole, longer) = words.split_at(words.partition_point(|w| w.length() == depth));
            let next = |word: &WordId| self.spelling(*word)[usize::from(depth)];
            let is_fork = longer.first().map(next) != longer.last().map(next);
            let (mut letters, block) = match longer {
                [] => (LetterSet::EMPTY, self.slots.len()),
                _ if is_fork => (FORK, self.slots.len()),
                _ => (ONLY_CHILD, self.slots.len() - 1),
            };
            for group in longer.chunk_by(|a, b| next(a) == next(b)) {
                queue.push_back((block + letters.len(), depth + 1, group));
                letters = letters.union(self.letter(next(&group[0])));
            }
            self.slots.resize(block + letters.len(), 0);
            self.slots.extend(whole.iter().map(|word| u64::from(word.0)));
            let prefix = Prefix::new(letters, whole.len(), block);
            self.slots[slot] = prefix.0;
            if is_fork {
                forks.push(prefix);
            }
            self.check_room()?;
        }
        Some(forks)
    }

    /// Takes the prefixes from `first` on off the stack, and makes one that matches what any does.
    fn merge(&mut self, stack: &mut Vec<Prefix>, first: usize) -> Prefix {
        let members = first..stack.len();
        let mut merged = stack[first];
        if members.len() > 1 {
            let letters =
                stack[first..].iter().fold(LetterSet::EMPTY, |all, p| all.union(p.letters()));
            let words: Vec<WordId> = stack[first..].iter().flat_map(|&p| self.words(p)).collect();
            merged = Prefix::new(letters, words.len(), self.slots.len());
            self.slots.resize(self.slots.len() + letters.len(), 0);
            self.slots.extend(words.iter().map(|word| u64::from(word.0)));
            for (slot, letter) in (merged.block()..).zip(letters.each()) {
                for member in members.clone() {
                    if stack[member].takes(letter) {
                        stack.push(self.step(stack[member], letter));
                    }
                }
                self.slots[slot] = self.merge(stack, members.end).0;
            }
        }
        stack.truncate(first);
        merged
    }

    /// The set of just this letter. It is empty if no word has the letter.
    pub fn letter(&self, letter: Letter) -> LetterSet {
        self.alphabet[letter.index()]
    }

    pub fn root(&self) -> Prefix {
        Prefix(self.slots[0])
    }

    /// Continues a prefix with one letter, or the blank, that it [takes](Prefix::takes).
    pub fn step(&self, prefix: Prefix, letter: LetterSet) -> Prefix {
        let earlier = LetterSet(prefix.0 & (letter.0 - 1));
        Prefix(self.slots[prefix.block() + earlier.len()])
    }

    /// The words that the prefix spells in full. Only one with a blank can spell several.
    pub fn words(&self, prefix: Prefix) -> impl Iterator<Item = WordId> {
        let first = prefix.block() + prefix.branches().len();
        self.slots[first..first + prefix.word_count()].iter().map(|&slot| WordId(slot as u32))
    }

    pub fn spelling(&self, word: WordId) -> &[Letter] {
        let length = usize::from(word.length());
        &self.spellings[length][word.place() * length..][..length]
    }

    pub fn find(&self, word: &Word) -> Option<WordId> {
        let mut letters = word.letters().iter().map(|&letter| self.letter(letter));
        let step = |prefix: Prefix, letter| prefix.takes(letter).then(|| self.step(prefix, letter));
        self.words(letters.try_fold(self.root(), step)?).next()
    }

    pub fn index_limit(&self) -> usize {
        self.index_limit
    }

    #[cfg(feature = "internals")]
    pub fn size_in_bytes(&self) -> usize {
        size_of_val(&*self.slots) + self.spellings.iter().map(Vec::len).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trie(words: &[&str]) -> Option<Trie> {
        Trie::new(words.iter().map(|word| word.parse().unwrap()))
    }

    #[test]
    fn a_blank_stands_for_any_letter() {
        let trie = trie(&["cat", "cats", "cot", "cub", "cut"]).unwrap();
        let matches = |pattern: &str| -> Vec<String> {
            let set = |c| Letter::from_char(c).map_or(LetterSet::BLANK, |l| trie.letter(l));
            let prefix = pattern.chars().fold(trie.root(), |prefix, c| trie.step(prefix, set(c)));
            let spelled = |word| trie.spelling(word).iter().map(|l| l.to_char()).collect();
            trie.words(prefix).map(spelled).collect()
        };
        assert_eq!(matches("c?t"), ["cat", "cot", "cut"]);
        assert_eq!(matches("c?ts"), ["cats"]);
        assert_eq!(matches("?ub"), ["cub"]);
        assert!(matches("c?").is_empty());
    }

    #[test]
    fn a_list_may_be_empty_but_may_not_mix_alphabets() {
        assert_eq!(trie(&[]).unwrap().find(&"cat".parse().unwrap()), None);
        assert!(trie(&["abcdefghijklmnopqrstuvwxyz", "абвгдежз"]).is_none());
    }
}
