//! A table before its game starts. It has the address that the game will have.

use super::prelude::*;
use crate::present::game::review::Spot;
use crate::present::table::{self, Waiting};
use crate::protocol::Offer;
use crate::text::offer::SeatText;

pub fn page(reader: &Reader, waiting: &Waiting, world: &World) -> Page {
    let Some(offer) = waiting.offer(world) else { return closed(reader) };
    let lang = world.lang;
    let is_invited = table::is_invited(offer, world);
    let title = if is_invited { describe::invitation(lang, offer) } else { t!(lang, "room-title") };
    let outlook = table::outlook(offer, world).map(|outlook| outlook.text);
    let main = html! {
        section.card.narrow #table {
            h1 { (title) }
            p.quiet { (describe::offer(lang, offer, reader.has_account())) }
            @if let Some(code) = offer.open_code() {
                p { (t!(lang, "web-send-this")) }
                (controls::invitation(reader, code))
            }
            (seats(lang, offer))
            p #outlook role="status" { (outlook.unwrap_or_default()) }
            @if !is_invited { (push::at_a_wait(reader, "push-offer-table")) }
            (controls::needs_script(lang))
            @for choice in waiting.choices(world) { (choices::button(reader, &choice)) }
        }
    };
    let caller = world.my_id().and_then(|me| offer.caller_of(me));
    let call = caller.map(|caller| t!(lang, "call-waits", name = &caller.name));
    Page::new(title, main).live(Topic::Game(offer.id, Spot::default())).calling(call).unlisted()
}

pub fn seats(lang: Lang, offer: &Offer) -> Markup {
    html! {
        ul.seats #seats {
            @for seat in text::offer::seats(lang, offer) {
                @match seat {
                    SeatText::Taken { name, note } => {
                        li.taken { b { (name) } " " small { (note) } }
                    }
                    SeatText::Awaited(text) => li.good { (text) },
                    SeatText::Vacant(text) => li.quiet { (text) },
                }
            }
        }
    }
}

fn closed(reader: &Reader) -> Page {
    let lang = reader.lang;
    let main = html! {
        section.card.narrow.problem {
            h1 { (t!(lang, "room-gone")) }
            a.button.primary href=(reader.href("/")) { (t!(lang, "menu-to-lobby")) }
        }
    };
    Page::new(t!(lang, "room-title"), main)
}
