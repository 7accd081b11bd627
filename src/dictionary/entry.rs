//! How a word is laid out in an fst. The build script compiles this file too.
//!
//! A key is the board spelling, one byte a letter. A value holds what the board leaves out
//! (apostrophes and the dots of ё) and whether the word is common.

/// The letters of all alphabets, in an order that agrees with each. They fit one `u64` mask.
pub const LETTERS: [char; 62] = [
    'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'q', 'r', 's',
    't', 'u', 'v', 'w', 'x', 'y', 'z', 'а', 'б', 'в', 'г', 'ґ', 'д', 'е', 'є', 'ж', 'з', 'и', 'і',
    'ї', 'й', 'к', 'л', 'м', 'н', 'о', 'п', 'р', 'с', 'т', 'у', 'ф', 'х', 'ц', 'ч', 'ш', 'щ', 'ъ',
    'ы', 'ь', 'э', 'ю', 'я',
];

/// Stands between a refused word and the note on it.
pub const NOTE: u8 = 0xff;

/// Set in the value of a common word.
pub const COMMON: u64 = 1;

pub fn index(letter: char) -> Option<u8> {
    let letter = if letter == 'ё' { 'е' } else { letter };
    (0..).zip(LETTERS).find(|&(_, known)| known == letter).map(|(index, _)| index)
}

/// The key of a word in listed spelling, or the first character that is no letter.
pub fn key(listed: &str) -> Result<Vec<u8>, char> {
    listed.chars().filter(|&c| c != '\'').map(|c| index(c).ok_or(c)).collect()
}

pub fn value(listed: &str, common: bool) -> u64 {
    let mut value = if common { COMMON } else { 0 };
    let mut position = 0;
    for c in listed.chars() {
        match c {
            '\'' => value |= apostrophe_before(position),
            'ё' => value |= dots_on(position),
            _ => {}
        }
        if c != '\'' {
            position += 1;
        }
    }
    value
}

/// The listed spelling of a word, from its board spelling and its value.
pub fn listed(letters: impl Iterator<Item = char>, value: u64) -> String {
    let mut text = String::new();
    for (position, letter) in (0..).zip(letters) {
        if value & apostrophe_before(position) != 0 {
            text.push('\'');
        }
        text.push(if value & dots_on(position) == 0 { letter } else { 'ё' });
    }
    text
}

// Marks past the 31st letter are dropped; that changes how a word is listed, not how it plays.
fn apostrophe_before(position: u32) -> u64 {
    2_u64.checked_shl(2 * position).unwrap_or(0)
}

fn dots_on(position: u32) -> u64 {
    4_u64.checked_shl(2 * position).unwrap_or(0)
}
