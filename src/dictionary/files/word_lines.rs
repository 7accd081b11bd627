//! The lines of a list, an add file or a ban file: one word on each.

use super::Mistake;
use crate::dictionary::spelling::listed_spelling;
use crate::dictionary::{Lang, Word};

/// The lines of a file that are not blank, each with its number.
pub fn parse(
    bytes: &[u8],
    lang: Lang,
) -> impl Iterator<Item = (usize, Result<(Word, String), Mistake>)> {
    // A carriage return ends a line by itself too, as some spreadsheets save them.
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
    let lines = lines.flat_map(|(number, line)| {
        line.split(|&byte| byte == b'\r').map(move |line| (number, line))
    });
    lines.filter_map(move |(number, line)| Some((number, parse_line(line, lang).transpose()?)))
}

fn parse_line(line: &[u8], lang: Lang) -> Result<Option<(Word, String)>, Mistake> {
    let line = str::from_utf8(line).map_err(|_| Mistake::Encoding)?;
    let before_comment = line.split('#').next().unwrap_or_default();
    let text = before_comment.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.is_empty() {
        return Ok(None);
    }
    let word = Word::parse(text, lang)?;
    if word.len() < 2 {
        return Err(Mistake::TooShort);
    }
    Ok(Some((word, listed_spelling(text))))
}
