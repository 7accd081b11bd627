//! A tournament as screens and lists show it.

use std::sync::Arc;
use std::time::Instant;

use jiff::{SignedDuration, Timestamp};

use super::{Cancellation, Fixture, Participation, Phase, Plan, System, Tournament};
use crate::protocol::{ChatLine, Code, GameId, Me, Player, PlayerId, Summary, TournamentId};
use crate::rules::tournament::{Number, Pairing, Score};

/// A tournament as one line of a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: TournamentId,
    pub plan: Plan,
    pub organiser: Option<Player>,
    pub phase: Phase,
    pub cancellation: Option<Cancellation>,
    pub since: Timestamp,
    pub entrants: usize,
}

impl Listing {
    /// This long before the start, the entrants are asked to be at hand.
    pub const SOON: SignedDuration = SignedDuration::from_mins(15);

    pub fn takes_newcomers(&self) -> bool {
        self.phase == Phase::Open
            || (self.phase == Phase::Playing && self.plan.system == System::Arena)
    }

    /// Whether its entrants should be at hand: it is running, or may start within minutes.
    pub fn is_imminent(&self, now: Timestamp) -> bool {
        let is_soon = |start: Timestamp| start.duration_since(now) < Self::SOON;
        self.phase == Phase::Playing
            || (self.phase == Phase::Open && self.plan.starts_at.is_none_or(is_soon))
    }
}

/// All that a tournament shows, shared by every screen on it.
#[derive(Debug, Clone, PartialEq)]
pub struct TournamentView {
    pub tournament: Arc<Tournament>,
    pub standings: Arc<Vec<Score>>,
    /// The games that are being played now, in the order of their fixtures.
    pub games: Arc<Vec<Summary>>,
    pub chat: Arc<Vec<ChatLine>>,
    pub countdown: Option<(Milestone, Instant)>,
    /// Those whose game is due, and who are offline or in another game.
    pub absent: Vec<Number>,
    /// Only the organiser's view has the code.
    pub code: Option<Code>,
}

/// What a tournament counts down to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    Start,
    Round,
    /// Whoever has not come to their game by then loses it.
    Forfeit,
    /// The organiser's hold ends by itself.
    Resumption,
    End,
}

impl TournamentView {
    /// The view of a tournament that no task runs.
    pub fn at_rest(tournament: Arc<Tournament>, code: Code) -> Self {
        let standings = Arc::new(tournament.standings());
        Self {
            tournament,
            standings,
            games: Arc::default(),
            chat: Arc::default(),
            countdown: None,
            absent: Vec::new(),
            code: Some(code),
        }
    }

    pub fn game(&self, id: GameId) -> Option<&Summary> {
        Some(&self.games[self.games.binary_search_by_key(&id, |game| game.id).ok()?])
    }

    /// Those on the podium, best first. Without a winner there is none.
    pub fn medallists(&self) -> impl Iterator<Item = (&Score, &Player)> {
        let has_winner =
            self.standings.first().is_some_and(|score| self.tournament.is_won_by(score));
        let competitors =
            self.standings.iter().map(|score| (score, &self.tournament.competitors[score.entrant]));
        competitors
            .take_while(move |(score, competitor)| {
                has_winner && score.rank <= 3 && competitor.participation != Participation::Removed
            })
            .map(|(score, competitor)| (score, &competitor.player))
    }

    /// The fixtures whose games have begun, oldest first.
    pub fn begun_fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.tournament.fixtures.iter().filter(|fixture| {
            let is_decided = fixture.pairing.outcome.is_some();
            fixture.game.is_some_and(|id| is_decided || self.game(id).is_some())
        })
    }

    /// The ids and the pairings of those games.
    pub fn begun(&self) -> impl Iterator<Item = (GameId, &Pairing)> {
        self.begun_fixtures().filter_map(|fixture| Some((fixture.game?, &fixture.pairing)))
    }

    /// The view as one viewer may see it. Nobody can prompt a player in the middle of a game.
    pub fn seen_by(&self, viewer: Option<&Me>) -> Self {
        let id = viewer.map(|me| me.player.id);
        if !self.tournament.is_visible_to(id) {
            return self.seen_from_outside(id);
        }
        let mut cut = self.clone();
        if !viewer.is_some_and(|me| self.tournament.is_organised_by(me.player.id)) {
            cut.code = None;
        }
        if self.tournament.plan.no_chat {
            return Self { chat: Arc::default(), ..cut };
        }
        let Some(me) = viewer else { return cut };
        let mut players = self.games.iter().flat_map(Summary::players_in_play);
        let plays = !self.chat.is_empty() && players.any(|player| player == me.player.id);
        let is_hidden = |line: &ChatLine| plays || !me.hears(line.from.id);
        if self.chat.iter().any(is_hidden) {
            Arc::make_mut(&mut cut.chat).retain(|line| !is_hidden(line));
        }
        cut
    }

    /// What is left of a private tournament for someone who has it open and no place in it: what
    /// its invitation says, and whether they were removed or wait to be let in.
    fn seen_from_outside(&self, viewer: Option<PlayerId>) -> Self {
        let Tournament { id, plan, organiser, phase, since, competitors, .. } = &*self.tournament;
        let own = competitors.iter().filter(|competitor| Some(competitor.player.id) == viewer);
        let marks = self.tournament.marks.iter().filter(|(player, _)| Some(player.id) == viewer);
        let tournament = Tournament {
            marks: marks.cloned().collect(),
            phase: *phase,
            cancellation: self.tournament.cancellation,
            competitors: own.cloned().collect(),
            ..Tournament::new(*id, plan.clone(), organiser.clone(), *since)
        };
        Self {
            tournament: Arc::new(tournament),
            standings: Arc::default(),
            games: Arc::default(),
            chat: Arc::default(),
            countdown: self.countdown.filter(|&(milestone, _)| milestone == Milestone::Start),
            absent: Vec::new(),
            code: None,
        }
    }
}

/// The tournaments that a player has won.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Trophies {
    pub count: usize,
    /// The newest of them that the viewer may see.
    pub latest: Vec<Listing>,
}
