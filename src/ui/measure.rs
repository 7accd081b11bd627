//! How many columns text takes.

use std::borrow::Cow;

use unicode_truncate::UnicodeTruncateStr;

/// Whether a character takes one column on every terminal, and joins with no neighbour.
pub fn is_narrow(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{ae}'..='\u{24f}' | '\u{400}'..='\u{482}' | '\u{48a}'..='\u{52f}'
        | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{25cf}')
}

pub fn width(text: &str) -> u16 {
    let narrow = text.chars().try_fold(0, |count, c| is_narrow(c).then_some(count + 1));
    let width = narrow.unwrap_or_else(|| unicode_width::UnicodeWidthStr::width(text));
    u16::try_from(width).unwrap_or(u16::MAX)
}

/// The text or, if it is too wide, its beginning and a `…`.
pub fn shortened(text: &str, most: u16) -> Cow<'_, str> {
    if width(text) <= most {
        return text.into();
    }
    format!("{}…", text.unicode_truncate(usize::from(most.saturating_sub(1))).0).into()
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1).into());
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;
    use unicode_width::UnicodeWidthStr;

    use super::*;

    #[test]
    fn a_narrow_character_is_one_column_and_one_grapheme_wherever_it_stands() {
        for c in ('\0'..'\u{3000}').filter(|&c| is_narrow(c)) {
            let text = format!("a{c}{c}a");
            assert_eq!((text.width(), text.graphemes(true).count()), (4, 4), "{c:?}");
        }
    }
}
