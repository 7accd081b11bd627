//! Asking for the review of the open game.

use crate::present::{Choice, Cue, Presenter, World};
use crate::protocol::{Answer, Command, Refusal};

/// Asks once, and keeps a refusal to be told where the review would have been.
#[derive(Default)]
pub enum Request {
    #[default]
    Unsent,
    Sent,
    Refused(Refusal),
}

impl Request {
    /// Why there is no review, if it was refused.
    pub fn refusal(&self, world: &World) -> Option<String> {
        let Self::Refused(refusal) = self else { return None };
        let is_missing = super::finished(world).is_none();
        is_missing.then(|| t!(world.lang, "review-refused", reason = world.explain(refusal)))
    }
}

impl Presenter for Request {
    fn choices(&self, _: &World) -> Vec<Choice> {
        Vec::new()
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        if !matches!(self, Self::Unsent) || super::finished(world).is_some() {
            return Vec::new();
        }
        *self = Self::Sent;
        vec![Cue::Send(Command::Review)]
    }

    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        let refusal = answer.as_ref().err().filter(|refusal| is_from_the_coach(refusal))?;
        *self = Self::Refused(refusal.clone());
        Some(Vec::new())
    }
}

/// A page sends other commands too, and their refusals are told as usual.
fn is_from_the_coach(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::NoCoachNow
            | Refusal::PositionInPlay
            | Refusal::TooManyReviews(_)
            | Refusal::CoachBusy(_)
    )
}
