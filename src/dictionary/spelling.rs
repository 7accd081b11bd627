//! Letters and words as the board spells them: lower case, no apostrophe, ё as е.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use unicode_normalization::UnicodeNormalization;

use super::entry;

/// No noun has this many letters.
pub const MAX_WORD_LENGTH: usize = 48;

/// Why some text is not a word or a letter.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SpellingError {
    #[error("{0:?} is not a letter of the alphabet")]
    Stray(char),
    #[error("a word has at most {MAX_WORD_LENGTH} letters")]
    TooLong,
    #[error("expected one letter")]
    NotOneLetter,
}

/// A letter of any of the alphabets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Letter(pub(super) u8);

impl Letter {
    /// Reads a letter in either case.
    pub fn from_char(c: char) -> Option<Self> {
        entry::index(c.to_lowercase().next()?).map(Self)
    }

    pub fn to_char(self) -> char {
        entry::LETTERS[self.index()]
    }

    pub fn to_capital(self) -> char {
        self.to_char().to_uppercase().next().unwrap_or('?')
    }

    /// A number below 62, the same in every language.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl FromStr for Letter {
    type Err = SpellingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<Word>()?.letters() {
            &[letter] => Ok(letter),
            _ => Err(SpellingError::NotOneLetter),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A string of letters, whether or not a dictionary has it.
#[derive(
    Clone,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    SerializeDisplay,
    DeserializeFromStr
)]
pub struct Word(Box<[Letter]>);

impl Word {
    pub fn letters(&self) -> &[Letter] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn from_key(key: &[u8]) -> Self {
        key.iter().copied().map(Letter).collect()
    }

    pub(super) fn key(&self) -> Vec<u8> {
        self.0.iter().map(|letter| letter.0).collect()
    }
}

/// Lower case, composed, and with one form of the apostrophe: how the lists spell a word.
pub(super) fn listed_spelling(text: &str) -> String {
    text.to_lowercase().nfc().map(|c| if is_apostrophe(c) { '\'' } else { c }).collect()
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | 'ʼ' | '‘' | '`')
}

impl FromStr for Word {
    type Err = SpellingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let key = entry::key(&listed_spelling(text)).map_err(SpellingError::Stray)?;
        if key.len() > MAX_WORD_LENGTH {
            return Err(SpellingError::TooLong);
        }
        Ok(Self::from_key(&key))
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        Self(letters.into_iter().collect())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
