//! The warning before a blunder: its switch, its sentence and its two answers.

use std::time::{Duration, Instant};

use super::capitals;
use crate::engine::Reason;
use crate::present::{Choice, Step, Tone, World};
use crate::protocol::{AccountChange, Setting, TableView, Warning};
use crate::text::describe;

pub const TAKE_BACK: &str = "warning-take-back";
pub const PLAY_ANYWAY: &str = "warning-play-anyway";

/// A move that is still held back this long before its clock runs out is played.
const LAST_MOMENT: Duration = Duration::from_secs(5);

/// Turns warnings on or off, in a game that can have them.
pub fn switch(table: &TableView, world: &World) -> Option<Choice> {
    let (lang, is_on) = (world.lang, world.settings().warns);
    let choice = Choice::of(lang, "warning-switch", AccountChange::Set(Setting::Warn(!is_on)));
    let choice = choice.about(!is_on).detail(describe::yes_or_no(lang, is_on));
    table.record.is_practice().then_some(choice)
}

pub fn sentence(Warning { play, reason, threat, .. }: &Warning, world: &World) -> String {
    let id = match reason {
        Reason::LongerWord => "warning-longer",
        Reason::OpenedAWord => "warning-opens",
        Reason::GaveAwayACell => "warning-leaves",
        Reason::MissedFollowUp => "warning-follow-up",
        Reason::CostsLater | Reason::Passed => "warning-later",
    };
    t!(world.lang, id, word = capitals(play), cell = play.cell.to_string(), letters = *threat)
}

pub fn answers(Warning { ply, play, .. }: &Warning, world: &World) -> [Choice; 2] {
    let subject = format!("{ply}-{}-{}", play.word, play.cell);
    let answer = |name| Choice::of(world.lang, name, Step::Here).about(&subject);
    [answer(TAKE_BACK).tone(Tone::Accent), answer(PLAY_ANYWAY)]
}

/// When a move that is held back is played with no answer, so that no warning costs a turn.
pub fn lapses_at(table: &TableView) -> Option<Instant> {
    table.deadline?.checked_sub(LAST_MOMENT)
}
