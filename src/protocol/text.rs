//! Text that players supply, in types that cannot hold anything unsafe to show or log.

use std::fmt;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Player, Refusal};
use crate::dictionary::keyboard;
pub use crate::support::plain_text::{is_visible, plain_text};

pub const MAX_CHAT_LENGTH: usize = 200;

/// One line of chat, whose text is already safe to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChatLine {
    pub from: Player,
    text: String,
    /// Said by a spectator, so hidden from the players until the game ends.
    pub from_the_stands: bool,
}

impl ChatLine {
    /// Makes a line of chat, unless nothing of the text would be visible.
    pub fn new(from: Player, text: &str) -> Option<Self> {
        let text = plain_text(text, MAX_CHAT_LENGTH);
        let takes_room = text.chars().any(|c| c != ' ' && !is_combining_mark(c));
        takes_room.then_some(Self { from, text, from_the_stands: false })
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The secret that opens a private table or a guest's seat: 10 characters, about 50 bits.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub const LENGTH: usize = 10;
    /// A field for a code is this long, so that a whole message with the code in it can be pasted.
    pub const MAX_FIELD_CHARS: usize = 300;
    /// The symbols of a code. 0, 1, I, L and O are left out, since they are mistaken for each
    /// other.
    const SYMBOLS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    pub fn random() -> Self {
        let random = || Self::SYMBOLS.choose(&mut rand::rng()).copied().map(char::from);
        Self(std::iter::from_fn(random).take(Self::LENGTH).collect())
    }

    /// Reads a code as people pass it on: in any case, with spaces or dashes.
    pub fn read(text: &str) -> Self {
        Self(text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase())
    }

    /// Finds the code in whatever was pasted: the code alone, the line or the link that holds it,
    /// or a whole message around one of those.
    pub fn find(text: &str) -> Self {
        let text = text.to_ascii_uppercase();
        let words = Vec::from_iter(text.split(|c: char| !c.is_ascii_alphanumeric()));
        let after_commands = || words.rsplit(|word| matches!(*word, "JOIN" | "RESUME"));
        let leading_code = |words: &[&str]| {
            let mut code = String::new();
            for word in words {
                code += word;
                if code.len() >= Self::LENGTH {
                    break;
                }
            }
            Some(Self(code)).filter(Self::is_well_formed)
        };
        let found = after_commands().find_map(leading_code);
        found.unwrap_or_else(|| Self(after_commands().next().unwrap_or_default().concat()))
    }

    /// Finds a whole code in what was put into a field, even on a Cyrillic keyboard layout.
    pub fn from_field(text: &str) -> Option<Self> {
        let code = Self::find(&String::from_iter(text.chars().map(keyboard::latin)));
        (code.0.len() == Self::LENGTH).then_some(code)
    }

    fn is_well_formed(&self) -> bool {
        self.0.len() == Self::LENGTH && self.0.bytes().all(|symbol| Self::SYMBOLS.contains(&symbol))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(…)")
    }
}

/// A password as it was typed. It is wrapped so that it cannot reach a log by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    pub const LENGTHS: std::ops::RangeInclusive<usize> = 8..=128;

    /// The text is put in Unicode's composed form, so that a password typed on one system matches
    /// on another.
    pub fn new(text: &str) -> Self {
        Self(text.nfc().collect())
    }

    /// Refuses a new password that is too short or too long.
    pub fn check_length(&self) -> Result<(), Refusal> {
        Self::LENGTHS.contains(&self.0.chars().count()).then_some(()).ok_or(Refusal::PasswordLength)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(…)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_would_look_blank_is_no_line() {
        for text in [
            "\u{3164}",
            "\u{2800} \u{2800}",
            "\u{115f}\u{1160}",
            "\u{ffa0}",
            "\u{301}",
            "\u{e0100}\u{3000}",
        ] {
            assert_eq!(ChatLine::new(crate::protocol::testing::player(1), text), None, "{text:?}");
        }
    }

    #[test]
    fn a_code_is_found_in_whatever_was_pasted() {
        for text in [
            "abcde fghjk",
            " ABCDE-FGHJK.",
            "ssh -t -p 2222 join.example.org join ABCDEFGHJK",
            "Зіграймо? `ssh -t host JOIN abcde fghjk` 5 min, join me!",
            "https://example.org/join/ABCDEFGHJK?lang=uk",
            "ssh -t host resume ABCDEFGHJK\n",
        ] {
            assert_eq!(Code::find(text).reveal(), "ABCDEFGHJK", "{text}");
        }
        assert_eq!(Code::find("ssh -t host join ABC").reveal(), "ABC");
    }

    #[test]
    fn a_code_is_read_in_any_case_and_secrets_never_print() {
        let code = Code::random();
        assert_eq!(Code::read(&format!(" {}-", code.reveal().to_lowercase())), code);
        assert_eq!(format!("{code:?} {:?}", Password::new("hunter22")), "Code(…) Password(…)");
    }
}
