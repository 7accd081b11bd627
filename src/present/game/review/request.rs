//! Asking for the review of the open game.

use crate::present::{Choice, Cue, Presenter, World};
use crate::protocol::{Answer, Command, Refusal};

/// Asks once, and keeps a refusal to be told where the review would have been.
#[derive(Default)]
pub enum Request {
    #[default]
    Unsent,
    Sent,
    Granted,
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

    fn follow(&mut self, _: &World) -> Vec<Cue> {
        let Self::Unsent = self else { return Vec::new() };
        *self = Self::Sent;
        vec![Cue::Send(Command::Review)]
    }

    /// A screen's commands are answered in order, so the first answer is to this one.
    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        let Self::Sent = self else { return None };
        *self = answer.as_ref().err().cloned().map_or(Self::Granted, Self::Refused);
        answer.is_err().then(Vec::new)
    }
}
