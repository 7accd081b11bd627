//! A tournament: its plan, what has happened in it, and how it is shown.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    ChatLine, Code, GameId, Me, Player, PlayerId, Refusal, Summary, TournamentId, plain_text,
};
use crate::rules::tournament::{Number, Pairing, Score, rounds_for_all, standings};
use crate::rules::{Clock, Format, Players};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[derive(clap::ValueEnum, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum System {
    /// All play all if there are rounds enough, and otherwise Swiss
    Rounds,
    /// Players are paired again as they finish, until the time is up
    Arena,
}

impl System {
    /// The lengths that it may have: in rounds, or for an arena in minutes.
    pub fn lengths(self) -> RangeInclusive<u32> {
        match self {
            Self::Rounds => 1..=20,
            Self::Arena => 1..=180,
        }
    }

    pub fn usual_length(self) -> u32 {
        match self {
            Self::Rounds => 5,
            Self::Arena => 45,
        }
    }

    /// The length that was asked for, or the usual one. The other system's measure is a mistake.
    pub fn length(self, rounds: Option<u32>, minutes: Option<u32>) -> Result<u32, &'static str> {
        match (self, rounds, minutes) {
            (Self::Rounds, length, None) | (Self::Arena, None, length) => {
                Ok(length.unwrap_or(self.usual_length()))
            }
            (Self::Rounds, ..) => Err("only an arena has minutes"),
            (Self::Arena, ..) => Err("an arena has minutes, not rounds"),
        }
    }
}

/// What an organiser chooses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    /// Empty for one that goes by its system.
    pub name: String,
    pub system: System,
    /// Rounds, or the minutes of an arena.
    pub length: u32,
    pub format: Format,
    pub clock: Clock,
    /// Reached only by its code.
    pub private: bool,
    /// None for one that starts on its organiser's word.
    pub starts_at: Option<Timestamp>,
}

impl Plan {
    pub const MAX_NAME_CHARS: usize = 40;
    /// How far ahead a start may be set, and how long a tournament waits for its organiser's word.
    pub const MAX_DAYS_AHEAD: u32 = 30;
    pub const MAX_TURN_SECONDS: u32 = 600;
    pub const MAX_BANK_MINUTES: u32 = 60;
    pub const MAX_INCREMENT_SECONDS: u32 = 60;
    /// The lengths of an arena that a form offers.
    pub const ARENA_MINUTES: [u32; 9] = [10, 15, 20, 30, 45, 60, 90, 120, 180];
    /// The minutes until the start that a form offers. With none, it waits for the organiser's word.
    pub const START_DELAYS: [u64; 14] =
        [0, 5, 10, 15, 30, 60, 120, 180, 240, 360, 720, 1440, 2880, 10080];

    /// Checks all that depends on neither the time nor the word list.
    pub fn check(&self) -> Result<(), Refusal> {
        // Everyone waits for the slowest game, so each must come to an end in good time.
        let is_brisk = match self.clock {
            Clock::PerTurn { seconds } => seconds <= Self::MAX_TURN_SECONDS,
            Clock::Bank { seconds, increment } => {
                seconds <= Self::MAX_BANK_MINUTES * 60 && increment <= Self::MAX_INCREMENT_SECONDS
            }
            Clock::Correspondence { .. } | Clock::None => false,
        };
        match () {
            () if plain_text(&self.name, Self::MAX_NAME_CHARS) != self.name => {
                Err(Refusal::TournamentName)
            }
            () if !self.system.lengths().contains(&self.length) => {
                Err(Refusal::TournamentLength(self.system))
            }
            () if !is_brisk || !self.clock.is_possible() => Err(Refusal::TournamentClock),
            () if self.format.players != Players::TWO => Err(Refusal::BadTerms),
            () => Ok(()),
        }
    }

    /// The clock of a quick match, as far as a tournament allows it.
    pub fn usual_clock(quick_match: Clock) -> Clock {
        match quick_match {
            Clock::PerTurn { seconds } => {
                Clock::PerTurn { seconds: seconds.min(Self::MAX_TURN_SECONDS) }
            }
            other => other,
        }
    }

    /// Reads `45s` or `2m` as the time for each turn, and `5+3` as minutes for the game and seconds
    /// more after each turn.
    pub fn read_clock(text: &str) -> Result<Clock, &'static str> {
        let bank = |(minutes, increment): (&str, &str)| {
            Some(Clock::Bank {
                seconds: minutes.parse::<u32>().ok()?.checked_mul(60)?,
                increment: increment.parse().ok()?,
            })
        };
        let per_turn = || {
            Some(Clock::PerTurn {
                seconds: humantime::parse_duration(text).ok()?.as_secs().try_into().ok()?,
            })
        };
        let clock = text.split_once('+').map_or_else(per_turn, bank);
        clock.ok_or("expected the time for each turn, such as 45s, or minutes and an increment, such as 5+3")
    }

    /// How long an arena lasts.
    pub fn duration(&self) -> Option<Duration> {
        (self.system == System::Arena).then(|| Duration::from_secs(60 * u64::from(self.length)))
    }
}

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

/// Whether an entrant is to be paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Participation {
    Active,
    /// Missed a game, and is active again on coming back.
    Away,
    /// Keeps their points, and may enter again.
    Withdrawn,
    /// Put out by the organiser, banned or deleted. Ranks last, and may not return.
    Removed,
}

impl Participation {
    pub fn is_in(self) -> bool {
        matches!(self, Self::Active | Self::Away)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Competitor {
    pub player: Player,
    /// On entering. It decides the seeding.
    pub rating: i64,
    pub participation: Participation,
}

/// A pairing and its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fixture {
    pub pairing: Pairing,
    /// The id is stored before the game begins, so that no crash can have it begin twice.
    pub game: Option<GameId>,
}

/// All that the store keeps of a tournament, but its code.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub plan: Plan,
    /// Nobody for one from the operator's schedule.
    pub organiser: Option<Player>,
    pub phase: Phase,
    /// When it came to its present phase.
    pub since: Timestamp,
    /// How many entrants it began with. They stand first among the competitors, by rating.
    pub field: usize,
    pub competitors: Vec<Competitor>,
    /// Oldest first.
    pub fixtures: Vec<Fixture>,
}

impl Tournament {
    pub const MAX_ENTRANTS: usize = 1000;

    pub fn new(id: TournamentId, plan: Plan, organiser: Option<Player>, now: Timestamp) -> Self {
        let (competitors, fixtures) = (Vec::new(), Vec::new());
        Self {
            id,
            plan,
            organiser,
            phase: Phase::Open,
            since: now,
            field: 0,
            competitors,
            fixtures,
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

    /// A private tournament exists only for its organiser and its entrants.
    pub fn is_visible_to(&self, viewer: Option<PlayerId>) -> bool {
        let belongs = |viewer| self.is_organised_by(viewer) || self.number_of(viewer).is_some();
        !self.plan.private || viewer.is_some_and(belongs)
    }

    /// Whether someone who is not taking part could enter, or enter again.
    pub fn is_open_to(&self, viewer: Option<PlayerId>) -> bool {
        match viewer.and_then(|viewer| self.participation(viewer)) {
            None => self.listing().takes_newcomers(),
            Some(participation) => {
                participation == Participation::Withdrawn && !self.phase.is_over()
            }
        }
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
        self.since.checked_add(self.plan.duration()?).ok().filter(|_| self.phase == Phase::Playing)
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

    /// Whether this score has won. That needs points from a real game.
    pub fn is_won_by(&self, score: &Score) -> bool {
        let is_removed = self.competitors[score.entrant].participation == Participation::Removed;
        self.phase == Phase::Finished
            && score.rank == 1
            && score.wins + score.draws > 0
            && !is_removed
    }

    pub fn listing(&self) -> Listing {
        let counts = |competitor: &&Competitor| competitor.participation != Participation::Removed;
        Listing {
            id: self.id,
            plan: self.plan.clone(),
            organiser: self.organiser.clone(),
            phase: self.phase,
            since: self.since,
            entrants: self.competitors.iter().filter(counts).count(),
        }
    }
}

/// A tournament as one line of a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: TournamentId,
    pub plan: Plan,
    pub organiser: Option<Player>,
    pub phase: Phase,
    pub since: Timestamp,
    pub entrants: usize,
}

impl Listing {
    pub fn takes_newcomers(&self) -> bool {
        self.phase == Phase::Open
            || (self.phase == Phase::Playing && self.plan.system == System::Arena)
    }

    /// Whether its entrants should be at hand: it is running, or may start within minutes.
    pub fn is_imminent(&self, now: Timestamp) -> bool {
        let is_soon = |start: Timestamp| start.duration_since(now).as_mins() < 15;
        self.phase == Phase::Playing
            || (self.phase == Phase::Open && self.plan.starts_at.is_none_or(is_soon))
    }
}

/// All that a tournament shows, shared by every screen on it.
#[derive(Debug, Clone, PartialEq)]
pub struct TournamentView {
    pub tournament: Arc<Tournament>,
    pub standings: Arc<Vec<Score>>,
    /// Those being played now, in the order of their fixtures.
    pub games: Arc<Vec<Summary>>,
    pub chat: Arc<Vec<ChatLine>>,
    pub countdown: Option<(Milestone, Instant)>,
    /// For the organiser alone.
    pub code: Option<Code>,
}

/// What a tournament counts down to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    Start,
    Round,
    /// Whoever has not come to their game by then loses it.
    Forfeit,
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
    pub fn begun(&self) -> impl Iterator<Item = (GameId, &Pairing)> {
        let with_games = self
            .tournament
            .fixtures
            .iter()
            .filter_map(|fixture| Some((fixture.game?, &fixture.pairing)));
        with_games.filter(|&(id, pairing)| pairing.outcome.is_some() || self.game(id).is_some())
    }

    /// The view as one viewer may see it. Nobody can prompt a player in the middle of a game.
    pub fn seen_by(&self, viewer: Option<&Me>) -> Self {
        let mut cut = self.clone();
        cut.code
            .take_if(|_| !viewer.is_some_and(|me| self.tournament.is_organised_by(me.player.id)));
        let Some(me) = viewer else { return cut };
        let mut players = self.games.iter().flat_map(Summary::players_in_play);
        let plays = !self.chat.is_empty() && players.any(|player| player == me.player.id);
        let is_hidden = |line: &ChatLine| plays || me.blocks(line.from.id);
        if self.chat.iter().any(is_hidden) {
            Arc::make_mut(&mut cut.chat).retain(|line| !is_hidden(line));
        }
        cut
    }
}

/// The tournaments that a player has won.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Trophies {
    pub count: usize,
    /// The newest that the viewer may see.
    pub latest: Vec<Listing>,
}

/// Those from `Close` on act on the tournament that is open.
#[derive(Debug, Clone, PartialEq)]
pub enum TournamentCommand {
    List,
    /// Makes one, and opens it.
    New(Plan),
    /// Puts one on the screen.
    Open(TournamentId),
    /// The same for the one that a game belongs to.
    OpenFor(GameId),
    Close,
    Enter,
    Withdraw,
    Say(String),
    Start,
    Remove(PlayerId),
    Cancel,
}
