//! The copies that are kept in case a change was a mistake: what a restore or a daily backup has
//! replaced, and the database as it was before an upgrade. They hold accounts that may since have
//! been deleted, so each is kept for a stated time.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::civil::DateTime;
use jiff::{SignedDuration, Timestamp};

use super::{DAILY_NAMES, cannot, modified};
use crate::disk::Staging;

pub const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

const PREFIX: &str = "replaced-";
const TIME_FORMAT: &str = "%F-%H%M%S";
const TIME_LENGTH: usize = "2030-12-31-235959".len();

/// A file in each directory that says when the directory will be deleted. The server writes it when
/// it first sees the directory, so that the operator has the whole time in which to learn of it.
const KEPT_UNTIL: &str = "kept-until";

/// A new name for what is replaced now. `ending` is empty, or a dash and a daily backup's name.
pub fn unused_name(data: &Path, now: Timestamp, ending: &str) -> PathBuf {
    let first = format!("{PREFIX}{}{ending}", now.strftime(TIME_FORMAT));
    let names = std::iter::once(first.clone()).chain((2..).map(|count| format!("{first}-{count}")));
    names.map(|name| data.join(name)).find(|path| !path.exists()).unwrap_or_default()
}

fn is_a_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

/// Only the very names of [`unused_name`] count: a copy that the operator has renamed is theirs.
fn is_a_replaced_directory(name: &str) -> bool {
    let parts = name.strip_prefix(PREFIX).and_then(|rest| rest.split_at_checked(TIME_LENGTH));
    let Some((time, ending)) = parts else { return false };
    let backup = DAILY_NAMES.iter().find_map(|name| ending.strip_prefix('-')?.strip_prefix(name));
    let count = backup.unwrap_or(ending);
    DateTime::strptime(TIME_FORMAT, time).is_ok()
        && (count.is_empty() || count.strip_prefix('-').is_some_and(is_a_number))
}

fn is_an_earlier_format(name: &str) -> bool {
    let format = name.strip_prefix("balda.format-").and_then(|rest| rest.strip_suffix(".db"));
    format.is_some_and(is_a_number)
}

/// The name of each copy in the data directory, and when its time is up.
pub fn list(data: &Path, now: Timestamp) -> Vec<(String, Timestamp)> {
    let copy = |entry: fs::DirEntry| {
        let (name, kind) = (entry.file_name().into_string().ok()?, entry.file_type().ok()?);
        let until = if kind.is_dir() && is_a_replaced_directory(&name) {
            kept_until(&entry.path(), now)
        } else if kind.is_file() && is_an_earlier_format(&name) {
            modified(&entry.path())?.checked_add(KEPT_FOR).ok()?
        } else {
            return None;
        };
        Some((name, until))
    };
    let mut copies =
        Vec::from_iter(fs::read_dir(data).into_iter().flatten().flatten().filter_map(copy));
    copies.sort();
    copies
}

fn kept_until(directory: &Path, now: Timestamp) -> Timestamp {
    let note = directory.join(KEPT_UNTIL);
    let noted = fs::read_to_string(&note).ok().and_then(|text| text.trim().parse().ok());
    noted.unwrap_or_else(|| {
        let until = now.checked_add(KEPT_FOR).unwrap_or(now);
        // On a full disk this fails, and the time then runs from a later look.
        Staging::write(&note, format!("{until:.0}\n").as_bytes()).ok();
        until
    })
}

/// Removes each copy whose time is up. One that cannot be removed does not spare the others.
pub fn remove_expired(data: &Path, now: Timestamp) -> Result<()> {
    let mut outcome = Ok(());
    for (name, _) in list(data, now).into_iter().filter(|&(_, until)| until <= now) {
        let path = data.join(&name);
        let removed =
            if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
        match removed {
            Ok(()) => tracing::info!(%name, "a copy is removed, since its time is up"),
            Err(error) => outcome = Err(error).with_context(|| cannot("remove", &path)),
        }
    }
    outcome
}
