//! The JSON in the database's columns. Rename nothing here, and give a new field a default.
//!
//! These mirror the types that the server works with, so that those are free to change.

use ipnet::IpNet;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeAs, SerializeAs, serde_as};

use crate::dictionary::{Letter, Word};
use crate::engine::{Assessment, Certainty, Exercise, Goal, Grade, Level, Line, Puzzle, Reason};
use crate::protocol::{
    Code, GameId, Kind, Occupant, Offer, Plan, Player, PlayerId, Readiness, Sanction, Slot, System,
    Terms,
};
use crate::rules::{
    Cell, Clock, Event, Exit, Format, Help, Kindness, Play, Rating, Seat, Setup, Start,
};

/// Marks a value, or one inside a list or an option, as written in its stored form.
pub struct Stored;

macro_rules! stored_as {
    ($($live:ty => $mirror:ty),*) => {$(
        impl SerializeAs<$live> for Stored {
            fn serialize_as<S: serde::Serializer>(value: &$live, to: S) -> Result<S::Ok, S::Error> {
                <$mirror>::serialize(value, to)
            }
        }

        impl<'de> DeserializeAs<'de, $live> for Stored {
            fn deserialize_as<D: serde::Deserializer<'de>>(from: D) -> Result<$live, D::Error> {
                <$mirror>::deserialize(from)
            }
        }
    )*};
}

stored_as!(
    Plan => StoredPlan,
    Line => StoredLine, Assessment => StoredAssessment,
    Play => StoredPlay, Event => StoredEvent, Clock => StoredClock, Setup => StoredSetup,
    Puzzle => StoredPuzzle, Rating => StoredRating, Offer => StoredOffer, Slot => StoredSlot,
    Sanction => StoredSanction, Exercise => StoredExercise, Help => StoredHelp
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Play")]
struct StoredPlay {
    cell: Cell,
    letter: Letter,
    word: Word,
    path: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", tag = "type", rename_all = "snake_case")]
enum StoredEvent {
    Move {
        seat: Seat,
        #[serde(flatten, with = "StoredPlay")]
        play: Play,
    },
    Pass {
        seat: Seat,
    },
    Timeout {
        seat: Seat,
    },
    Spare {
        seat: Seat,
    },
    Resign {
        seat: Seat,
    },
    Abandon {
        seat: Seat,
    },
    Forfeit {
        seat: Seat,
        #[serde(with = "StoredExit", default = "abandoned")]
        exit: Exit,
    },
    Hint {
        seat: Seat,
    },
    Allow {
        seat: Seat,
    },
    TakeOver,
    TakeBack {
        seat: Seat,
    },
    DrawAgreed,
    NoMoves,
    Abort,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exit", rename_all = "snake_case")]
enum StoredExit {
    Resigned,
    TimedOut,
    Abandoned,
}

fn abandoned() -> Exit {
    Exit::Abandoned
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Clock", tag = "kind", rename_all = "snake_case")]
enum StoredClock {
    PerTurn {
        seconds: u32,
    },
    Bank {
        seconds: u32,
        increment: u32,
    },
    Correspondence {
        days: u32,
        #[serde(default)]
        reserve_days: u32,
    },
    None,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Setup")]
struct StoredSetup {
    #[serde(flatten)]
    format: Format,
    start: Start,
    #[serde(with = "StoredClock")]
    clock: Clock,
    #[serde(with = "StoredKindness", default, skip_serializing_if = "Kindness::is_none")]
    kindness: Kindness,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Kindness")]
struct StoredKindness {
    #[serde_as(as = "[Stored; 4]")]
    help: [Help; 4],
    take_backs: bool,
    gentle_words: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Help")]
struct StoredHelp {
    head_start: u8,
    hints: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Puzzle")]
struct StoredPuzzle {
    #[serde_as(as = "Stored")]
    setup: Setup,
    #[serde_as(as = "Vec<Stored>")]
    moves: Vec<Play>,
    #[serde_as(as = "Stored")]
    best: Play,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exercise")]
struct StoredExercise {
    #[serde(with = "StoredPuzzle")]
    puzzle: Puzzle,
    goal: Goal,
    rating: u16,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Line")]
struct StoredLine {
    #[serde_as(as = "Stored")]
    play: Play,
    value: f32,
    #[serde_as(as = "Option<Stored>")]
    reply: Option<Play>,
    is_familiar: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Assessment")]
struct StoredAssessment {
    #[serde_as(as = "Option<Stored>")]
    played: Option<Line>,
    #[serde_as(as = "Stored")]
    best: Line,
    #[serde_as(as = "Option<Stored>")]
    advice: Option<Line>,
    #[serde_as(as = "Option<Stored>")]
    punishment: Option<Play>,
    #[serde_as(as = "Vec<Stored>")]
    alternatives: Vec<Line>,
    loss: f32,
    familiar_loss: f32,
    grade: Grade,
    reason: Option<Reason>,
    certainty: Certainty,
    leads: Vec<f32>,
}

/// What is stored of a review: an assessment for each move. The rest comes from the game.
#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct StoredReview(#[serde_as(as = "Vec<Option<Stored>>")] pub Vec<Option<Assessment>>);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Plan")]
struct StoredPlan {
    name: String,
    system: System,
    length: u32,
    format: Format,
    #[serde(with = "StoredClock")]
    clock: Clock,
    private: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_chat: bool,
    starts_at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rating")]
struct StoredRating {
    value: f64,
    deviation: f64,
    volatility: f64,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Offer")]
struct StoredOffer {
    id: GameId,
    host: PlayerId,
    #[serde(with = "StoredTerms")]
    terms: Terms,
    #[serde_as(as = "Vec<Stored>")]
    slots: Vec<Slot>,
    code: Option<Code>,
    rematch_of: Option<GameId>,
    made_at: Timestamp,
    #[serde(skip)]
    readiness: Readiness,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Terms")]
struct StoredTerms {
    format: Format,
    #[serde(with = "StoredClock")]
    clock: Clock,
    rated: bool,
    private: bool,
    start: Option<Start>,
    #[serde(with = "StoredKindness", default, skip_serializing_if = "Kindness::is_none")]
    kindness: Kindness,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Slot", rename_all = "snake_case")]
enum StoredSlot {
    Open,
    Invited(#[serde(with = "StoredPlayer")] Player),
    Taken(#[serde(with = "StoredOccupant")] Occupant),
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Occupant", rename_all = "snake_case")]
enum StoredOccupant {
    Player {
        #[serde(with = "StoredPlayer")]
        player: Player,
        #[serde_as(as = "Option<Stored>")]
        rating: Option<Rating>,
    },
    Sharer {
        #[serde(with = "StoredPlayer")]
        player: Player,
        name: String,
    },
    Bot(Level),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player")]
struct StoredPlayer {
    id: PlayerId,
    name: String,
    kind: Kind,
}

/// A row is found by this very text, so a variant can never change.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Sanction", rename_all = "snake_case")]
enum StoredSanction {
    Mute(PlayerId),
    BanAccount(PlayerId),
    BanKey(String),
    BanNetwork(IpNet),
    Unlist(PlayerId),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forfeit_that_was_stored_with_no_cause_reads_as_having_left() {
        let stored = serde_json::json!({"type": "forfeit", "seat": 1});
        let read = StoredEvent::deserialize(stored).unwrap();
        assert_eq!(read, Event::Forfeit { seat: 1, exit: Exit::Abandoned });
    }
}
