//! Files that are written whole, and that belong to the server's user even when root writes them.

mod owner;
mod staging;

use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::Path;

pub use owner::{Need, Owner};
pub use staging::Staging;

pub const MIB: u64 = 1 << 20;

/// The room that an ordinary user has on a path's disk, if its file system tells.
pub fn free_bytes(path: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(path).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

/// Whether two paths are the same, or lead to the same file.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let identity = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    one == other || identity(one).is_some_and(|one| Some(one) == identity(other))
}

/// The directory that a path is in, which for a bare name is the current one.
pub fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a private directory and its parents. Each that is new belongs to its parent's owner.
pub fn make_directory(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Ok(()),
        Ok(_) => return Err(io::ErrorKind::NotADirectory.into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    // systemd's state directory is a link, which outlives the directory that it leads to.
    if let Ok(target) = fs::read_link(path.components().as_path()) {
        return make_directory(&directory_of(path).join(target));
    }
    make_directory(directory_of(path))?;
    DirBuilder::new().mode(0o700).create(path)?;
    Owner::of(directory_of(path))?.take(path)
}

/// Renames a file, and returns once that is on disk.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    File::open(directory_of(to))?.sync_all()
}

/// Moves a file, to another file system if need be.
pub fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    match rename(from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            Staging::write(to, &fs::read(from)?)?;
            fs::remove_file(from)
        }
        moved => moved,
    }
}
