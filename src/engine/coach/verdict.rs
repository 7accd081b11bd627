//! What the coach says of a position or a move.

use serde::{Deserialize, Serialize};

use crate::rules::Play;

/// A move, with what the search expects of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub play: Play,
    /// The points that the mover gains on the average opponent, from this move on.
    pub value: f32,
    /// The word that is expected next. In Royal Square it may be the mover's own second word.
    pub reply: Option<Play>,
    /// Whether most people know the word.
    pub is_familiar: bool,
}

/// How far a judgement can be trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    /// Every line was followed to the end of the game. With more than two players left, that is
    /// so only of the last letter, since nobody can know whom the others will favour.
    Exact,
    Estimate,
    /// There are three or four players, or the board is large, or the search was shallow.
    Rough,
}

/// The best moves of a position.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    /// Different words, best first, with the best familiar one among them. There are none if the
    /// game is over or no move exists.
    pub lines: Vec<Line>,
    pub certainty: Certainty,
}

/// How good a move was. A worse grade is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of a move that costs this many points. Losses gather at whole numbers, so the
    /// borders lie between them. Those of the two harsh grades are a quarter of a point above
    /// halfway, which gives the player the benefit of an estimate's error.
    pub fn of(loss: f32) -> Self {
        match loss {
            ..0.01 => Self::Best,
            ..1.5 => Self::Good,
            ..2.75 => Self::Inaccuracy,
            ..4.75 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

/// Why the advised move is better than the one that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The advised word is longer.
    LongerWord,
    /// The punishment reads through the letter that the move placed.
    OpenedAWord,
    /// The punishment was already open, and the move left its cell to the opponent.
    GaveAwayACell,
    /// The advised word prepares a longer second word in the same turn, which is its `reply`.
    MissedFollowUp,
    /// No one word explains it: the advised move gains over the turns that follow.
    CostsLater,
    Passed,
}

/// A move, or a pass, beside the best that could have been played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// This is `None` for a pass.
    pub played: Option<Line>,
    /// The best move with the whole dictionary. It is the played one if nothing is better.
    pub best: Line,
    /// What to tell a person: a familiar word if one is clearly better than the move, or else
    /// `best`. There is none if the move was fine.
    pub advice: Option<Line>,
    /// The opponent's reply that punishes the move, if one does. [`Reason::OpenedAWord`] and
    /// [`Reason::GaveAwayACell`] always have one. After the first letter of a double turn there is
    /// none, so it can always be drawn on the board that the move left.
    pub punishment: Option<Play>,
    /// A few good moves, as [`Analysis::lines`] has them.
    pub alternatives: Vec<Line>,
    /// The points that the move cost against `best`. It is never negative.
    pub loss: f32,
    /// The same against the best familiar word. It is zero if no word is familiar.
    pub familiar_loss: f32,
    pub grade: Grade,
    /// There is a reason whenever there is advice.
    pub reason: Option<Reason>,
    pub certainty: Certainty,
    /// Each seat's expected final lead over the best of the others, after the move.
    pub leads: Vec<f32>,
}

impl Assessment {
    /// Whether someone who looked for the best move may be content with this one. It is enough to
    /// match the best familiar word, since nobody can find a word that they have never met.
    pub fn is_about_as_good(&self) -> bool {
        let has_a_familiar_word = self.alternatives.iter().any(|line| line.is_familiar);
        let loss = if has_a_familiar_word { self.familiar_loss } else { self.loss };
        self.played.is_some() && self.grade.min(Grade::of(loss)) <= Grade::Good
    }
}
