//! Compiles the word lists in `dictionaries/` to the fst files that the binary embeds.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/dictionary/entry.rs"]
#[allow(dead_code, reason = "the library reads what this script writes")]
mod entry;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for lang in ["uk", "ru", "en"] {
        let lists = Path::new("dictionaries").join(lang);
        fs::write(out.join(format!("{lang}.words.fst")), words(&lists)?)?;
        fs::write(out.join(format!("{lang}.refused.fst")), refused(&lists)?)?;
    }
    Ok(())
}

fn words(lists: &Path) -> Result<Vec<u8>> {
    let common = read(&lists.join("common.txt"))?;
    let common: BTreeSet<&str> = common.lines().collect();
    let mut entries = BTreeMap::new();
    for word in read(&lists.join("words.txt"))?.lines() {
        entries.insert(key(word)?, entry::value(word, common.contains(word)));
    }
    Ok(fst::Map::from_iter(entries)?.into_fst().into_inner())
}

fn refused(lists: &Path) -> Result<Vec<u8>> {
    let mut entries = BTreeSet::new();
    for line in read(&lists.join("refused.tsv"))?.lines() {
        let (word, note) = line.split_once('\t').ok_or(format!("no reason: {line}"))?;
        entries.insert([&key(word)?, &[entry::NOTE][..], note.as_bytes()].concat());
    }
    Ok(fst::Set::from_iter(entries)?.into_fst().into_inner())
}

fn key(word: &str) -> Result<Vec<u8>> {
    Ok(entry::key(word).map_err(|stray| format!("{word}: {stray:?} is no letter"))?)
}

fn read(path: &Path) -> Result<String> {
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}
