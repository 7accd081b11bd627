//! Alphabets, spelling, the word lists and what their words mean. Knows nothing of games.

mod decency;
mod entry;
pub mod files;
mod gentle;
mod glossary;
pub mod keyboard;
mod lang;
mod spelling;
#[cfg(test)]
mod tests;
mod trie;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, OnceLock};

use fst::{IntoStreamer, Streamer};

use glossary::Glossary;
pub use glossary::{Author, Meaning};
pub use lang::{Lang, PerLang};
pub use spelling::{Letter, MAX_WORD_LENGTH, SpellingError, Word, is_apostrophe};
pub use trie::{LetterSet, Prefix, Trie, WordId};

/// Why a word is not in the dictionary, as far as the sources of the list know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Absence {
    Unknown,
    Name,
    Abbreviation,
    Diminutive,
    Slang,
    NotANoun,
    /// A source has it, but no standard dictionary does.
    Nonstandard,
    /// The word is another form of this one, which is the form that a dictionary lists.
    FormOf(String),
}

/// The playable words of one language.
pub struct Dictionary {
    words: fst::Map<Cow<'static, [u8]>>,
    refused: fst::Set<&'static [u8]>,
    /// What the operator has banned.
    banned: BTreeSet<Word>,
    glossary: Glossary,
    start_list: &'static str,
    /// The start words that this dictionary has, out of those in the built-in list.
    start_words: OnceLock<Vec<Word>>,
    /// Shared by the dictionaries that differ only in their meanings.
    trie: Arc<OnceLock<Trie>>,
    /// The common words that do not belong in a classroom, each on a line with its reason.
    unsuitable_list: &'static str,
    gentle: OnceLock<Arc<Dictionary>>,
}

impl std::fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Dictionary({} words)", self.words.len())
    }
}

/// A dictionary is never changed, only replaced, so it equals itself alone.
impl PartialEq for Dictionary {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

macro_rules! embedded {
    ($code:literal) => {
        Dictionary::from_compiled(
            include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".words.fst")),
            include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".refused.fst")),
            include_str!(concat!("../../dictionaries/", $code, "/start.txt")),
            include_str!(concat!("../../dictionaries/", $code, "/meanings.tsv")),
            include_str!(concat!("../../dictionaries/", $code, "/unsuitable.tsv")),
        )
    };
}

static BUILT_IN: LazyLock<PerLang<Arc<Dictionary>>> = LazyLock::new(|| {
    PerLang::from_fn(|lang| {
        Arc::new(match lang {
            Lang::Uk => embedded!("uk"),
            Lang::Ru => embedded!("ru"),
            Lang::En => embedded!("en"),
        })
    })
});

impl Dictionary {
    /// The list that the binary carries.
    pub fn built_in(lang: Lang) -> Arc<Self> {
        Arc::clone(&BUILT_IN[lang])
    }

    fn from_compiled(
        words: &'static [u8],
        refused: &'static [u8],
        start: &'static str,
        meanings: &'static str,
        unsuitable: &'static str,
    ) -> Self {
        Self {
            words: fst::Map::new(Cow::Borrowed(words)).expect("the build script wrote an fst"),
            refused: fst::Set::new(refused).expect("the build script wrote an fst"),
            banned: BTreeSet::new(),
            glossary: Glossary { built_in: meanings, ..Glossary::default() },
            start_list: start,
            unsuitable_list: unsuitable,
            gentle: OnceLock::new(),
            start_words: OnceLock::new(),
            trie: Arc::default(),
        }
    }

    /// A dictionary of just these words, all of them common.
    #[cfg(test)]
    pub fn of(words: &[&str]) -> Self {
        let entries: std::collections::BTreeMap<_, _> = words
            .iter()
            .map(|word| (entry::key(word).unwrap(), entry::value(word, true)))
            .collect();
        let words = fst::Map::from_iter(entries).unwrap().map_data(Cow::Owned).unwrap();
        let refused = BUILT_IN[Lang::En].refused.clone();
        Self {
            words,
            refused,
            banned: BTreeSet::new(),
            glossary: Glossary::default(),
            start_list: "",
            unsuitable_list: "",
            gentle: OnceLock::new(),
            start_words: OnceLock::new(),
            trie: Arc::default(),
        }
    }

    pub fn check(&self, word: &Word) -> Result<(), Absence> {
        if self.contains(word) { Ok(()) } else { Err(self.absence(word)) }
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.words.contains_key(word.key())
    }

    /// Whether most speakers know the word.
    pub fn is_common(&self, word: &Word) -> bool {
        self.words.get(word.key()).is_some_and(|value| value & entry::COMMON != 0)
    }

    /// The word as a dictionary prints it, with its apostrophe or ё.
    pub fn listed(&self, word: &Word) -> String {
        let value = self.words.get(word.key()).unwrap_or(0);
        entry::listed(word.letters().iter().map(|letter| letter.to_char()), value)
    }

    pub fn meaning(&self, word: &Word) -> Option<Meaning<'_>> {
        self.glossary.get(word)
    }

    /// Each playable word that has a meaning, and any other that the operator has explained.
    pub fn meanings(&self) -> impl Iterator<Item = (Word, Meaning<'_>)> {
        let words = BTreeSet::from_iter(self.words().chain(self.glossary.own.keys().cloned()));
        words.into_iter().filter_map(|word| self.meaning(&word).map(|meaning| (word, meaning)))
    }

    /// Every word, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        let mut keys = self.words.keys();
        std::iter::from_fn(move || keys.next().map(Word::from_key))
    }

    /// The common, neutral words of this length that may open a game. An operator's list
    /// that has none of them opens with any word of its own.
    pub fn start_words(&self, length: usize) -> Cow<'_, [Word]> {
        let by_length = self.start_words.get_or_init(|| {
            let listed = self.start_list.lines().filter_map(|word| word.parse().ok());
            let mut words = Vec::from_iter(listed.filter(|word| self.contains(word)));
            words.sort_by_key(Word::len);
            words
        });
        let shorter_than = |length| by_length.partition_point(|word| word.len() < length);
        match &by_length[shorter_than(length)..shorter_than(length + 1)] {
            [] => self.words().filter(|word| word.len() == length).collect(),
            usual => usual.into(),
        }
    }

    /// The search structure, built on first use.
    pub fn trie(&self) -> &Trie {
        self.trie.get_or_init(|| Trie::new(self.words()).expect("a built-in list fits a trie"))
    }

    fn absence(&self, word: &Word) -> Absence {
        let prefix = [word.key(), vec![entry::NOTE]].concat();
        let mut later = self.refused.range().ge(&prefix).into_stream();
        let note = later.next().and_then(|key| key.strip_prefix(&prefix[..])).unwrap_or_default();
        match &*String::from_utf8_lossy(note) {
            "name" => Absence::Name,
            "abbreviation" => Absence::Abbreviation,
            "diminutive" => Absence::Diminutive,
            "slang" => Absence::Slang,
            "not_noun" => Absence::NotANoun,
            "nonstandard" => Absence::Nonstandard,
            note => match note.strip_prefix("form\t") {
                Some(lemma) => Absence::FormOf(lemma.to_owned()),
                None => Absence::Unknown,
            },
        }
    }
}
