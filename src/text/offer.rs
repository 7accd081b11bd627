//! A table that has yet to start, put into words.

use super::describe;
use crate::dictionary::Lang;
use crate::protocol::{Delay, Offer, Slot};

/// One seat of a table.
pub enum SeatText {
    /// Someone has opened the invitation.
    Awaited(String),
    Vacant(String),
    /// The note is what the game waits for, or else the player's rating.
    Taken {
        name: String,
        note: String,
    },
}

pub fn seats(lang: Lang, offer: &Offer) -> Vec<SeatText> {
    let mut coming = offer.readiness.coming;
    let text = |slot: &Slot| match slot {
        Slot::Open if coming > 0 => {
            coming -= 1;
            SeatText::Awaited(t!(lang, "room-coming"))
        }
        Slot::Open => SeatText::Vacant(t!(lang, "room-open-seat")),
        Slot::Invited(player) => SeatText::Vacant(t!(lang, "room-invited", name = &player.name)),
        Slot::Taken(seat) => {
            let note = match seat.id().and_then(|player| offer.delay_of(player)) {
                Some(Delay::Offline) => t!(lang, "room-offline"),
                Some(Delay::Playing) => t!(lang, "room-playing"),
                Some(Delay::NotReady) if offer.is_full() => t!(lang, "room-not-ready"),
                _ if seat.is_a_sharer() => t!(lang, "here-seat-note"),
                _ => {
                    let rating = seat.rating().filter(|rating| !rating.is_unrated());
                    rating.map(|rating| rating.to_string()).unwrap_or_default()
                }
            };
            SeatText::Taken { name: describe::occupant(lang, seat), note }
        }
    };
    offer.slots.iter().map(text).collect()
}

/// Who invites the visitor.
pub fn headline(lang: Lang, offer: &Offer) -> String {
    let name = offer.hosted_by().map(|host| host.name.as_str()).unwrap_or_default();
    t!(lang, "invitation-from", name = name)
}

/// A table as one line of a list.
pub fn label(lang: Lang, offer: &Offer) -> String {
    let host = offer.hosted_by().map(|host| host.name.as_str()).unwrap_or_default();
    let taken = offer.slots.iter().filter_map(Slot::occupant).count();
    let format = describe::format_briefly(lang, offer.terms.format);
    format!("{host} {taken}/{} · {format}", offer.slots.len())
}

/// The id of the message with which an invitation is accepted.
pub fn acceptance(offer: &Offer, is_guest: bool) -> &'static str {
    if is_guest && offer.needs_an_account() {
        "invitation-with-password"
    } else {
        "invitation-accept"
    }
}
