//! The line that says what is going on at the table.

use std::time::Instant;

use crate::protocol::{Pause, TableView};
use crate::rules::{Clock, Seat};
use crate::ui::countdown::HURRY;
use crate::ui::screens::prelude::*;

fn name(table: &TableView, seat: Seat, world: &World) -> String {
    describe::seat(world.lang, &table.record.seats, seat)
}

pub fn held_elsewhere(table: &TableView, world: &World) -> bool {
    world
        .my_seat()
        .and_then(|seat| table.seats[seat].screen)
        .is_some_and(|screen| screen != world.session)
}

/// When the last seconds of the viewer's own turn begin.
pub fn hurry_from(world: &World) -> Option<Instant> {
    let table = world.table.as_ref().filter(|table| table.record.clock() != Clock::None)?;
    let deadline = table.deadline.filter(|_| table.record.game.to_move() == world.my_seat())?;
    deadline.checked_sub(HURRY)
}

/// Another player who offers a draw.
pub fn draw_offered_by(table: &TableView, world: &World) -> Option<Seat> {
    let mut others = table.record.game.remaining().filter(|&seat| Some(seat) != world.my_seat());
    others.find(|&seat| table.seats[seat].offers_draw)
}

/// What needs attention before anything else does.
pub fn alert(table: &TableView, world: &World) -> Option<Notice> {
    let (lang, game, me) = (world.lang, &table.record.game, world.my_seat());
    let playing = me.is_some_and(|seat| game.is_playing(seat));
    let other = |test: &dyn Fn(Seat) -> bool| {
        game.remaining()
            .find(|&seat| Some(seat) != me && test(seat))
            .map(|seat| name(table, seat, world))
    };
    let text = if held_elsewhere(table, world) {
        t!(lang, "game-seat-elsewhere")
    } else if let Some(pause) = table.pause {
        t!(
            lang,
            match pause {
                Pause::Storage => "paused-storage",
                Pause::Restart => "paused-restart",
                Pause::Damaged => "refused-damaged",
            }
        )
    } else if let Some(name) = other(&|seat| playing && table.seats[seat].claimable) {
        t!(lang, "game-claimable", name = name)
    } else if let Some(name) = other(&|seat| table.seats[seat].disconnected) {
        t!(lang, "game-disconnected", name = name)
    } else if let Some(text) = super::appeal::alert(table, world) {
        text
    } else if me.is_some_and(|seat| table.seats[seat].offers_draw) {
        t!(lang, "game-draw-offered")
    } else {
        t!(
            lang,
            "game-draw-offer",
            name = name(table, draw_offered_by(table, world).filter(|_| playing)?, world)
        )
    };
    Some(Notice::new(text, ACCENT))
}

/// What just happened.
pub fn last_event(table: &TableView, world: &World) -> Notice {
    let (lang, game) = (world.lang, &table.record.game);
    let Some(last) = game.moves().last() else {
        return Notice::quiet(t!(
            lang,
            match world.my_seat() {
                None => "game-begun",
                Some(0) => "game-first-move",
                Some(_) => "game-prepare",
            }
        ));
    };
    let name = name(table, last.seat, world);
    let text = match (&last.play, game.standings()[last.seat].passes_in_a_row) {
        (Some(play), _) => {
            let word = describe::played_word(table, &play.word).to_uppercase();
            let played = t!(lang, "game-played", name = name, word = word, points = play.points());
            describe::with_meaning(played, &play.word, &table.dictionary)
        }
        (None, 0) => t!(lang, "game-gave-up-letter", name = name),
        (None, count) => t!(lang, "game-passed", name = name, count = count),
    };
    Notice::new(text, world.colours(last.seat).text)
}

/// What stands before the word being typed: whose turn it is.
pub fn prompt(table: &TableView, world: &World, drafting: bool) -> Span<'static> {
    let (lang, game) = (world.lang, &table.record.game);
    let Some(turn) = game.to_move() else { return Span::default() };
    if world.my_seat() != Some(turn) && drafting {
        return Span::styled(t!(lang, "game-draft"), QUIET);
    }
    if world.my_seat() != Some(turn) {
        return Span::styled(t!(lang, "game-their-turn", name = name(table, turn, world)), QUIET);
    }
    if hurry_from(world).is_some_and(|time| time <= world.now) {
        return Span::styled(t!(lang, "game-hurry"), palette::tile(palette::PALE_RED));
    }
    let id = match (game.format().letters_per_turn(), game.is_second_letter()) {
        (1, _) => "game-your-word",
        (_, false) => "game-your-first-word",
        (_, true) => "game-your-second-word",
    };
    Span::styled(t!(lang, id), ACCENT)
}
