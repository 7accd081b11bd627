//! The `balda` command.

mod licenses;
mod position;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};

use crate::config::{Config, Errand, Flags, Source};
use crate::ssh::host_key::HostKeyError;
use crate::{admin, backup, server, store};

/// `EX_CONFIG` of sysexits.h, for a start that cannot work until the operator has done something.
/// The unit tells systemd not to try such a start again.
const HOPELESS: u8 = 78;

/// The word game Balda as a multiplayer SSH server
#[derive(Parser)]
#[command(name = "balda", version)]
struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default)
    Serve,
    /// Print the settings in force, or whatever would stop the server from starting
    CheckConfig,
    /// Print every playable word in board spelling
    Words(words::Words),
    /// Print each word that has a meaning, a tab, and the meaning
    Meanings(words::Words),
    /// Print every legal move on a board, longest first
    Moves(position::Position),
    /// Print the best moves on a board, each with its value and the expected reply
    Analyse(position::Position),
    /// Act on the running server
    Admin(admin::Request),
    /// Write a consistent copy of the database, also while games run
    Backup {
        /// Write a directory, which holds the host keys and the word files too
        #[arg(long)]
        all: bool,
        /// The copy. An earlier backup there is replaced, unless it holds more
        #[arg(value_name = "FILE|DIR")]
        to: PathBuf,
    },
    /// Put a backup into the data directory of a stopped server, and keep what it replaces
    Restore {
        /// A directory from `backup --all`, or a database file
        #[arg(value_name = "DIR|FILE")]
        from: PathBuf,
    },
    /// Print the licences and credits of the word lists and of every linked crate
    Licenses,
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man {
        /// Write it into this directory instead, with a page for each command
        directory: Option<PathBuf>,
    },
}

impl Cli {
    fn source(&self, errand: Errand) -> Result<Source> {
        let source = Source::find(self.flags.clone(), errand)?;
        let is_a_guess = source.is_the_services() && !source.is_spelled_out();
        if let Some(file) = source.file().filter(|_| is_a_guess) {
            eprintln!("Using {} and {}", file.display(), source.data_dir()?.display());
        }
        Ok(source)
    }

    fn config(&self) -> Result<Config> {
        self.source(Errand::Attend)?.load()
    }

    fn run(self) -> Result<()> {
        let mut out = io::BufWriter::new(io::stdout());
        if !matches!(self.command, None | Some(Command::Serve | Command::CheckConfig)) {
            for flag in self.flags.addresses() {
                eprintln!("balda: warning: {flag} is not used, since this starts no server");
            }
        }
        match &self.command {
            None | Some(Command::Serve) => serve(self.source(Errand::Serve)?)?,
            Some(Command::CheckConfig) => check_config(&self.source(Errand::Prepare)?, &mut out)?,
            Some(Command::Admin(request)) => {
                let data = self.source(Errand::Attend)?.data_dir()?;
                let answer = admin::socket::ask(&data, &request.clone().with_typed_words())?;
                answer.lines().try_for_each(|line| writeln!(out, "{line}"))?;
            }
            Some(Command::Backup { all: false, to }) => {
                backup::database(&self.source(Errand::Attend)?.data_dir()?, to)?;
            }
            Some(Command::Backup { all: true, to }) => {
                backup::everything(&self.source(Errand::Attend)?.layout()?, to)?;
            }
            Some(Command::Restore { from }) => {
                let layout = self.source(Errand::Prepare)?.load()?.layout()?;
                let kept = backup::restore(from, &layout)?;
                writeln!(out, "Restored into {}", layout.data.display())?;
                if let Some(kept) = kept {
                    writeln!(out, "For 30 days, what was there is kept in {}", kept.display())?;
                }
            }
            Some(Command::Licenses) => licenses::print(&mut out)?,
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
            Some(Command::Moves(position)) => {
                position.print_moves(&self.config()?.word_files()?, &mut out)?
            }
            Some(Command::Analyse(position)) => {
                position.print_analysis(&self.config()?.word_files()?, &mut out)?
            }
        }
        Ok(out.flush()?)
    }
}

/// Runs the `balda` command on the arguments of this process.
pub fn run() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has closed the pipe, as in `balda words | head`, which is no failure.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            server::journal::print_last_error(&error);
            if error.is::<Hopeless>() { HOPELESS.into() } else { ExitCode::FAILURE }
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
struct Hopeless(anyhow::Error);

fn serve(source: Source) -> Result<()> {
    let config = source.load().map_err(Hopeless)?;
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(server::run(source, config));
    // Everything shown is on disk, so a search or a blocked write need not be waited for.
    runtime.shutdown_timeout(Duration::from_millis(500));
    outcome.map_err(|error| {
        let is_lasting = error.is::<HostKeyError>()
            || error.downcast_ref().is_some_and(store::OpenError::is_lasting);
        if is_lasting { Hopeless(error).into() } else { error }
    })
}

fn check_config(source: &Source, out: &mut impl Write) -> Result<()> {
    let config = source.load()?;
    for warning in server::check(source, &config)? {
        eprintln!("balda: warning: {warning}");
    }
    match source.file() {
        Some(file) => writeln!(out, "# From {}", file.display())?,
        None => writeln!(out, "# No settings file was found, so these are the defaults")?,
    }
    let config = Config { data_dir: Some(config.data_dir()?), ..config };
    Ok(write!(out, "{}", toml::to_string(&config)?)?)
}
