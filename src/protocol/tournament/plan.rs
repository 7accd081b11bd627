//! What a tournament's organiser chooses, and which choices are allowed.

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::protocol::{Refusal, plain_text};
use crate::rules::{Clock, Format, Players};

/// How a tournament pairs its players.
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
    /// This is empty for a tournament that is simply called "Tournament" or "Arena".
    pub name: String,
    pub system: System,
    /// The number of rounds, or the minutes of an arena.
    pub length: u32,
    pub format: Format,
    pub clock: Clock,
    /// A private tournament can be reached only by its code.
    pub private: bool,
    /// Nobody can write in it or in its games. The organiser can change this at any time.
    pub no_chat: bool,
    /// This is `None` for a tournament that starts when its organiser says so.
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
    /// The minutes until the start that a form offers. With none, it waits for the organiser's
    /// word.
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
        if plain_text(&self.name, Self::MAX_NAME_CHARS) != self.name {
            return Err(Refusal::TournamentName);
        }
        if !self.system.lengths().contains(&self.length) {
            return Err(Refusal::TournamentLength(self.system));
        }
        if !is_brisk || !self.clock.is_possible() {
            return Err(Refusal::TournamentClock);
        }
        if self.format.players != Players::TWO {
            return Err(Refusal::BadTerms);
        }
        Ok(())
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
        let clock = match text.split_once('+') {
            Some((minutes, increment)) => read_bank(minutes, increment),
            None => read_turn(text),
        };
        clock.ok_or(
            "expected the time for each turn, such as 45s, \
                     or minutes and an increment, such as 5+3",
        )
    }

    /// How long an arena lasts.
    pub fn duration(&self) -> Option<Duration> {
        (self.system == System::Arena).then(|| Duration::from_secs(60 * u64::from(self.length)))
    }
}

fn read_bank(minutes: &str, increment: &str) -> Option<Clock> {
    let seconds = minutes.parse::<u32>().ok()?.checked_mul(60)?;
    Some(Clock::Bank { seconds, increment: increment.parse().ok()? })
}

fn read_turn(text: &str) -> Option<Clock> {
    let time = humantime::parse_duration(text).ok().filter(|time| time.subsec_nanos() == 0)?;
    Some(Clock::PerTurn { seconds: time.as_secs().try_into().ok()? })
}
