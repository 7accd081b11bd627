//! The servers under test, as child processes.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

/// The defaults, but for what would turn the crowd away.
const SETTINGS: &str = "
listen = '127.0.0.1:0'
language = 'en'
log = 'error'
daily_backup = false
limits.connections = 19500
limits.passwords_per_account = '100000/10m'
";

pub struct Server {
    process: Child,
    pub port: u16,
    pub ssh_port: u16,
}

/// Beside the build and not in /tmp, which may be memory with no disk to sync.
pub fn data_directory() -> Result<TempDir> {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    std::fs::write(data.path().join("config.toml"), SETTINGS)?;
    Ok(data)
}

fn balda(binary: &Path, data: &TempDir) -> Command {
    let mut command = Command::new(binary);
    command.arg("--config").arg(data.path().join("config.toml"));
    command
}

impl Server {
    pub fn floor() -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).arg("--serve-floor"), 0)
    }

    pub fn balda(binary: &Path, data: &TempDir) -> Result<Self> {
        Self::start(&mut balda(binary, data), 0)
    }

    /// Balda with the web on, whose `port` is that of the pages.
    pub fn web(binary: &Path, data: &TempDir) -> Result<Self> {
        Self::start(balda(binary, data).args(["--web", "127.0.0.1:0"]), 3)
    }

    /// The port ends one of the first lines that a server prints.
    fn start(command: &mut Command, line: usize) -> Result<Self> {
        let process = command.stdout(Stdio::piped()).spawn()?;
        let mut server = Self { process, port: 0, ssh_port: 0 };
        let output = BufReader::new(server.process.stdout.take().context("no output")?);
        let lines = output.lines().take(line + 1).collect::<Result<Vec<_>, _>>()?;
        let port_in = |line: usize| {
            let line = lines.get(line).context("the server did not start")?;
            let port = line.trim_end_matches(')').rsplit(':').next().unwrap_or_default();
            port.parse().context("no port")
        };
        (server.port, server.ssh_port) = (port_in(line)?, port_in(0)?);
        Ok(server)
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }
}

/// Stops the server as systemd would.
impl Drop for Server {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.process), Signal::TERM).ok();
        self.process.wait().ok();
    }
}
