//! An operator's own word files: `LANG.add.txt`, `LANG.ban.txt`, `LANG.list.txt` for a whole list,
//! and `LANG.meanings.tsv`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use fst::Streamer;

use super::glossary::Glossary;
use super::meaning_file::{self, MAX_MEANING_LENGTH};
use super::spelling::listed_spelling;
use super::{Dictionary, Lang, SpellingError, Trie, Word, entry};

/// Several times the largest list.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// More than a [`Trie`] has room for, and few enough to be held while that is found out.
const MAX_WORDS: usize = 1_000_000;

/// Of a file in the wrong encoding, every line is a mistake. Only this many are told.
const MAX_MISTAKES: usize = 10;

/// Words, each with its listed spelling or its meaning.
type Words = BTreeMap<Word, String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    List,
    Add,
    Ban,
    Meanings,
}

const PURPOSES: [Purpose; 4] = [Purpose::List, Purpose::Add, Purpose::Ban, Purpose::Meanings];

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("{}:{}: {}", .0.display(), .1, .2)]
    Line(PathBuf, usize, Mistake),
}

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

    /// For a command that checks the files: any mistake is an error.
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
        if list.take_if(|words| words.is_empty()).is_some() {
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
        };
        if list.is_some() || add.is_some() || ban.is_some() {
            match combine(&built_in, list, add, ban) {
                Ok((words, trie)) => {
                    (dictionary.words, dictionary.trie) = (words, Arc::new(trie.into()))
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
            let unfinished_line = fs::read(&path)?.last().is_some_and(|&last| last != b'\n');
            file.write_all(
                format!("{}{}\n", if unfinished_line { "\n" } else { "" }, listed_spelling(word))
                    .as_bytes(),
            )?;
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
        let words = self.bytes(lang, purpose).and_then(|bytes| match purpose {
            Purpose::Meanings => {
                gather(meaning_file::parse(&meaning_file::decode(&bytes), lang), &path, mistakes)
            }
            _ => gather(parse(&bytes, lang), &path, mistakes),
        });
        match words {
            Ok(words) => return Some(words),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => mistakes.push(FileError::File(path, error)),
        }
        None
    }
}

/// Takes one line at a time, so that repeats and mistakes cost no memory. The last repeat wins.
fn gather(
    lines: impl Iterator<Item = (usize, Result<(Word, String), Mistake>)>,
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

/// The words in force, and their search structure.
fn combine(
    built_in: &Dictionary,
    list: Option<Words>,
    add: Option<Words>,
    ban: Option<Words>,
) -> io::Result<(fst::Map<Cow<'static, [u8]>>, Trie)> {
    let mut entries = BTreeMap::new();
    let mut known = built_in.words.stream();
    while let Some((key, value)) = known.next().filter(|_| list.is_none()) {
        entries.insert(key.to_vec(), value);
    }
    // In a whole list a new word counts as common, or the easy bots might know none.
    for (words, common) in [(list, true), (add, false)] {
        for (word, listed) in words.into_iter().flatten() {
            entries.insert(
                word.key(),
                built_in.words.get(word.key()).unwrap_or(entry::value(&listed, common)),
            );
        }
    }
    for (word, _) in ban.into_iter().flatten() {
        entries.remove(&word.key());
    }
    let trie = Trie::new(entries.keys().map(|key| Word::from_key(key)));
    let too_long = "the list is too long; there is room for several hundred thousand words";
    let words = fst::Map::from_iter(entries).and_then(|words| words.map_data(Cow::Owned));
    Ok((words.map_err(io::Error::other)?, trie.ok_or(io::Error::other(too_long))?))
}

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
    let text = line
        .split('#')
        .next()
        .unwrap_or_default()
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    match Word::parse(text, lang)? {
        _ if text.is_empty() => Ok(None),
        word if word.len() < 2 => Err(Mistake::TooShort),
        word => Ok(Some((word, listed_spelling(text)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::{Meaning, Source};

    fn load(lang: Lang, files: &[(Purpose, &[u8])]) -> Result<Arc<Dictionary>, String> {
        let directory = tempfile::tempdir().unwrap();
        let words = WordFiles(directory.path().to_owned());
        files
            .iter()
            .for_each(|&(purpose, bytes)| fs::write(words.path(lang, purpose), bytes).unwrap());
        words.load(lang).map_err(|error| error.to_string().rsplit('/').next().unwrap().to_owned())
    }

    fn listed(dictionary: &Dictionary) -> Vec<String> {
        dictionary.words().map(|word| dictionary.listed(&word)).collect()
    }

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one() {
        let saved = "\u{feff}# мої слова\r\n\r\n  ЇЖАК \t\r\nм’яч # спорт\nмʼяч\rи\u{306}од\nі\u{308}жак\nпʼятнашка";
        assert_eq!(
            listed(&load(Lang::Uk, &[(Purpose::List, saved.as_bytes())]).unwrap()),
            ["їжак", "йод", "м'яч", "п'ятнашка"]
        );
        assert_eq!(
            listed(&load(Lang::Ru, &[(Purpose::List, "Ёлка\nелка".as_bytes())]).unwrap()),
            ["ёлка"]
        );
    }

    #[test]
    fn words_are_added_and_banned_and_a_ban_wins() {
        let changed =
            load(Lang::En, &[(Purpose::Add, b"zorkmid\ngrue"), (Purpose::Ban, b"grue\nApple")])
                .unwrap();
        let has = |text: &str| changed.contains(&text.parse().unwrap());
        assert_eq!(["zorkmid", "grue", "apple", "pear"].map(has), [true, false, false, true]);
        assert!(
            changed.is_common(&"house".parse().unwrap())
                && !changed.start_words(5).contains(&"apple".parse().unwrap())
        );
    }

    #[test]
    fn a_whole_list_with_none_of_the_usual_start_words_starts_with_its_own() {
        let own = load(Lang::En, &[(Purpose::List, b"frotz\ngrue")]).unwrap();
        assert_eq!(*own.start_words(5), ["frotz".parse().unwrap()]);
    }

    #[test]
    fn an_empty_list_is_a_mistake_and_an_empty_addition_is_not() {
        assert!(
            load(Lang::En, &[(Purpose::List, b"# lost\n")]).unwrap_err().contains("has no words")
        );
        assert!(load(Lang::En, &[(Purpose::Add, b"")]).is_ok());
    }

    #[test]
    fn the_operators_last_meaning_wins_and_costs_no_second_list() {
        let own = load(Lang::En, &[(Purpose::Meanings, b"Cat\tfirst\ncat\tthe boss")]).unwrap();
        let meaning = |text: &str| own.meaning(&text.parse().unwrap()).unwrap();
        assert_eq!(meaning("cat"), Meaning { text: "the boss", source: Source::Operator });
        assert_eq!(meaning("dog").source, Source::BuiltIn);
        assert!(Arc::ptr_eq(&own.trie, &Dictionary::built_in(Lang::En).trie));
    }

    #[test]
    fn a_file_is_refused_at_the_first_word_too_many() {
        let letters = Vec::from_iter(('a'..='z').filter_map(crate::dictionary::Letter::from_char));
        let word =
            |number: usize| (0..5).rev().map(|at| letters[(number >> (4 * at)) % 16]).collect();
        let mut taken = 0;
        let endless = (0..).map(|number| (number, Ok((word(number), String::new()))));
        let gathered = gather(endless.inspect(|_| taken += 1), Path::new(""), &mut Vec::new());
        assert!(gathered.unwrap_err().to_string().contains("at most 1,000,000"));
        assert_eq!(taken, MAX_WORDS + 1);
    }

    #[test]
    fn a_mistake_is_reported_with_its_file_and_line() {
        let mistake = |bytes| load(Lang::Uk, &[(Purpose::Add, bytes)]).err().unwrap();
        assert_eq!(
            mistake("кіт\n\nсыр".as_bytes()),
            "uk.add.txt:3: 'ы' is not a letter of the alphabet; a line holds one word"
        );
        assert_eq!(
            mistake(b"# ok\n\xea\xb3\xf2"),
            "uk.add.txt:2: the file is not UTF-8; save it as UTF-8"
        );
        assert_eq!(mistake("я".as_bytes()), "uk.add.txt:1: a word has at least two letters");
    }
}
