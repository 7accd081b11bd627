//! How many columns text takes.

use std::borrow::Cow;

use unicode_truncate::UnicodeTruncateStr;

use crate::terminal::is_narrow;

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
    // Most text fits, and finding where it could be broken is slow.
    if text.chars().all(is_narrow) && !text.ends_with(' ') && self::width(text) <= width {
        return vec![text.to_owned()];
    }
    let options = textwrap::Options::new(width.max(1).into());
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
