//! `ssh HOST tournaments` and `ssh HOST tournament …`.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::{number, spreadsheet, to_json};
use crate::dictionary::Lang;
use crate::protocol::{Phase, Plan, Refusal, Site, System, TournamentId, TournamentView, json};
use crate::rules::{Clock, Format, Size, Variant};
use crate::service::{Instruction, Service, Visitor};
use crate::ssh::streams::Failure;
use crate::text::{describe, tournament as words};

#[derive(clap::Subcommand)]
pub enum TournamentRequest {
    Tournaments {
        #[arg(long)]
        json: bool,
    },
    #[command(subcommand, arg_required_else_help = false)]
    Tournament(TournamentAction),
}

#[derive(clap::Subcommand)]
pub enum TournamentAction {
    New(PlanOptions),
    Show {
        #[arg(value_parser = tournament_id)]
        id: TournamentId,
        #[arg(long)]
        json: bool,
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    Start(Target),
    Cancel(Target),
    Remove {
        #[command(flatten)]
        target: Target,
        name: String,
    },
}

#[derive(clap::Args)]
pub struct Target {
    #[arg(value_parser = tournament_id)]
    id: TournamentId,
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct PlanOptions {
    #[arg(long, ignore_case = true)]
    system: System,
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long)]
    rounds: Option<u32>,
    #[arg(long)]
    minutes: Option<u32>,
    // The client's shell has taken the quotes off, so a name comes as several words.
    #[arg(long, num_args = 1..)]
    name: Vec<String>,
    #[arg(long, ignore_case = true, default_value_t)]
    variant: Variant,
    #[arg(long, value_parser = number::<Size>, default_value = "5")]
    size: Size,
    #[arg(long, value_parser = Plan::read_clock)]
    clock: Option<Clock>,
    #[arg(long)]
    private: bool,
    #[arg(long, value_parser = moment)]
    at: Option<Timestamp>,
    #[arg(long = "in", value_parser = humantime::parse_duration, conflicts_with = "at")]
    delay: Option<Duration>,
    #[arg(long)]
    json: bool,
}

fn tournament_id(text: &str) -> Result<TournamentId, std::num::ParseIntError> {
    text.trim_start_matches('#').parse().map(TournamentId)
}

fn moment(text: &str) -> Result<Timestamp, &'static str> {
    text.parse()
        .map_err(|_| "expected a date and a time with its offset, such as 2030-05-01T19:00+03:00")
}

impl PlanOptions {
    fn plan(self, words: Lang, site: &Site) -> Result<Plan, Failure> {
        let later =
            |delay| Timestamp::now().checked_add(delay).map_err(|_| Refusal::TournamentTime);
        Ok(Plan {
            name: self.name.join(" "),
            system: self.system,
            length: self
                .system
                .length(self.rounds, self.minutes)
                .map_err(|why| Failure::Usage(format!("error: {why}")))?,
            format: Format {
                variant: self.variant,
                size: self.size,
                ..Format::usual(self.lang.unwrap_or(words))
            },
            clock: self.clock.unwrap_or(Plan::usual_clock(site.usual_clock)),
            private: self.private,
            starts_at: self.delay.map(later).transpose()?.or(self.at),
        })
    }
}

pub async fn answer(
    service: Arc<Service>,
    visitor: &Visitor,
    request: TournamentRequest,
    lang: Lang,
) -> Result<String, Failure> {
    let me = service.identify(&visitor.credential).await?;
    let site = service.site.now();
    let (lang, words) =
        me.as_ref().map_or((lang, lang), |me| (me.settings.interface, me.settings.words));
    let action = match request {
        TournamentRequest::Tournament(action) => action,
        TournamentRequest::Tournaments { json } => {
            let views = service.tournaments(me.as_ref()).await?;
            return Ok(if json {
                to_json(Vec::from_iter(views.iter().map(json::Tournament::listed)))?
            } else if views.is_empty() {
                t!(lang, "tournaments-empty")
            } else {
                Vec::from_iter(views.iter().map(|view| headline(view, lang))).join("\n")
            });
        }
    };
    let (json, view) = match action {
        TournamentAction::Show { id, csv: true, .. } => {
            return Ok(spreadsheet::standings(&service.tournament(id, me.as_ref()).await?)?);
        }
        TournamentAction::Show { id, json, .. } => {
            (json, service.tournament(id, me.as_ref()).await?)
        }
        TournamentAction::New(options) => {
            (options.json, service.organise(visitor, options.plan(words, &site)?).await?)
        }
        TournamentAction::Start(Target { id, json }) => {
            (json, service.instruct(visitor, id, Instruction::Start).await?)
        }
        TournamentAction::Cancel(Target { id, json }) => {
            (json, service.instruct(visitor, id, Instruction::Cancel).await?)
        }
        TournamentAction::Remove { target: Target { id, json }, name } => {
            let player = service.player_named(&name).await?.id;
            (json, service.instruct(visitor, id, Instruction::Remove(player)).await?)
        }
    };
    Ok(if json { to_json(json::Tournament::whole(&view))? } else { text(&view, &site, lang) })
}

fn headline(view: &TournamentView, lang: Lang) -> String {
    let listing = view.tournament.listing();
    let title = words::title(lang, &listing);
    let terms = words::terms_as_played(lang, &view.tournament);
    format!(
        "#{}  {title}  ({terms})  {}",
        listing.id,
        words::state(lang, &listing, Timestamp::now())
    )
}

fn text(view: &TournamentView, site: &Site, lang: Lang) -> String {
    let tournament = &view.tournament;
    let mut lines = vec![headline(view, lang)];
    if tournament.phase == Phase::Playing {
        lines.push(words::progress(lang, tournament));
    }
    if let Some(code) = view.code.as_ref().filter(|_| tournament.listing().takes_newcomers()) {
        lines.push(format!("{} {}", t!(lang, "tournament-send"), site.join_line(code)));
        lines.extend(site.join_link(code));
    }
    lines.extend((!view.standings.is_empty()).then(String::new));
    for score in view.standings.iter() {
        let competitor = &tournament.competitors[score.entrant];
        let name = describe::player(lang, &competitor.player);
        let note = words::participation(lang, competitor.participation);
        let line = format!(
            "{:>4}  {name:<28} {:>3}  {}",
            score.rank,
            score.points,
            note.unwrap_or_default()
        );
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
