//! Which names are allowed, and when two are the same.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

use crate::dictionary::Letter;
use crate::protocol::{NAME_LENGTHS, Refusal};
use crate::store::players::Name;

/// Names that would pass for the server, and user names that say nothing about a person.
const RESERVED: &[&str] = &[
    "admin",
    "administrator",
    "anonymous",
    "balda",
    "bot",
    "debian",
    "deleted",
    "ec2-user",
    "git",
    "guest",
    "moderator",
    "nobody",
    "operator",
    "pi",
    "play",
    "root",
    "server",
    "ssh",
    "system",
    "test",
    "ubuntu",
    "user",
    "адмін",
    "админ",
    "балда",
    "бот",
    "гість",
    "гость",
    "модератор",
    "сервер",
];

const MADE_UP: &[&str] = &[
    "badger", "beaver", "crane", "falcon", "fox", "hare", "heron", "lynx", "otter", "owl", "stork",
];
const MADE_UP_NUMBERS: RangeInclusive<u32> = 100..=9999;

/// The form by which names are compared: the same for any case, and for look-alike letters.
pub fn key(text: &str) -> String {
    // Capitals, because more of them look alike: В and B do, while в and b do not.
    unicode_security::skeleton(&text.trim().to_uppercase()).collect::<String>().to_lowercase()
}

pub fn parse(text: &str) -> Result<Name, Refusal> {
    let shown: String = text.trim().nfc().collect();
    let is_letter = |c: char| c.to_lowercase().count() == 1 && Letter::from_char(c).is_some();
    let is_plain = |c: char| is_letter(c) || c.is_ascii_digit();
    if !NAME_LENGTHS.contains(&shown.chars().count()) {
        return Err(Refusal::NameLength);
    }
    if !shown.starts_with(is_plain) || !shown.chars().all(|c| is_plain(c) || "_-.".contains(c)) {
        return Err(Refusal::NameCharacters);
    }
    let name = Name { key: key(&shown), shown };
    if RESERVED.iter().any(|reserved| key(reserved) == name.key) {
        return Err(Refusal::NameTaken);
    }
    Ok(name)
}

pub fn made_up() -> Name {
    let mut rng = rand::rng();
    let animal = MADE_UP.choose(&mut rng).unwrap_or(&"");
    let shown = format!("{animal}{}", rng.random_range(MADE_UP_NUMBERS));
    Name { key: key(&shown), shown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_look_alike_letters_make_no_new_name() {
        for (one, other) in [
            ("Olena", "oLENA"),
            ("olena", "оlеnа"),
            ("BOBA", "вова"),
            ("max", "МАХ"),
            ("ivan", "іvan"),
            ("lena", "Iena"),
            ("b0b", "bob"),
            ("yura", "уura"),
            ("йода", "и\u{306}ода"),
        ] {
            assert_eq!(key(one), key(other), "{one} and {other}");
        }
        assert_ne!(key("олена"), key("olena"));
    }

    #[test]
    fn a_name_is_short_plain_and_not_the_servers() {
        assert_eq!(parse(" Ґалаґан_7 ").unwrap().shown, "Ґалаґан_7");
        assert_eq!(parse("a"), Err(Refusal::NameLength));
        assert_eq!(parse(&"a".repeat(17)), Err(Refusal::NameLength));
        for text in ["a b", "a\x1b[m", "a\u{202e}b", "--json", "界界", "bot:club"] {
            assert_eq!(parse(text), Err(Refusal::NameCharacters), "{text}");
        }
        assert_eq!(parse("Аdmin"), Err(Refusal::NameTaken));
        assert!(parse(&made_up().shown).is_ok());
    }
}
