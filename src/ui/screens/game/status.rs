//! The line that says what is going on at the table.

use std::time::Instant;

use crate::present::game::status;
use crate::protocol::{Alert, TableView};
use crate::rules::Clock;
use crate::ui::countdown::HURRY;
use crate::ui::screens::prelude::*;

/// When the last seconds of the viewer's own turn begin.
pub fn hurry_from(world: &World) -> Option<Instant> {
    let table = world.table.as_ref().filter(|table| table.record.clock() != Clock::None)?;
    let deadline = table.deadline.filter(|_| table.record.game.to_move() == world.my_seat())?;
    deadline.checked_sub(HURRY)
}

/// What needs attention before anything else does, with the keys that answer it.
pub fn alert(table: &TableView, world: &World) -> Option<Notice> {
    let (lang, view) = (world.lang, world.viewpoint(table));
    let alert = view.alert()?;
    let keys = match alert {
        Alert::HeldElsewhere => Some("keys-take-seat"),
        Alert::Claimable(_) => Some("keys-claim"),
        Alert::AppealToAnswer(_) | Alert::TakeBackToAnswer(_) => Some("keys-appeal"),
        Alert::DrawOffer(_) => Some("keys-draw"),
        _ => None,
    };
    let keys = keys.map(|keys| format!(" {}", t!(lang, keys))).unwrap_or_default();
    Some(Notice::new(status::alert(alert, table, world) + &keys, ACCENT))
}

/// What just happened, in the colour of whoever did it.
pub fn last_event(table: &TableView, world: &World) -> Notice {
    let style = table
        .record
        .game
        .moves()
        .last()
        .map_or(QUIET, |last| palette::PLAYERS[world.colour(last.seat)].text);
    let before_the_first_move = || match world.my_seat() {
        None => t!(world.lang, "game-begun"),
        Some(0) => t!(world.lang, "game-first-move"),
        Some(_) => t!(world.lang, "game-prepare"),
    };
    Notice::new(status::last_event(table, world).unwrap_or_else(before_the_first_move), style)
}

/// What stands before the word being typed: whose turn it is.
pub fn prompt(table: &TableView, world: &World, drafting: bool) -> Span<'static> {
    let (lang, view) = (world.lang, world.viewpoint(table));
    let Some(turn) = status::turn(table, world) else { return Span::default() };
    if !view.is_to_move() {
        Span::styled(if drafting { t!(lang, "game-draft") } else { turn }, QUIET)
    } else if hurry_from(world).is_some_and(|time| time <= world.now) {
        Span::styled(t!(lang, "game-hurry"), palette::tile(palette::PALE_RED))
    } else {
        Span::styled(turn, ACCENT)
    }
}
