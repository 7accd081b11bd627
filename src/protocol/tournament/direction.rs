//! What an organiser may do to keep order in a tournament, and who can still be let into it.

use jiff::SignedDuration;

use super::{Milestone, Participation, Phase, System, Tournament, TournamentView};
use crate::protocol::{Player, PlayerId, Refusal};

/// An organiser's word on the chat, on who is in, or on when the next games begin.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Direction {
    ChatOff,
    ChatOn,
    Mute(PlayerId),
    Unmute(PlayerId),
    /// Deletes what this player has said in these words, however many times.
    DeleteLine(PlayerId, String),
    /// Lets in a latecomer who has asked, or an entrant who is out.
    LetIn(PlayerId),
    Decline(PlayerId),
    Hold,
    GoOn,
}

/// What a tournament remembers of a player besides their place in it. The names are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Mark {
    Muted,
    Asking,
    /// They have asked and been told no. They cannot ask again, but can still be let in.
    Declined,
    /// The organiser has put them back after they were out.
    BroughtBack,
    /// They have withdrawn after that, so nobody but themselves can put them back again.
    StaysOut,
}

/// What the table of a tournament's game shows of the organiser's say over its chat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Oversight {
    pub organiser: Option<PlayerId>,
    pub no_chat: bool,
}

impl Tournament {
    /// A hold that is forgotten ends by itself after this long.
    pub const LONGEST_HOLD: SignedDuration = SignedDuration::from_mins(30);
    /// How many latecomers may wait for an answer at once.
    pub const MAX_ASKING: usize = 50;

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = &Player> {
        self.marks.iter().filter(move |(_, own)| *own == mark).map(|(player, _)| player)
    }

    pub fn has_mark(&self, player: PlayerId, mark: Mark) -> bool {
        self.marked(mark).any(|marked| marked.id == player)
    }

    /// Whether the player has asked to be let in, and has not been.
    pub fn has_asked(&self, player: PlayerId) -> bool {
        self.has_mark(player, Mark::Asking) || self.has_mark(player, Mark::Declined)
    }

    pub fn oversight(&self) -> Oversight {
        let organiser = self.organiser.as_ref().map(|organiser| organiser.id);
        Oversight { organiser, no_chat: self.plan.no_chat }
    }

    /// Refuses someone who is not in, and who would get no game if they were. A visitor with no
    /// name counts as a newcomer.
    pub fn check_room_for(&self, player: Option<PlayerId>) -> Result<(), Refusal> {
        let number = player.and_then(|player| self.number_of(player));
        let has_a_place = number.is_some_and(|number| number < self.field);
        let has_rounds = self.phase == Phase::Playing && self.plan.system == System::Rounds;
        if self.phase.is_over() {
            Err(Refusal::TournamentOver)
        } else if number.is_none() && self.competitors.len() >= Self::MAX_ENTRANTS {
            Err(Refusal::TournamentFull)
        } else if has_rounds && self.round() >= self.rounds() {
            Err(Refusal::NoRoundsLeft)
        } else if self.is_all_play_all() && !has_a_place && self.field.is_multiple_of(2) {
            Err(Refusal::NoFreePlace)
        } else {
            Ok(())
        }
    }

    /// Whether this visitor can enter only by the organiser's word.
    pub fn is_late_for(&self, visitor: Option<PlayerId>) -> bool {
        self.organiser.is_some() && self.check_entry(visitor) == Err(Refusal::TournamentStarted)
    }

    /// Whether this visitor has come late, and could ask now to be let in.
    pub fn may_be_asked_by(&self, visitor: Option<PlayerId>) -> bool {
        self.is_late_for(visitor)
            && self.check_room_for(visitor).is_ok()
            && !visitor.is_some_and(|visitor| self.has_asked(visitor))
    }

    /// Refuses a player whom the organiser cannot let in. Nobody is entered who never wanted to be.
    pub fn check_letting_in(&self, player: PlayerId) -> Result<(), Refusal> {
        self.check_room_for(Some(player))?;
        match self.participation(player) {
            None if !self.has_asked(player) => Err(Refusal::HasNotAsked),
            Some(Participation::Withdrawn) if self.has_mark(player, Mark::StaysOut) => {
                Err(Refusal::StaysOut)
            }
            _ => Ok(()),
        }
    }
}

impl TournamentView {
    /// Whether a game of the latest round has begun.
    pub fn is_round_under_way(&self) -> bool {
        self.begun().any(|(_, pairing)| pairing.round == self.tournament.round())
    }

    /// Whether there are games to come that a hold would keep back.
    pub fn can_be_held(&self) -> bool {
        let tournament = &self.tournament;
        tournament.phase == Phase::Playing
            && match tournament.plan.system {
                System::Arena => {
                    matches!(self.countdown, Some((Milestone::End | Milestone::Resumption, _)))
                }
                System::Rounds => {
                    tournament.round() < tournament.rounds() || !self.is_round_under_way()
                }
            }
    }
}
