//! The Unix socket in the data directory by which `balda admin` reaches the server.
//!
//! One JSON command goes in and one JSON result comes out. Both ends are the same binary, so
//! this is no public interface.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{UnixListener, UnixStream};

use super::{Console, Request};

const FILE_NAME: &str = "admin.sock";
const MAX_COMMAND_BYTES: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(30);

/// A socket's path holds only about a hundred bytes. On Linux, one with a longer path is reached
/// through a descriptor of its directory. That needs `/proc`, which a chroot may not have.
fn at_socket<T>(data: &Path, open: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
    let path = data.join(FILE_NAME);
    if SocketAddr::from_pathname(&path).is_ok() || !cfg!(target_os = "linux") {
        return open(path);
    }
    let directory = File::open(data)?;
    open(format!("/proc/self/fd/{}/{FILE_NAME}", directory.as_raw_fd()).into())
}

/// Call this with the database open: its lock shows that a socket found here is a stale one.
pub fn listen(data: &Path) -> Result<UnixListener> {
    let listener = at_socket(data, |path| {
        fs::remove_file(&path).ok();
        let listener = UnixListener::bind(&path)?;
        fs::set_permissions(path, Permissions::from_mode(0o600))?;
        Ok(listener)
    });
    listener.with_context(|| format!("cannot make {}", data.join(FILE_NAME).display()))
}

pub async fn serve(listener: UnixListener, console: Arc<Console>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                tokio::spawn(tokio::time::timeout(PATIENCE, answer(stream, Arc::clone(&console))));
            }
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn answer(mut stream: UnixStream, console: Arc<Console>) -> Result<()> {
    // The file's mode says the same, but is set a moment after the file appears.
    let user = stream.peer_cred()?.uid();
    ensure!(user == 0 || user == rustix::process::geteuid().as_raw(), "not the operator");
    let mut request = Vec::new();
    (&mut stream).take(MAX_COMMAND_BYTES).read_to_end(&mut request).await?;
    let outcome = match serde_json::from_slice(&request) {
        Ok(request) => console.execute(request).await.map_err(|error| format!("{error:#}")),
        Err(_) => {
            Err("the server does not know this command; restart it if it was upgraded".to_owned())
        }
    };
    Ok(stream.write_all(&serde_json::to_vec(&outcome)?).await?)
}

/// Whether a running server answers on the socket in this data directory.
pub fn is_answered(data: &Path) -> bool {
    at_socket(data, std::os::unix::net::UnixStream::connect).is_ok()
}

/// Sends a command to the server on this data, and returns what to print.
pub fn ask(data: &Path, request: &Request) -> Result<String> {
    let mut stream =
        at_socket(data, std::os::unix::net::UnixStream::connect).with_context(|| {
            format!(
                "no server answers at {}; run this as its user or root, \
             with its --config or --data-dir",
                data.join(FILE_NAME).display(),
            )
        })?;
    stream.set_read_timeout(Some(PATIENCE))?;
    serde_json::to_writer(&stream, request)?;
    stream.shutdown(Shutdown::Write)?;
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).context("the server did not answer")?;
    let outcome: Result<String, String> =
        serde_json::from_slice(&reply).context("the server did not answer")?;
    outcome.map_err(anyhow::Error::msg)
}
