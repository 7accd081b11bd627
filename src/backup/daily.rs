//! The backups that the server makes by itself, one for each day of the week in UTC.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{DAILY_NAMES, LABEL, Layout, cannot, holds_more, modified, replaced, write_everything};
use crate::disk::{self, MIB};
use crate::store::backup::Original;

/// A backup leaves this much free for the database to grow into, and a quarter of its size more.
const SPARED_BYTES: u64 = 64 * MIB;

pub fn day_of(time: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(time).date()
}

fn directory_for(server: &Layout, time: Timestamp) -> PathBuf {
    server.data.join(DAILY_NAMES[day_of(time).weekday().to_monday_zero_offset() as usize])
}

/// Whether a path is that of one of this server's daily backups.
pub(super) fn is_daily(server: &Layout, path: &Path) -> bool {
    DAILY_NAMES.iter().any(|name| path.ends_with(name))
        && disk::is_same_file(disk::directory_of(path), &server.data)
}

/// Makes the day's backup unless there is one. `free_bytes` is the room on the database's disk.
pub fn back_up(server: &Layout, now: Timestamp, free_bytes: u64) -> Result<()> {
    let to = directory_for(server, now);
    if modified(&Layout::inside(&to).database()).map(day_of) == Some(day_of(now)) {
        return Ok(());
    }
    let original = Original::open(&server.database())?;
    make_room(server, &original, free_bytes)?;
    write_everything(server, &original, &to, now)?;
    tracing::info!(to = %to.display(), "the daily backup is made");

    // A machine that is never on on Mondays would otherwise keep Monday's backup for ever.
    for (made_at, old) in oldest_first(server) {
        if old != to && now.duration_since(made_at) >= replaced::KEPT_FOR {
            match holds_more(server, &original, &old)? {
                true => move_away(server, &old, now)?,
                false => remove(&old)?,
            }
        }
    }
    Ok(())
}

/// The daily backups, with when each was made. One that is a link to elsewhere is the operator's.
fn oldest_first(server: &Layout) -> Vec<(Timestamp, PathBuf)> {
    let dated = |path: PathBuf| {
        let made_at = modified(&Layout::inside(&path).database())?;
        (path.join(LABEL).exists() && !path.is_symlink()).then_some((made_at, path))
    };
    let mut backups =
        Vec::from_iter(DAILY_NAMES.iter().filter_map(|name| dated(server.data.join(name))));
    backups.sort();
    backups
}

/// Deletes the oldest backups to make room for the new one, if that is needed and would be enough.
/// The newest is kept, and so is any that holds what the server has lost.
fn make_room(server: &Layout, original: &Original, free_bytes: u64) -> Result<()> {
    let size_of = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
    let size = original.bytes()? + server.word_files()?.iter().map(size_of).sum::<u64>();
    let needed = size + size / 4 + SPARED_BYTES;
    let mut backups = oldest_first(server);
    backups.pop();
    let (mut room, mut given_up) = (free_bytes, Vec::new());
    for (_, old) in backups {
        if room < needed && !holds_more(server, original, &old)? {
            room += size_of(&Layout::inside(&old).database());
            given_up.push(old);
        }
    }
    ensure!(
        room >= needed,
        "it needs {} MiB free so as to leave room for the database, and the disk has {} MiB",
        needed.div_ceil(MIB),
        free_bytes / MIB
    );
    for old in given_up {
        tracing::warn!(backup = %old.display(), "the disk is short, so an old backup is given up");
        remove(&old)?;
    }
    Ok(())
}

fn remove(backup: &Path) -> Result<()> {
    fs::remove_dir_all(backup).with_context(|| cannot("remove", backup))
}

/// Frees the name of a backup that holds what the server has lost, and keeps the backup.
pub(super) fn move_away(server: &Layout, backup: &Path, now: Timestamp) -> Result<()> {
    let ending = format!("-{}", backup.file_name().unwrap_or_default().display());
    let kept = replaced::unused_name(&server.data, now, &ending);
    disk::rename(backup, &kept).with_context(|| cannot("move", backup))?;
    tracing::warn!(
        "{} holds what the server has lost, so it is kept for 30 days as {}",
        backup.display(),
        kept.display()
    );
    Ok(())
}
