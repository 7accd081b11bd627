//! When two names count as the same.

use crate::dictionary::is_apostrophe;

/// The form by which names are compared: the same for any case, and for look-alike letters.
pub fn key(text: &str) -> String {
    // Names are compared in capitals, because more capitals look alike: В and B do, while в and b
    // do not.
    let capitals = with_plain_apostrophes(text.trim()).to_uppercase();
    unicode_security::skeleton(&capitals).collect::<String>().to_lowercase()
}

pub fn with_plain_apostrophes(text: &str) -> String {
    text.chars().map(|c| if is_apostrophe(c) { '\'' } else { c }).collect()
}
