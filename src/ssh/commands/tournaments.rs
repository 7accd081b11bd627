//! `ssh HOST tournaments` and `ssh HOST tournament …`.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::{number, to_json};
use crate::dictionary::Lang;
use crate::present::tournament::{self, Standing, WordsMade};
use crate::present::{Choice, World};
use crate::protocol::{
    Direction, Haul, Plan, PlayerId, Refusal, Site, System, TournamentId, TournamentView, json,
    spreadsheet,
};
use crate::rules::{Clock, Format, Size, Variant};
use crate::service::{Instruction, Service, Visitor};
use crate::ssh::streams::Failure;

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
    Remove(Named),
    Admit(Named),
    Decline(Named),
    Mute(Named),
    Unmute(Named),
    Hold(Target),
    Continue(Target),
    Chat {
        #[command(flatten)]
        target: Target,
        #[arg(value_parser = ["on", "off"], ignore_case = true)]
        state: String,
    },
}

#[derive(clap::Args)]
pub struct Named {
    #[command(flatten)]
    target: Target,
    // A name with a space comes as several words.
    #[arg(required = true)]
    name: Vec<String>,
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
    #[arg(long)]
    no_chat: bool,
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
            no_chat: self.no_chat,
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
    let site = service.site_for(visitor);
    let (lang, words) =
        me.as_ref().map_or((lang, lang), |me| (me.settings.interface, me.settings.words));
    let world = World { me: me.clone().map(Arc::new), ..World::new(Arc::clone(&site), lang) };
    let action = match request {
        TournamentRequest::Tournament(action) => action,
        TournamentRequest::Tournaments { json } => {
            let views = service.whole_tournaments(me.as_ref()).await?;
            return Ok(if json {
                to_json(Vec::from_iter(views.iter().map(json::Tournament::listed)))?
            } else if views.is_empty() {
                t!(lang, "tournaments-empty")
            } else {
                Vec::from_iter(views.iter().map(|view| headline(view, &world))).join("\n")
            });
        }
    };
    let direct = async |Target { id, json }, direction| {
        let view = service.instruct(visitor, id, Instruction::Direct(direction)).await;
        view.map(|view| (json, view))
    };
    let direct_about = async |Named { target, name }, direction: fn(PlayerId) -> Direction| {
        direct(target, direction(service.player_named(&name.join(" ")).await?.id)).await
    };
    let (json, view) = match action {
        TournamentAction::Admit(named) => direct_about(named, Direction::LetIn).await?,
        TournamentAction::Decline(named) => direct_about(named, Direction::Decline).await?,
        TournamentAction::Mute(named) => direct_about(named, Direction::Mute).await?,
        TournamentAction::Unmute(named) => direct_about(named, Direction::Unmute).await?,
        TournamentAction::Hold(target) => direct(target, Direction::Hold).await?,
        TournamentAction::Continue(target) => direct(target, Direction::GoOn).await?,
        TournamentAction::Chat { target, state } => {
            let is_on = state.eq_ignore_ascii_case("on");
            direct(target, if is_on { Direction::ChatOn } else { Direction::ChatOff }).await?
        }
        TournamentAction::Show { id, csv: true, .. } => {
            return Ok(spreadsheet::standings(&service.tournament(id, me.as_ref()).await?)?);
        }
        TournamentAction::Show { id, json, .. } => {
            (json, service.tournament(id, me.as_ref()).await?)
        }
        TournamentAction::New(options) => (
            options.json,
            Arc::clone(&service).organise(visitor, options.plan(words, &site)?).await?,
        ),
        TournamentAction::Start(Target { id, json }) => {
            (json, service.instruct(visitor, id, Instruction::Start).await?)
        }
        TournamentAction::Cancel(Target { id, json }) => {
            (json, service.instruct(visitor, id, Instruction::Cancel).await?)
        }
        TournamentAction::Remove(Named { target: Target { id, json }, name }) => {
            let player = service.player_named(&name.join(" ")).await?.id;
            (json, service.instruct(visitor, id, Instruction::Remove(player)).await?)
        }
    };
    Ok(if json { to_json(json::Tournament::whole(&view))? } else { text(&view, &world) })
}

fn headline(view: &TournamentView, world: &World) -> String {
    let listing = view.tournament.listing();
    let Choice { label, mut detail, .. } = tournament::listed(&listing, world);
    if let Some(start) = tournament::starts(world.lang, &listing, &world.site.time_zone) {
        detail += &format!("  {start}");
    }
    let terms = tournament::terms_as_played(world.lang, &view.tournament);
    format!("#{}  {label}  ({terms})  {detail}", view.tournament.id)
}

fn text(view: &TournamentView, world: &World) -> String {
    let mut lines = vec![headline(view, world), tournament::headline(world.lang, view)];
    lines.extend(tournament::remarks(view, world).into_iter().map(|remark| remark.text));
    if let Some(code) = tournament::code_to_send(view) {
        lines.push(format!("{} {}", t!(world.lang, "tournament-send"), world.site.join_line(code)));
        lines.extend(world.site.join_link(code));
    }
    if !view.standings.is_empty() {
        let headings = tournament::columns(world.lang, view).into_iter().map(|column| column.name);
        let name = t!(world.lang, "field-name");
        lines.push(format!("\n{}", table_row("#", &name, headings, "")));
    }
    for place in 0..view.standings.len() {
        let Standing { rank, name, figures, note, .. } = tournament::standing(place, view, world);
        lines.push(table_row(&rank.to_string(), &name, figures, &note));
    }
    for round in tournament::all_results(world.lang, view) {
        lines.push(format!("\n{}", round.heading));
        let rows = round.rows.iter().map(|row| format!("  {:<44} {}", row.points, row.note));
        lines.extend(rows.map(|row| row.trim_end().to_owned()));
    }
    lines.extend(words(view, world));
    lines.join("\n")
}

fn words(view: &TournamentView, world: &World) -> Vec<String> {
    let of_one = |place| {
        let WordsMade { figures, words } =
            tournament::words_made(world.lang, place, view, Haul::MOST_WORDS)?;
        Some(format!("  {} ({figures}): {words}", tournament::standing(place, view, world).name))
    };
    let mut lines = Vec::from_iter((0..view.standings.len()).filter_map(of_one));
    if !lines.is_empty() {
        lines.insert(0, format!("\n{}", t!(world.lang, "tournament-words")));
    }
    lines
}

fn table_row(
    rank: &str,
    name: &str,
    figures: impl IntoIterator<Item = String>,
    note: &str,
) -> String {
    let figures = String::from_iter(figures.into_iter().map(|figure| format!("{figure:>9}")));
    format!("{rank:>4}  {name:<26}{figures}  {note}").trim_end().to_owned()
}
