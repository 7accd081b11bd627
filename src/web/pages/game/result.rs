//! The end of a game, and what to do next.

use super::Scene;
use crate::protocol::Occupant;
use crate::rules::Source;
use crate::web::pages::prelude::*;

/// It takes the place of the status line, so that a screen reader speaks the result.
pub fn banner(scene: Scene) -> Markup {
    let (lang, view) = (scene.reader.lang, scene.view);
    let has_won = view.seat.is_some_and(|seat| view.game().winners() == [seat]);
    let cause = text::game::leaver(lang, view)
        .or(view.game().ending().map(|ending| describe::ending(lang, ending)));
    html! {
        p.status.result.won[has_won] #status role="status" {
            b { (text::game::result(lang, view)) } " " span { (cause.unwrap_or_default()) }
        }
        @if view.seat.is_some() { (next_game(scene)) }
    }
}

fn next_game(Scene { reader, view, agenda, .. }: Scene) -> Markup {
    let (lang, record) = (reader.lang, &view.table.record);
    let format = record.game.format();
    let offer = agenda.rematch_of(record.id);
    html! {
        form.fields #next method="post" action=(reader.action("/play")) {
            @if record.source == Source::Tournament {
                a.button.primary href=(reader.href(&format!("/game/{}/tournament", record.id))) { (t!(lang, "tournament-back")) }
            } @else if let Some(offer) = offer.filter(|offer| reader.id().is_some_and(|me| offer.invites(me))) {
                span.unseen role="alert" data-call=(describe::invitation(lang, offer)) { (describe::invitation(lang, offer)) }
                (primary_ask(&Ask::Rematch, &t!(lang, "result-accept-rematch")))
                (ask(&Ask::Withdraw(offer.id), &t!(lang, "room-decline")))
            } @else if let Some(offer) = offer {
                button disabled { (t!(lang, "result-rematch-offered")) }
                (ask(&Ask::Withdraw(offer.id), &t!(lang, "complaint-cancel")))
            } @else {
                (controls::hidden_format(format))
                (primary_ask(&Ask::Rematch, &t!(lang, "result-rematch")))
                @match reader.me.as_ref().filter(|_| record.source == Source::Ladder) {
                    Some(me) => button name="with" value="ladder" { (t!(lang, "result-next-rung", number = me.next_rung[format.lang].number())) },
                    None => button name="with" value="anyone" { (t!(lang, "result-new-opponent")) },
                }
            }
        }
    }
}

pub fn summary(scene: Scene) -> Markup {
    let Scene { reader, view, review, .. } = scene;
    let (lang, record) = (reader.lang, &view.table.record);
    let shortfall = view.seat.and_then(|seat| *record.shortfalls.get(seat)?);
    let link = reader.site.link(&format!("/game/{}", record.id)).filter(|_| !record.private);
    html! {
        section.card #summary {
            h2 { (t!(lang, "profile-results")) }
            @if let Some(bests) = text::game::new_bests(lang, view) { p.good { (bests) } }
            (lists::figures(text::game::figures(lang, view, review)))
            @if let Some(shortfall) = shortfall { p.quiet { (describe::shortfall(lang, shortfall)) } }
            @if let Some(link) = link { (controls::copyable(&link, &t!(lang, "room-copy-link"))) }
            @if let Some(id) = view.table.rematch.filter(|_| view.seat.is_none()) {
                a.button href=(reader.href(&format!("/game/{id}"))) { (t!(lang, "result-watch-rematch")) }
            }
            @if view.seat.is_some() && record.game.places().is_some() { (keepsake(scene)) }
        }
    }
}

/// Offers a guest an account, and an account to follow the opponents.
fn keepsake(Scene { reader, view, .. }: Scene) -> Markup {
    let lang = reader.lang;
    let Some(me) = &reader.me else { return Markup::default() };
    let opponents = view.table.record.seats.iter().filter_map(Occupant::player);
    html! {
        @if !reader.has_account() { a.button href=(reader.href("/account")) { (t!(lang, "account-keep-name")) } }
        @for player in opponents.filter(|player| me.may_follow(player) && !me.follows.contains(&player.id)) {
            (ask(&Ask::Follow(player.id, true), &format!("{}: {}", t!(lang, "friends-follow"), player.name)))
        }
    }
}
