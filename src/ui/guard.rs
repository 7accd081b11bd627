//! Keeps text from acting as commands: it goes where it was meant, or nowhere.
//!
//! A letter that means nothing where it lands shows that someone is typing text, and so does a
//! screen that changes in the middle of a word. The rest of that text is dropped, Enter included.

use std::time::{Duration, Instant};

use super::input::Key;
use super::screen::{Effects, Letters};

/// Text is taken to be over after a pause this long.
const TEXT_PAUSE: Duration = Duration::from_secs(2);

/// Nobody reacts to a new screen sooner, so an earlier choice was meant for the old one.
const REACTION_TIME: Duration = Duration::from_millis(400);

/// How long a weighty hotkey waits to see whether it was the first letter of a word.
const HOLD: Duration = Duration::from_secs(1);

/// Decides whether a key may act, or is part of some text that has lost its field.
#[derive(Default)]
pub struct Guard {
    /// A word or a message has been begun and not sent.
    mid_text: bool,
    dropping_until: Option<Instant>,
    settling_until: Option<Instant>,
    held: Option<(Instant, Effects)>,
}

/// The guard's answer for one key.
pub enum Passage {
    Deliver,
    Drop,
    /// The key confirms the hotkey before it, whose effects these are.
    Release(Effects),
}

impl Guard {
    /// Decides on a key, or on a click when there is no key.
    pub fn check(&mut self, key: Option<Key>, letters: Letters, now: Instant) -> Passage {
        let held = self.held.take().map(|(_, effects)| effects);
        match (key, held) {
            (Some(Key::Enter), Some(effects)) => return Passage::Release(effects),
            (Some(Key::Char(_)), held) if held.is_some() || self.drops_text(now) => {
                self.drop_text(now);
                return Passage::Drop;
            }
            (Some(Key::Enter | Key::Backspace | Key::Tab), _) if self.drops_text(now) => {
                return Passage::Drop;
            }
            (Some(Key::Enter) | None, _)
                if letters == Letters::Hotkeys && self.settling_until > Some(now) =>
            {
                return Passage::Drop;
            }
            _ => {}
        }
        (self.dropping_until, self.settling_until) = (None, None);
        self.mid_text =
            letters != Letters::Hotkeys && matches!(key, Some(Key::Char(_) | Key::Backspace));
        Passage::Deliver
    }

    pub fn drop_text(&mut self, now: Instant) {
        self.dropping_until = Some(now + TEXT_PAUSE);
    }

    pub fn drops_text(&self, now: Instant) -> bool {
        self.dropping_until.is_some_and(|until| now < until)
    }

    /// Notes that something other than the player has put another screen before them.
    pub fn note_interruption(&mut self, before: Letters, after: Letters, now: Instant) {
        (self.held, self.settling_until) = (None, None);
        match (before, after) {
            // The chat at a table stays open when the game ends.
            (Letters::Text, Letters::Text) => {}
            _ if std::mem::take(&mut self.mid_text) => self.drop_text(now),
            (Letters::Hotkeys, Letters::Hotkeys) => self.settling_until = Some(now + REACTION_TIME),
            _ => {}
        }
    }

    pub fn hold(&mut self, effects: Effects, now: Instant) {
        self.held = Some((now + HOLD, effects));
    }

    pub fn holds_until(&self) -> Option<Instant> {
        self.held.as_ref().map(|&(until, _)| until)
    }

    /// What a held hotkey does, once no letter has followed it.
    pub fn release(&mut self, now: Instant) -> Option<Effects> {
        self.held.take_if(|(until, _)| *until <= now).map(|(_, effects)| effects)
    }
}
