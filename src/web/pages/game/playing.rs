//! A game in play: what is going on, the board, and what a player can do.

use super::Scene;
use crate::present::game::{Playing, opponents, status, warning};
use crate::text::hint::{Hint, Step};
use crate::web::pages::prelude::*;

pub fn board(scene: Scene) -> Markup {
    let Scene { reader, world, table, playing, .. } = scene;
    let view = world.viewpoint(table);
    html! {
        (news(scene))
        @match view.playing_seat().filter(|_| !view.is_held_elsewhere()) {
            Some(_) => (composer(scene)),
            None => (board::picture(world.lang, view.game().board(), scene.last_move())),
        }
        // It comes and goes, so it stands under the board, which it would otherwise move.
        div.alert #alert role="alert" {
            @if let Some(held) = &playing.warning {
                span { (warning::sentence(held, world)) }
                @for choice in warning::answers(held, world) { (choices::button(reader, &choice)) }
            } @else if let Some(alert) = view.alert() {
                span { (status::alert(alert, table, world)) }
                @for choice in Playing::answers(table, world) { (choices::button(reader, &choice)) }
            }
        }
        @let waits = view.playing_seat().is_some() && !view.is_to_move();
        @let has_people = !opponents(table, world).is_empty();
        @if waits && has_people && !table.record.clock().is_live() {
            (push::at_a_wait(reader, "push-offer-move"))
        }
        div.actions #actions { (choices::buttons(reader, &playing.initiatives(table, world))) }
    }
}

/// A screen reader speaks it at each move.
fn news(Scene { world, table, playing, .. }: Scene) -> Markup {
    let (lang, is_to_move) = (world.lang, world.viewpoint(table).is_to_move());
    let hint = playing.hint.as_ref().map(|hint| hint.text(lang, &table.dictionary));
    let news = hint.or_else(|| status::last_event(table, world));
    let turn = status::call_to_move(table, world).or_else(|| status::turn(table, world));
    let sharer = world.my_seat().filter(|_| is_to_move && world.viewpoint(table).is_shared());
    html! {
        p.status #status role="status" {
            span { (news.unwrap_or_else(|| t!(lang, "game-begun"))) }
            " "
            b.accent[is_to_move] data-colour=[sharer.map(|seat| world.colour(seat))] {
                (turn.unwrap_or_default())
            }
        }
    }
}

pub fn hint_marks(hint: &Hint) -> board::Marks<'_> {
    let whole = board::Marks::of(&hint.play, None);
    match hint.step {
        Step::Cell => board::Marks { cell: Some(hint.play.cell), ..board::Marks::default() },
        Step::Letter => board::Marks { path: &[], ..whole },
        Step::Word => whole,
    }
}

fn composer(scene: Scene) -> Markup {
    let Scene { world, table, playing, .. } = scene;
    let (lang, view) = (world.lang, world.viewpoint(table));
    // Whoever is asked to let a word count is shown where it would go.
    let asked = view.appeal_to_answer().map(|appeal| board::Marks::of(&appeal.play, None));
    let prompt = status::turn(table, world).filter(|_| view.is_to_move());
    // At a shared device even a pass ends the draft, which is not the next person's.
    let own_moves = view.game().moves().iter().filter(|entry| view.holds(entry.seat));
    let drafts_done = own_moves.filter(|entry| entry.play.is_some() || view.is_shared()).count();
    let composer = board::Composer {
        game: view.game(),
        marks: asked.or(playing.hint.as_ref().map(hint_marks)).unwrap_or(scene.last_move()),
        turn: format!("{}/{drafts_done}/{}", table.record.id, playing.taken_back),
        prompt: prompt.unwrap_or_else(|| t!(lang, "game-draft")),
        can_play: view.is_to_move(),
        warning: None,
    };
    composer.render(lang)
}
