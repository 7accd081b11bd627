//! The players with their scores and clocks. The viewer comes first.

use std::time::Instant;

use super::Scene;
use crate::rules::{Clock, Seat};
use crate::web::pages::prelude::*;

pub fn scores(scene: Scene) -> Markup {
    let (record, game) = (&scene.view.table.record, scene.view.game());
    html! {
        ol.scores.of-three[record.seats.len() == 3] #scores {
            @for seat in scene.view.seats() {
                li data-colour=(scene.colour(seat)) aria-current=[(game.to_move() == Some(seat)).then_some("true")] {
                    span.name {
                        @match record.seats[seat].player() {
                            Some(player) => (lists::player_link(scene.reader, player, &scene.name(seat))),
                            None => (scene.name(seat)),
                        }
                    }
                    b.score { (game.standings()[seat].score) }
                    small {
                        @if let Some(place) = text::game::place(record, seat) { b.place { (place) } " " }
                        span { (text::game::rating(record, seat).unwrap_or_default()) } " " (state(scene, seat))
                    }
                }
            }
        }
    }
}

/// The seat's clock or why it has none, and after the game the change of its rating.
fn state(Scene { reader, view, .. }: Scene, seat: Seat) -> Markup {
    let (lang, table, game) = (reader.lang, view.table, view.game());
    let (clock, is_to_move) = (table.record.clock(), game.to_move() == Some(seat));
    let gain = table.record.rating_gain(seat);
    html! {
        @if let Some(gain) = gain {
            span class=(if gain < 0 { "bad" } else { "good" }) { (format!("{gain:+}")) }
        } @else if let Some(exit) = game.exit(seat) {
            span { (describe::exit(lang, exit)) }
        } @else if game.ending().is_none() && clock != Clock::None {
            @if let Some(deadline) = table.deadline.filter(|_| is_to_move) {
                (controls::countdown(lang, deadline))
            } @else if is_to_move || matches!(clock, Clock::Bank { .. }) {
                span.clock { (describe::time_left(lang, table.time_left(seat, Instant::now()))) }
            }
        }
    }
}
