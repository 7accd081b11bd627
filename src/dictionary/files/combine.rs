//! Making one word list of the built-in one and the operator's changes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use fst::Streamer;

use super::Words;
use crate::dictionary::{Dictionary, Trie, Word, entry};

/// The words in force, and their search structure.
pub fn combine(
    built_in: &Dictionary,
    list: Option<Words>,
    add: Option<Words>,
    ban: Option<Words>,
) -> io::Result<(fst::Map<Cow<'static, [u8]>>, Trie)> {
    let mut entries = BTreeMap::new();
    if list.is_none() {
        let mut known = built_in.words.stream();
        while let Some((key, value)) = known.next() {
            entries.insert(key.to_vec(), value);
        }
    }
    // In a whole list a new word counts as common, or the easy bots might know none.
    for (words, common) in [(list, true), (add, false)] {
        for (word, listed) in words.into_iter().flatten() {
            let known = built_in.words.get(word.key());
            entries.insert(word.key(), known.unwrap_or(entry::value(&listed, common)));
        }
    }
    for (word, _) in ban.into_iter().flatten() {
        entries.remove(&word.key());
    }
    let trie = Trie::new(entries.keys().map(|key| Word::from_key(key)));
    let too_long = "the list is too long; there is room for several hundred thousand words";
    let trie = trie.ok_or(io::Error::other(too_long))?;
    let words = fst::Map::from_iter(entries).and_then(|words| words.map_data(Cow::Owned));
    Ok((words.map_err(io::Error::other)?, trie))
}
