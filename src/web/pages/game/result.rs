//! The end of a game, and what to do next.

use super::Scene;
use crate::present::game::{Outcome, result};
use crate::web::pages::prelude::*;

/// It takes the place of the status line, so that a screen reader speaks the result.
pub fn banner(Scene { world, table, .. }: Scene) -> Markup {
    let game = &table.record.game;
    let has_won = world.my_seat().is_some_and(|seat| game.winners() == [seat]);
    let ending = game.ending().map(|ending| describe::ending(world.lang, ending));
    let remark = result::remark(table, world).map(|remark| remark.text).or(ending);
    html! {
        p.status.result.won[has_won] #status role="status" {
            b { (result::headline(table, world)) }
            " "
            span { (remark.unwrap_or_default()) }
        }
    }
}

pub fn onward(Scene { reader, world, table, .. }: Scene) -> Markup {
    html! {
        div.fields #next {
            @if let Some(request) = result::rematch_request(table, world) {
                span.unseen role="alert" data-call=(request) { (request) }
            }
            @for choice in Outcome::onward(table, world) { (choices::button(reader, &choice)) }
        }
    }
}

pub fn summary(Scene { reader, world, table, .. }: Scene) -> Markup {
    let (lang, record) = (world.lang, &table.record);
    let link = world.site.link(&format!("/game/{}", record.id)).filter(|_| !record.private);
    html! {
        section.card #summary {
            h2 { (t!(lang, "profile-results")) }
            (lists::figures(result::figures(table, world)))
            @if let Some(shortfall) = result::shortfall(table, world) { p.quiet { (shortfall) } }
            @if let Some(link) = link { (controls::copyable(&link, &t!(lang, "room-copy-link"))) }
            (choices::buttons(reader, &Outcome::others(table, world)))
        }
    }
}
