//! The strip at the top of every page of a player: whatever waits for them somewhere else.

use maud::{Markup, html};

use super::controls::ask;
use crate::protocol::{Agenda, Announcement, GameId};
use crate::text::describe;
use crate::web::live::messages::Ask;
use crate::web::reader::Reader;

/// What the page shows already, and so needs no line in the banner.
#[derive(Clone, Copy)]
pub struct Here {
    pub game: Option<GameId>,
    pub is_queue: bool,
}

pub fn banner(
    reader: &Reader,
    agenda: &Agenda,
    announcement: Option<&Announcement>,
    here: Here,
) -> Markup {
    let lang = reader.lang;
    let link =
        |path: &str, label| html! { a.button href=(reader.href(path)) { (t!(lang, label)) } };
    let is_elsewhere = |id| Some(id) != here.game;
    // A challenge waits for the end of a live game, and a rematch has its place by the result.
    let offers = agenda.offers.iter().filter(|offer| {
        agenda.live_game.is_none()
            && is_elsewhere(offer.id)
            && offer.rematch_of.is_none_or(is_elsewhere)
    });
    let slow_game = reader.id().and_then(|me| agenda.next_slow_game(me, None));
    html! {
        div #banner role="status" {
            @if let Some(announcement) = announcement {
                p { (t!(lang, "announcement-line", text = &announcement.text)) }
            }
            @if let Some(id) = agenda.live_game.filter(|&id| is_elsewhere(id)) {
                @let text = t!(lang, "web-game-is-on");
                p data-call=(text) { (text) (link(&format!("/game/{id}"), "web-to-the-game")) }
            }
            @if let Some(id) = slow_game.filter(|_| here.game.is_none()) {
                @let text = t!(lang, "web-your-move");
                p data-call=(text) { (text) (link(&format!("/game/{id}"), "web-to-the-game")) }
            }
            @if agenda.is_called {
                p { (t!(lang, if agenda.live_game.is_some() { "tournament-called-away" } else { "tournament-called" })) }
            }
            @if let Some((format, _)) = agenda.seeking.filter(|_| !here.is_queue) {
                p { (t!(lang, "queue-looking", count = format.players.get() - 1)) (ask(&Ask::StopSeeking, &t!(lang, "complaint-cancel"))) }
            }
            @if let Some(me) = reader.id() {
                @for offer in offers {
                    @if offer.invites(me) {
                        @let text = describe::invitation(lang, offer);
                        p data-call=(text) { (text) (link(&format!("/game/{}", offer.id), "web-look")) }
                    } @else if let Some(caller) = offer.caller_of(me) {
                        @let text = t!(lang, "call-waits", name = &caller.name);
                        p data-call=(text) { (text) (ask(&Ask::Join(offer.id), &t!(lang, "room-ready"))) }
                    }
                }
            }
        }
    }
}
