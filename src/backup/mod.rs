//! `balda backup`, `balda restore`, and the copies that the server makes by itself.
//!
//! A whole backup is a directory that is laid out like the data directory.

pub mod daily;
pub mod replaced;
mod restore;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use crate::dictionary::Lang;
use crate::disk::{self, Need, Owner, Staging};
use crate::ssh::host_key;
use crate::store;
use crate::store::backup::{Original, note_success};

/// The directories of the daily backups, from Monday on.
const DAILY_NAMES: [&str; 7] = [
    "backup-Mon",
    "backup-Tue",
    "backup-Wed",
    "backup-Thu",
    "backup-Fri",
    "backup-Sat",
    "backup-Sun",
];
pub use restore::restore;

const WORDS: &str = "words";

/// Tells a backup from a directory that only looks like one, and so must not be written to.
const LABEL: &str = "BACKUP.txt";
const LABEL_TEXT: &str = "A backup of a Balda server. `balda restore DIRECTORY` puts it back.\n";

/// Where a server, or a backup of one, keeps its files.
pub struct Layout {
    pub data: PathBuf,
    pub words: PathBuf,
}

/// The content of files, by name.
type Files = BTreeMap<OsString, Vec<u8>>;

impl Layout {
    fn inside(directory: &Path) -> Self {
        Self { data: directory.to_owned(), words: directory.join(WORDS) }
    }

    pub fn database(&self) -> PathBuf {
        self.data.join(store::FILE_NAME)
    }

    pub fn keys(&self) -> PathBuf {
        self.data.join(host_key::DIRECTORY)
    }

    /// The host keys that exist.
    pub fn key_files(&self) -> Vec<PathBuf> {
        let paths = [host_key::ED25519, host_key::ECDSA].map(|name| self.keys().join(name));
        paths.into_iter().filter(|path| path.symlink_metadata().is_ok()).collect()
    }

    /// Every file whose name begins with a language and a dot, whatever its purpose.
    pub fn word_files(&self) -> Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.words) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.and_then(Iterator::collect::<Result<Vec<_>, _>>),
        };
        let is_for_a_language = |entry: &fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            Lang::ALL.iter().any(|lang| name.starts_with(&format!("{lang}.")))
        };
        let entries = entries.with_context(|| cannot("read", &self.words))?.into_iter();
        let paths = entries.filter(is_for_a_language).map(|entry| entry.path());
        Ok(paths.filter(|path| path.is_file()).collect())
    }

    /// The host keys, of which the first must be there and each must be usable.
    fn sound_keys(&self) -> Result<Files> {
        let first = self.keys().join(host_key::ED25519);
        ensure!(first.exists(), "{}: the host key is missing", first.display());
        self.key_files().iter().try_for_each(|path| host_key::check(path))?;
        read(self.key_files())
    }
}

fn cannot(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", path.display())
}

fn modified(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).and_then(|file| file.modified()).ok()?.try_into().ok()
}

fn read(paths: Vec<PathBuf>) -> Result<Files> {
    let named = |path: PathBuf| {
        let bytes = fs::read(&path).with_context(|| cannot("read", &path))?;
        Ok((path.file_name().unwrap_or_default().to_owned(), bytes))
    };
    paths.into_iter().map(named).collect()
}

fn write(files: &Files, directory: &Path) -> Result<()> {
    for (name, bytes) in files {
        let path = directory.join(name);
        disk::make_directory(directory)
            .and_then(|()| Staging::write(&path, bytes))
            .with_context(|| cannot("write", &path))?;
    }
    Ok(())
}

/// Copies the database to a file, whether or not a server is using it.
pub fn database(data: &Path, to: &Path) -> Result<()> {
    let original = Original::open(&data.join(store::FILE_NAME))?;
    original.may_replace(to)?;
    let staging = Staging::inside(disk::directory_of(to)).with_context(|| cannot("write", to))?;
    staging.publish(&original.stage(&staging, to)?, to).with_context(|| cannot("write", to))?;
    note(data);
    Ok(())
}

/// Copies the database, the host keys and the word files to a directory.
pub fn everything(server: &Layout, to: &Path) -> Result<()> {
    write_everything(server, &Original::open(&server.database())?, to, Timestamp::now())
}

fn write_everything(server: &Layout, original: &Original, to: &Path, now: Timestamp) -> Result<()> {
    let backup = Layout::inside(to);
    // Root must not be led by a link to copy a secret to where the server's user can read it.
    let owner = Owner::of(&server.data)?;
    for path in [server.key_files(), server.word_files()?].concat() {
        ensure!(owner.can(Need::Read, &path), "the server's user {}", cannot("read", &path));
    }
    let keys = server.sound_keys()?;
    let words = read(server.word_files()?)?;
    ensure_only_a_backup(to)?;
    if daily::is_daily(server, to) && holds_more(server, original, to)? {
        daily::move_away(server, to, now)?;
    }
    original.may_replace(&backup.database())?;
    if let Some(lost) = lost_files(server, &backup)? {
        bail!(
            "{}: this backup holds {lost} that the server has lost, so it is not replaced; \
             restore it, or move it away",
            to.display()
        );
    }

    write(&Files::from([(LABEL.into(), LABEL_TEXT.into())]), to)?;
    sweep_backups_beside(to);

    let staging = Staging::inside(to).with_context(|| cannot("write", to))?;
    let copy = original.stage(&staging, to)?;
    write(&keys, &backup.keys())?;
    write(&words, &backup.words)?;
    for old in backup.word_files()? {
        if old.file_name().is_some_and(|name| !words.contains_key(name)) {
            fs::remove_file(&old).with_context(|| cannot("remove", &old))?;
        }
    }
    // The database is put in place last, since a restore assumes that a directory which has one is
    // complete.
    staging.publish(&copy, &backup.database()).with_context(|| cannot("write", to))?;
    note(&server.data);
    Ok(())
}

/// Removes what killed backups have left. There is a directory for each day of the week, so
/// that would otherwise stay for a week.
fn sweep_backups_beside(backup: &Path) {
    let Ok(siblings) = fs::read_dir(disk::directory_of(backup)) else { return };
    for sibling in siblings.flatten() {
        if sibling.path().join(LABEL).exists() {
            Staging::sweep(&sibling.path());
        }
    }
}

fn ensure_only_a_backup(directory: &Path) -> Result<()> {
    let names = match fs::read_dir(directory) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        entries => entries.with_context(|| cannot("write", directory))?,
    };
    let names = Vec::from_iter(names.flatten().map(|entry| entry.file_name()));
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    let is_empty = names.iter().all(|name| name == "lost+found" || Staging::is_named(name));
    ensure!(
        is_empty || (has(LABEL) && !has("balda.lock")),
        "{}: this is not an earlier backup, so it is not replaced; choose a new or empty directory",
        directory.display()
    );
    Ok(())
}

/// Whether a backup may hold accounts, games or files that the server has lost.
fn holds_more(server: &Layout, original: &Original, backup: &Path) -> Result<bool> {
    let backup = Layout::inside(backup);
    // A backup that cannot be compared may hold anything, so it is kept. It must not stop new
    // backups either.
    Ok(original.may_replace(&backup.database()).is_err() || lost_files(server, &backup)?.is_some())
}

/// Names a host key or a word directory that a backup has and the server lacks. A single word file
/// that is gone is taken to have been removed on purpose.
fn lost_files(server: &Layout, backup: &Layout) -> Result<Option<&'static str>> {
    let keys = read(server.key_files())?;
    let mut old_keys = backup.key_files();
    old_keys.retain(|path| host_key::check(path).is_ok());
    if read(old_keys)?.iter().any(|(name, key)| keys.get(name) != Some(key)) {
        return Ok(Some("a host key"));
    }
    Ok((!server.words.exists() && !backup.word_files()?.is_empty()).then_some("word files"))
}

/// The backup is good even if this fails, as it does on a full disk.
fn note(data: &Path) {
    if let Err(error) = note_success(data) {
        eprintln!("balda: the backup is made, but `admin status` will not know of it: {error}");
    }
}
