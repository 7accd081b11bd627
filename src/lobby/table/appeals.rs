//! "Let it count": a player asks the others to allow a word that the dictionary refuses.

use crate::dictionary::{Dictionary, Word};
use crate::protocol::{Appeal, Record, Refusal};
use crate::rules::{Event, Foul, Play, Seat};

/// How many appeals of one player may be declined or go unanswered in a game.
const MOST_FAILED: usize = 3;

/// The requests at one table to let a word count: the open one, and those that failed.
#[derive(Default)]
pub struct Appeals {
    pub open: Option<Appeal>,
    /// The appeals that were not granted, each with its seat and the number of moves that had been
    /// made.
    failed: Vec<(Seat, usize, Word)>,
}

impl Appeals {
    /// A word that has come into the dictionary meanwhile is simply played.
    pub fn make(
        &mut self,
        record: &Record,
        dictionary: &Dictionary,
        seat: Seat,
        play: Play,
    ) -> Result<Vec<Event>, Refusal> {
        let game = &record.game;
        let ply = record.game.moves().len();
        let undecided = record.seats_to_ask(seat);
        let has_company = !undecided.is_empty() || record.has_company_at_the_device(seat);
        if !record.allows_appeals() || !has_company {
            return Err(Refusal::AppealsNeedFriends);
        }
        match game.check(seat, &play, dictionary) {
            Ok(()) => return Ok(vec![Event::Move { seat, play }]),
            Err(Foul::NotAWord(_)) => {}
            Err(foul) => return Err(foul.into()),
        }
        if dictionary.is_unfit(&play.word) {
            return Err(Refusal::UnfitWord);
        }
        // People who share the device have agreed aloud.
        if undecided.is_empty() {
            return Ok(vec![Event::Allow { seat }, Event::Move { seat, play }]);
        }
        let own = || self.failed.iter().filter(|(by, ..)| *by == seat);
        if own().any(|(_, at, word)| *at == ply || *word == play.word) {
            return Err(Refusal::AppealedAlready);
        }
        if own().count() >= MOST_FAILED {
            return Err(Refusal::TooManyAppeals(MOST_FAILED));
        }
        self.failed.push((seat, ply, play.word.clone()));
        self.open = Some(Appeal { seat, play, undecided });
        Ok(Vec::new())
    }

    /// Takes one player's answer to an appeal. One refusal ends it, and the last consent plays the
    /// word.
    pub fn answer(&mut self, seat: Seat, word: &Word, allow: bool) -> Result<Vec<Event>, Refusal> {
        let is_asked =
            |appeal: &mut Appeal| appeal.play.word == *word && appeal.undecided.contains(&seat);
        let mut appeal = self.open.take_if(is_asked).ok_or(Refusal::NoAppeal)?;
        appeal.undecided.retain(|&other| other != seat);
        if allow && appeal.undecided.is_empty() {
            self.failed.pop();
            let Appeal { seat, play, .. } = appeal;
            return Ok(vec![Event::Allow { seat }, Event::Move { seat, play }]);
        }
        self.open = allow.then_some(appeal);
        Ok(Vec::new())
    }

    /// Whether there is nothing to remember.
    pub fn is_empty(&self) -> bool {
        self.failed.is_empty()
    }

    pub fn undecided(&self) -> Vec<Seat> {
        self.open.as_ref().map(|appeal| appeal.undecided.clone()).unwrap_or_default()
    }
}
