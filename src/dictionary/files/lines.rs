//! The lines of an operator's files: a word on each, or a word, a tab and its meaning.

use std::borrow::Cow;

use crate::dictionary::spelling::listed_spelling;
use crate::dictionary::{Lang, SpellingError, Word};
use crate::support::plain_text::plain_text;

/// This many characters fill two lines of a narrow terminal.
pub const MAX_MEANING_LENGTH: usize = 160;

/// What people call the two columns. Such a line is skipped, or "word" would be given that meaning.
const HEADINGS: [[&str; 2]; 4] =
    [["word", "meaning"], ["word", "definition"], ["слово", "значення"], ["слово", "значение"]];

/// Why a line is left out.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("the file is not UTF-8; save it as UTF-8")]
    Encoding,
    #[error("{0}; a line holds one word")]
    Spelling(#[from] SpellingError),
    #[error("a word has at least two letters")]
    TooShort,
    #[error("a line holds a word, a tab and a meaning")]
    Columns,
    #[error("a meaning has at most {MAX_MEANING_LENGTH} characters")]
    LongMeaning,
}

/// What each line of a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Word,
    WordAndMeaning,
}

/// A word with its listed spelling or its meaning, or what is wrong with the line.
pub type ParsedLine = Result<(Word, String), Mistake>;

/// Reads UTF-8, or UTF-16 that has a byte order mark, which is how spreadsheets save text.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines of a decoded file that are not blank, comments or headings, each with its number.
pub fn parse(text: &str, layout: Layout, lang: Lang) -> impl Iterator<Item = (usize, ParsedLine)> {
    // A carriage return ends a line by itself too, as some spreadsheets save them.
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    lines.filter_map(move |(number, line)| {
        Some((number, parse_line(line, layout, lang).transpose()?))
    })
}

fn parse_line(line: &str, layout: Layout, lang: Lang) -> Result<Option<(Word, String)>, Mistake> {
    // A meaning may have a `#` in it, so there only a whole line can be a comment.
    let line = match layout {
        Layout::Word => line.split('#').next().unwrap_or_default(),
        Layout::WordAndMeaning => line,
    };
    let columns = line.split('\t').map(|column| match layout {
        Layout::Word => unquoted(column),
        // One character too many is enough to tell that a meaning is too long.
        Layout::WordAndMeaning => plain_text(&unquoted(column), MAX_MEANING_LENGTH + 1).into(),
    });
    let columns = Vec::from_iter(columns.filter(|text| !text.is_empty()).take(3));
    let (word, text) = match (layout, &columns[..]) {
        (_, []) => return Ok(None),
        (_, [first, ..]) if first.starts_with('#') => return Ok(None),
        _ if line.contains([char::REPLACEMENT_CHARACTER, '\0']) => return Err(Mistake::Encoding),
        (Layout::Word, [word]) => (Word::parse(word, lang)?, listed_spelling(word)),
        (Layout::Word, _) => return Err(SpellingError::Stray('\t').into()),
        (_, [word, meaning]) if is_heading(word, meaning) => return Ok(None),
        (_, [word, meaning]) if !word.contains(' ') => {
            (Word::parse(word, lang)?, meaning.to_string())
        }
        _ => return Err(Mistake::Columns),
    };
    if word.len() < 2 {
        Err(Mistake::TooShort)
    } else if layout == Layout::WordAndMeaning && text.chars().count() > MAX_MEANING_LENGTH {
        Err(Mistake::LongMeaning)
    } else {
        Ok(Some((word, text)))
    }
}

fn is_heading(word: &str, meaning: &str) -> bool {
    HEADINGS.contains(&[&word.to_lowercase(), &meaning.to_lowercase()])
}

/// A column without the quotes that a spreadsheet has put on it. Each column is read alone, so
/// that a quote which someone has left open cannot swallow the lines after it.
fn unquoted(column: &str) -> Cow<'_, str> {
    // Files that were joined have byte order marks in the middle.
    let column = column.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if !column.starts_with('"') {
        return column.into();
    }
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(column.as_bytes());
    // A spreadsheet adds two quotes and doubles the others. Any other quotes are a person's own.
    let is_from_a_spreadsheet =
        |text: &&str| text.len() + 2 + text.matches('"').count() == column.len();
    let read = reader.headers().ok().and_then(|record| record.get(0));
    read.filter(is_from_a_spreadsheet).map_or(column.into(), |text| text.trim().to_owned().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<String> {
        let shown = |(number, line)| match line {
            Ok((word, meaning)) => format!("{word}={meaning}"),
            Err(mistake) => format!("{number}: {mistake:?}"),
        };
        parse(&decode(bytes), Layout::WordAndMeaning, Lang::Uk).map(shown).collect()
    }

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one() {
        let saved = "\u{feff}Слово\tЗначення\r\n# мої\r\n\t\t\r\n \
                     М’ЯЧ \t\t\"куля, \"\"№ 5\"\"\"\t\rи\u{306}од\t\"а\" #53 \"б\" ";
        let wide = Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [saved.as_bytes(), &wide] {
            assert_eq!(read(bytes), ["мяч=куля, \"№ 5\"", "йод=\"а\" #53 \"б\""]);
        }
    }

    #[test]
    fn a_quote_that_is_left_open_is_text_and_ends_with_its_line() {
        let text = "кіт\t\"звір\n\"кит\"\t\"риба\"\n";
        assert_eq!(read(text.as_bytes()), ["кіт=\"звір", "кит=риба"]);
    }

    #[test]
    fn a_meaning_stays_text() {
        let hostile = "кіт\tзвір\x1b[2J\u{202e}\u{9b}\x07 { $name }";
        assert_eq!(read(hostile.as_bytes()), ["кіт=звір[2J { $name }"]);
    }

    #[test]
    fn each_bad_line_has_its_number_and_cause() {
        let long = "я".repeat(MAX_MEANING_LENGTH + 1);
        let text = format!(
            "кіт звір\r\nкіт\t\rкіт\tа\tб\n\nсыр\tїжа\nя\tлітера\nкіт\t{long}\nкит\tзвір\n"
        );
        let expected = [
            "1: Columns",
            "2: Columns",
            "3: Columns",
            "5: Spelling(Stray('ы'))",
            "6: TooShort",
            "7: LongMeaning",
            "кит=звір",
            "9: Encoding",
        ];
        assert_eq!(read(&[text.as_bytes(), b"\xea\xb3\xf2\t\xe7"].concat()), expected);
    }
}
