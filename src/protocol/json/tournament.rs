//! A tournament as scripts read it.

use jiff::Timestamp;
use serde::Serialize;

use super::{Clock, DELETED};
use crate::dictionary::Lang;
use crate::protocol::{
    Code, Fixture, GameId, Haul, Kind, Mark, Participation, Phase, Player, System, TournamentId,
    TournamentView,
};
use crate::rules::tournament::{Number, Outcome, Score};
use crate::rules::{Size, Variant};

/// A tournament as scripts are given it.
#[derive(Serialize)]
pub struct Tournament<'a> {
    id: TournamentId,
    name: &'a str,
    system: System,
    lang: Lang,
    status: Phase,
    code: Option<&'a str>,
    variant: Variant,
    size: Size,
    clock: Clock,
    private: bool,
    chat: bool,
    organiser: Option<&'a str>,
    starts_at: Option<Timestamp>,
    ends_at: Option<Timestamp>,
    held_until: Option<Timestamp>,
    asking: Option<Vec<&'a str>>,
    muted: Option<Vec<&'a str>>,
    minutes: Option<u32>,
    rounds: Option<u32>,
    round: Option<u32>,
    entrants: usize,
    standings: Vec<Standing<'a>>,
    games: Vec<Meeting<'a>>,
    unplayed: Vec<Meeting<'a>>,
}

/// One entrant's line of the standings, in JSON and in CSV.
#[derive(Serialize)]
pub struct Standing<'a> {
    pub rank: u32,
    pub name: &'a str,
    pub kind: Kind,
    pub points: u32,
    pub buchholz: u32,
    pub berger: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub state: Participation,
    pub score: u32,
    pub word_count: u32,
    pub words: &'a str,
}

#[derive(Serialize)]
struct Meeting<'a> {
    id: Option<GameId>,
    round: u32,
    first: &'a str,
    second: Option<&'a str>,
    result: Option<Outcome>,
    forfeit: bool,
    scores: Option<[u32; 2]>,
}

pub fn name(player: &Player) -> &str {
    if player.kind == Kind::Deleted { DELETED } else { &player.name }
}

impl<'a> Standing<'a> {
    pub fn new(view: &'a TournamentView, score: &Score) -> Self {
        let &Score { entrant, rank, points, buchholz, berger, wins, draws, losses } = score;
        let competitor = &view.tournament.competitors[entrant];
        let name = name(&competitor.player);
        let kind = competitor.player.kind;
        let state = competitor.participation;
        let Haul { score, word_count, ref words } = competitor.haul;
        Self {
            rank,
            name,
            kind,
            points,
            buchholz,
            berger,
            wins,
            draws,
            losses,
            state,
            score,
            word_count,
            words,
        }
    }
}

impl<'a> Tournament<'a> {
    /// How many of the standings a list gives. It gives no games.
    const LISTED_STANDINGS: usize = 10;

    pub fn whole(view: &'a TournamentView) -> Self {
        let name_of = |entrant: Number| name(&view.tournament.competitors[entrant].player);
        let meeting = |&Fixture { pairing, game, scores, .. }: &Fixture| Meeting {
            id: game,
            scores,
            round: pairing.round,
            first: name_of(pairing.first),
            second: pairing.second.map(name_of),
            result: pairing.outcome,
            forfeit: pairing.unplayed && pairing.second.is_some(),
        };
        let unplayed = view.tournament.fixtures.iter().filter(|fixture| fixture.game.is_none());
        Self {
            standings: view.standings.iter().map(|score| Standing::new(view, score)).collect(),
            games: view.begun_fixtures().map(meeting).collect(),
            unplayed: unplayed.map(meeting).collect(),
            ..Self::listed(view)
        }
    }

    pub fn listed(view: &'a TournamentView) -> Self {
        let tournament = &view.tournament;
        let plan = &view.tournament.plan;
        let has_rounds = plan.system == System::Rounds;
        let unnamed = if has_rounds { "Tournament" } else { "Arena" };
        let leaders = view.standings.iter().take(Self::LISTED_STANDINGS);
        // Only the organiser's view has the code.
        let marked = |mark| view.code.as_ref().map(|_| tournament.marked(mark).map(name).collect());
        Self {
            id: tournament.id,
            name: if plan.name.is_empty() { unnamed } else { &plan.name },
            system: plan.system,
            lang: plan.format.lang,
            status: tournament.phase,
            code: view.code.as_ref().map(Code::reveal),
            variant: plan.format.variant,
            size: plan.format.size,
            clock: plan.clock.into(),
            private: plan.private,
            chat: !plan.no_chat,
            organiser: tournament.organiser.as_ref().map(name),
            starts_at: plan.starts_at,
            ends_at: tournament.ends_at(),
            held_until: tournament.held_until,
            asking: marked(Mark::Asking),
            muted: marked(Mark::Muted),
            minutes: (!has_rounds).then_some(plan.length),
            rounds: has_rounds.then(|| tournament.rounds()),
            round: has_rounds.then(|| tournament.round()),
            entrants: tournament.listing().entrants,
            standings: leaders.map(|score| Standing::new(view, score)).collect(),
            games: Vec::new(),
            unplayed: Vec::new(),
        }
    }
}
