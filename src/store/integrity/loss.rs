//! Noticing that the database has gone, before the start or while the server runs.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::disk::Staging;
use crate::store::FILE_NAME;

/// A file in the data directory. A start that finds the database gone writes it, and a restore
/// removes it.
pub const MARK: &str = "database-lost";

/// After this long, the operator has evidently chosen to go on with the new database.
const TOLD_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

const BEGAN_EMPTY: &str = "the database was missing or empty at a start, so a new one was begun; \
                           stop the server and run `balda restore` to bring the old one back";
const GONE: &str = "the database file has been removed, emptied or replaced, so what is played now \
                    will be lost; stop the server and run `balda restore`";

/// Whether a server has used this directory, whatever has become of its database.
pub fn has_run_in(data: &Path) -> bool {
    [FILE_NAME, "balda.lock", "admin.sock"].iter().any(|name| data.join(name).exists())
}

pub fn is_lost_from(data: &Path) -> bool {
    has_run_in(data) && inode(data).is_none()
}

/// The inode of the database, or `None` if the file is missing or empty.
fn inode(data: &Path) -> Option<u64> {
    fs::metadata(data.join(FILE_NAME)).ok().filter(|file| file.len() > 0).map(|file| file.ino())
}

/// Watches that the database file is still the one that was opened.
pub struct Lookout {
    pub data: PathBuf,
    opened: Option<u64>,
    has_told: AtomicBool,
}

impl Lookout {
    /// Call this once the database is open.
    pub fn new(data: &Path, was_lost: bool) -> Self {
        if was_lost {
            tracing::error!("{BEGAN_EMPTY}");
            Staging::write(&data.join(MARK), format!("{BEGAN_EMPTY}\n").as_bytes()).ok();
        }
        Self { data: data.to_owned(), opened: inode(data), has_told: AtomicBool::new(false) }
    }

    /// What has been lost, if anything. A file that has gone is also logged, once.
    pub fn look(&self) -> Option<&'static str> {
        if inode(&self.data) != self.opened {
            if !self.has_told.swap(true, Ordering::Relaxed) {
                tracing::error!("{GONE}");
            }
            return Some(GONE);
        }
        let marked_at = fs::metadata(self.data.join(MARK)).and_then(|mark| mark.modified()).ok()?;
        (marked_at.elapsed().unwrap_or_default() < TOLD_FOR).then_some(BEGAN_EMPTY)
    }
}
