//! Keyboard layouts, so that the wrong one never gets in the way.

use crate::dictionary::{Lang, Letter, is_apostrophe};

// The same keys, in the same order, on each layout.
const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`\\";
const LATIN_SHIFTED: &str = "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~|";
const UKRAINIAN: &str = "йцукенгшщзхїфівапролджєячсмитьбю'ґ";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбюё\\";

fn on_layout(layout: &str, c: char) -> Option<char> {
    let lower = c.to_lowercase().next()?;
    let position = |keys: &str, c| keys.chars().position(|key| key == c);
    let key = position(LATIN, c)
        .or_else(|| position(LATIN_SHIFTED, c))
        .or_else(|| position(UKRAINIAN, lower))
        .or_else(|| position(RUSSIAN, lower))?;
    layout.chars().nth(key)
}

/// The unshifted Latin character on the same key.
pub fn latin(c: char) -> char {
    on_layout(LATIN, c).unwrap_or(c)
}

/// Turns keys into the letters of one alphabet.
#[derive(Debug, Clone, Copy, Default)]
pub struct Typist {
    /// On a Cyrillic layout `'`, `,` and `.` are what they look like, and not є, б and ю.
    cyrillic_layout: bool,
}

impl Typist {
    pub fn letter(&mut self, c: char, lang: Lang) -> Option<Letter> {
        if Letter::from_char(c).is_some() {
            self.cyrillic_layout = !c.is_ascii();
        } else if self.cyrillic_layout && (is_apostrophe(c) || c.is_ascii_punctuation()) {
            return None;
        }
        let layout = match lang {
            Lang::Uk => UKRAINIAN,
            Lang::Ru => RUSSIAN,
            Lang::En => LATIN,
        };
        Letter::from_char(on_layout(layout, c)?).filter(|&letter| lang.has(letter))
    }

    /// A word starts with no apostrophe, so its first key may be from another layout.
    pub fn start_word(&mut self) {
        self.cyrillic_layout = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str, lang: Lang) -> String {
        let mut typist = Typist::default();
        keys.chars().filter_map(|c| typist.letter(c, lang)).map(Letter::to_char).collect()
    }

    #[test]
    fn a_key_gives_the_letter_at_its_place_on_the_layout_of_the_game() {
        assert_eq!(typed("ghbdsn", Lang::Uk), "привіт");
        assert_eq!(typed("'\\],.{", Lang::Uk), "єґїбюх");
        assert_eq!(typed("GHBDTN`", Lang::Ru), "привете");
        assert_eq!(typed("цЩквы", Lang::En), "words");
        assert_eq!(typed("ыэъ", Lang::Uk), "ієї");
        assert_eq!(typed("ієїґ", Lang::Ru), "ыэъ");
    }

    #[test]
    fn an_apostrophe_takes_no_cell_on_any_layout() {
        for keys in ["м'яч", "м’яч", "мʼяч", "мёяч", "v`zx"] {
            assert_eq!(typed(keys, Lang::Uk), "мяч", "{keys}");
        }
    }

    #[test]
    fn a_hotkey_is_the_same_key_on_all_three_layouts() {
        assert_eq!(['s', 'S', 'і', 'Ы'].map(latin), ['s'; 4]);
    }
}
