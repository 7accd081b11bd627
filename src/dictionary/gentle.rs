//! The words that the server itself may use at a table for children.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use fst::Streamer;

use super::{Dictionary, entry};

impl Dictionary {
    /// The familiar words of this dictionary, less those that do not belong in a classroom. It is
    /// made on first use.
    pub fn gentle(&self) -> &Self {
        self.gentle.get_or_init(|| {
            Arc::new(Self {
                words: self.gentle_words(),
                refused: self.refused.clone(),
                banned: self.banned.clone(),
                glossary: self.glossary.clone(),
                start_list: self.start_list,
                start_words: OnceLock::new(),
                trie: Arc::default(),
                unsuitable_list: self.unsuitable_list,
                gentle: OnceLock::new(),
            })
        })
    }

    fn gentle_words(&self) -> fst::Map<Cow<'static, [u8]>> {
        let listed = self.unsuitable_list.lines().filter_map(|line| line.split('\t').next());
        let unsuitable: HashSet<_> = listed.filter_map(|word| entry::key(word).ok()).collect();
        let (mut all, mut gentle) = (self.words.stream(), Vec::new());
        while let Some((key, value)) = all.next() {
            if value & entry::COMMON != 0 && !unsuitable.contains(key) {
                gentle.push((key.to_vec(), value));
            }
        }
        let words = fst::Map::from_iter(gentle).and_then(|words| words.map_data(Cow::Owned));
        words.expect("the keys of an fst come in order")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::{Lang, Word};

    #[test]
    fn gentle_words_are_the_familiar_ones_less_each_that_is_labelled() {
        for lang in Lang::ALL {
            let all = Dictionary::built_in(lang);
            let labelled = all.unsuitable_list.lines().map(|line| line.split_once('\t').unwrap().0);
            let labelled: HashSet<Word> = labelled.map(|word| word.parse().unwrap()).collect();
            assert_eq!(labelled.iter().find(|word| !all.is_common(word)), None);
            let fit = all.words().filter(|word| all.is_common(word) && !labelled.contains(word));
            assert!(all.gentle().words().eq(fit));
            assert!((4..=9).all(|length| all.gentle().start_words(length).len() > 10));
        }
    }

    #[test]
    fn drink_and_weapons_are_left_out_and_a_word_keeps_its_spelling_and_meaning() {
        for (lang, left_out, kept) in [
            (Lang::En, "vodka pistol lover coffin", "apple"),
            (Lang::Uk, "горілка бомба коханка труна", "м'яч"),
            (Lang::Ru, "водка пуля лифчик могила", "ёлка"),
        ] {
            let all = Dictionary::built_in(lang);
            for word in left_out.split(' ').map(|word| word.parse().unwrap()) {
                assert!(all.contains(&word) && !all.gentle().contains(&word), "{word}");
            }
            let word = kept.parse().unwrap();
            assert_eq!(all.gentle().listed(&word), kept);
            assert!(all.gentle().meaning(&word).is_some());
        }
    }
}
