//! Looking a word up, and what players have reported about words.

use crate::dictionary::{Absence, Author, Dictionary, Lang, Word};

/// All that the server knows about one word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Definition {
    pub lang: Lang,
    pub word: Word,
    /// As a dictionary prints it, with its apostrophe or ё.
    pub listed: String,
    /// Why it cannot be played, if it cannot.
    pub absence: Option<Absence>,
    pub meaning: Option<(String, Author)>,
}

impl Definition {
    pub fn of(word: Word, lang: Lang, dictionary: &Dictionary) -> Self {
        Self {
            lang,
            listed: dictionary.listed(&word),
            absence: dictionary.check(&word).err(),
            meaning: dictionary.meaning(&word).map(|found| (found.text.to_owned(), found.source)),
            word,
        }
    }
}

/// What a report says is wrong. The numbers are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::FromRepr)]
#[repr(u8)]
pub enum WordFault {
    #[strum(to_string = "no word")]
    NoWord = 0,
    #[strum(to_string = "missing")]
    Missing = 1,
    /// The meaning is wrong, or there is none.
    #[strum(to_string = "meaning")]
    Meaning = 2,
}

/// One line of the operator's list of reports.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReportedWord {
    pub lang: Lang,
    pub word: Word,
    pub fault: WordFault,
}
