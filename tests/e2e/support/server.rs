use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

use super::{ENTER, Terminal, balda, eventually, stdout};

const WEB: &str = "web.listen = '127.0.0.1:0'";

/// A running `balda` with a directory of its own.
pub struct Server {
    pub directory: TempDir,
    pub port: u16,
    pub fingerprint: String,
    /// Where the pages are, if `web.listen` is set.
    pub web_port: u16,
    /// Variables for the next start.
    pub environment: Vec<(&'static str, String)>,
    process: Child,
}

impl Server {
    pub fn start() -> Self {
        Self::with_config("")
    }

    /// `config` is TOML with dotted keys, which adds to or replaces settings that suit tests.
    pub fn with_config(config: &str) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), config)
    }

    pub fn with_web(config: &str) -> Self {
        Self::with_config(&format!("{WEB}\n{config}"))
    }

    pub fn restored_from(database: &std::path::Path) -> Self {
        let directory = tempfile::tempdir().unwrap();
        fs::copy(database, directory.path().join("balda.db")).unwrap();
        Self::start_in(directory, "")
    }

    fn start_in(directory: TempDir, config: &str) -> Self {
        let usual = [
            "language = 'en'",
            "log = 'debug'",
            "daily_backup = false",
            "timings.bot_pause = '1ms'",
        ];
        let kept = usual
            .into_iter()
            .filter(|line| !config.contains(line.split_inclusive('=').next().unwrap()));
        fs::write(
            directory.path().join("config.toml"),
            Vec::from_iter(kept.chain([config])).join("\n"),
        )
        .unwrap();
        let (process, port, fingerprint, web_port) = launch(&directory, &[]);
        Self { directory, port, fingerprint, web_port, environment: Vec::new(), process }
    }

    /// Takes over a server that something else has started on the same data.
    pub fn adopt(&mut self, process: Child) {
        self.process = process;
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        eventually("the server to stop", || self.process.try_wait().unwrap())
    }

    /// Starts again on the same data, and on a new port.
    pub fn start_again(&mut self) {
        (self.process, self.port, self.fingerprint, self.web_port) =
            launch(&self.directory, &self.environment);
    }

    pub fn restart(&mut self, signal: Signal) {
        self.stop(signal);
        self.start_again();
    }

    /// The path of a user's key, which is made on first use.
    pub fn key(&self, name: &str, kind: &str) -> PathBuf {
        let path = self.path(&format!("{name}.key"));
        if !path.exists() {
            stdout(
                Command::new("ssh-keygen")
                    .args(["-q", "-N", "", "-t", kind, "-f"])
                    .arg(&path)
                    .output()
                    .unwrap(),
            );
        }
        path
    }

    /// OpenSSH with none of this machine's settings or keys. Options and the host are yet to come.
    pub fn bare_ssh(&self, user: &str) -> Command {
        let mut ssh = Command::new("ssh");
        ssh.env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("TERM", "xterm-256color");
        ssh.args(["-F", "/dev/null", "-e", "none", "-l", user, "-p", &self.port.to_string()]);
        for option in [
            "StrictHostKeyChecking=no",
            "UserKnownHostsFile=/dev/null",
            "LogLevel=ERROR",
            "IdentityFile=none",
        ] {
            ssh.args(["-o", option]);
        }
        ssh
    }

    /// OpenSSH with the user's key.
    pub fn ssh(&self, user: &str) -> Command {
        let mut ssh = self.bare_ssh(user);
        ssh.arg("-i").arg(self.key(user, "ed25519"));
        ssh
    }

    pub fn terminal(&self, user: &str, command: &str) -> Terminal {
        Terminal::open(
            user,
            self.ssh(user).args(["-t", "127.0.0.1"]).args(command.split_whitespace()),
        )
    }

    pub fn guest_terminal(&self, user: &str, command: &str) -> Terminal {
        Terminal::open(
            user,
            self.bare_ssh(user).args(["-t", "127.0.0.1"]).args(command.split_whitespace()),
        )
    }

    /// A new account, past the welcome screen and on its way to wherever the command leads.
    pub fn newcomer(&self, user: &str, command: &str) -> Terminal {
        let mut terminal = self.terminal(user, command);
        terminal.see("Welcome").press(ENTER).lose("Welcome");
        terminal
    }

    /// Two new accounts at the board of a quick match.
    pub fn pair(&self, one: &str, other: &str) -> [Terminal; 2] {
        let mut pair = [one, other].map(|name| self.newcomer(name, "play"));
        pair.iter_mut().for_each(|player| _ = player.see("Esc menu"));
        pair
    }

    /// A command without a terminal or a key.
    pub fn run(&self, command: &str) -> Output {
        self.bare_ssh("reader").args(["127.0.0.1", command]).output().unwrap()
    }

    pub fn json(&self, command: &str) -> Value {
        serde_json::from_str(&stdout(self.run(&format!("{command} --json")))).unwrap()
    }

    /// A game as one of its players may read it.
    pub fn game_as(&self, user: &str, id: u32) -> Value {
        let output = self.ssh(user).args(["127.0.0.1", &format!("game {id} --json")]).output();
        serde_json::from_str(&stdout(output.unwrap())).unwrap()
    }

    pub fn metrics(&self) -> String {
        let log = self.log();
        let address =
            log.rsplit_once("metrics address=").unwrap().1.split_whitespace().next().unwrap();
        let (mut socket, mut response) =
            (std::net::TcpStream::connect(address).unwrap(), String::new());
        socket.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        socket.read_to_string(&mut response).unwrap();
        response
    }

    /// The value of one series, which is nothing until something has been counted.
    pub fn metric(&self, series: &str) -> f64 {
        let value = |line: &str| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok();
        self.metrics().lines().find_map(value).unwrap_or(0.0)
    }

    /// `balda` as the operator runs it, beside the server's settings.
    pub fn operator(&self, arguments: &str) -> Output {
        balda().current_dir(&self.directory).args(arguments.split(' ')).output().unwrap()
    }

    pub fn admin(&self, arguments: &str) -> String {
        stdout(self.operator(&format!("admin {arguments}")))
    }

    pub fn database(&self) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.path("balda.db")).unwrap();
        connection.busy_timeout(super::PATIENCE).unwrap();
        connection
    }

    pub fn count(&self, from: &str) -> u32 {
        self.database()
            .query_row(&format!("SELECT count(*) FROM {from}"), [], |row| row.get(0))
            .unwrap()
    }
}

fn launch(directory: &TempDir, environment: &[(&str, String)]) -> (Child, u16, String, u16) {
    let mut command = balda();
    // As under systemd, the server has no terminal of its own to take after.
    command.env("NO_COLOR", "1").env_remove("TERM").envs(environment.iter().cloned());
    let log_path = directory.path().join("log");
    let log = File::options().create(true).append(true).open(&log_path).unwrap();
    command
        .current_dir(directory)
        .args(["--listen", "127.0.0.1:0"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(log);
    let mut process = command.spawn().unwrap();
    let has_web = fs::read_to_string(directory.path().join("config.toml")).unwrap().contains(WEB);
    let count = if has_web { 4 } else { 3 };
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let banner = Vec::from_iter(lines.take(count).map(Result::unwrap));
    assert_eq!(banner.len(), count, "{}", fs::read_to_string(log_path).unwrap());
    let port =
        |line: &String| line.rsplit(':').next().unwrap().trim_end_matches(')').parse().unwrap();
    let fingerprint = banner[1].rsplit(' ').next().unwrap().to_owned();
    (process, port(&banner[0]), fingerprint, banner.get(3).map_or(0, port))
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.log());
        } else {
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}
