//! The user whom a directory belongs to. For the data directory, that is the server's user.

use std::fs;
use std::io;
use std::os::unix::fs::{MetadataExt, lchown};
use std::path::Path;

use rustix::fs::Access;
use rustix::process::geteuid;

/// The user and the group that a file belongs to.
#[derive(Debug, Clone, Copy)]
pub struct Owner {
    user: u32,
    group: u32,
}

/// What the server does with a file or a directory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Need {
    Read,
    Write,
}

impl Owner {
    pub fn of(path: &Path) -> io::Result<Self> {
        fs::metadata(path).map(|found| Self { user: found.uid(), group: found.gid() })
    }

    /// Stands for a user who owns nothing, as systemd's dynamic users do outside their own data.
    pub fn stranger() -> Self {
        Self { user: u32::MAX, group: u32::MAX }
    }

    pub fn is_root(self) -> bool {
        self.user == 0
    }

    /// Whether root is acting for another user.
    fn is_served_by_root(self) -> bool {
        geteuid().is_root() && !self.is_root()
    }

    /// Makes a file that root has written this user's. Anyone else's files are their own already.
    pub fn take(self, path: &Path) -> io::Result<()> {
        if self.is_served_by_root() {
            lchown(path, Some(self.user), Some(self.group))
        } else {
            Ok(())
        }
    }

    /// Whether this user could use a file that exists. Root can open anything, so when root asks,
    /// the answer comes from the file's mode.
    pub fn can(self, need: Need, path: &Path) -> bool {
        let Ok(file) = fs::metadata(path) else { return false };
        let mut access = if file.is_dir() { Access::EXEC_OK } else { Access::READ_OK };
        access.set(Access::WRITE_OK, need == Need::Write);
        if !self.is_served_by_root() {
            return rustix::fs::access(path, access).is_ok();
        }
        let shift = match (file.uid() == self.user, file.gid() == self.group) {
            (true, _) => 6,
            (false, true) => 3,
            (false, false) => 0,
        };
        Access::from_bits_truncate((file.mode() >> shift & 0o7) as _).contains(access)
    }
}
