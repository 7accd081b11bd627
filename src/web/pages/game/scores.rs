//! The players with their scores and clocks. The viewer comes first.

use super::Scene;
use crate::present::game::scores::{self, Score};
use crate::web::pages::prelude::*;

pub fn scores(scene: Scene) -> Markup {
    let number = scene.spot.shown(scene.world).map(|shown| shown.number);
    let scores = scores::after(number, scene.table, scene.world);
    html! {
        ol.scores.many[scores.len() > 2] #scores {
            @for score in &scores { (line(score, scene)) }
        }
    }
}

fn line(score: &Score, Scene { reader, world, table, .. }: Scene) -> Markup {
    html! {
        li data-colour=(world.colour(score.seat))
            aria-current=[score.is_to_move.then_some("true")] {
            span.name {
                @let occupant = &table.record.seats[score.seat];
                @match occupant.player().filter(|_| !occupant.is_a_sharer()) {
                    Some(player) => (lists::player_link(reader, player, &score.name)),
                    None => (score.name),
                }
            }
            b.score data-points=(score.points) { (score.points) }
            small {
                @if let Some(place) = &score.place { b.place { (place) } " " }
                span { (score.rating) }
                " "
                @if let Some(deadline) = score.deadline {
                    (controls::countdown(world.lang, deadline))
                } @else if let Some(state) = &score.state {
                    span class=[choices::class(state.tone)] { (state.text) }
                }
            }
        }
    }
}
