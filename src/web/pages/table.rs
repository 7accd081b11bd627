//! A table before its game starts. It has the address that the game will have.

use super::prelude::*;
use crate::engine::Level;
use crate::protocol::{Offer, Slot};
use crate::text::offer::SeatText;
use crate::web::live::messages::Step;

pub fn page(reader: &Reader, offer: &Offer) -> Page {
    let (lang, id) = (reader.lang, offer.id);
    let is_invited = reader.id().is_some_and(|me| offer.invites(me));
    let is_host = reader.id() == Some(offer.host);
    let caller = reader.id().and_then(|me| offer.caller_of(me));
    let title = if is_invited { describe::invitation(lang, offer) } else { t!(lang, "room-title") };
    // The host's clock must not start while they are sending the link from another window.
    let follows_attention = !is_invited && offer.terms.clock.is_live();
    let main = html! {
        section.card.narrow #table data-when-shown=[follows_attention.then(|| Ask::Join(id).json())]
            data-when-hidden=[follows_attention.then(|| Ask::StepAway(id).json())] {
            h1 { (title) }
            p.quiet { (describe::offer(lang, offer, reader.has_account())) }
            @if let Some(code) = offer.open_code() {
                p { (t!(lang, "web-send-this")) }
                (controls::invitation(reader, code))
            }
            (seats(lang, offer))
            p #outlook role="status" { (reader.id().and_then(|me| text::offer::outlook(lang, offer, me)).unwrap_or_default()) }
            (controls::needs_script(lang))
            @if is_invited {
                (primary_ask(&Ask::Join(id), &t!(lang, "room-accept")))
            } @else if reader.id().is_some_and(|me| offer.calls(me)) {
                (primary_ask(&Ask::Join(id), &t!(lang, "room-ready")))
            }
            @if is_host && offer.slots.contains(&Slot::Open) {
                details #bots {
                    summary { (t!(lang, "room-add-bot")) }
                    div.row.wrap { @for level in Level::NAMED { (ask(&Ask::AddBot(id, level), &describe::level(lang, level))) } }
                }
            }
            @let leave = if is_invited { "room-decline" } else if is_host { "room-close" } else { "room-leave" };
            button #leave type="button" data-ask=(Ask::Withdraw(id).json()) data-then=(reader.href("/")) { (t!(lang, leave)) }
        }
    };
    let call = caller.map(|caller| t!(lang, "call-waits", name = &caller.name));
    Page::new(title, main).live(Topic::Game(id, Step::default())).calling(call).unlisted()
}

pub fn seats(lang: Lang, offer: &Offer) -> Markup {
    html! {
        ul.seats #seats {
            @for seat in text::offer::seats(lang, offer) {
                @match seat {
                    SeatText::Taken { name, note } => li.taken { b { (name) } " " small { (note) } },
                    SeatText::Awaited(text) => li.good { (text) },
                    SeatText::Vacant(text) => li.quiet { (text) },
                }
            }
        }
    }
}

pub fn closed(reader: &Reader) -> Page {
    let lang = reader.lang;
    let main = html! {
        section.card.narrow.problem {
            h1 { (t!(lang, "room-gone")) }
            a.button.primary href=(reader.href("/")) { (t!(lang, "menu-to-lobby")) }
        }
    };
    Page::new(t!(lang, "room-title"), main)
}
