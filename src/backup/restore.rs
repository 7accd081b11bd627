//! Puts a backup into the data directory of a stopped server.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;

use super::{Files, Layout, WORDS, cannot, read, replaced, write};
use crate::disk::{self, Staging};
use crate::ssh::host_key;
use crate::store;
use crate::store::backup::Original;

/// Takes a whole backup or a database file, and returns where what it replaced is kept, if it
/// replaced anything.
pub fn restore(from: &Path, server: &Layout) -> Result<Option<PathBuf>> {
    let backup = from.is_dir().then(|| Layout::inside(from));
    let database = backup.as_ref().map_or(from.to_owned(), Layout::database);
    ensure!(database.exists(), "{}: there is no backup here", database.display());
    ensure!(
        !disk::is_same_file(&database, &server.database()),
        "{}: this is the server's own database; name a backup",
        database.display()
    );
    let original = Original::open(&database)?;
    let (keys, words) = match &backup {
        Some(backup) => (backup.sound_keys()?, read(backup.word_files()?)?),
        None => (Files::new(), Files::new()),
    };

    disk::make_directory(&server.data).with_context(|| cannot("make", &server.data))?;
    let _no_server = store::lock(&server.data)?;
    let staging = Staging::inside(&server.data).with_context(|| cannot("write", &server.data))?;
    let copy = original.stage(&staging, &server.data)?;
    let kept = replaced::unused_name(&server.data, Timestamp::now(), "");
    let replace = || -> Result<()> {
        keep_present_files(server, &kept, backup.is_some())?;
        write(&keys, &server.keys())?;
        write(&words, &server.words)?;
        Ok(staging.publish(&copy, &server.database())?)
    };
    replace().with_context(|| {
        format!("the restore is unfinished, and what it moved is in {}", kept.display())
    })?;
    fs::remove_file(server.data.join(store::LOSS_MARK)).ok();
    Ok(kept.exists().then_some(kept))
}

fn keep_present_files(server: &Layout, kept: &Path, with_keys_and_words: bool) -> Result<()> {
    // A write-ahead log that stayed behind would be applied to the restored database.
    let database = ["", "-wal", "-shm", "-journal"]
        .map(|suffix| server.data.join(format!("{}{suffix}", store::FILE_NAME)));
    let mut groups = vec![(database.to_vec(), kept.to_owned())];
    if with_keys_and_words {
        groups.push((server.key_files(), kept.join(host_key::DIRECTORY)));
        groups.push((server.word_files()?, kept.join(WORDS)));
    }
    for (files, directory) in groups {
        for file in files.iter().filter(|file| file.symlink_metadata().is_ok()) {
            let name = file.file_name().unwrap_or_default();
            disk::make_directory(&directory)
                .and_then(|()| disk::move_file(file, &directory.join(name)))
                .with_context(|| cannot("move", file))?;
        }
    }
    Ok(())
}
