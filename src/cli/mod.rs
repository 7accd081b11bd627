//! The `balda` command.

mod words;

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::config::{Config, LogLevel};
use crate::dictionary::Lang;
use crate::{admin, server, store};

/// The word game Balda as a multiplayer SSH server
#[derive(Parser)]
#[command(name = "balda", version)]
struct Cli {
    /// The settings file [default: ./config.toml where there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The address and port to listen on [default: 0.0.0.0:2222]
    #[arg(long, global = true, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// The directory of balda.db and keys/ [default: beside the settings file, else the user's data directory]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve,
    /// Print the settings in force, or the file, line and cause of a mistake
    CheckConfig,
    /// Print every playable word in board spelling
    Words(words::Words),
    /// Print each word that has a meaning, a tab, and the meaning
    Meanings(words::Words),
    /// Print every legal move on a board, best first
    Moves(words::Moves),
    /// Act on the running server
    #[command(subcommand)]
    Admin(admin::AdminCommand),
    /// Write a consistent copy of the database, also while games run
    Backup {
        /// The copy. An earlier backup of that name is replaced
        file: PathBuf,
    },
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man {
        /// Write it into this directory instead, with a page for each command
        directory: Option<PathBuf>,
    },
}

impl Cli {
    fn config(&self) -> Result<Config> {
        let config = Config::load(self.config.as_deref())?;
        Ok(Config {
            listen: self.listen.unwrap_or(config.listen),
            data_dir: self.data_dir.clone().or(config.data_dir),
            ..config
        })
    }

    fn run(self) -> Result<()> {
        let mut out = io::BufWriter::new(io::stdout());
        match &self.command {
            None | Some(Command::Serve) => serve(self.config()?)?,
            Some(Command::CheckConfig) => {
                let config = self.config()?;
                for lang in Lang::ALL {
                    config.word_files()?.load(lang)?;
                }
                write!(
                    out,
                    "{}",
                    toml::to_string(&Config { data_dir: Some(config.data_dir()?), ..config })?
                )?;
            }
            Some(Command::Admin(command)) => {
                let answer = admin::socket::ask(&self.config()?.data_dir()?, command)?;
                answer.lines().try_for_each(|line| writeln!(out, "{line}"))?;
            }
            Some(Command::Backup { file }) => store::backup(&self.config()?.data_dir()?, file)?,
            Some(Command::Completions { shell }) => {
                // The generator panics on a failed write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut Self::command(), "balda", &mut script);
                out.write_all(&script)?;
            }
            Some(Command::Man { directory: Some(directory) }) => {
                clap_mangen::generate_to(Self::command(), directory)
                    .with_context(|| format!("cannot write to {}", directory.display()))?;
            }
            Some(Command::Man { directory: None }) => {
                clap_mangen::Man::new(Self::command()).render(&mut out)?
            }
            Some(Command::Words(words)) => words.print(&self.config()?.word_files()?, &mut out)?,
            Some(Command::Meanings(words)) => {
                words.print_meanings(&self.config()?.word_files()?, &mut out)?
            }
            Some(Command::Moves(moves)) => moves.print(&self.config()?.word_files()?, &mut out)?,
        }
        Ok(out.flush()?)
    }
}

/// Runs the `balda` command on the arguments of this process.
pub fn run() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // As in `balda words | head`: the reader has what it wanted.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("balda: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn serve(config: Config) -> Result<()> {
    let level = match config.log {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .with_ansi(io::stderr().is_terminal());
    // Only Balda's own events: a library's may quote what a client sent, passwords included.
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target("balda", level))
        .init();
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(server::run(config));
    // Everything shown is on disk, so a search or a blocked write need not be waited for.
    runtime.shutdown_timeout(Duration::from_millis(500));
    outcome
}
