//! The lines of an operator's `LANG.meanings.tsv`: a word, a tab and its meaning.

use super::files::Mistake;
use super::{Lang, Word};
use crate::support::plain_text::plain_text;

/// Two lines of a narrow terminal.
pub const MAX_MEANING_LENGTH: usize = 160;

/// What people call the two columns. Such a line is skipped, or "word" would be given that meaning.
const HEADINGS: [[&str; 2]; 4] =
    [["word", "meaning"], ["word", "definition"], ["слово", "значення"], ["слово", "значение"]];

/// A word with its meaning, or what is wrong with their line.
type ParsedLine = Result<(Word, String), Mistake>;

/// This follows a byte order mark, since spreadsheets save columns with tabs as UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n")
}

/// The lines of a decoded file that are not blank, comments or headings, each with its number.
pub fn parse(text: &str, lang: Lang) -> impl Iterator<Item = (usize, ParsedLine)> {
    let lines = (1..).zip(text.split(['\n', '\r']));
    lines.filter_map(move |(number, line)| Some((number, parse_line(line, lang).transpose()?)))
}

fn parse_line(line: &str, lang: Lang) -> Result<Option<(Word, String)>, Mistake> {
    // One column and one character too many are enough to tell that a line has too many.
    let columns = line.split('\t').map(|text| plain_text(&unquoted(text), MAX_MEANING_LENGTH + 1));
    let columns = Vec::from_iter(columns.filter(|text| !text.is_empty()).take(3));
    match &columns[..] {
        [] => Ok(None),
        [first, ..] if first.starts_with('#') => Ok(None),
        _ if line.contains([char::REPLACEMENT_CHARACTER, '\0']) => Err(Mistake::Encoding),
        [word, meaning] if is_heading(word, meaning) => Ok(None),
        [word, meaning] => match Word::parse(word, lang)? {
            word if word.len() < 2 => Err(Mistake::TooShort),
            _ if meaning.chars().count() > MAX_MEANING_LENGTH => Err(Mistake::LongMeaning),
            word => Ok(Some((word, meaning.clone()))),
        },
        _ => Err(Mistake::Columns),
    }
}

fn is_heading(word: &str, meaning: &str) -> bool {
    HEADINGS.contains(&[&word.to_lowercase(), &meaning.to_lowercase()])
}

/// A spreadsheet puts a column in quotes, and doubles the quotes inside it.
fn unquoted(column: &str) -> String {
    match column.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => inside.replace("\"\"", "\""),
        _ => column.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<String> {
        let shown = |(number, line)| match line {
            Ok((word, meaning)) => format!("{word}={meaning}"),
            Err(mistake) => format!("{number}: {mistake:?}"),
        };
        parse(&decode(bytes), Lang::Uk).map(shown).collect()
    }

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one() {
        let saved = "\u{feff}Слово\tЗначення\r\n# мої\r\n\t\t\r\n М’ЯЧ \t\t\"куля, \"\"№ 5\"\"\"\t\rи\u{306}од\t\"а\" #53 \"б\" ";
        let wide = Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [saved.as_bytes(), &wide] {
            assert_eq!(read(bytes), ["мяч=куля, \"№ 5\"", "йод=\"а\" #53 \"б\""]);
        }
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
