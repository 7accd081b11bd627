//! The languages and their alphabets.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::{Letter, SpellingError, Word};

/// A language, of the words in a game or of the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(clap::ValueEnum, strum::Display, strum::EnumCount, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    Uk,
    Ru,
    En,
}

impl Lang {
    /// In the order of the variants, which [`PerLang`] relies on.
    pub const ALL: [Self; Self::COUNT] = [Self::Uk, Self::Ru, Self::En];

    /// The letters that a cell can hold, in alphabetical order.
    pub fn alphabet(self) -> impl Iterator<Item = Letter> {
        self.letters().chars().filter_map(Letter::from_char)
    }

    pub fn letter_count(self) -> usize {
        self.letters().chars().count()
    }

    pub fn has(self, letter: Letter) -> bool {
        self.letters().contains(letter.to_char())
    }

    pub fn is_cyrillic(self) -> bool {
        match self {
            Self::Uk | Self::Ru => true,
            Self::En => false,
        }
    }

    /// The language of a locale name such as `uk_UA.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['_', '-', '.', '@']).next()?.parse().ok()
    }

    fn letters(self) -> &'static str {
        match self {
            Self::Uk => "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
            Self::Ru => "абвгдежзийклмнопрстуфхцчшщъыьэюя",
            Self::En => "abcdefghijklmnopqrstuvwxyz",
        }
    }
}

impl Word {
    /// Reads a word as people write it, holding it to one language's alphabet.
    pub fn parse(text: &str, lang: Lang) -> Result<Self, SpellingError> {
        let word: Self = text.parse()?;
        match word.letters().iter().find(|&&letter| !lang.has(letter)) {
            Some(stray) => Err(SpellingError::Stray(stray.to_char())),
            None => Ok(word),
        }
    }
}

/// One value for each language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerLang<T>([T; Lang::ALL.len()]);

impl<T> PerLang<T> {
    pub fn from_fn(value: impl FnMut(Lang) -> T) -> Self {
        Self(Lang::ALL.map(value))
    }
}

impl<T> Index<Lang> for PerLang<T> {
    type Output = T;

    fn index(&self, lang: Lang) -> &T {
        &self.0[lang as usize]
    }
}

impl<T> IndexMut<Lang> for PerLang<T> {
    fn index_mut(&mut self, lang: Lang) -> &mut T {
        &mut self.0[lang as usize]
    }
}
