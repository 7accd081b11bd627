//! Keyboard layouts, so that the wrong one never gets in the way.

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::{Lang, Letter, MAX_WORD_LENGTH, SpellingError, Word, is_apostrophe};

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

// Letters that look the same, in the same order.
const LATIN_LOOK_ALIKES: &str = "aceiïopxyëkABCEHIÏKMOPTXYË";
const CYRILLIC_LOOK_ALIKES: &str = "асеіїорхуёкАВСЕНІЇКМОРТХУЁ";

/// The letter of a language that a character of the other script looks like.
fn look_alike(c: char, lang: Lang) -> Option<Letter> {
    let mut pairs = LATIN_LOOK_ALIKES.chars().zip(CYRILLIC_LOOK_ALIKES.chars());
    let (latin, cyrillic) = pairs.find(|&(latin, cyrillic)| c == latin || c == cyrillic)?;
    Letter::from_char(if lang.is_cyrillic() { cyrillic } else { latin })
        .filter(|&letter| lang.has(letter))
}

fn is_cyrillic(c: char) -> bool {
    !c.is_ascii() && c.script() == Script::Cyrillic
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_apostrophe(c)
}

fn is_foreign(c: char, lang: Lang) -> bool {
    is_letter(c) && is_cyrillic(c) != lang.is_cyrillic()
}

/// Whether a text has letters of the language's script, and besides them only look-alikes.
fn is_read_by_looks(text: &str, lang: Lang) -> bool {
    text.nfc().any(|c| is_letter(c) && !is_foreign(c, lang))
        && text.nfc().filter(|&c| is_foreign(c, lang)).all(|c| look_alike(c, lang).is_some())
}

impl Word {
    /// Reads a word from a field, where a look-alike, such as the Latin i in `кiт`, is no mistake.
    pub fn parse_typed(text: &str, lang: Lang) -> Result<Self, SpellingError> {
        if !is_read_by_looks(text, lang) {
            return Self::parse(text, lang);
        }
        let meant =
            |c| look_alike(c, lang).filter(|_| is_foreign(c, lang)).map_or(c, Letter::to_char);
        Self::parse(&String::from_iter(text.nfc().map(meant)), lang)
    }
}

/// The keys of a word being typed. What a key means can depend on those after it.
#[derive(Debug, Clone, Default)]
pub struct Typist {
    keys: String,
}

impl Typist {
    /// A typist on which these keys have been pressed.
    pub fn of(keys: &str) -> Self {
        let mut typist = Self::default();
        for key in keys.chars() {
            typist.press(key);
        }
        typist
    }

    pub fn press(&mut self, c: char) {
        if self.keys.chars().count() < 2 * MAX_WORD_LENGTH {
            self.keys.push(c);
        }
    }

    /// Takes back the last letter, with any keys after it that gave none.
    pub fn erase(&mut self, lang: Lang) {
        let before = self.letters(lang).len();
        while self.keys.pop().is_some() && self.letters(lang).len() >= before {}
    }

    /// The letters that the keys stand for. Keys of the other script are read by their place on the
    /// keyboard. If they stand among letters of the right script, they are read by their looks
    /// instead, as the Latin i in `кiт` is.
    pub fn letters(&self, lang: Lang) -> Vec<Letter> {
        // Nearly always the layout is the right one, and there is nothing to work out.
        let own = |c| Letter::from_char(c).filter(|&it| it.to_char() == c && lang.has(it));
        if let Some(letters) = self.keys.chars().take(MAX_WORD_LENGTH).map(own).collect() {
            return letters;
        }
        let by_looks = is_read_by_looks(&self.keys, lang);
        let layout = match lang {
            Lang::Uk => UKRAINIAN,
            Lang::Ru => RUSSIAN,
            Lang::En => LATIN,
        };
        let mut on_cyrillic_layout = false;
        let mut letters = Vec::new();
        for c in self.keys.nfc() {
            if is_letter(c) {
                on_cyrillic_layout = by_looks || is_cyrillic(c);
            } else if on_cyrillic_layout {
                // In that case `'`, `,` and `.` are punctuation, and not the keys of є, б and ю.
                continue;
            }
            letters.extend(if by_looks && is_foreign(c, lang) {
                look_alike(c, lang)
            } else {
                on_layout(layout, c).and_then(Letter::from_char).filter(|&letter| lang.has(letter))
            });
        }
        letters.truncate(MAX_WORD_LENGTH);
        letters
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str, lang: Lang) -> String {
        Typist::of(keys).letters(lang).into_iter().map(Letter::to_char).collect()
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
    fn a_look_alike_among_letters_of_the_right_script_is_the_letter_that_it_looks_like() {
        for (keys, lang, word) in [
            ("кiт", Lang::Uk, "кіт"),
            ("iм'я", Lang::Uk, "імя"),
            ("ïжак", Lang::Uk, "їжак"),
            ("краi\u{308}на", Lang::Uk, "країна"),
            ("Moлoко", Lang::Ru, "молоко"),
            ("cаt", Lang::En, "cat"),
            ("cop", Lang::Ru, "сщз"),
        ] {
            assert_eq!(typed(keys, lang), word, "{keys}");
        }
    }

    #[test]
    fn a_hotkey_is_the_same_key_on_all_three_layouts() {
        assert_eq!(['s', 'S', 'і', 'Ы'].map(latin), ['s'; 4]);
    }
}
