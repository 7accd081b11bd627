//! What words mean. The built-in meanings are model-written, and an operator's own come first.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::Word;

/// Who wrote a meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Author {
    #[serde(rename = "model-written")]
    BuiltIn,
    Operator,
}

/// What a word means, and who says so.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meaning<'a> {
    pub text: &'a str,
    pub source: Author,
}

/// The meanings of one language's words.
#[derive(Clone, Default)]
pub struct Glossary {
    /// Sorted lines of a word, a tab and a meaning. They are searched where they lie in the
    /// binary, so they cost nothing at the start and no memory until they are read.
    pub built_in: &'static str,
    pub own: HashMap<Word, String>,
}

impl Glossary {
    pub fn get(&self, word: &Word) -> Option<Meaning<'_>> {
        match self.own.get(word) {
            Some(text) => Some(Meaning { text, source: Author::Operator }),
            None => search(self.built_in, &word.to_string())
                .map(|text| Meaning { text, source: Author::BuiltIn }),
        }
    }
}

/// A binary search over lines.
fn search<'a>(mut lines: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let before_middle = &lines.as_bytes()[..lines.len() / 2];
        let start = before_middle.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (line, later) = lines[start..].split_once('\n')?;
        let (word, meaning) = line.split_once('\t')?;
        lines = match wanted.cmp(word) {
            Ordering::Equal => return Some(meaning.trim_end()),
            Ordering::Less => &lines[..start],
            Ordering::Greater => later,
        };
    }
}
