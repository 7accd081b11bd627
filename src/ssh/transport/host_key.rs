//! The server's identity: made once, readable by its owner alone, and never replaced.

use std::io::{ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use russh::keys::ssh_key::{self, LineEnding};
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};

/// The directory of the host keys, inside the data directory.
pub const DIRECTORY: &str = "keys";
pub const ED25519: &str = "ssh_host_ed25519_key";
pub const ECDSA: &str = "ssh_host_ecdsa_key";

/// The private keys by which clients know this server.
pub struct HostKeys {
    pub ed25519: PrivateKey,
    /// This key is for the clients that do not know Ed25519.
    pub ecdsa: Option<PrivateKey>,
}

/// A host key's file, and why it cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct HostKeyError {
    path: PathBuf,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("cannot read or make the host key: {0}")]
    Io(#[from] io::Error),
    #[error(
        "not a usable host key ({0}); restore it from a backup, or delete it to get a new one, \
         which every returning player's ssh will warn about"
    )]
    Unusable(#[from] ssh_key::Error),
    #[error("the host key has a passphrase; remove it with ssh-keygen -p")]
    Encrypted,
}

impl HostKeys {
    pub fn load_or_create(directory: &Path) -> Result<Self, HostKeyError> {
        let ed25519 = load_or_create(directory, ED25519, Algorithm::Ed25519)?;
        let p256 = Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 };
        let ecdsa = match load_or_create(directory, ECDSA, p256) {
            // An operator may keep the directory read-only, and most clients need no second key.
            Err(error) if !error.path.exists() => {
                tracing::warn!("{error}; clients without Ed25519 cannot connect");
                None
            }
            loaded => Some(loaded?),
        };
        Ok(Self { ed25519, ecdsa })
    }
}

/// Refuses a key file that a start would refuse.
pub fn check(path: &Path) -> Result<(), HostKeyError> {
    let key = fs::read(path).map_err(Problem::from).and_then(|text| load(path, &text));
    key.map(drop).map_err(|problem| HostKeyError { path: path.to_owned(), problem })
}

fn load_or_create(
    directory: &Path,
    name: &str,
    algorithm: Algorithm,
) -> Result<PrivateKey, HostKeyError> {
    let path = directory.join(name);
    let key = match fs::read(&path) {
        Ok(text) => load(&path, &text),
        Err(error) if error.kind() == ErrorKind::NotFound => create(directory, &path, algorithm),
        Err(error) => Err(error.into()),
    };
    key.map_err(|problem| HostKeyError { path, problem })
}

fn load(path: &Path, text: &[u8]) -> Result<PrivateKey, Problem> {
    if fs::metadata(path)?.permissions().mode() & 0o077 != 0 {
        tracing::warn!(path = %path.display(), "other users can read the host key; chmod 600 it");
    }
    let key = PrivateKey::from_openssh(text)?;
    if key.is_encrypted() { Err(Problem::Encrypted) } else { Ok(key) }
}

fn create(directory: &Path, path: &Path, algorithm: Algorithm) -> Result<PrivateKey, Problem> {
    let key = PrivateKey::random(&mut rand::rng(), algorithm)?;
    fs::create_dir_all(directory)?;
    // A temporary file has mode 0600, and a crash cannot leave half a key under the real name.
    let mut file = tempfile::NamedTempFile::new_in(directory)?;
    file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path).map_err(|refused| refused.error)?;
    fs::File::open(directory)?.sync_all()?;
    tracing::warn!(
        path = %path.display(),
        "made a new host key; back it up, since players' ssh will remember it",
    );
    Ok(key)
}
