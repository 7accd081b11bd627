//! The forms that make a tournament, and enter one.

use axum::body::Bytes;
use axum::extract::Path;
use axum::response::Response;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::Deserialize;

use super::games::{path_after, read_clock, read_format};
use super::newcomer::let_in;
use super::{Stay, read};
use crate::protocol::{Plan, Refusal, System, TournamentCommand};
use crate::web::pages::tournament;
use crate::web::problem::Problem;
use crate::web::reader::Reader;

#[derive(Deserialize)]
struct Fields {
    title: String,
    system: System,
    rounds: u32,
    minutes: u32,
    clock: String,
    /// A day and an hour in `zone`. With none, it waits for the organiser's word.
    #[serde(default)]
    start: String,
    #[serde(default)]
    zone: String,
    #[serde(default)]
    private: bool,
    #[serde(default)]
    no_chat: bool,
}

/// An hour that the clocks skip is refused, and one that they repeat means its first time.
pub fn read_start(start: &str, zone: &str) -> Result<Option<Timestamp>, Problem> {
    if start.is_empty() {
        return Ok(None);
    }
    let zone = TimeZone::get(zone).map_err(|_| Problem::Mistake("tournament-form-no-such-zone"))?;
    let moment = start.parse::<DateTime>().ok().and_then(|local| {
        let moment = zone.to_timestamp(local).ok()?;
        (zone.to_datetime(moment) == local).then_some(moment)
    });
    moment.map(Some).ok_or(Problem::Mistake("tournament-form-no-such-time"))
}

pub async fn organise(reader: Reader, body: Bytes) -> Result<Response, Problem> {
    let fields: Fields = read(&body)?;
    let plan = Plan {
        name: fields.title,
        system: fields.system,
        length: if fields.system == System::Arena { fields.minutes } else { fields.rounds },
        format: read_format(&body, &reader)?,
        clock: read_clock(&fields.clock, &reader.site.tournament_clocks())?,
        private: fields.private,
        no_chat: fields.no_chat,
        starts_at: read_start(&fields.start, &fields.zone)?,
    };
    let mut stay = Stay::open(&reader).await?;
    let made = stay.session.execute(TournamentCommand::New(plan).into()).await;
    Ok(stay.lead_to(made.map(path_after), &reader))
}

/// Makes a visitor with no name a guest, and enters them, or asks the organiser to.
pub async fn enter(
    reader: Reader,
    Path(id): Path<String>,
    body: Bytes,
) -> Result<Response, Problem> {
    // The tournament is tried first, so that one that takes nobody makes no guest.
    let found = tournament::find(&id, &reader).await?.tournament;
    let (listing, is_late) = (found.listing(), found.may_be_asked_by(reader.id()));
    if !listing.takes_newcomers() && !is_late {
        let is_over = listing.phase.is_over();
        return Err(
            if is_over { Refusal::TournamentOver } else { Refusal::TournamentStarted }.into()
        );
    }
    if let Some(answer) = let_in(&reader, &body).await? {
        return Ok(answer);
    }
    let mut stay = Stay::open(&reader).await?;
    let opened = stay.session.execute(TournamentCommand::Open(listing.id).into()).await?;
    let command = if is_late { TournamentCommand::AskToEnter } else { TournamentCommand::Enter };
    let entered = stay.session.execute(command.into()).await;
    Ok(stay.lead_to(entered.map(|_| path_after(opened)), &reader))
}

#[cfg(test)]
mod tests {
    use super::read_start;

    #[test]
    fn a_start_has_the_offset_of_its_own_day() {
        let read =
            |start| read_start(start, "Europe/Berlin").ok().flatten().map(|at| at.to_string());
        assert_eq!(read("2024-03-30T19:00").unwrap(), "2024-03-30T18:00:00Z");
        assert_eq!(read("2024-03-31T19:00").unwrap(), "2024-03-31T17:00:00Z");
        assert_eq!(read("2024-10-27T02:30").unwrap(), "2024-10-27T00:30:00Z");
        assert_eq!(read("2024-03-31T02:30"), None);
    }
}
