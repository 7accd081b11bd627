//! A hidden directory in which files are written before they take their names.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Owner, directory_of};

const PREFIX: &str = ".balda-partial-";
const LOCK: &str = "lock";

/// A directory in which files are written before they get their real names. It is removed when this
/// is dropped. If its process is killed, the next one that is made beside it removes it.
pub struct Staging {
    directory: TempDir,
    /// This lock is held for as long as the work goes on, which is how others know that it was not
    /// abandoned.
    _lock: File,
}

impl Staging {
    pub fn inside(parent: &Path) -> io::Result<Self> {
        Self::sweep(parent);
        let directory = tempfile::Builder::new()
            .prefix(PREFIX)
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(parent)?;
        // The lock takes its name only once it is held, or a sweep could come in between.
        let unnamed = directory.path().join("new");
        let lock = File::create_new(&unnamed)?;
        lock.lock()?;
        let owner = Owner::of(parent)?;
        owner.take(&unnamed)?;
        fs::rename(unnamed, directory.path().join(LOCK))?;
        owner.take(directory.path())?;
        Ok(Self { directory, _lock: lock })
    }

    pub fn is_named(name: &OsStr) -> bool {
        name.to_string_lossy().starts_with(PREFIX)
    }

    /// Removes what killed processes have left in a directory, as far as it can.
    pub fn sweep(parent: &Path) {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            let lock = || File::options().write(true).open(entry.path().join(LOCK));
            if Self::is_named(&entry.file_name())
                && lock().is_ok_and(|lock| lock.try_lock().is_ok())
            {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
    }

    /// Makes a private file here.
    pub fn file(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.directory.path().join(rand::random::<u64>().to_string());
        File::options().write(true).create_new(true).mode(0o600).open(&path)?.write_all(bytes)?;
        Ok(path)
    }

    /// Gives a file from here its name and its new directory's owner, once it is all on disk.
    pub fn publish(&self, file: &Path, to: &Path) -> io::Result<()> {
        File::open(file)?.sync_all()?;
        Owner::of(directory_of(to))?.take(file)?;
        super::rename(file, to)
    }

    /// Writes a private file as a whole or not at all.
    pub fn write(to: &Path, bytes: &[u8]) -> io::Result<()> {
        let staging = Self::inside(directory_of(to))?;
        staging.publish(&staging.file(bytes)?, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abandoned_work_is_swept_away_and_work_in_progress_is_not() {
        let parent = tempfile::tempdir().unwrap();
        let [busy, killed] = [(); 2].map(|()| Staging::inside(parent.path()).unwrap());
        let [kept, abandoned] = [&busy, &killed].map(|staging| staging.file(b"half").unwrap());
        let Staging { directory, _lock: lock } = killed;
        lock.unlock().unwrap();
        drop(directory.keep());
        Staging::write(&parent.path().join("next"), b"whole").unwrap();
        assert!(kept.exists() && !abandoned.exists());
        drop(busy);
        assert_eq!(parent.path().read_dir().unwrap().count(), 1);
    }
}
