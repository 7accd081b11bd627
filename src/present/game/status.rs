//! What is going on in a game, in words.

use super::{capitals, name, take_back};
use crate::present::World;
use crate::protocol::{Alert, Pause, TableView};
use crate::rules::Clock;
use crate::text::describe;

/// What needs attention before anything else does. It names no key or button.
pub fn alert(alert: Alert, table: &TableView, world: &World) -> String {
    let (lang, name) = (world.lang, |seat| name(seat, table, world));
    match alert {
        Alert::HeldElsewhere => t!(lang, "game-seat-elsewhere"),
        Alert::Paused(Pause::Storage) => t!(lang, "paused-storage"),
        Alert::Paused(Pause::Restart) => t!(lang, "paused-restart"),
        Alert::Paused(Pause::Damaged) => t!(lang, "refused-damaged"),
        Alert::Claimable(seat) => t!(lang, "game-claimable", name = name(seat)),
        Alert::Disconnected(seat) => t!(lang, "game-disconnected", name = name(seat)),
        Alert::AppealToAnswer(appeal) => {
            t!(lang, "appeal-asks", name = name(appeal.seat), word = capitals(&appeal.play))
        }
        Alert::AppealPending(appeal) => {
            let names = Vec::from_iter(appeal.undecided.iter().copied().map(name)).join(", ");
            t!(lang, "appeal-waits", word = capitals(&appeal.play), names = names)
        }
        Alert::TakeBackToAnswer(request) => take_back::asks(request.seat, table, world),
        Alert::TakeBackPending(request) => {
            let names = Vec::from_iter(request.undecided.iter().copied().map(name)).join(", ");
            t!(lang, "back-waits", names = names)
        }
        Alert::OwnDrawOffer => t!(lang, "game-draw-offered"),
        Alert::DrawOffer(seat) => t!(lang, "game-draw-offer", name = name(seat)),
    }
}

/// What the last player to move did. Nothing before the first move.
pub fn last_event(table: &TableView, world: &World) -> Option<String> {
    let (lang, game) = (world.lang, &table.record.game);
    if let Some(seat) = game.has_just_taken_back() {
        return Some(t!(lang, "back-done", name = name(seat, table, world)));
    }
    let last = game.moves().last()?;
    let (name, standing) = (name(last.seat, table, world), &game.standings()[last.seat]);
    Some(match (&last.play, standing.expiries_in_a_row, standing.passes_in_a_row) {
        (Some(play), ..) => {
            let word = describe::played_word(table, &play.word).to_uppercase();
            let played = t!(lang, "game-played", name = name, word = word, points = play.points());
            describe::with_meaning(played, &play.word, &table.dictionary)
        }
        (None, 1.., _) if matches!(game.setup().clock, Clock::Bank { .. }) => {
            t!(lang, "game-spared", name = name)
        }
        (None, count @ 1.., _) => t!(lang, "game-timed-out", name = name, count = count),
        (None, _, 0) => t!(lang, "game-gave-up-letter", name = name),
        (None, _, count) => t!(lang, "game-passed", name = name, count = count),
    })
}

/// Whose turn it is. Nothing once the game is over.
pub fn turn(table: &TableView, world: &World) -> Option<String> {
    let (lang, game) = (world.lang, &table.record.game);
    let to_move = game.to_move()?;
    if world.my_seat() != Some(to_move) {
        return Some(t!(lang, "game-their-turn", name = name(to_move, table, world)));
    }
    if world.viewpoint(table).is_shared() {
        let name = name(to_move, table, world);
        return Some(match (game.format().letters_per_turn(), game.is_second_letter()) {
            (1, _) => t!(lang, "here-word", name = name),
            (_, false) => t!(lang, "here-first-word", name = name),
            (_, true) => t!(lang, "here-second-word", name = name),
        });
    }
    Some(match (game.format().letters_per_turn(), game.is_second_letter()) {
        (1, _) => t!(lang, "game-your-word"),
        (_, false) => t!(lang, "game-your-first-word"),
        (_, true) => t!(lang, "game-your-second-word"),
    })
}

/// The call to move, for a viewer who is to move. At a shared device it says who is meant.
pub fn call_to_move(table: &TableView, world: &World) -> Option<String> {
    let view = world.viewpoint(table);
    let seat = view.seat.filter(|_| view.is_to_move())?;
    Some(match view.is_shared() {
        true => t!(world.lang, "here-move", name = name(seat, table, world)),
        false => t!(world.lang, "web-your-move"),
    })
}
