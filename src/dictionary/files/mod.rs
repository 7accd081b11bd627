//! An operator's own word files: `LANG.add.txt`, `LANG.ban.txt`, `LANG.list.txt` for a whole list,
//! and `LANG.meanings.tsv`.

mod combine;
pub mod lines;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use super::glossary::Glossary;
use super::spelling::listed_spelling;
use super::{Dictionary, Lang, Word};
use combine::combine;
use lines::{Layout, Mistake, ParsedLine};

/// This is several times the size of the largest built-in list.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// This is more words than a trie has room for, yet few enough to hold in memory until the trie
/// refuses them.
const MAX_WORDS: usize = 1_000_000;

/// Of a file in the wrong encoding, every line is a mistake. Only this many are told.
const MAX_MISTAKES: usize = 10;

/// Words, each with its listed spelling or its meaning.
type Words = BTreeMap<Word, String>;

/// What one of the operator's files is for, which is also a part of its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    List,
    Add,
    Ban,
    Meanings,
}

const PURPOSES: [Purpose; 4] = [Purpose::List, Purpose::Add, Purpose::Ban, Purpose::Meanings];

/// What is wrong with a whole file, or with one of its lines.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("{}:{}: {}", .0.display(), .1, .2)]
    Line(PathBuf, usize, Mistake),
}

/// When each of a language's files was last changed, and how long it is.
pub type Stamp = [Option<(SystemTime, u64)>; PURPOSES.len()];

/// The directory that holds the files. Neither it nor any of them has to exist.
#[derive(Debug, Clone)]
pub struct WordFiles(pub PathBuf);

impl WordFiles {
    pub fn path(&self, lang: Lang, purpose: Purpose) -> PathBuf {
        let extension = if purpose == Purpose::Meanings { "tsv" } else { "txt" };
        self.0.join(format!("{lang}.{purpose}.{extension}"))
    }

    pub fn stamp(&self, lang: Lang) -> Stamp {
        PURPOSES.map(|purpose| {
            let file = fs::metadata(self.path(lang, purpose)).ok()?;
            Some((file.modified().ok()?, file.len()))
        })
    }

    /// Differs whenever what the files hold does, whatever their times say.
    pub fn digest(&self, lang: Lang) -> u64 {
        let mut hasher = DefaultHasher::new();
        for purpose in PURPOSES {
            self.bytes(lang, purpose).map_err(|error| error.kind()).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Loads the files and fails at the first mistake, as a command that checks them needs.
    pub fn load(&self, lang: Lang) -> Result<Arc<Dictionary>, FileError> {
        let (dictionary, mistakes) = self.load_what_reads(lang);
        mistakes.into_iter().next().map_or(Ok(dictionary), Err)
    }

    /// The built-in list or its replacement, with the additions and then without the bans.
    /// A line or a file with a mistake is left out, and is returned beside the list.
    pub fn load_what_reads(&self, lang: Lang) -> (Arc<Dictionary>, Vec<FileError>) {
        let mut mistakes = Vec::new();
        let [mut list, add, ban, meanings] =
            PURPOSES.map(|purpose| self.read(lang, purpose, &mut mistakes));
        if list.as_ref().is_some_and(Words::is_empty) {
            list = None;
            let empty =
                io::Error::other("the list has no words; delete the file to use the built-in one");
            mistakes.push(FileError::File(self.path(lang, Purpose::List), empty));
        }
        let built_in = Dictionary::built_in(lang);
        if [&list, &add, &ban, &meanings].iter().all(|file| file.is_none()) {
            return (built_in, mistakes);
        }
        let own = meanings.into_iter().flatten().collect();
        let mut dictionary = Dictionary {
            words: built_in.words.clone(),
            refused: built_in.refused.clone(),
            banned: ban.iter().flat_map(Words::keys).cloned().collect(),
            glossary: Glossary { own, ..built_in.glossary },
            start_list: built_in.start_list,
            start_words: OnceLock::new(),
            trie: Arc::clone(&built_in.trie),
            unsuitable_list: built_in.unsuitable_list,
            gentle: OnceLock::new(),
        };
        if list.is_some() || add.is_some() || ban.is_some() {
            match combine(&built_in, list, add, ban) {
                Ok((words, trie)) => {
                    dictionary.words = words;
                    dictionary.trie = Arc::new(trie.into());
                }
                Err(error) => mistakes.push(FileError::File(self.0.clone(), error)),
            }
        }
        (Arc::new(dictionary), mistakes)
    }

    pub fn append(&self, lang: Lang, purpose: Purpose, word: &str) -> Result<(), FileError> {
        let path = self.path(lang, purpose);
        let append = || {
            fs::create_dir_all(&self.0)?;
            let mut file = File::options().create(true).append(true).open(&path)?;
            let old = fs::read(&path)?;
            let unfinished_line = lines::decode(&old).ends_with(|last| last != '\n');
            let line_break = if unfinished_line { "\n" } else { "" };
            file.write_all(&encoded_like(
                &old,
                format!("{line_break}{}\n", listed_spelling(word)),
            ))?;
            file.sync_all()
        };
        append().map_err(|error| FileError::File(path.clone(), error))
    }

    fn bytes(&self, lang: Lang, purpose: Purpose) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(lang, purpose))?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(io::Error::other("a word file holds at most 32 MiB"));
        }
        Ok(bytes)
    }

    fn read(&self, lang: Lang, purpose: Purpose, mistakes: &mut Vec<FileError>) -> Option<Words> {
        let path = self.path(lang, purpose);
        let layout =
            if purpose == Purpose::Meanings { Layout::WordAndMeaning } else { Layout::Word };
        let words = self.bytes(lang, purpose).and_then(|bytes| {
            gather(lines::parse(&lines::decode(&bytes), layout, lang), &path, mistakes)
        });
        match words {
            Ok(words) => return Some(words),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => mistakes.push(FileError::File(path, error)),
        }
        None
    }
}

/// Text in the encoding of the file that it is added to. `encoding_rs` does not write UTF-16.
fn encoded_like(file: &[u8], text: String) -> Vec<u8> {
    match file {
        [0xff, 0xfe, ..] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// Takes one line at a time, so that repeats and mistakes cost no memory. The last repeat wins.
fn gather(
    lines: impl Iterator<Item = (usize, ParsedLine)>,
    path: &Path,
    mistakes: &mut Vec<FileError>,
) -> io::Result<Words> {
    let mut words = Words::new();
    for (number, line) in lines {
        match line {
            Ok((word, text)) => _ = words.insert(word, text),
            Err(mistake) if mistakes.len() < MAX_MISTAKES => {
                mistakes.push(FileError::Line(path.to_owned(), number, mistake))
            }
            Err(_) => {}
        }
        if words.len() > MAX_WORDS {
            return Err(io::Error::other("a word file holds at most 1,000,000 different words"));
        }
    }
    Ok(words)
}
