//! The log, on standard error. Where that is systemd's journal, it is written as the journal reads
//! it.

use std::fmt;
use std::io::{self, IsTerminal};

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields, FormattedFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;
use tracing_subscriber::{Registry, reload};

use crate::config::LogLevel;

/// A handle to the running log, with which a reload changes its level.
pub struct Log(reload::Handle<Targets, Registry>);

impl Log {
    pub fn start(level: LogLevel) -> Self {
        let (filter, handle) = reload::Layer::new(own_events(level));
        let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr);
        let lines = match is_connected() {
            true => lines.with_ansi(false).event_format(ForTheJournal).boxed(),
            false => lines.with_target(false).with_ansi(io::stderr().is_terminal()).boxed(),
        };
        tracing_subscriber::registry().with(filter).with(lines).init();
        Self(handle)
    }

    pub fn set_level(&self, level: LogLevel) {
        // This fails only once the log has been shut down.
        self.0.reload(own_events(level)).ok();
    }
}

/// Only Balda's own events: a library's may quote what a client sent, passwords included.
fn own_events(level: LogLevel) -> Targets {
    let level = match level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    Targets::new().with_target("balda", level)
}

/// systemd names the journal's stream by device and inode, since the variable is inherited by
/// programs whose output goes elsewhere.
fn is_connected() -> bool {
    let own =
        rustix::fs::fstat(io::stderr()).map(|file| format!("{}:{}", file.st_dev, file.st_ino));
    own.is_ok_and(|own| std::env::var("JOURNAL_STREAM") == Ok(own))
}

/// The prefixes of sd-daemon(3).
fn priority(level: Level) -> &'static str {
    match level {
        Level::ERROR => "<3>",
        Level::WARN => "<4>",
        Level::INFO => "<6>",
        _ => "<7>",
    }
}

/// Prints why the program ends.
pub fn print_last_error(error: &anyhow::Error) {
    let prefix = if is_connected() { priority(Level::ERROR) } else { "" };
    eprintln!("{prefix}balda: {error:#}");
}

/// Writes lines with their priority and no time, since the journal notes the time by itself.
struct ForTheJournal;

impl<S, F> FormatEvent<S, F> for ForTheJournal
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    F: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, F>,
        mut line: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        line.write_str(priority(*event.metadata().level()))?;
        for span in context.event_scope().into_iter().flat_map(|scope| scope.from_root()) {
            if let Some(fields) = span.extensions().get::<FormattedFields<F>>() {
                write!(line, "{}{{{fields}}}: ", span.name())?;
            }
        }
        context.format_fields(line.by_ref(), event)?;
        writeln!(line)
    }
}
