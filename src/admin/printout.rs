//! What the operator's commands print, as text and as JSON. Scripts rely on the JSON: only add.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::protocol::{Census, Player, ReportedWord, Visit};
use crate::service::Status;

/// The answer to an operator's command, both as text and as JSON.
pub struct Printout {
    pub text: String,
    pub json: Value,
}

impl Printout {
    pub fn message(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { json: json!({ "message": text }), text }
    }
}

/// A list, with each item on lines of its own.
impl FromIterator<Self> for Printout {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        let (lines, values): (Vec<_>, Vec<_>) =
            items.into_iter().map(|item| (item.text, item.json)).unzip();
        Self { text: lines.join("\n"), json: values.into() }
    }
}

pub fn whole_seconds(time: Duration) -> humantime::FormattedDuration {
    humantime::format_duration(Duration::from_secs(time.as_secs()))
}

pub fn status(status: Status) -> Printout {
    let Status {
        up,
        backup_age,
        kept_until,
        troubles,
        census,
        complaints,
        set_aside,
        puzzle_ahead,
    } = status;
    let Census { players, waiting, offers, games } = census;
    let version = env!("CARGO_PKG_VERSION");
    let last_backup =
        backup_age.map_or("never".into(), |age| format!("{} ago", whole_seconds(age)));
    let puzzle_ahead = puzzle_ahead.map(|day| {
        let date = day.start().strftime("%F");
        format!("the clock is behind the daily puzzle, which stays that of {date}")
    });
    let warnings = Vec::from_iter(troubles.into_iter().chain(puzzle_ahead));
    let mut lines = vec![
        format!("version: {version}"),
        format!("up: {}", whole_seconds(up)),
        format!("last backup: {last_backup}"),
    ];
    let kept = |(name, until): &(String, Timestamp)| {
        format!("kept until {}: {name}", until.strftime("%F"))
    };
    lines.extend(kept_until.iter().map(kept));
    lines.extend([
        format!("players online: {players}"),
        format!("in the queue: {waiting}"),
        format!("open tables and challenges: {offers}"),
        format!("unfinished games: {games}"),
    ]);
    if complaints > 0 {
        lines.push(format!("complaints: {complaints}"));
    }
    lines.extend(warnings.iter().cloned());
    lines.extend(set_aside.iter().map(|line| format!("set aside: {line}")));
    let copies = Vec::from_iter(kept_until.iter().map(|(name, until)| {
        let until = format!("{until:.0}");
        json!({ "name": name, "until": until })
    }));
    let json = json!({
        "version": version,
        "up_seconds": up.as_secs(),
        "backup_age_seconds": backup_age.map(|age| age.as_secs()),
        "copies": copies,
        "online": players,
        "queue": waiting,
        "offers": offers,
        "games": games,
        "complaints": complaints,
        "warnings": warnings,
        "set_aside": set_aside,
    });
    Printout { text: lines.join("\n"), json }
}

pub fn online(visits: Vec<(Player, Visit)>) -> Printout {
    let item = |(Player { name, kind, .. }, Visit { address, key, .. })| {
        let key = key.map(|key| key.fingerprint);
        Printout {
            text: format!(
                "{name:<16}  {kind:<7}  {address:<15}  {}",
                key.as_deref().unwrap_or("-")
            ),
            json: json!({ "name": name, "kind": kind, "address": address, "key": key }),
        }
    };
    visits.into_iter().map(item).collect()
}

pub fn word_reports(reports: Vec<(ReportedWord, u32)>) -> Printout {
    let item = |(ReportedWord { lang, word, fault }, count)| Printout {
        text: format!("{count:>5}  {lang}  {fault:<7}  {word}"),
        json: json!({
            "count": count,
            "lang": lang,
            "fault": fault.to_string(),
            "word": word.to_string(),
        }),
    };
    reports.into_iter().map(item).collect()
}
