//! A tournament: who is in it, what has happened in it, and the commands about it.

mod direction;
mod haul;
mod plan;
mod view;

use jiff::Timestamp;
use serde::Serialize;

use super::{GameId, Player, PlayerId, Refusal, TournamentId};
use crate::rules::tournament::{Number, Pairing, Score, rounds_for_all, standings};
pub use direction::{Direction, Mark, Oversight};
pub use haul::Haul;
pub use plan::{Plan, System};
pub use view::{Listing, Milestone, TournamentView, Trophies};

/// How far a tournament has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Open,
    Playing,
    Finished,
    Cancelled,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled)
    }
}

/// Why a tournament was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Cancellation {
    ByOrganiser,
    ByOperator,
    /// The organiser was banned or deleted before the start.
    OrganiserGone,
    /// The organiser did not start it in time.
    NotStarted,
    /// No two players were there to be paired.
    TooFewPlayers,
}

/// Whether an entrant is to be paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Participation {
    Active,
    /// The entrant has missed a game, and becomes active again on coming back.
    Away,
    /// The entrant has left. They keep their points, and may enter again.
    Withdrawn,
    /// Put out by the organiser, banned or deleted. Ranks last, and needs the organiser's word to
    /// return.
    Removed,
}

impl Participation {
    pub fn is_in(self) -> bool {
        matches!(self, Self::Active | Self::Away)
    }
}

/// A player who has entered a tournament, whether or not they are still in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Competitor {
    pub player: Player,
    /// The player's rating when they entered, which decides the seeding.
    pub rating: i64,
    pub participation: Participation,
    pub haul: Haul,
}

/// A pairing and its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fixture {
    pub pairing: Pairing,
    /// The id is stored before the game begins, so that no crash can have it begin twice.
    pub game: Option<GameId>,
    /// Both players competed, so the game earned them points on the leaderboard too.
    pub contested: bool,
    /// The game ended before half of its board was played.
    pub cut_short: bool,
    /// What each scored on the board, in the order of play, once the game has a result.
    pub scores: Option<[u32; 2]>,
}

impl Fixture {
    pub fn new(pairing: Pairing, game: Option<GameId>) -> Self {
        Self { pairing, game, contested: false, cut_short: false, scores: None }
    }

    /// Whether it has brought this entrant any points.
    pub fn has_paid(&self, entrant: Number) -> bool {
        self.pairing.has(entrant) && self.pairing.points_of(entrant) > Some(0)
    }
}

/// All that the store keeps of a tournament, but its code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub plan: Plan,
    /// This is `None` for a tournament from the operator's schedule.
    pub organiser: Option<Player>,
    pub phase: Phase,
    /// None unless it is cancelled, and for one that was cancelled before reasons were kept.
    pub cancellation: Option<Cancellation>,
    /// When it came to its present phase.
    pub since: Timestamp,
    /// How many entrants it began with. They stand first among the competitors, by rating. A
    /// latecomer who takes the free place of an all-play-all counts as one of them.
    pub field: usize,
    pub competitors: Vec<Competitor>,
    /// The oldest comes first.
    pub fixtures: Vec<Fixture>,
    /// What the organiser has to know of players, who need not be entrants. The oldest comes first.
    pub marks: Vec<(Player, Mark)>,
    /// While the organiser holds the next games back, when they go on by themselves.
    pub held_until: Option<Timestamp>,
}

impl Tournament {
    pub const MAX_ENTRANTS: usize = 1000;

    pub fn new(id: TournamentId, plan: Plan, organiser: Option<Player>, now: Timestamp) -> Self {
        Self {
            id,
            plan,
            organiser,
            phase: Phase::Open,
            cancellation: None,
            since: now,
            field: 0,
            competitors: Vec::new(),
            fixtures: Vec::new(),
            marks: Vec::new(),
            held_until: None,
        }
    }

    pub fn number_of(&self, player: PlayerId) -> Option<Number> {
        self.competitors.iter().position(|competitor| competitor.player.id == player)
    }

    pub fn participation(&self, player: PlayerId) -> Option<Participation> {
        Some(self.competitors[self.number_of(player)?].participation)
    }

    pub fn is_organised_by(&self, player: PlayerId) -> bool {
        self.organiser.as_ref().is_some_and(|organiser| organiser.id == player)
    }

    pub fn may_be_started_by(&self, player: PlayerId) -> bool {
        self.is_organised_by(player) && self.phase == Phase::Open
    }

    pub fn may_be_cancelled_by(&self, player: PlayerId) -> bool {
        self.is_organised_by(player) && !self.phase.is_over()
    }

    pub fn may_be_left_by(&self, player: PlayerId) -> bool {
        self.participation(player).is_some_and(Participation::is_in) && !self.phase.is_over()
    }

    pub fn may_remove(&self, asker: PlayerId, competitor: PlayerId) -> bool {
        // An organiser who plays leaves by withdrawing, which can be undone.
        self.may_be_cancelled_by(asker)
            && asker != competitor
            && self.participation(competitor) != Some(Participation::Removed)
    }

    /// A private tournament exists only for its organiser and those who have a place in it.
    pub fn is_visible_to(&self, viewer: Option<PlayerId>) -> bool {
        let belongs = |viewer| {
            self.is_organised_by(viewer)
                || self.participation(viewer).is_some_and(|own| own != Participation::Removed)
        };
        !self.plan.private || viewer.is_some_and(belongs)
    }

    /// Refuses whoever cannot enter, or enter again. A visitor with no name counts as a newcomer.
    pub fn check_entry(&self, player: Option<PlayerId>) -> Result<(), Refusal> {
        match player.and_then(|player| self.participation(player)) {
            _ if self.phase.is_over() => Err(Refusal::TournamentOver),
            Some(Participation::Removed) => Err(Refusal::RemovedFromTournament),
            None if !self.listing().takes_newcomers() => Err(Refusal::TournamentStarted),
            None if self.competitors.len() >= Self::MAX_ENTRANTS => Err(Refusal::TournamentFull),
            _ => Ok(()),
        }
    }

    /// Whether someone who is not taking part could enter, or enter again.
    pub fn is_open_to(&self, viewer: Option<PlayerId>) -> bool {
        !viewer.is_some_and(|viewer| self.may_be_left_by(viewer))
            && self.check_entry(viewer).is_ok()
    }

    pub fn is_all_play_all(&self) -> bool {
        self.plan.system == System::Rounds
            && (1..=self.plan.length).contains(&rounds_for_all(self.field))
    }

    /// How many rounds it will have, which for a small field is fewer than were planned.
    pub fn rounds(&self) -> u32 {
        if self.is_all_play_all() { rounds_for_all(self.field) } else { self.plan.length }
    }

    /// The latest round that has been paired, or 0.
    pub fn round(&self) -> u32 {
        self.fixtures.last().map_or(0, |fixture| fixture.pairing.round)
    }

    /// When a running arena makes its last pairs.
    pub fn ends_at(&self) -> Option<Timestamp> {
        if self.phase != Phase::Playing {
            return None;
        }
        self.since.checked_add(self.plan.duration()?).ok()
    }

    pub fn pairings(&self) -> Vec<Pairing> {
        self.fixtures.iter().map(|fixture| fixture.pairing).collect()
    }

    /// Best first. Someone who was removed before they were ever paired is left out.
    pub fn standings(&self) -> Vec<Score> {
        let pairings = self.pairings();
        let is_removed =
            |entrant: Number| self.competitors[entrant].participation == Participation::Removed;
        let mut scores = standings(self.competitors.len(), &pairings, is_removed);
        scores.retain(|score| {
            !is_removed(score.entrant) || pairings.iter().any(|pairing| pairing.has(score.entrant))
        });
        scores
    }

    /// Whether this score has won. That needs points from a game that both sides contested.
    pub fn is_won_by(&self, score: &Score) -> bool {
        let is_removed = self.competitors[score.entrant].participation == Participation::Removed;
        self.phase == Phase::Finished
            && score.rank == 1
            && self.fixtures.iter().any(|game| game.contested && game.has_paid(score.entrant))
            && !is_removed
    }

    pub fn listing(&self) -> Listing {
        let counts = |competitor: &&Competitor| competitor.participation != Participation::Removed;
        Listing {
            id: self.id,
            plan: self.plan.clone(),
            organiser: self.organiser.clone(),
            phase: self.phase,
            cancellation: self.cancellation,
            since: self.since,
            entrants: self.competitors.iter().filter(counts).count(),
        }
    }
}

/// `Close`, and all the commands after it, act on the session's open tournament.
#[derive(Debug, Clone, PartialEq)]
pub enum TournamentCommand {
    List,
    /// Makes a tournament, and puts it on the screen.
    New(Plan),
    /// Puts a tournament on the screen.
    Open(TournamentId),
    /// Puts the tournament that a game belongs to on the screen.
    OpenFor(GameId),
    /// Withdraws from one that need not be open, as during one of its games.
    WithdrawFrom(TournamentId),
    /// Deletes what this player has said in these words at the open game, for its organiser.
    DeleteGameLine(PlayerId, String),
    Close,
    Enter,
    /// Asks the organiser to be let in after the start.
    AskToEnter,
    Withdraw,
    Say(String),
    Start,
    Remove(PlayerId),
    Cancel,
    Direct(Direction),
}
