//! When two names count as the same.

use crate::dictionary::is_apostrophe;

/// The form by which names are compared: the same for any case, for look-alike letters, and with
/// or without spaces. So a space makes no new name, and can be left out where it is awkward.
pub fn key(text: &str) -> String {
    let joined = String::from_iter(text.split_whitespace());
    // Names are compared in capitals, because more capitals look alike: В and B do, while в and b
    // do not.
    let capitals = with_plain_apostrophes(&joined).to_uppercase();
    unicode_security::skeleton(&capitals).collect::<String>().to_lowercase()
}

pub fn with_plain_apostrophes(text: &str) -> String {
    text.chars().map(|c| if is_apostrophe(c) { '\'' } else { c }).collect()
}
