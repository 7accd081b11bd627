//! A table's kindnesses put into words.

use super::describe;
use crate::dictionary::Lang;
use crate::protocol::{Offer, Record, Slot};
use crate::rules::{Clock, Kindness, Seat};

/// What a table calls whoever has one of its slots, or will have it.
pub fn slot_name(lang: Lang, offer: &Offer, slot: usize) -> String {
    match &offer.slots[slot] {
        Slot::Taken(occupant) => describe::occupant(lang, occupant),
        Slot::Invited(player) => describe::bare_name(lang, player),
        Slot::Open if offer.slots[..slot].contains(&Slot::Open) => {
            t!(lang, "kind-seat", number = slot + 1)
        }
        Slot::Open => t!(lang, "kind-next-to-join"),
    }
}

/// A few words for each kindness of a table.
pub fn of_offer(lang: Lang, offer: &Offer) -> Vec<String> {
    let names = Vec::from_iter((0..offer.slots.len()).map(|slot| slot_name(lang, offer, slot)));
    listed(lang, offer.terms.kindness, &names)
}

/// The line that marks a friendly game. Any other game has none.
pub fn of_game(lang: Lang, record: &Record) -> Option<String> {
    record.is_friendly().then(|| {
        let name = |seat: Seat| describe::seat(lang, &record.seats, seat);
        let names = Vec::from_iter((0..record.seats.len()).map(name));
        let mut parts = vec![t!(lang, "kind-game")];
        parts.extend(listed(lang, record.game.setup().kindness, &names));
        parts.extend((record.clock() == Clock::None).then(|| describe::clock(lang, Clock::None)));
        parts.join(" · ")
    })
}

fn listed(lang: Lang, kindness: Kindness, names: &[String]) -> Vec<String> {
    let seats = || names.iter().zip(kindness.help);
    let ahead = seats().filter(|(_, help)| help.head_start > 0);
    let ahead = Vec::from_iter(ahead.map(|(name, help)| format!("{name} +{}", help.head_start)));
    let hinted =
        Vec::from_iter(seats().filter(|(_, help)| help.hints).map(|(name, _)| name.as_str()));
    let parts = [
        (!ahead.is_empty()).then(|| t!(lang, "kind-head-starts", names = ahead.join(", "))),
        (!hinted.is_empty()).then(|| t!(lang, "kind-hinted", names = hinted.join(", "))),
        kindness.take_backs.then(|| t!(lang, "kind-with-take-backs")),
        kindness.gentle_words.then(|| t!(lang, "kind-with-gentle-words")),
    ];
    parts.into_iter().flatten().collect()
}
